//! A change to a program: how it is stored, and how it is shown.
//!
//! It is stored as a diff with no line numbers, so that a change to an earlier step does not move
//! it. A line begins with a space (it stays), `-` (it goes) or `+` (it comes), and `@@` parts one
//! place from the next. Each place is found by the lines that stay and go.

use diffy::DiffOptions;
use regex_lite::Regex;

const LINES_OF_CONTEXT: usize = 2;

/// The program after the change. A place with no old lines is the end of the program.
pub fn apply(program: &str, change: &str) -> Result<String, String> {
    // Every line then begins after a line break, and only whole lines can match.
    let mut text = format!("\n{program}");
    let lines: Vec<&str> = change.lines().collect();
    for place in lines.split(|line| line.starts_with("@@")) {
        let (mut old, mut new) = (String::from("\n"), String::from("\n"));
        for line in place {
            // An editor may have trimmed the space off an empty line that stays.
            let (sign, rest) = line.split_at_checked(1).unwrap_or((" ", line));
            match sign {
                " " => [&mut old, &mut new].into_iter().for_each(|side| push_line(side, rest)),
                "-" => push_line(&mut old, rest),
                "+" => push_line(&mut new, rest),
                _ => return Err(format!("this line must begin with a space, - or +:\n{line}")),
            }
        }
        if old == "\n" {
            text += &new[1..];
            continue;
        }
        match (text.find(&old), text.rfind(&old)) {
            (Some(first), Some(last)) if first == last => {
                text.replace_range(first..first + old.len(), &new);
            }
            (None, _) => return Err(format!("the program does not have these lines:{old}")),
            _ => return Err(format!("the program has these lines more than once:{old}")),
        }
    }
    Ok(text[1..].to_string())
}

fn push_line(text: &mut String, line: &str) {
    text.push_str(line);
    text.push('\n');
}

/// Changed lines that stand together, and a few round them.
pub struct Place {
    /// The function in which the change begins, if it begins inside one.
    pub function: Option<String>,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub fate: Fate,
    /// From 1: in the old program for a line that goes, and otherwise in the new.
    pub number: usize,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Stays,
    Goes,
    Comes,
}

pub fn between(old: &str, new: &str) -> Vec<Place> {
    let patch = DiffOptions::new().set_context_len(LINES_OF_CONTEXT).create_patch(old, new);
    let mut places = Vec::new();
    for hunk in patch.hunks() {
        let mut old_number = hunk.old_range().start();
        let mut new_number = hunk.new_range().start();
        let is_context = |line: &&diffy::Line<str>| matches!(line, diffy::Line::Context(_));
        let first_changed = new_number + hunk.lines().iter().take_while(is_context).count();
        let mut lines = Vec::new();
        for line in hunk.lines() {
            let (fate, number, text) = match line {
                diffy::Line::Context(text) => (Fate::Stays, new_number, text),
                diffy::Line::Delete(text) => (Fate::Goes, old_number, text),
                diffy::Line::Insert(text) => (Fate::Comes, new_number, text),
            };
            old_number += usize::from(fate != Fate::Comes);
            new_number += usize::from(fate != Fate::Goes);
            lines.push(Line { fate, number, text: text.trim_end().into() });
        }
        places.push(Place { function: function_at(new, first_changed), lines });
    }
    places
}

/// The function that is open just above this line.
fn function_at(program: &str, number: usize) -> Option<String> {
    let heading = Regex::new(r"^fn (\w+)").unwrap();
    let mut open = None;
    for line in program.lines().take(number.saturating_sub(1)) {
        if let Some(found) = heading.captures(line) {
            open = Some(found[1].to_string());
        }
        if !line.starts_with(' ') && line.ends_with('}') {
            open = None;
        }
    }
    open
}

/// The change as a terminal shows it.
pub fn as_text(old: &str, new: &str) -> String {
    let mut text = String::new();
    for (index, place) in between(old, new).iter().enumerate() {
        match &place.function {
            Some(name) => text += &tr!("     ... in {name}\n", "     ... в функции {name}\n"),
            None if index > 0 => text += "     ...\n",
            None => {}
        }
        for Line { fate, number, text: line } in &place.lines {
            let shown = match fate {
                Fate::Stays => format!("{number:4}   {line}"),
                Fate::Goes => format!("     - {line}"),
                Fate::Comes => format!("{number:4} + {line}"),
            };
            push_line(&mut text, shown.trim_end());
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROGRAM: &str = "fn one() {\n    a();\n}\n\nfn two() {\n    a();\n    b();\n}\n";

    #[test]
    fn a_place_is_found_by_its_whole_lines() {
        let change = " }\n\n fn two() {\n-    a();\n+    c();\n@@\n+// The end.\n";
        let expected = PROGRAM.replace("a();\n    b", "c();\n    b") + "// The end.\n";
        assert_eq!(apply(PROGRAM, change), Ok(expected));
        assert!(apply(PROGRAM, "-b();\n").unwrap_err().contains("does not have"));
        assert!(apply(PROGRAM, "-    a();\n").unwrap_err().contains("more than once"));
        assert!(apply(PROGRAM, "fn one() {\n").unwrap_err().contains("must begin"));
    }

    #[test]
    fn a_change_is_shown_with_its_function_and_the_new_numbers() {
        let expected = "     ... in two\n   5   fn two() {\n   6       a();\n     -     b();\n   \
            7 +     c();\n   8   }\n";
        assert_eq!(as_text(PROGRAM, &PROGRAM.replace("b()", "c()")), expected);
    }
}
