//! What can be set: the 23 games and the 46 exercises, and how a copy of one is marked.

#[cfg(all(test, unix))]
mod copies;
pub mod exercises;
#[cfg(test)]
mod proofs;
#[cfg(all(test, unix))]
mod pupils;
pub mod scripts;

use crate::driver::{Deal, Order, Source, Workshop};
use crate::playing::games::Game;
use crate::referees::{self, Reference, Work};
use crate::verdict::{Checked, Dialogue, Mark, Setting, Verdict};
use exercises::Exercise;
use std::{cell::RefCell, time::Duration};

/// Processor time for a game without a search, which needs a hundredth of it.
const USUAL_SECONDS: u64 = 2;

#[derive(Clone, Copy)]
pub struct Task {
    pub game: &'static Game,
    pub exercise: Option<&'static Exercise>,
}

/// A task, and all that the copies of one marking are held to.
pub struct Marker {
    pub task: Task,
    workshop: Workshop,
    order: Order,
    /// The teacher's own solution, in place of the book's rules.
    reference: Option<Reference>,
}

impl Task {
    pub fn name(self) -> &'static str {
        self.exercise.map_or(&self.game.name, |exercise| &exercise.number)
    }
}

impl Marker {
    /// `time` replaces the task's own limit.
    pub fn new(task: Task, workshop: Workshop, time: Option<Duration>) -> Marker {
        let seconds = task.exercise.and_then(|exercise| exercise.seconds).or(task.game.seconds);
        let time = time.unwrap_or(Duration::from_secs(seconds.unwrap_or(USUAL_SECONDS)));
        let order = Order { time, is_optimised: seconds.is_some(), has_shim: true };
        Marker { task, workshop, order, reference: None }
    }

    pub fn hold_to(&mut self, solution: Source) -> Checked {
        let (game, remarks) = (self.task.game, RefCell::default());
        let work = Work {
            workshop: &self.workshop,
            source: solution,
            order: self.order,
            remarks: &remarks,
        };
        self.reference = Some(Reference::record(&work, game, &scripts::all(game))?);
        Ok(())
    }

    pub fn mark(&self, source: Source) -> Mark {
        let remarks = RefCell::default();
        let work = Work { workshop: &self.workshop, source, order: self.order, remarks: &remarks };
        let checked = match &self.reference {
            Some(reference) => reference.check(&work),
            None => referees::of(self.task.name())(&work),
        };
        let left_to_read = self.task.exercise.and_then(Exercise::left_to_read);
        match (checked, left_to_read.filter(|_| self.reference.is_none())) {
            (Ok(()), None) => Mark::new(Verdict::Correct, remarks.take().join("\n")),
            (Ok(()), Some(points)) => Mark::question(points),
            (Err(mark), Some(points)) if mark.verdict == Verdict::ToBeRead => {
                Mark { why: format!("{}\n{points}", mark.why.trim_end()), ..mark }
            }
            (Err(mark), _) => mark,
        }
    }

    /// Types these lines to the program, and judges nothing.
    pub fn replay(
        &self,
        mut source: Source,
        setting: &Setting,
        typed: &[String],
    ) -> Checked<Dialogue> {
        if let Some((name, value)) = &setting.lowered {
            source = source.with_constant(&[name], *value).map_or(source, |(_, lowered)| lowered);
        }
        let program = self.workshop.build(&source, self.order)?;
        let mut talk = program.start(Deal::of(setting))?;
        for line in typed {
            if !talk.has_ended {
                talk.retype(line)?;
            }
        }
        Ok(talk.dialogue.clone())
    }
}
