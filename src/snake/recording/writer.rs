//! Writes the text of a recording.
//!
//! ```text
//! pathplay-snake 2
//! game 3x2 corner 4 ff17
//! snake 2,0 1,0 0,0 a74f
//! 2,1 D 3fb2
//! 1,1 L a6ef
//! 0,1 L aa2c
//! end won 3 ba98
//! ```

use std::fmt::{self, Write};

use super::check::Check;
use super::header::{self, MAGIC, VERSION, cell_word};
use super::{Fruit, Recording, Run};
use crate::snake::Outcome;

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{MAGIC} {VERSION}")?;
        let mut check = Check::default();
        let mut put = |line: &str| writeln!(f, "{} {}", line.trim_end(), check.add(line));
        let first = &self.keyframes.before(0).game;
        header::lines(first).iter().try_for_each(|line| put(line))?;

        let snakes = first.board().snakes().len();
        let (mut line, mut written) = (String::new(), 0);
        for servings in self.servings.chunk_by(|one, other| one.step == other.step) {
            write_moves(&mut line, &self.runs[written..servings[0].next_run], snakes)?;
            written = servings[0].next_run;
            if !line.is_empty() {
                put(&line)?;
                line.clear();
            }
            for serving in servings {
                match serving.fruit {
                    Fruit::Food(cell) => write!(line, "{} ", cell_word(cell))?,
                    Fruit::Bonus(cell) => write!(line, "*{} ", cell_word(cell))?,
                }
            }
        }
        write_moves(&mut line, &self.runs[written..], snakes)?;
        if !line.is_empty() {
            put(&line)?;
        }
        put(&format!("end {} {}", Outcome::name(self.outcome), self.steps))
    }
}

fn write_moves(line: &mut String, runs: &[Run], snakes: usize) -> fmt::Result {
    for run in runs {
        line.extend(run.headings[..snakes].iter().map(|heading| heading.letter()));
        if run.count > 1 {
            write!(line, "{}", run.count)?;
        }
    }
    Ok(())
}
