//! The path lab's model: a map to draw on, and a search over it that is played back.

use bevy::prelude::*;

use super::model::in_lab;
use crate::game::settings::Settings;
use crate::game::{Busy, Phase};
use crate::snake::{Cell, Heading, Map, PathReport, PathSearch, Size, SizeError};

/// The scan takes the first of these seconds, and the path the rest.
const SCAN_SECONDS: f32 = 2.4;
const PATH_SECONDS: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LabAction>()
        .insert_resource(Lab::new(Map::default()).expect("the default map fits"))
        .add_systems(Update, control_lab.in_set(Phase::Control).run_if(in_lab));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum LabAction {
    Choose(PathSearch),
    NextSearch,
    /// Plays the search again from its beginning.
    Run,
    ClearWalls,
    /// Goes back to the map as it was opened.
    Reset,
    /// Begins a stroke, whose kind depends on what is there.
    Press(Cell),
    DragTo(Cell),
    MoveCursor(Heading),
    ToggleWall,
    PlaceStart,
    PlaceGoal,
}

#[derive(Clone, Copy)]
enum Stroke {
    Start,
    Goal,
    Build,
    Erase,
}

#[derive(Resource)]
pub struct Lab {
    pub map: Map,
    pub size: Size,
    pub search: PathSearch,
    pub report: PathReport,
    /// Where the keys act, once they have been used.
    pub cursor: Option<Cell>,
    original: Map,
    stroke: Option<(Stroke, Cell)>,
    seconds: f32,
}

impl Lab {
    pub fn new(map: Map) -> Result<Self, SizeError> {
        let (size, search) = (Size::new(map.width(), map.height())?, PathSearch::Astar);
        let (report, original) = (map.search(search), map.clone());
        Ok(Self { map, size, search, report, cursor: None, original, stroke: None, seconds: 0.0 })
    }

    /// The part of the scan that has been played back.
    pub fn scanned(&self) -> &[Cell] {
        leading(&self.report.scanned, self.seconds / SCAN_SECONDS)
    }

    /// The part of the path that has been played back.
    pub fn path(&self) -> &[Cell] {
        leading(
            self.report.path.as_deref().unwrap_or_default(),
            (self.seconds - SCAN_SECONDS) / PATH_SECONDS,
        )
    }

    pub fn is_scanning(&self) -> bool {
        self.seconds < SCAN_SECONDS
    }

    fn press(&mut self, cell: Cell) {
        let stroke = match cell {
            _ if cell == self.map.start() => Stroke::Start,
            _ if cell == self.map.goal() => Stroke::Goal,
            _ if self.map.is_wall(cell) => Stroke::Erase,
            _ => Stroke::Build,
        };
        self.stroke = Some((stroke, cell));
        self.draw(stroke, cell);
    }

    /// The pointer may jump several cells in a frame, and the stroke must have no gaps.
    fn drag_to(&mut self, to: Cell) {
        let Some((stroke, from)) = self.stroke else { return };
        let steps = from.distance(to);
        for step in 1..=steps {
            let between = |from: u16, to: u16| {
                f32::from(from).lerp(to.into(), step as f32 / steps as f32).round() as u16
            };
            self.draw(stroke, Cell { x: between(from.x, to.x), y: between(from.y, to.y) });
        }
        self.stroke = Some((stroke, to));
    }

    fn draw(&mut self, stroke: Stroke, cell: Cell) {
        match stroke {
            Stroke::Start => self.map.move_start(cell),
            Stroke::Goal => self.map.move_goal(cell),
            Stroke::Build => self.map.set_wall(cell, true),
            Stroke::Erase => self.map.set_wall(cell, false),
        }
    }

    fn apply(&mut self, action: LabAction) {
        let (cursor, size) = (self.cursor.unwrap_or(self.map.start()), self.size);
        match action {
            LabAction::MoveCursor(heading) => {
                self.cursor = Some(size.neighbour(cursor, heading).unwrap_or(cursor));
                return;
            }
            LabAction::Choose(search) => self.search = search,
            LabAction::NextSearch => {
                let mut after =
                    PathSearch::ALL.into_iter().skip_while(|&search| search != self.search);
                self.search = after.nth(1).unwrap_or(PathSearch::ALL[0]);
            }
            LabAction::Run => {}
            LabAction::Reset => self.map = self.original.clone(),
            LabAction::ClearWalls => {
                let is_inner = |cell: &Cell| {
                    Heading::ALL.iter().all(|&heading| size.neighbour(*cell, heading).is_some())
                };
                size.cells().filter(is_inner).for_each(|cell| self.draw(Stroke::Erase, cell));
            }
            LabAction::Press(cell) => self.press(cell),
            LabAction::DragTo(cell) => self.drag_to(cell),
            LabAction::ToggleWall => self.press(cursor),
            LabAction::PlaceStart => self.draw(Stroke::Start, cursor),
            LabAction::PlaceGoal => self.draw(Stroke::Goal, cursor),
        }
        self.report = self.map.search(self.search);
        // An edit shows its result at once, so that the path follows the mouse.
        let plays_back = matches!(
            action,
            LabAction::Choose(_) | LabAction::NextSearch | LabAction::Run | LabAction::Reset
        );
        self.seconds = if plays_back { 0.0 } else { f32::INFINITY };
    }
}

fn leading(cells: &[Cell], share: f32) -> &[Cell] {
    &cells[..(share.clamp(0.0, 1.0) * cells.len() as f32) as usize]
}

fn control_lab(
    mut actions: MessageReader<LabAction>,
    mut lab: ResMut<Lab>,
    mut busy: MessageWriter<Busy>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    for &action in actions.read() {
        lab.apply(action);
    }
    if lab.seconds.is_finite() {
        let seconds = lab.seconds + time.delta_secs();
        let is_over = settings.reduced_motion || seconds >= SCAN_SECONDS + PATH_SECONDS;
        lab.seconds = if is_over { f32::INFINITY } else { seconds };
        busy.write(Busy);
    }
}
