//! What marking finds, put into words.

use crate::text::{harmless, one_line};
use serde::{Deserialize, Serialize};

/// A program's answer to one line is cut to this many lines, half from each end.
const LONGEST_REPLY: usize = 60;
const LONGEST_LINE: usize = 200;
const FLOOD: usize = 1 << 20;
const MOST_DRAWS_SHOWN: usize = 8;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// All that the task asks was seen to hold.
    Correct,
    /// A dialogue shows a named rule being broken.
    Wrong,
    DoesNotCompile,
    Crashed,
    TimedOut,
    /// No rule was seen broken, but something could not be read.
    ToBeRead,
    /// This machine is at fault, or there is no program.
    NotMarked,
}

impl Verdict {
    pub fn name(self) -> String {
        match self {
            Verdict::Correct => tr!("correct", "верно"),
            Verdict::Wrong => tr!("wrong", "неверно"),
            Verdict::DoesNotCompile => tr!("does not compile", "не компилируется"),
            Verdict::Crashed => tr!("crashed", "аварийная остановка"),
            Verdict::TimedOut => tr!("timed out", "время вышло"),
            Verdict::ToBeRead => tr!("to be read", "прочитает учитель"),
            Verdict::NotMarked => tr!("not marked", "не проверено"),
        }
    }
}

/// One run of a program, as it would look on the screen.
#[derive(Clone, Debug, Default)]
pub struct Dialogue {
    /// The opening, and then the reply to each line typed.
    pub said: Vec<String>,
    pub typed: Vec<String>,
    /// Its first random draws.
    pub draws: Vec<Draw>,
    /// `None` if the run began among the files that an earlier one had left.
    pub setting: Option<Setting>,
}

/// All that is needed to repeat a run, but for the lines typed.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Setting {
    /// Those of the deal.
    pub seed: u64,
    pub rule: i64,
    /// The constant that was changed for the run, and its value.
    pub lowered: Option<(String, u32)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Draw {
    pub value: u64,
    /// How many values it could have had; 0 if the program scales the draw by itself.
    pub count: u64,
}

/// A verdict and its grounds.
#[derive(Clone, Debug)]
pub struct Mark {
    pub verdict: Verdict,
    /// The rule that is broken, the question for the teacher, or a remark on a pass.
    pub why: String,
    pub dialogue: Option<Box<Dialogue>>,
    /// It ran out of time, memory or disk.
    pub is_past_a_limit: bool,
}

/// `Err` is any verdict but `correct`. It ends the marking of a copy.
pub type Checked<T = ()> = Result<T, Mark>;

impl Mark {
    pub fn new(verdict: Verdict, why: String) -> Mark {
        Mark { verdict, why, dialogue: None, is_past_a_limit: false }
    }

    pub fn wrong(rule: String) -> Mark {
        Mark::new(Verdict::Wrong, rule)
    }

    pub fn question(question: String) -> Mark {
        Mark::new(Verdict::ToBeRead, question)
    }

    /// The same finding, but left to the teacher, after this question.
    pub fn in_doubt(self, question: String) -> Mark {
        Mark { verdict: Verdict::ToBeRead, why: format!("{question} {}", self.why), ..self }
    }

    pub fn not_marked(why: impl ToString) -> Mark {
        Mark::new(Verdict::NotMarked, why.to_string())
    }

    pub fn showing(self, dialogue: &Dialogue) -> Mark {
        Mark { dialogue: Some(Box::new(dialogue.clone())), ..self }
    }

    /// The grounds, with no more than this many of the dialogue's last lines.
    pub fn detail(&self, most_lines: usize) -> String {
        let shown = self.dialogue.as_ref().map(|dialogue| dialogue.show(most_lines));
        harmless(format!("{}\n{}", self.why.trim_end(), shown.unwrap_or_default()).trim_end())
    }

    /// Likewise, but of a compiler's messages only the first error.
    pub fn summary(&self, most_lines: usize) -> String {
        let lines: Vec<&str> = self.why.lines().collect();
        let first = lines.iter().position(|line| line.to_lowercase().contains("error"));
        match first.filter(|_| self.verdict == Verdict::DoesNotCompile) {
            Some(first) => {
                // rustc names the place on the next line, and Python on its first.
                let is_place = |line: &&&str| line.contains("--> ") || line.contains(", line ");
                let place = lines[first + 1..].iter().chain(&lines[..first]).find(is_place);
                one_line(&format!("{}\n{}", lines[first], place.unwrap_or(&"")))
            }
            None => self.detail(most_lines),
        }
    }
}

impl Dialogue {
    /// Whether the last reply is longer than any game's.
    pub fn is_flood(&self) -> bool {
        self.said.last().is_some_and(|reply| reply.len() > FLOOD)
    }

    /// All that stood on the screen before the last reply, and that reply.
    pub fn screen(&self) -> [String; 2] {
        let Some((last, earlier)) = self.said.split_last() else { return Default::default() };
        let turns = earlier.iter().zip(&self.typed);
        [
            turns.map(|(reply, typed)| format!("{}{typed}\n", abridged(reply))).collect(),
            abridged(last),
        ]
    }

    pub fn show(&self, most_lines: usize) -> String {
        let screen = self.screen().concat();
        let lines: Vec<&str> = screen.trim_end().lines().collect();
        let mut shown = Vec::from_iter(self.show_draws());
        if !self.typed.is_empty() {
            shown.push(tr!("Typed: {}", "Введено: {}", self.typed.join(" / ")));
        }
        if lines.len() > most_lines {
            shown.push(tr!("The end of the dialogue:", "Конец диалога:"));
        } else if !lines.is_empty() {
            shown.push(tr!("The dialogue:", "Диалог:"));
        }
        let last_lines = &lines[lines.len().saturating_sub(most_lines)..];
        shown.extend(last_lines.iter().map(|line| format!("| {line}").trim_end().to_string()));
        shown.join("\n")
    }

    pub fn show_draws(&self) -> Option<String> {
        let show = |draw: &Draw| match draw.count {
            0 => draw.value.to_string(),
            count => tr!("no. {} of {count}", "{}-е из {count}", draw.value + 1),
        };
        let draws: Vec<String> = self.draws.iter().take(MOST_DRAWS_SHOWN).map(show).collect();
        let more = if self.draws.len() > MOST_DRAWS_SHOWN { ", …" } else { "" };
        let all = draws.join(", ");
        (!draws.is_empty()).then(|| {
            tr!(
                "Of the possible random numbers it was given: {all}{more}",
                "Из возможных случайных чисел программе выпали: {all}{more}"
            )
        })
    }
}

/// A flood of output, cut down to what a person would look at.
fn abridged(reply: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in reply.split('\n') {
        let more = if line.chars().nth(LONGEST_LINE).is_some() { "…" } else { "" };
        lines.push(line.chars().take(LONGEST_LINE).collect::<String>() + more);
    }
    if lines.len() > LONGEST_REPLY {
        lines.splice(LONGEST_REPLY / 2..lines.len() - LONGEST_REPLY / 2, ["[...]".to_string()]);
    }
    lines.join("\n")
}
