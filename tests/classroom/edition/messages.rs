//! Leaves one of each message's two texts.

use super::{Line, WIDTH, masked};
use regex_lite::Regex;

pub fn in_one_language(source: &str, in_russian: bool) -> Vec<Line> {
    // The groups are what goes. Only a page shows a listing's `Help`, so that need not compile.
    let pattern = match in_russian {
        true => r#"\b(?:say|tr|explain)!\(\s*("_*",\s*)"|Help \{\s*(en: "_*",\s*)ru:"#,
        false => r#"\b(?:say|tr|explain)!\(\s*"_*"(,\s*"_*")|Help \{\s*en: "_*"(,\s*ru: "_*")"#,
    };
    let mut is_kept = vec![true; source.len()];
    for found in Regex::new(pattern).unwrap().captures_iter(&masked(source)) {
        is_kept[found.get(1).or(found.get(2)).unwrap().range()].fill(false);
    }
    let mut lines = Vec::new();
    let mut line = Line { number: 1, text: String::new() };
    let mut number = 1;
    for (at, sign) in source.char_indices() {
        number += usize::from(sign == '\n');
        if is_kept[at] && sign == '\n' {
            lines.push(line);
            line = Line { number, text: String::new() };
        } else if is_kept[at] {
            line.text.push(sign);
        }
    }
    lines.extend(Some(line).filter(|unended| !unended.text.is_empty()));
    rejoined(lines)
}

/// Puts on one line each call and assignment that now fits there, as `rustfmt` would.
fn rejoined(lines: Vec<Line>) -> Vec<Line> {
    let mut done: Vec<Line> = Vec::new();
    for line in lines {
        done.push(line);
        while let Some((first, text)) = closed_call(&done).or_else(|| assignment(&done)) {
            done.truncate(first + 1);
            done[first].text = text;
        }
    }
    done
}

/// If the last line closes a call that fits on one line: where the call begins, and that line.
fn closed_call(lines: &[Line]) -> Option<(usize, String)> {
    let (last, above) = lines.split_last()?;
    let first = above.iter().rposition(|line| indent(line) <= indent(last))?;
    let arguments = &above[first + 1..];
    let is_call = last.text.trim_start().starts_with(')') && above[first].text.ends_with('(');
    let is_simple = |line: &Line| {
        indent(line) == indent(last) + 4 && !line.text.ends_with('\\') && !line.text.contains("//")
    };
    if !is_call || !arguments.iter().all(is_simple) {
        return None;
    }
    let arguments = common::spaced(arguments.iter().map(|line| line.text.trim()));
    let (opening, closing) = (&above[first].text, last.text.trim_start());
    fitting(first, format!("{opening}{}{closing}", arguments.trim_end_matches(',')))
}

/// Likewise, if the last line is all that follows a `=` on the line above.
fn assignment(lines: &[Line]) -> Option<(usize, String)> {
    let [.., above, last] = lines else { return None };
    if !above.text.ends_with(" =") || !last.text.ends_with(';') {
        return None;
    }
    fitting(lines.len() - 2, format!("{} {}", above.text, last.text.trim_start()))
}

fn fitting(first: usize, text: String) -> Option<(usize, String)> {
    (text.chars().count() <= WIDTH).then_some((first, text))
}

fn indent(line: &Line) -> usize {
    line.text.len() - line.text.trim_start().len()
}

#[test]
fn a_message_keeps_one_text_and_takes_one_line_if_it_fits() {
    let source = r#"// say!("a", "b")
let question = Question::new(
    tr!(
        "Take \"{}\":",
        "Возьмите «{}»:",
        '"'
    ),
    f("x", "y"),
);
say!("{}", tr!("Yes", "Да"));
"#;
    let shown = |in_russian| {
        let lines = in_one_language(source, in_russian);
        Vec::from_iter(lines.iter().map(|line| format!("{} {}", line.number, line.text)))
    };
    let english = [
        r#"1 // say!("a", "b")"#,
        r#"2 let question = Question::new(tr!("Take \"{}\":", '"'), f("x", "y"));"#,
        r#"10 say!("{}", tr!("Yes"));"#,
    ];
    assert_eq!(shown(false), english);
    let russian = english.map(|line| line.replace(r#"Take \"{}\""#, "Возьмите «{}»"));
    assert_eq!(shown(true), russian.map(|line| line.replace("Yes", "Да")));
}
