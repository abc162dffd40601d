//! The JSON of the Battlesnake API. Its `y` grows upward, so every row is mirrored on the way.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::snake::{Board, Cell, Heading, Player, Rules, Snake};

/// The largest body that either side reads.
pub(super) const MAX_BODY: u64 = 1 << 20;

/// The answer to `GET /`, as far as it is used.
#[derive(Deserialize)]
pub(super) struct Details {
    pub author: Option<String>,
    pub color: Option<String>,
}

/// The answer to `POST /move`.
#[derive(Deserialize)]
pub(super) struct Answer {
    pub r#move: String,
}

pub(super) fn word(heading: Heading) -> &'static str {
    ["up", "down", "left", "right"][heading as usize]
}

/// The body of a request, as far as it is used.
#[derive(Deserialize)]
pub(super) struct Request {
    #[serde(default)]
    pub game: GameDetails,
    pub board: BoardState,
    pub you: SnakeState,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct GameDetails {
    pub ruleset: Ruleset,
    /// In milliseconds.
    pub timeout: Option<u64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Ruleset {
    pub name: String,
}

#[derive(Deserialize)]
pub(super) struct BoardState {
    pub width: i32,
    pub height: i32,
    pub food: Option<Vec<Point>>,
    pub hazards: Option<Vec<Point>>,
    pub snakes: Vec<SnakeState>,
}

#[derive(Deserialize)]
pub(super) struct SnakeState {
    pub health: i32,
    pub body: Vec<Point>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Point {
    pub x: i32,
    pub y: i32,
}

/// The body of a request about that board.
///
/// The API has no walls, portals or fatal tails. A wall or a portal is sent as a hazard that kills,
/// and under the classic rules each tail is doubled, as after a meal.
pub(super) fn describe(board: &Board, me: Player, game_id: &str, timeout_ms: u128) -> Value {
    let (size, rules, layout) = (board.size(), board.rules(), board.arena().layout());
    let point = |cell: Cell| Point { x: cell.x.into(), y: (size.height() - 1 - cell.y).into() };
    let describe_snake = |(player, snake): (Player, &Snake)| {
        let fatal_tail = (!rules.is_battlesnake()).then(|| snake.tail());
        let body = Vec::from_iter(snake.segments().chain(fatal_tail).map(point));
        json!({
            "id": format!("snake-{}", player.number()),
            "name": format!("Snake {}", player.number()),
            "health": snake.health(),
            "head": body[0],
            "length": body.len(),
            "body": body,
            "latency": "0",
            "shout": "",
            "squad": "",
            "customizations": {"color": "#888888", "head": "default", "tail": "default"},
        })
    };
    let walls = layout.walls.iter().chain(layout.portals.as_flattened());
    let name = match board.snakes().len() {
        _ if layout.wrap => "wrapped",
        1 => "solo",
        _ => "standard",
    };
    let settings = json!({
        "foodSpawnChance": if rules.is_battlesnake() { Rules::FOOD_CHANCE } else { 0 },
        "minimumFood": rules.foods,
        "hazardDamagePerTurn": if board.arena().is_all_floor() { 0 } else { Rules::FULL_HEALTH },
        "royale": {"shrinkEveryNTurns": 0},
        "squad": {
            "allowBodyCollisions": false,
            "sharedElimination": false,
            "sharedHealth": false,
            "sharedLength": false,
        },
    });
    json!({
        "game": {
            "id": game_id,
            "ruleset": {"name": name, "version": env!("CARGO_PKG_VERSION"), "settings": settings},
            "map": "standard",
            "timeout": timeout_ms,
            "source": "custom",
        },
        "turn": board.snakes().iter().map(|snake| snake.track().moves()).max(),
        "board": {
            "width": size.width(),
            "height": size.height(),
            "food": Vec::from_iter(board.fruits().map(point)),
            "hazards": Vec::from_iter(walls.copied().map(point)),
            "snakes": Vec::from_iter(board.survivors().map(describe_snake)),
        },
        "you": describe_snake((me, board.snake(me))),
    })
}
