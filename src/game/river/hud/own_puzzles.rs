//! A puzzle from a file, Priests and Devils in any numbers, and the way back to earlier ones.

use bevy::prelude::*;

use super::choosing::{begin, par};
use super::rebuilt::{self, rebuilt};
use crate::game::file_requests::FileRequest;
use crate::game::river::cast::people_counted;
use crate::game::river::model::Model;
use crate::game::river::panels::LEVELS;
use crate::game::river::results::{LevelResults, MOST_STARS};
use crate::game::river::sentences;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::river::{HeadCounts, Level, MOST_OF_A_KIND, MOST_SEATS, Puzzle, PuzzleError};
use crate::search::Cost;

const MOST_EARLIER: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(rebuilt::plugin::<Earlier>);
    app.insert_resource(Draft::new(HeadCounts { priests: 6, devils: 6, seats: 4 }));
}

/// The numbers as they are being dialled in, and what they make.
#[derive(Resource)]
struct Draft {
    counts: HeadCounts,
    puzzle: Result<Puzzle, PuzzleError>,
    par: Option<Cost>,
}

impl Draft {
    fn new(counts: HeadCounts) -> Self {
        let puzzle = Puzzle::new(counts.priests, counts.devils, counts.seats);
        let par = puzzle.as_ref().ok().and_then(par);
        Self { counts, puzzle, par }
    }
}

/// Puzzles outside the chapters: those left half played, newest first, and then the sizes won.
#[derive(PartialEq)]
struct Earlier(Vec<Puzzle>);

pub(super) fn contents() -> impl Bundle {
    let dial = |name, part: fn(&mut HeadCounts) -> &mut u32, least: u32, most: u32| {
        let value = move |world: &World| (*part(&mut { world.resource::<Draft>().counts })).into();
        let nudge = move |world: &mut World, nudge: Nudge| {
            let mut counts = world.resource::<Draft>().counts;
            let count = part(&mut counts);
            *count = nudge.along(least..=most, *count);
            world.insert_resource(Draft::new(counts));
        };
        field(name, stepper(value, nudge))
    };
    let play = (
        button(say!("custom-play")),
        enabled_if(|world| world.resource::<Draft>().puzzle.is_ok()),
        on_press(|world| {
            if let Ok(puzzle) = world.resource::<Draft>().puzzle.clone() {
                begin(world, puzzle);
            }
        }),
    );
    (
        column(4.0),
        children![
            field(
                say!("puzzle-file"),
                (
                    row(4.0),
                    children![
                        (button(say!("puzzle-open")), send(FileRequest::OpenPuzzle)),
                        (button(say!("lab-save")), send(FileRequest::SavePuzzle))
                    ]
                )
            ),
            text(Style::Note, say!("puzzle-file-more")),
            (Node { height: px(6), ..default() }),
            field(say!("custom-numbers"), play),
            dial(say!("dial-priests"), |counts| &mut counts.priests, 0, MOST_OF_A_KIND),
            dial(say!("dial-devils"), |counts| &mut counts.devils, 0, MOST_OF_A_KIND),
            dial(say!("dial-seats"), |counts| &mut counts.seats, 1, MOST_SEATS as u32),
            text(Style::Tag, outlook),
            (column(3.0), rebuilt(earlier, list_earlier)),
        ],
    )
}

fn outlook(world: &World) -> Phrase {
    let draft = world.resource::<Draft>();
    match (&draft.puzzle, draft.par) {
        (Ok(puzzle), Some(par)) => {
            let earned = stars(world.resource::<LevelResults>().stars(puzzle, par), MOST_STARS);
            say!("custom-par", par = sentences::crossings(par), stars = earned)
        }
        (Ok(_), None) => say!("custom-unsolvable"),
        (Err(PuzzleError::Nobody), _) => say!("custom-nobody"),
        (Err(_), _) => say!("custom-outnumbered"),
    }
}

fn earlier(world: &World) -> Earlier {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    if world.resource::<OpenPanel>().is(LEVELS) {
        let aside = world.resource::<Model>().set_aside.iter().rev();
        let unfinished = aside
            .filter(|play| play.origin() == play.puzzle().start())
            .map(|play| play.puzzle().clone());
        let won = world.resource::<LevelResults>().head_counts_won();
        let won =
            won.filter_map(|counts| Puzzle::new(counts.priests, counts.devils, counts.seats).ok());
        for puzzle in unfinished.chain(won) {
            if Level::of(&puzzle).is_none() && !puzzles.contains(&puzzle) {
                puzzles.push(puzzle);
            }
            if puzzles.len() == MOST_EARLIER {
                break;
            }
        }
    }
    Earlier(puzzles)
}

fn list_earlier(Earlier(puzzles): &Earlier, list: &mut EntityCommands) {
    if !puzzles.is_empty() {
        list.with_child((
            word(Style::Body, say!("earlier")),
            Node { margin: UiRect::top(px(8)), ..default() },
        ));
    }
    for puzzle in puzzles {
        let name = match puzzle.head_counts() {
            Some(counts) => say!(
                "custom-line",
                people = people_counted(puzzle, puzzle.everyone()),
                seats = counts.seats
            ),
            None => sentences::title(puzzle),
        };
        let (par, scored, chosen) = (par(puzzle).unwrap_or(0), puzzle.clone(), puzzle.clone());
        let earned = move |world: &World| {
            stars(world.resource::<LevelResults>().stars(&scored, par), MOST_STARS)
        };
        list.with_child((
            button_face(
                Tone::Plain,
                Node { height: px(27), padding: UiRect::horizontal(px(9)), ..default() },
            ),
            on_press(move |world| begin(world, chosen.clone())),
            children![word(Style::Note, name), spacer(), word(Style::Note, earned)],
        ));
    }
}
