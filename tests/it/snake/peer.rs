//! A position as the `battlesnake-game-types` crate holds it. The duel benchmark shares this file.

use battlesnake_game_types::compact_representation::StandardCellBoard4Snakes11x11 as PeerBoard;
use battlesnake_game_types::types::{Move, SimulatorInstruments, SnakeIDMap, SnakeId};
use pathplay::snake::{Board, Cell, Heading, Player, Snake};
use serde_json::json;

#[derive(Debug)]
pub struct NoInstruments;

impl SimulatorInstruments for NoInstruments {
    fn observe_simulation(&self, _: std::time::Duration) {}
}

pub fn id(player: Player) -> SnakeId {
    SnakeId(player.index() as u8)
}

/// The rows keep their numbers, so the peer's up is our down.
pub fn peer_move(heading: Heading) -> Move {
    [Move::Down, Move::Up, Move::Left, Move::Right][heading as usize]
}

/// The board must be 11x11.
pub fn peer_board(board: &Board) -> PeerBoard {
    let point = |cell: Cell| json!({"x": cell.x, "y": cell.y});
    let describe = |(player, snake): (Player, &Snake)| {
        let (name, body) =
            (player.index().to_string(), Vec::from_iter(snake.segments().map(point)));
        json!({"id": name, "name": name, "health": snake.health(), "head": body[0], "body": body})
    };
    let snakes = Vec::from_iter(board.survivors().map(describe));
    let food = Vec::from_iter(board.fruits().map(point));
    let game = json!({
        "game": {"id": "", "timeout": 500, "ruleset": {"name": "standard", "version": ""}},
        "turn": 0,
        "you": snakes[0],
        "board": {"width": 11, "height": 11, "food": food, "hazards": [], "snakes": snakes},
    });
    let ids =
        SnakeIDMap::from_iter(Player::ALL.map(|player| (player.index().to_string(), id(player))));
    PeerBoard::convert_from_game(serde_json::from_value(game).unwrap(), &ids).unwrap()
}
