//! The SVG and DOT figures.

use std::collections::BTreeSet;

use pathplay::river::{Figure, Graph, Level, Limits, Puzzle, trace};
use pathplay::search::Search;
use roxmltree::{Document, Node};

use super::{level, oracle, puzzle};

/// As SVG, and as DOT.
fn figures(graph: &Graph, search: Option<Search>) -> [String; 2] {
    let record = |search| trace(graph.puzzle(), graph.states()[0], search, Limits::TRACE).unwrap();
    let figure = Figure::new(graph, search.map(record).as_ref());
    let (mut svg, mut dot) = (Vec::new(), Vec::new());
    figure.write_svg(&mut svg).unwrap();
    figure.write_dot(&mut dot).unwrap();
    [svg, dot].map(|bytes| String::from_utf8(bytes).unwrap())
}

fn svg(graph: &Graph, search: Option<Search>) -> String {
    let [svg, _] = figures(graph, search);
    svg
}

fn graph(puzzle: Puzzle) -> Graph {
    Graph::new(&puzzle, puzzle.start()).unwrap()
}

/// The groups whose class starts with `class`.
fn groups<'a>(document: &'a Document, class: &str) -> Vec<Node<'a, 'a>> {
    let matches = |node: &Node| node.attribute("class").is_some_and(|own| own.starts_with(class));
    document.descendants().filter(matches).collect()
}

/// The states written in those groups.
fn states<'a>(document: &'a Document, class: &str) -> BTreeSet<&'a str> {
    let nodes = groups(document, class).into_iter().flat_map(|group| group.children());
    nodes.filter_map(|node| Some(node.text()?.trim())).filter(|t| t.starts_with('(')).collect()
}

#[test]
fn the_figure_in_the_manual_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/images/river-dfs.svg");
    let stored = std::fs::read_to_string(path).unwrap();
    assert!(
        stored.lines().eq(svg(&graph(Puzzle::classic()), Some(Search::Dfs)).lines()),
        "redraw it: pathplay river graph --format svg --search dfs > {path}"
    );
}

#[test]
fn the_svg_marks_the_route_the_tree_and_what_dfs_backed_out_of() {
    let text = svg(&graph(Puzzle::classic()), Some(Search::Dfs));
    let document = Document::parse(&text).unwrap();
    assert_eq!(states(&document, "state backed-out"), ["(1, 0, 0)", "(2, 0, 0)"].into());
    assert_eq!(states(&document, "state untried"), ["(1, 3, 1)", "(2, 3, 1)"].into());
    assert_eq!(states(&document, "state route").len(), 12);
    let edges = ["edge route", "edge tried", "edge untried"].map(|c| groups(&document, c).len());
    assert_eq!(edges, [11, 2, 4]);
    assert!(text.contains("backed out of") && !text.contains("dead end"));
}

#[test]
fn bfs_calls_no_state_of_a_shortest_route_a_dead_end() {
    let text = svg(&graph(Puzzle::classic()), Some(Search::Bfs));
    let document = Document::parse(&text).unwrap();
    assert_eq!(states(&document, "state dead-end"), ["(1, 0, 0)"].into());
    assert_eq!(states(&document, "state tried"), ["(2, 0, 0)", "(1, 3, 1)"].into());
}

#[test]
fn every_level_is_drawn_whole_under_every_search() {
    let graphs = Level::all().iter().map(|level| graph(level.puzzle.clone()));
    for (graph, search) in
        graphs.filter(|graph| graph.states().len() < 130).zip(Search::ALL.into_iter().cycle())
    {
        let text = svg(&graph, Some(search));
        assert!(!text.contains("NaN") && !text.contains("inf"), "{}", graph.puzzle());
        let document = Document::parse(&text).unwrap();
        // A band repeats the last column of the one above, so states are told apart by their tips.
        let tip = |group: &Node| group.first_element_child().unwrap().text().unwrap().to_owned();
        let count = |class: &str| match groups(&document, class) {
            states if class.starts_with("state") => {
                BTreeSet::from_iter(states.iter().map(tip)).len()
            }
            edges => edges.len(),
        };
        assert_eq!((count("state"), count("edge")), (graph.states().len(), graph.edge_count()));
        assert_eq!(count("state route"), count("edge route") + 1, "{search} on {}", graph.puzzle());
    }
}

#[test]
fn names_in_any_script_stay_text() {
    let names = ["农夫", "<b>&amp;</b>", "say \"\\N\"", "Łódź"];
    let mut description = level("wolf-goat-cabbage").description().clone();
    description.title = "</svg>\"];".to_owned();
    description
        .rules
        .cast
        .iter_mut()
        .zip(names)
        .for_each(|(member, name)| member.name = name.to_owned());
    let [svg, dot] = figures(&graph(description.try_into().unwrap()), None);
    let document = Document::parse(&svg).unwrap();
    let words = String::from_iter(
        document.descendants().filter(Node::is_text).filter_map(|node| node.text()),
    );
    assert!(names.iter().chain(&["</svg>"]).all(|name| words.contains(name)), "{words}");
    assert!(
        dot.contains(r#"label="</svg>\"];\n"#)
            && dot.contains(r#"<b>&amp;amp;</b>, SN say \"\\N\", Ł Łódź"#),
        "{dot}"
    );
}

#[test]
fn every_small_figure_shows_its_whole_graph() {
    for puzzle in oracle::small_puzzles(4, 3) {
        for from in [puzzle.start(), puzzle.goal(), puzzle.parse_state("0,0,0").unwrap()] {
            let graph = Graph::new(&puzzle, from).unwrap();
            for search in [None, Some(Search::Dfs), Some(Search::Bfs)] {
                let text = svg(&graph, search);
                assert!(!text.contains("NaN") && !text.contains("inf"), "{puzzle}");
                let document = Document::parse(&text).unwrap();
                assert_eq!(states(&document, "state").len(), graph.states().len());
                assert_eq!(groups(&document, "edge").len(), graph.edge_count());
                assert_eq!(groups(&document, "load").len(), graph.edge_count());
            }
        }
    }
}

#[test]
fn no_label_hides_another_or_a_state() {
    for puzzle in [
        Puzzle::classic(),
        puzzle(5, 5, 3),
        puzzle(4, 2, 3),
        puzzle(6, 6, 3),
        puzzle(20, 20, 4),
        level("last-train").clone(),
        level("sheepdog").clone(),
    ] {
        let text = svg(&graph(puzzle.clone()), Some(Search::Dfs));
        let document = Document::parse(&text).unwrap();
        let boxes: Vec<[f64; 4]> = [groups(&document, "state"), groups(&document, "load")]
            .concat()
            .iter()
            .map(|group| group.children().find(|node| node.has_tag_name("rect")).unwrap())
            .map(|r| {
                ["x", "y", "width", "height"].map(|a| r.attribute(a).unwrap().parse().unwrap())
            })
            .collect();
        for (index, a) in boxes.iter().enumerate() {
            for b in &boxes[..index] {
                let overlap = |axis: usize| {
                    a[axis] < b[axis] + b[axis + 2] && b[axis] < a[axis] + a[axis + 2]
                };
                assert!(!(overlap(0) && overlap(1)), "{puzzle}: {a:?} and {b:?}");
            }
        }
    }
}

#[test]
fn the_dot_has_each_edge_once_pointing_the_way_the_search_went() {
    let [_, dot] = figures(&graph(Puzzle::classic()), Some(Search::Dfs));
    let counts = [" -- ", "dir=forward", "dir=back", "backed-out"].map(|s| dot.matches(s).count());
    assert_eq!(counts, [17, 12, 1, 2]);
    assert!(dot.starts_with("graph river {\n") && dot.ends_with("];\n}\n"));
}
