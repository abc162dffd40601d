//! The snake scene's Options panel.

use bevy::prelude::*;

use super::action::Action;
use super::model::{has_human, live, options};
use super::names::pilots;
use super::options::OptionChange;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::snake::{Driver, Player, Size, Start};

const SQUARES: [u16; 6] = [6, 10, 18, 30, 50, 100];

fn ask(world: &mut World, change: OptionChange) {
    world.write_message(Action::Change(change));
}

pub(super) fn contents() -> impl Bundle {
    let squares = choices(
        SQUARES.map(|side| (u32::from(side).into(), Size::new(side, side).unwrap_or_default())),
        |world| options(world).size,
        |world, size| ask(world, OptionChange::Size(size)),
    );
    let start = choices(
        [
            (say!("start-centre"), Start::Centre),
            (say!("start-corner"), Start::Corner),
            (say!("start-random"), Start::Random),
        ],
        |world| options(world).start,
        |world, start| ask(world, OptionChange::Start(start)),
    );
    let interval = stepper(
        |world: &World| {
            let interval = options(world).interval(has_human(world));
            say!("milliseconds", count = (interval.as_micros() as f64 / 1000.0).to_string())
        },
        |world, nudge| ask(world, OptionChange::Speed(nudge.opposite())),
    );
    let effort = stepper(
        |world: &World| options(world).effort.get().into(),
        |world, nudge| ask(world, OptionChange::Effort(nudge)),
    );
    (
        column(6.0),
        children![
            field(say!("board"), squares),
            field(
                say!("width"),
                side(Size::width, |size, width| Size::new(width, size.height()).ok())
            ),
            field(
                say!("height"),
                side(Size::height, |size, height| Size::new(size.width(), height).ok())
            ),
            field(say!("start"), start),
            field(say!("snake-one"), drivers(Player::One)),
            switch(
                say!("second-snake"),
                |world| options(world).second_snake,
                |world, on| ask(world, OptionChange::SecondSnake(on))
            ),
            (
                field(say!("snake-two"), drivers(Player::Two)),
                shown_if(|world| options(world).second_snake)
            ),
            field(say!("effort"), effort),
            switch(
                say!("snake-auto-move"),
                |world| options(world).auto_move,
                |world, on| ask(world, OptionChange::AutoMove(on))
            ),
            field(say!("interval"), interval),
            frame_cap(),
            switch(
                say!("write-movements"),
                |world| options(world).run.write_movements,
                |world, on| ask(world, OptionChange::WriteMovements(on))
            ),
            text(Style::Note, |world: &World| {
                let path =
                    options(world).movements_path().and_then(|path| std::path::absolute(path).ok());
                path.map_or(say!("options-note"), |path| say!("movements-note", file = &*path))
            }),
        ],
    )
}

/// One side of the board: by ones while small, then in strides.
fn side(get: fn(Size) -> u16, with: fn(Size, u16) -> Option<Size>) -> impl Bundle {
    stepper(
        move |world: &World| u32::from(get(options(world).size)).into(),
        move |world, nudge| {
            let ladder = (Size::MIN_SIDE..40)
                .chain((40..100).step_by(5))
                .chain((100..Size::MAX_SIDE).step_by(25))
                .chain([Size::MAX_SIDE]);
            let size = options(world).size;
            let side = nudge.along(ladder.map(u32::from), get(size).into());
            ask(world, OptionChange::Size(with(size, side as u16).unwrap_or(size)));
        },
    )
}

fn drivers(player: Player) -> impl Bundle {
    let is_driving = move |world: &World, driver: &Driver| {
        live(world).options().drivers.get(player.index()) == Some(driver)
    };
    let human = (
        button(say!("human")),
        lit_if(move |world| is_driving(world, &Driver::Human)),
        on_press(move |world| ask(world, OptionChange::HandOver(player, Driver::Human))),
    );
    let pilots = pilots().map(move |(name, spec)| {
        let driver = move |world: &World| spec(world).map(Driver::Pilot);
        (
            button(name),
            shown_if(move |world| driver(world).is_some()),
            lit_if(move |world| driver(world).is_some_and(|driver| is_driving(world, &driver))),
            on_press(move |world| {
                if let Some(driver) = driver(world) {
                    ask(world, OptionChange::HandOver(player, driver));
                }
            }),
        )
    });
    (wrapping_row(4.0), Children::spawn((Spawn(human), each(pilots))))
}
