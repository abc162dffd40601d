//! The SVG and DOT figures.

use std::collections::BTreeSet;

use pathplay::river::{Figure, Graph, Method, Puzzle};
use roxmltree::{Document, Node};

use super::{oracle, puzzle};

fn svg(graph: &Graph, search: Option<Method>) -> String {
    let mut bytes = Vec::new();
    Figure::new(graph, search).unwrap().write_svg(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn graph(puzzle: Puzzle) -> Graph {
    Graph::new(puzzle, puzzle.start()).unwrap()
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
        stored.lines().eq(svg(&graph(Puzzle::CLASSIC), Some(Method::Dfs)).lines()),
        "redraw it: pathplay river graph --format svg --search dfs > {path}"
    );
}

#[test]
fn the_svg_marks_the_route_the_tree_and_the_dead_ends() {
    let text = svg(&graph(Puzzle::CLASSIC), Some(Method::Dfs));
    let document = Document::parse(&text).unwrap();
    assert_eq!(states(&document, "state dead-end"), ["(1, 0, 0)", "(2, 0, 0)"].into());
    assert_eq!(states(&document, "state untried"), ["(1, 3, 1)", "(2, 3, 1)"].into());
    assert_eq!(states(&document, "state route").len(), 12);
    let edges = ["edge route", "edge tried", "edge untried"].map(|c| groups(&document, c).len());
    assert_eq!(edges, [11, 2, 4]);
}

#[test]
fn every_small_figure_shows_its_whole_graph() {
    for puzzle in oracle::small_puzzles(4, 3) {
        for from in [puzzle.start(), puzzle.goal(), "0,0,0".parse().unwrap()] {
            let graph = Graph::new(puzzle, from).unwrap();
            for search in [None, Some(Method::Dfs), Some(Method::Bfs)] {
                let text = svg(&graph, search);
                assert!(!text.contains("NaN") && !text.contains("inf"), "{puzzle}");
                let document = Document::parse(&text).unwrap();
                assert_eq!(states(&document, "state").len(), graph.states().len());
                assert_eq!(groups(&document, "edge").len(), graph.edges().len());
                assert_eq!(groups(&document, "load").len(), graph.edges().len());
            }
        }
    }
}

#[test]
fn no_label_hides_another_or_a_state() {
    for puzzle in
        [Puzzle::CLASSIC, puzzle(5, 5, 3), puzzle(4, 2, 3), puzzle(6, 6, 3), puzzle(20, 20, 4)]
    {
        let text = svg(&graph(puzzle), Some(Method::Dfs));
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
    let mut bytes = Vec::new();
    let graph = graph(Puzzle::CLASSIC);
    Figure::new(&graph, Some(Method::Dfs)).unwrap().write_dot(&mut bytes).unwrap();
    let dot = String::from_utf8(bytes).unwrap();
    let counts = [" -- ", "dir=forward", "dir=back", "dead-end"].map(|s| dot.matches(s).count());
    assert_eq!(counts, [17, 12, 1, 2]);
    assert!(dot.starts_with("graph river {\n") && dot.ends_with("];\n}\n"));
}
