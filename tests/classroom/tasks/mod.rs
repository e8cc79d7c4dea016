//! What can be set: the 23 games, the 46 exercises and a teacher's own tasks, and how a copy of
//! one is marked.

#[cfg(all(test, unix))]
mod copies;
pub mod exercises;
pub mod own;
#[cfg(test)]
mod proofs;
#[cfg(all(test, unix))]
mod pupils;
pub mod scripts;
pub mod sheet;

use crate::driver::{Deal, Order, Source, Workshop};
use crate::playing::games::Game;
use crate::referees::{self, Reference, Script, Work};
use crate::verdict::{Checked, Dialogue, Mark, Setting, Verdict};
use crate::{hand_in, options::Options, text::one_line};
use exercises::Exercise;
use own::OwnTask;
use std::{cell::RefCell, num::NonZeroU32, time::Duration};

/// Processor time for a game without a search, which needs a hundredth of it.
const USUAL_SECONDS: u64 = 2;

#[derive(Clone, Copy)]
pub struct Task {
    pub game: &'static Game,
    pub exercise: Option<&'static Exercise>,
}

/// What a command names as its task.
pub enum Assignment {
    Book(Task),
    Own(OwnTask),
}

/// All that the copies of one marking are held to.
pub struct Marker {
    rules: Rules,
    workshop: Workshop,
    order: Order,
}

enum Rules {
    Book(Task),
    /// The teacher's own solution.
    Reference(Box<Reference>),
}

impl Task {
    pub fn name(self) -> &'static str {
        self.exercise.map_or(&self.game.name, |exercise| &exercise.number)
    }

    fn seconds(self) -> Option<u64> {
        self.exercise.and_then(|exercise| exercise.seconds).or(self.game.seconds)
    }
}

impl Assignment {
    pub fn name(&self) -> &str {
        match self {
            Assignment::Book(task) => task.name(),
            Assignment::Own(own) => &own.name,
        }
    }

    pub fn title(&self) -> String {
        match self {
            Assignment::Book(Task { exercise: Some(exercise), .. }) => exercise.title.get().into(),
            Assignment::Book(Task { game, .. }) => game.title().into(),
            Assignment::Own(own) => own.title(),
        }
    }
}

/// `time` replaces the task's own limit, `seconds`, which only a search has.
fn order(seconds: Option<u64>, time: Option<Duration>) -> Order {
    let usual = Duration::from_secs(seconds.unwrap_or(USUAL_SECONDS));
    let is_optimised = seconds.is_some() || time > Some(usual);
    Order { time: time.unwrap_or(usual), is_optimised, has_shim: true }
}

impl Marker {
    pub fn new(task: Task, workshop: Workshop, time: Option<Duration>) -> Marker {
        Marker { rules: Rules::Book(task), workshop, order: order(task.seconds(), time) }
    }

    /// The one that the command line asks for. `--reference` makes an own task of a book's one:
    /// the teacher's solution, and the game's scripts.
    pub fn of(assignment: &Assignment, options: &Options) -> Result<Marker, String> {
        let time = options.number::<NonZeroU32>("--time")?;
        let time = time.map(|seconds| Duration::from_secs(seconds.get().into()));
        let workshop = Workshop::new(options.path("--interpreter"));
        let given =
            options.path("--reference").map(|path| hand_in::read_file(&path)).transpose()?;
        match (assignment, given) {
            (Assignment::Book(task), None) => Ok(Marker::new(*task, workshop, time)),
            (Assignment::Book(task), Some(solution)) => {
                let script = |lines: Vec<String>| Script {
                    name: one_line(&lines.join("\n")),
                    lines,
                    is_the_books: true,
                };
                let scripts = Vec::from_iter(scripts::all(task.game).into_iter().map(script));
                Marker::holding_to(solution, &scripts, workshop, order(task.seconds(), time))
            }
            (Assignment::Own(own), given) => {
                let solution = given.map_or_else(|| own.solution(), Ok)?;
                Marker::holding_to(solution, &own.scripts, workshop, order(None, time))
            }
        }
    }

    fn holding_to(
        source: Source,
        scripts: &[Script],
        workshop: Workshop,
        order: Order,
    ) -> Result<Marker, String> {
        let (name, remarks) = (source.name.clone(), RefCell::default());
        let work = Work { workshop: &workshop, source, order, remarks: &remarks };
        let reference = Reference::record(&work, scripts).map_err(|mark| {
            let why = one_line(&mark.summary(0));
            tr!("The solution {name} will not do. {why}", "Решение {name} не годится. {why}")
        })?;
        Ok(Marker { rules: Rules::Reference(Box::new(reference)), workshop, order })
    }

    pub fn reference(&self) -> Option<&Reference> {
        if let Rules::Reference(reference) = &self.rules { Some(reference) } else { None }
    }

    pub fn mark(&self, source: Source) -> Mark {
        let remarks = RefCell::default();
        let work = Work { workshop: &self.workshop, source, order: self.order, remarks: &remarks };
        let (checked, left_to_read) = match &self.rules {
            Rules::Reference(reference) => (reference.check(&work), None),
            Rules::Book(task) => {
                (referees::of(task.name())(&work), task.exercise.and_then(Exercise::left_to_read))
            }
        };
        match (checked, left_to_read) {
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
                talk.type_line(line)?;
            }
        }
        Ok(talk.dialogue.clone())
    }
}
