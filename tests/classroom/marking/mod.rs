//! The commands `mark`, `check` and `replay`.

pub mod check;
pub mod class;
pub mod table;

use crate::text::SCREEN_WIDTH;

/// Sentences are wrapped. The lines of a dialogue, of a board and of a compiler stay as they are.
fn show(detail: &str, indent: &str, is_wrapped: bool) {
    let wrapping =
        textwrap::Options::new(SCREEN_WIDTH).initial_indent(indent).subsequent_indent(indent);
    for line in detail.lines() {
        match is_wrapped && !line.starts_with(['|', ' ']) {
            true => say!("{}", textwrap::fill(line, &wrapping)),
            false => say!("{indent}{line}"),
        }
    }
}
