//! Draws the state graph, top to bottom by distance from the start.

use bevy::input_focus::InputFocus;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use super::search_replay::SearchReplay;
use super::{Action, Model, hud};
use crate::game::art::palette;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::game::{Phase, Scene};
use crate::river::{self, Graph, Layout, Play, Puzzle};

const CANVAS: Vec2 = Vec2::new(340.0, 578.0);
const NODE: Vec2 = Vec2::new(74.0, 21.0);
const MOST_ROWS: usize = 14;
const MOST_IN_A_ROW: usize = 4;
/// The picture grows past the centre's own neighbours only while it has no more edges than this.
const MOST_EDGES: usize = 44;
/// More edges than this are a thicket, in which only the centre's carry their loads.
const MOST_LABELLED: usize = 30;

pub(super) fn plugin(app: &mut App) {
    let is_open = |panel: Res<OpenPanel>| panel.is(hud::GRAPH);
    app.init_resource::<Explained>().add_systems(
        Update,
        (lay_out, paint, explain)
            .chain()
            .in_set(Phase::Show)
            .run_if(in_state(Scene::River))
            .run_if(is_open),
    );
}

/// What the words beside the picture are about.
#[derive(Resource, Default)]
pub(super) struct Explained {
    /// The node under the pointer or the focus.
    pub state: Option<river::State>,
    /// How many nodes are drawn.
    pub shown: usize,
}

/// What a node is to the player or the search. Each has a sign as well as a colour.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Plain,
    Here,
    Trail,
    Frontier,
    Visited,
    DeadEnd,
    Route,
}

impl Mark {
    pub fn fill(self) -> Color {
        match self {
            Self::Plain => Color::WHITE,
            Self::Here => palette::GOLD,
            Self::Trail => palette::BUTTON,
            Self::Frontier => palette::FRONTIER,
            Self::Visited => palette::VISITED,
            Self::DeadEnd => palette::DEAD_END,
            Self::Route => palette::BLUSH,
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Here => "◀",
            Self::Trail => "✓",
            Self::Frontier => "+",
            Self::Visited => "✓",
            Self::DeadEnd => "×",
            Self::Route => "◆",
        }
    }
}

/// What is drawn, so that it is drawn again only when that changes.
#[derive(Component, Default, PartialEq)]
struct Canvas(Option<(Puzzle, river::State, Vec<Vec<usize>>, Option<usize>)>);

#[derive(Component)]
struct GraphNode {
    state: river::State,
    mark: Mark,
}

#[derive(Component)]
struct GraphEdge([river::State; 2]);

pub(super) fn canvas() -> impl Bundle {
    (
        Name::new("Graph"),
        Canvas::default(),
        Node { width: px(CANVAS.x), height: px(CANVAS.y), flex_shrink: 0.0, ..default() },
    )
}

/// The state that the picture is about: the search's newest, or else the player's.
fn centre(replay: &SearchReplay) -> river::State {
    replay.tried().last().map_or(replay.origin(), |edge| edge.1)
}

/// The largest neighbourhood that fits, in rows. A wide layer takes several.
fn rows_around(graph: &Graph, centre: usize) -> Vec<Vec<usize>> {
    let is_legible = |nodes: &Vec<usize>| {
        let ends =
            nodes.iter().flat_map(|&node| graph.neighbours(node)).filter(|end| nodes.contains(end));
        nodes.len() <= 1 + graph.neighbours(centre).count() || ends.count() / 2 <= MOST_EDGES
    };
    let in_rows = |nodes: Vec<usize>| {
        let split = |layer: &Vec<usize>| -> Vec<Vec<usize>> {
            let width = layer.len().div_ceil(layer.len().div_ceil(MOST_IN_A_ROW));
            layer.chunks(width).map(<[_]>::to_vec).collect()
        };
        Layout::new(graph, &nodes).layers().iter().flat_map(split).collect::<Vec<_>>()
    };
    let neighbourhoods = (1..=MOST_ROWS * 3).rev().map(|count| graph.neighbourhood(centre, count));
    neighbourhoods
        .filter(is_legible)
        .map(in_rows)
        .find(|rows| rows.len() <= MOST_ROWS)
        .unwrap_or_default()
}

fn placed(at: Vec2, size: Vec2) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(at.x - size.x / 2.0),
        top: px(at.y - size.y / 2.0),
        width: px(size.x),
        height: px(size.y),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(7)),
        ..default()
    }
}

fn lay_out(
    mut commands: Commands,
    canvas: Single<(Entity, &mut Canvas)>,
    mut explained: ResMut<Explained>,
    model: Res<Model>,
    replay: Res<SearchReplay>,
) {
    let (entity, mut canvas) = canvas.into_inner();
    if canvas.0.is_some() && !replay.is_changed() && !model.is_changed() {
        return;
    }
    let graph = model.graph();
    let centre = graph.index_of(centre(&replay)).unwrap_or(0);
    let rows = rows_around(graph, centre);

    let mut places = vec![None; graph.states().len()];
    let row_height = (CANVAS.y / rows.len() as f32).min(80.0);
    for (depth, row) in rows.iter().enumerate() {
        let gap = ((CANVAS.x - 8.0) / row.len() as f32).min(150.0);
        for (column, &node) in row.iter().enumerate() {
            let across = column as f32 - (row.len() - 1) as f32 / 2.0;
            places[node] =
                Some(vec2(CANVAS.x / 2.0 + across * gap, (depth as f32 + 0.5) * row_height));
        }
    }
    let mut edges: Vec<_> = graph
        .edges()
        .iter()
        .filter_map(|edge| Some((edge, places[edge.a]?, places[edge.b]?)))
        .collect();
    let only_labelled = (edges.len() > MOST_LABELLED).then_some(centre);
    if !canvas.set_if_neq(Canvas(Some((model.puzzle(), model.origin(), rows, only_labelled)))) {
        return;
    }
    explained.shown = places.iter().flatten().count();

    let mut canvas = commands.entity(entity);
    canvas.despawn_children();
    for &(edge, from, to) in &edges {
        canvas.with_child((
            GraphEdge([edge.a, edge.b].map(|node| graph.states()[node])),
            placed(from.midpoint(to), vec2(from.distance(to), 2.0)),
            UiTransform::from_rotation(Rot2::radians((to - from).to_angle())),
            Pickable::IGNORE,
        ));
    }
    edges.retain(|(edge, ..)| {
        only_labelled.is_none_or(|centre| edge.a == centre || edge.b == centre)
    });
    let mut taken: Vec<_> =
        places.iter().flatten().map(|&at| Rect::from_center_size(at, NODE)).collect();
    let mut label = |words: Phrase, style, spots: Vec<Rect>| {
        let inside = Rect::from_corners(Vec2::ZERO, CANVAS);
        let is_free = |spot: &Rect| {
            inside.intersect(*spot) == *spot
                && taken.iter().all(|other| other.intersect(*spot).is_empty())
        };
        if let Some(spot) = spots.into_iter().find(is_free) {
            taken.push(spot);
            canvas.with_child((
                placed(spot.center(), spot.size()),
                Pickable::IGNORE,
                children![word(style, words)],
            ));
        }
    };
    for (words, state) in
        [(say!("node-start"), model.origin()), (say!("node-goal"), model.puzzle().goal())]
    {
        let at = graph.index_of(state).and_then(|node| places[node]);
        let sides = [vec2(-57.0, 0.0), vec2(64.0, 0.0), vec2(-22.0, -19.0), vec2(-22.0, 19.0)];
        let spots = at
            .into_iter()
            .flat_map(|at| sides.map(|side| Rect::from_center_size(at + side, vec2(34.0, 15.0))));
        label(words, Style::Tag, spots.collect());
    }
    for (edge, from, to) in edges {
        let size =
            vec2(if edge.load.priests.min(edge.load.devils) > 0 { 42.0 } else { 22.0 }, 14.0);
        // Just clear of the line, on the side away from the middle if there is room.
        let normal = (to - from).normalize().perp();
        let outward = if normal.x * (from.midpoint(to).x - CANVAS.x / 2.0 + 1.0) < 0.0 {
            -normal
        } else {
            normal
        };
        let aside = outward * (normal.abs().dot(size / 2.0) + 2.0);
        let along = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].map(|part| from.lerp(to, part));
        let spots = along
            .into_iter()
            .flat_map(|on| [on + aside, on - aside])
            .chain(along)
            .map(|at| Rect::from_center_size(at, size));
        label(hud::people_briefly(edge.load), Style::Note, spots.collect());
    }
    for (&state, at) in graph.states().iter().zip(places) {
        if let Some(at) = at {
            let id = canvas.commands().spawn_empty().id();
            canvas.add_child(id).commands().entity(id).insert(node(&model, state, at, id));
        }
    }
}

fn node(play: &Play, state: river::State, at: Vec2, entity: Entity) -> impl Bundle + use<> {
    let is_end = play.puzzle().is_goal(state) || state == play.origin();
    let mark =
        move |world: &World| world.get::<GraphNode>(entity).map_or(Mark::Plain, |node| node.mark);
    let badge = Node {
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::MAX,
        ..placed(vec2(NODE.x - 1.0, NODE.y / 2.0 - 1.5), Vec2::splat(16.0))
    };
    (
        GraphNode { state, mark: Mark::Plain },
        Node { border: UiRect::all(px(if is_end { 2 } else { 1 })), ..placed(at, NODE) },
        BorderColor::all(if is_end { palette::INK } else { palette::FADED_INK }),
        pressable(),
        send(Action::Jump(state)),
        children![
            word(Style::Tag, Phrase::verbatim(state)),
            (
                badge,
                BackgroundColor(Color::WHITE),
                BorderColor::all(palette::FADED_INK),
                shown_if(move |world| mark(world) != Mark::Plain),
                children![word(Style::Tag, move |world: &World| Phrase::verbatim(
                    mark(world).sign()
                ))]
            ),
        ],
    )
}

fn paint(
    mut nodes: Query<(&mut GraphNode, &mut BackgroundColor)>,
    mut edges: Query<(&GraphEdge, &mut UiTransform, &mut BackgroundColor), Without<GraphNode>>,
    model: Res<Model>,
    replay: Res<SearchReplay>,
) {
    let known = replay.progress.as_ref().map(|progress| &progress.1);
    let walked = if known.is_some() { replay.route() } else { model.trail() };
    for (mut node, mut fill) in &mut nodes {
        let state = &node.state;
        node.mark = match known {
            None if *state == model.position().state() => Mark::Here,
            None if walked.contains(state) => Mark::Trail,
            Some(_) if walked.contains(state) => Mark::Route,
            Some(known) if known.dead_ends.contains(state) => Mark::DeadEnd,
            Some(known) if known.frontier.contains(state) => Mark::Frontier,
            Some(known) if known.visited.contains(state) => Mark::Visited,
            _ => Mark::Plain,
        };
        fill.set_if_neq(BackgroundColor(node.mark.fill()));
    }
    for (&GraphEdge([a, b]), mut transform, mut fill) in &mut edges {
        let is_this = |pair: (river::State, river::State)| pair == (a, b) || pair == (b, a);
        let (colour, weight) = if walked.windows(2).any(|pair| is_this((pair[0], pair[1]))) {
            (if known.is_some() { palette::ROUTE } else { palette::TRAIL }, 2.5)
        } else if replay.tried().last().copied().is_some_and(is_this) {
            (palette::INK, 2.5)
        } else if replay.tried().iter().copied().any(is_this) {
            (palette::TRIED, 1.6)
        } else {
            (palette::EDGE, 0.9)
        };
        fill.set_if_neq(BackgroundColor(colour));
        transform.reborrow().map_unchanged(|transform| &mut transform.scale.y).set_if_neq(weight);
    }
}

fn explain(
    nodes: Query<(Entity, &GraphNode, &Hovered)>,
    focus: Res<InputFocus>,
    mut explained: ResMut<Explained>,
) {
    let focus = focus.get();
    let pointed = nodes.iter().find(|(entity, _, hovered)| hovered.get() || Some(*entity) == focus);
    explained.state = pointed.map(|(_, node, _)| node.state);
}
