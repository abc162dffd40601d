//! A board as lines of coloured text.

use std::fmt::Write;
use std::ops::Range;

use crossterm::style::{Color, Colors, SetColors};

use crate::snake::{Cell, Game, Heading, Player};

/// Two columns of text, which is about square.
#[derive(Clone, Copy)]
struct Tile([char; 2], Color);

const WALL: Tile = Tile(['█', '█'], Color::DarkGrey);
const JOINED: Tile = Tile(['░', '░'], Color::DarkGrey);
const FREE: Tile = Tile([' ', ' '], Color::Reset);
const FOOD: Tile = Tile(['*', ' '], Color::Red);
const BONUS: Tile = Tile(['$', ' '], Color::DarkYellow);

struct Look {
    head: char,
    head_colour: Color,
    body_colour: Color,
    /// By the sides that a cell is joined on, with a bit for each of [`Heading::ALL`].
    joints: [char; 13],
}

/// The snakes differ in their characters as well as their colours.
const LOOKS: [Look; 4] = [
    Look {
        head: '@',
        head_colour: Color::Yellow,
        body_colour: Color::Green,
        joints: [' ', '╹', '╻', '┃', '╸', '┛', '┓', ' ', '╺', '┗', '┏', ' ', '━'],
    },
    Look {
        head: '&',
        head_colour: Color::Magenta,
        body_colour: Color::Cyan,
        joints: [' ', '║', '║', '║', '═', '╝', '╗', ' ', '═', '╚', '╔', ' ', '═'],
    },
    Look {
        head: '%',
        head_colour: Color::White,
        body_colour: Color::Blue,
        joints: [' ', '╵', '╷', '│', '╴', '╯', '╮', ' ', '╶', '╰', '╭', ' ', '─'],
    },
    Look {
        head: '#',
        head_colour: Color::DarkCyan,
        body_colour: Color::DarkMagenta,
        joints: [' ', '┇', '┇', '┇', '┅', '+', '+', ' ', '┅', '+', '+', ' ', '┅'],
    },
];

pub(super) fn head(player: Player) -> char {
    LOOKS[player.index()].head
}

/// A whole screen: the first line of the status, the board, the keys, and the rest of the status.
pub(super) fn page(
    game: &Game,
    mut status: Vec<String>,
    keys: String,
) -> std::io::Result<Vec<String>> {
    let (columns, rows) = crossterm::terminal::size()?;
    let notes = status.split_off(1);
    // A note may be cut off, but never shrinks the board.
    let board = draw(game, columns.into(), rows.saturating_sub(2).into());
    let mut lines = [status, board, vec![keys], notes].concat();
    lines.truncate(rows.into());
    Ok(lines)
}

/// Draws the board in at most that many columns and rows.
///
/// If it does not fit, each cell shrinks to half a character, and then the view follows the head.
fn draw(game: &Game, columns: usize, rows: usize) -> Vec<String> {
    let tiles = tiles(game);
    let (width, height) = (tiles[0].len(), tiles.len());
    if 2 * width <= columns && height <= rows {
        let glyphs = |&Tile(text, colour): &Tile| text.map(|glyph| (glyph, colour, Color::Reset));
        return tiles.iter().map(|row| paint(row.iter().flat_map(glyphs))).collect();
    }
    let head = game.board().snake(Player::One).head();
    let (across, down) = (window(head.x, width, columns), window(head.y, height, 2 * rows));
    let half_blocks = |pair: &[Vec<Tile>]| {
        paint(across.clone().map(|x| {
            match (pair[0][x].1, pair.get(1).map_or(FREE, |row| row[x]).1) {
                (Color::Reset, Color::Reset) => (' ', Color::Reset, Color::Reset),
                (Color::Reset, lower) => ('▄', lower, Color::Reset),
                (upper, lower) => ('▀', upper, lower),
            }
        }))
    };
    tiles[down].chunks(2).map(half_blocks).collect()
}

/// The part of `0..total` that fits in `room`, with the cell as near its middle as can be.
fn window(cell: u16, total: usize, room: usize) -> Range<usize> {
    let first = (usize::from(cell) + 1).saturating_sub(room / 2).min(total.saturating_sub(room));
    first..total.min(first + room)
}

/// The board and its wall, by row.
fn tiles(game: &Game) -> Vec<Vec<Tile>> {
    let board = game.board();
    let [width, height] = [board.size().width(), board.size().height()].map(usize::from);
    let layout = board.arena().layout();
    let mut tiles = vec![vec![if layout.wrap { JOINED } else { WALL }; width + 2]; height + 2];
    let mut put = |at: Cell, tile| tiles[usize::from(at.y) + 1][usize::from(at.x) + 1] = tile;
    board.arena().floor().for_each(|cell| put(cell, FREE));
    layout.walls.iter().for_each(|&cell| put(cell, WALL));
    for (pair, letter) in layout.portals.iter().zip(('A'..='Z').cycle()) {
        pair.iter().for_each(|&cell| put(cell, Tile([letter, ' '], Color::DarkBlue)));
    }
    board.foods().iter().for_each(|&cell| put(cell, FOOD));
    board.bonus().into_iter().for_each(|bonus| put(bonus.cell, BONUS));
    for (player, snake) in board.players().filter(|(_, snake)| snake.is_on_board()) {
        let look = &LOOKS[player.index()];
        let cells: Vec<Cell> = snake.cells().collect();
        for (index, &cell) in cells.iter().enumerate() {
            let near = &cells[index.saturating_sub(1)..cells.len().min(index + 2)];
            let sides = near.iter().filter_map(|&other| board.arena().heading_between(cell, other));
            let (glyph, colour) = match index {
                0 if game.has_crashed(player) => ('X', Color::White),
                0 => (look.head, look.head_colour),
                _ => (look.joints[joint(sides.clone())], look.body_colour),
            };
            let joins_right = sides.clone().any(|side| side == Heading::Right);
            let across = look.joints[joint([Heading::Left, Heading::Right].into_iter())];
            put(cell, Tile([glyph, if joins_right { across } else { ' ' }], colour));
        }
    }
    tiles
}

fn joint(sides: impl Iterator<Item = Heading>) -> usize {
    sides.fold(0, |joint, side| joint | 1 << side as usize)
}

/// Joins characters, each with its own colour and background, naming a colour only as it changes.
fn paint(glyphs: impl Iterator<Item = (char, Color, Color)>) -> String {
    let (mut line, mut pen) = (String::new(), None);
    for (glyph, colour, background) in glyphs {
        let colours = Colors::new(colour, background);
        if pen.replace(colours) != Some(colours) {
            write!(line, "{}", SetColors(colours)).expect("a string takes any text");
        }
        line.push(glyph);
    }
    line
}
