//! Prints the figure in the manual's page on `ace`: the streets, one plan, and the cycle in reserve.

use pathplay::snake::{Ace, Cell, Game, Pilot, Player, Setup, Size, Start};
use svg::Document;
use svg::node::element::{Circle, Group, Path, Polyline, Rectangle, Text};

const SIDE: u16 = 10;
const SCALE: u16 = 26;
const PANEL: u16 = SCALE * (SIDE + 1);

fn main() -> anyhow::Result<()> {
    let size = Size::new(SIDE, SIDE)?;
    let mut game = Game::new(Setup { size, seed: 3, start: Start::Random, ..Setup::default() });
    let mut ace = Ace::default();
    let (thinking, body) = loop {
        let heading = ace.steer(game.board(), Player::One)?;
        let body = Vec::from_iter(game.board().snake(Player::One).cells());
        let thinking = ace.thinking(game.board(), Player::One);
        if body.len() > 50 && thinking.plan.len() > 10 {
            break (thinking, body);
        }
        game.step(&[heading]);
    };
    let food = thinking.plan[thinking.plan.len() - 1];
    let route = [&body[..1], &thinking.plan].concat();
    let fed = Vec::from_iter(thinking.plan.iter().rev().chain(&body).copied().take(body.len() + 1));
    let cycle = [&thinking.reserve, &thinking.reserve[..1]].concat();

    let panels = [
        size.cells().fold(panel("One-way streets"), |panel, cell| panel.add(lanes(cell))),
        panel("A plan, into cells the tail will have left")
            .add(snake(&body))
            .add(line(&route, "#c2410c", 0.14).set("stroke-dasharray", "0.2 0.25"))
            .add(dot(food, "#c2410c", 0.3)),
        panel("After eating, with the cycle in reserve")
            .add(snake(&fed))
            .add(line(&cycle, "#334155", 0.07)),
    ];
    let mut figure = Document::new()
        .set("viewBox", (0, 0, 3 * PANEL, PANEL + SCALE))
        .set("font-family", "sans-serif")
        .add(Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "white"));
    for (index, panel) in (0..).zip(panels) {
        let left = index * PANEL + SCALE;
        figure =
            figure.add(panel.set("transform", format!("translate({left} {SCALE}) scale({SCALE})")));
    }
    println!("{figure}");
    Ok(())
}

/// The blocks, with a cell as the unit, and a caption.
fn panel(caption: &str) -> Group {
    let block = |index: u16| {
        let (x, y) = (2 * (index % (SIDE / 2)), 2 * (index / (SIDE / 2)));
        Path::new().set("d", format!("M{x} {y}m-.4 -.4h1.8v1.8h-1.8z")).set("fill", "#eef1f5")
    };
    let caption = Text::new(caption)
        .set("transform", format!("translate(4.5 {SIDE}.3) scale(0.04)"))
        .set("font-size", 12)
        .set("text-anchor", "middle");
    (0..SIDE * SIDE / 4).map(block).fold(Group::new().add(caption), Group::add)
}

/// An arrow for each street that leaves the cell.
fn lanes(Cell { x, y }: Cell) -> Path {
    let arrows = [
        (y % 2 == 0 && x + 1 < SIDE, "m.15 0h.7m-.18 -.14l.18 .14l-.18 .14"),
        (y % 2 == 1 && x > 0, "m-.15 0h-.7m.18 -.14l-.18 .14l.18 .14"),
        (x % 2 == 1 && y + 1 < SIDE, "m0 .15v.7m-.14 -.18l.14 .18l.14 -.18"),
        (x % 2 == 0 && y > 0, "m0 -.15v-.7m-.14 .18l.14 -.18l.14 .18"),
    ];
    let data: String =
        arrows.iter().filter(|it| it.0).map(|it| format!("M{x} {y}{}", it.1)).collect();
    Path::new()
        .set("d", data)
        .set("fill", "none")
        .set("stroke", "#334155")
        .set("stroke-width", 0.05)
}

fn snake(body: &[Cell]) -> Group {
    Group::new().add(line(body, "#86d3a0", 0.55)).add(dot(body[0], "#15803d", 0.38))
}

fn line(cells: &[Cell], colour: &str, width: f32) -> Polyline {
    Polyline::new()
        .set("points", Vec::from_iter(cells.iter().flat_map(|cell| [cell.x, cell.y])))
        .set("fill", "none")
        .set("stroke", colour)
        .set("stroke-width", width)
        .set("stroke-linejoin", "round")
        .set("stroke-linecap", "round")
}

fn dot(cell: Cell, colour: &str, radius: f32) -> Circle {
    Circle::new().set("cx", cell.x).set("cy", cell.y).set("r", radius).set("fill", colour)
}
