//! Draws the state graph, and marks on it the player's trail or a search's progress.

use bevy::input_focus::InputFocus;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use super::graph_layout::{CANVAS, NODE, Picture};
use super::search_replay::SearchReplay;
use super::{Action, Model, hud};
use crate::game::art::palette;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::game::{Phase, Scene};
use crate::river::{self, Play, Puzzle};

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
#[derive(Component, Default)]
struct Canvas(Option<(Puzzle, river::State, Picture)>);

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
    let picture = Picture::around(graph, graph.index_of(centre(&replay)).unwrap_or(0));
    let drawing = (model.puzzle(), model.origin(), picture);
    if canvas.0.as_ref() == Some(&drawing) {
        return;
    }
    let (.., picture) = canvas.0.insert(drawing);
    explained.shown = picture.nodes.len();

    let mut canvas = commands.entity(entity);
    canvas.despawn_children();
    for line in &picture.lines {
        let [from, to] = line.ends;
        canvas.with_child((
            GraphEdge([line.edge.a, line.edge.b].map(|node| graph.states()[node])),
            placed(from.midpoint(to), vec2(from.distance(to) + 2.0, 2.0)),
            UiTransform::from_rotation(Rot2::radians((to - from).to_angle())),
            Pickable::IGNORE,
        ));
    }
    let loads = picture
        .lines
        .iter()
        .map(|line| (line.label, Style::Note, hud::people_briefly(line.edge.load)));
    let ends = [(model.origin(), say!("node-start")), (model.puzzle().goal(), say!("node-goal"))];
    let ends = ends.map(|(state, name)| {
        (
            graph.index_of(state).and_then(|node| picture.beside(node, vec2(34.0, 14.0))),
            Style::Tag,
            name,
        )
    });
    for (spot, style, words) in loads.chain(ends) {
        if let Some(spot) = spot {
            canvas.with_child((
                placed(spot.center(), spot.size()),
                BackgroundColor(palette::PAPER),
                children![word(style, words)],
            ));
        }
    }
    for &(index, at) in &picture.nodes {
        let id = canvas.commands().spawn_empty().id();
        canvas.add_child(id).commands().entity(id).insert(node(
            &model,
            graph.states()[index],
            at,
            id,
        ));
    }
}

fn node(play: &Play, state: river::State, at: Vec2, entity: Entity) -> impl Bundle + use<> {
    let is_end = play.puzzle().is_goal(state) || state == play.origin();
    let mark =
        move |world: &World| world.get::<GraphNode>(entity).map_or(Mark::Plain, |node| node.mark);
    let badge = Node {
        border: UiRect::all(px(1.3)),
        border_radius: BorderRadius::MAX,
        ..placed(vec2(NODE.x - 1.0, NODE.y / 2.0 - 1.5), Vec2::splat(16.0))
    };
    (
        GraphNode { state, mark: Mark::Plain },
        Node { border: UiRect::all(px(if is_end { 2.6 } else { 1.3 })), ..placed(at, NODE) },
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
