//! What a class has handed in: who the pupils are, and which program is each one's answer.
//!
//! `items` reads folders and archives alike, `class` finds the pupils among them, `attempts` finds
//! a pupil's programs, and `forms` gets the code out of a notebook or a pasted text.

mod archive;
mod attempts;
mod class;
mod forms;
mod items;
mod names;
#[cfg(test)]
mod tests;

pub use attempts::{Attempt, SAME_TIME, read_file, short_names};
pub use class::gather;
pub use names::sort_key;

/// One pupil's work.
pub struct HandIn {
    pub pupil: String,
    /// The name that the pupil has when a namesake hands in too.
    pub alias: Option<String>,
    /// The path of the answer, or of what was found in its place, within the folder that was named.
    pub file: String,
    /// Usually one. Several if it cannot be told which is the answer, and none if there is none.
    pub attempts: Vec<Attempt>,
    /// What else the row must say: the other attempts, or what was found.
    pub remark: Option<String>,
}
