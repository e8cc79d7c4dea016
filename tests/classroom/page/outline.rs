//! Cuts a listing into its declarations, its functions and what is not in the book.

use super::syntax::{Kind, Language, Line};
use regex_lite::Regex;

/// In each edition.
pub const END_OF_THE_BOOKS_PART: [&str; 2] = ["// Not in the book.", "// Этого нет в книге."];
pub const MAIN: &str = "main";

#[derive(Default)]
pub struct Outline {
    /// The `//!` comment that opens our listing.
    pub preface: Vec<Line>,
    /// All that stands outside the functions, wherever in the file.
    pub declarations: Vec<Line>,
    /// In the order of the file. Python's closing statements count as `main`.
    pub functions: Vec<Function>,
    pub additions: Vec<Line>,
}

impl Outline {
    pub fn deepest_indent(&self) -> usize {
        let lines = self.functions.iter().flat_map(|function| &function.lines);
        lines.map(Line::indent).max().unwrap_or(0)
    }
}

pub struct Function {
    pub name: String,
    pub lines: Vec<Line>,
}

impl Function {
    pub fn calls(&self, name: &str) -> bool {
        let mut tokens = self.lines.iter().flat_map(|line| line.tokens.windows(2));
        tokens.any(|pair| {
            pair[0].kind == Kind::Name && pair[0].text == name && pair[1].text.starts_with('(')
        })
    }
}

pub fn of(mut lines: Vec<Line>, language: Language) -> Outline {
    let end = lines.iter().position(|line| END_OF_THE_BOOKS_PART.contains(&line.text().trim_end()));
    let additions = lines.split_off(end.unwrap_or(lines.len()));
    let length = lines.iter().take_while(|line| line.text().starts_with("//!")).count();
    let preface = lines.drain(..if language == Language::Rust { length } else { 0 }).collect();
    let mut outline = Outline { preface, additions, ..Outline::default() };
    let mut items = items(lines, language);
    let main = (language == Language::Python).then(|| take_closing_statements(&mut items));
    let heading = Regex::new(match language {
        Language::Cpp => r"^\w[^=(]*?\b(\w+)\s*\([^;]*(?:\{.*)?$",
        Language::Python => r"^def (\w+)",
        Language::Rust => r"^(?:pub |const )*fn (\w+)",
    });
    let heading = heading.unwrap();
    for lines in items {
        match heading.captures(&first_code(&lines)) {
            Some(found) => outline.functions.push(Function { name: found[1].into(), lines }),
            None => outline.declarations.extend(lines),
        }
    }
    if let Some(lines) = main.filter(|lines| !lines.is_empty()) {
        let is_taken = outline.functions.iter().position(|function| function.name == MAIN);
        match is_taken {
            Some(index) => outline.functions[index].lines.extend(lines),
            None => outline.functions.push(Function { name: MAIN.into(), lines }),
        }
    }
    outline
}

/// Each thing that begins at the left margin, with the comments and attributes above it.
fn items(lines: Vec<Line>, language: Language) -> Vec<Vec<Line>> {
    let mut items: Vec<Vec<Line>> = Vec::new();
    let mut has_code = true;
    let mut open_brackets = 0;
    for line in lines {
        let code = line.code();
        let is_text = line.tokens.first().is_some_and(|token| token.kind == Kind::Text);
        let at_margin = line.indent() == 0 && !line.is_blank() && !is_text;
        let begins = at_margin && open_brackets == 0 && !code.starts_with('{');
        if items.is_empty() || (begins && has_code) {
            items.push(Vec::new());
            has_code = false;
        }
        has_code |= is_statement(&code) || is_shebang(&line);
        // Python's blocks end by indentation, and a quote in an f-string may hide a bracket.
        if language != Language::Python {
            open_brackets += code.matches(['{', '(', '[']).count();
            open_brackets = open_brackets.saturating_sub(code.matches(['}', ')', ']']).count());
        }
        items.last_mut().unwrap().push(line);
    }
    items
}

fn is_statement(code: &str) -> bool {
    !code.trim().is_empty() && !code.starts_with("#[") && !code.starts_with('@')
}

fn is_shebang(line: &Line) -> bool {
    line.number == 1 && line.text().starts_with("#!")
}

fn first_code(lines: &[Line]) -> String {
    lines.iter().map(Line::code).find(|code| is_statement(code)).unwrap_or_default()
}

/// What a Python listing runs after its last definition or import.
fn take_closing_statements(items: &mut Vec<Vec<Line>>) -> Vec<Line> {
    let is_definition = |item: &Vec<Line>| {
        let code = first_code(item);
        let words = ["def ", "class ", "import ", "from "];
        is_shebang(&item[0]) || words.iter().any(|word| code.starts_with(word))
    };
    let first = items.iter().rposition(is_definition).map_or(0, |last| last + 1);
    items.drain(first..).flatten().collect()
}
