//! The code in a source file, a notebook, a text file or Moodle's online text.

use crate::driver::{Language, Source};
use crate::text;
use regex_lite::Regex;
use serde_json::Value;
use std::{collections::HashSet, path::Path, sync::LazyLock};

const WRAPPINGS: [&str; 4] = ["ipynb", "txt", "html", "htm"];
const HEADERS: [&str; 2] = ["h", "hpp"];

/// A program, and whether it came as a text that nobody may have run in this form.
pub struct Code {
    pub source: Source,
    pub was_pasted: bool,
}

fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn may_hold_code(name: &str) -> bool {
    let extension = extension(name);
    Language::of(name.as_ref()).is_some()
        || WRAPPINGS.contains(&&*extension)
        || HEADERS.contains(&&*extension)
}

/// The error says what the file is instead.
pub fn code(name: &str, bytes: impl FnOnce() -> Result<Vec<u8>, String>) -> Result<Code, String> {
    let extension = extension(name);
    let language = Language::of(name.as_ref());
    if language.is_none() && !WRAPPINGS.contains(&&*extension) {
        return Err(other_kind(&extension));
    }
    let (text, encoding) = text::decode(&bytes()?);
    let (language, text, was_pasted) = match (language, &*extension) {
        (Some(language), _) => (language, text, false),
        (None, "ipynb") => (Language::Python, cells(&text)?, false),
        (None, _) => {
            let text = if extension == "txt" { text } else { without_markup(&text) };
            let named = Path::new(name).file_stem().and_then(|stem| Language::of(stem.as_ref()));
            let language = named.or(language_of(&text)).ok_or_else(|| no_code(&text))?;
            (language, text, named.is_none())
        }
    };
    if text.trim().is_empty() {
        return Err(no_code(""));
    }
    Ok(Code { source: Source::saved(name, language, &text, encoding)?, was_pasted })
}

fn other_kind(extension: &str) -> String {
    match extension {
        "url" | "lnk" | "webloc" | "gdoc" => {
            tr!("a link, not the file itself", "ссылка, а не сам файл")
        }
        "rar" | "7z" | "tar" | "gz" => tr!("an archive, but not a zip", "архив, но не zip"),
        _ => tr!("not a program in Python, C++ or Rust", "не программа на Python, C++ или Rust"),
    }
}

fn no_code(text: &str) -> String {
    match common::spaced(text.split_whitespace()) {
        words if words.is_empty() => tr!("empty", "пусто"),
        words => {
            tr!("a text with no program: {}", "текст без программы: {}", crate::text::quote(&words))
        }
    }
}

fn language_of(text: &str) -> Option<Language> {
    let signs =
        [("#include", Language::Cpp), ("fn main", Language::Rust), ("print(", Language::Python)];
    signs.into_iter().find(|(sign, _)| text.contains(sign)).map(|(_, language)| language)
}

/// A notebook's cells of code, one after another, without the notebook's own `!` and `%` commands.
/// A cell that a later one repeats with changes is an earlier attempt.
fn cells(text: &str) -> Result<String, String> {
    let notebook: Value = serde_json::from_str(text)
        .map_err(|error| tr!("a damaged notebook: {error}", "повреждённый блокнот: {error}"))?;
    let mut cells = Vec::new();
    for cell in notebook["cells"].as_array().into_iter().flatten() {
        let pieces = cell["source"].as_array().into_iter().flatten().chain([&cell["source"]]);
        let code: String = pieces.filter_map(Value::as_str).collect();
        if cell["cell_type"] == "code" {
            let lines = code.lines().filter(|line| !line.starts_with(['!', '%']));
            cells.push(lines.map(|line| format!("{line}\n")).collect::<String>());
        }
    }
    let is_redone =
        |index: usize| cells[index + 1..].iter().any(|later| are_alike(&cells[index], later));
    Ok((0..cells.len()).filter(|&index| !is_redone(index)).map(|index| &*cells[index]).collect())
}

/// Whether two programs share most of their lines, as two attempts at one task do.
pub fn are_alike(one: &str, other: &str) -> bool {
    const FEWEST_LINES: usize = 3;
    fn lines(text: &str) -> HashSet<&str> {
        text.lines().map(str::trim).filter(|line| line.contains(char::is_alphabetic)).collect()
    }
    let (one, other) = (lines(one), lines(other));
    let shared = one.intersection(&other).count();
    shared >= FEWEST_LINES && 3 * shared >= 2 * one.len().max(other.len())
}

/// The text of a page: that of its `<pre>` if it has any, since the rest is then a covering note.
fn without_markup(html: &str) -> String {
    static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        [
            r"(?is)<pre\b[^>]*>(.*?)</pre>",
            r"(?is)<head\b.*?</head>|<!.*?>",
            r"(?i)(?:<br\b[^>]*>(?:</p>|</div>)?|</p>|</div>|</li>)(?:\r?\n)?",
            r"(?i)</?(?:html|body|div|span|code|font|[pbiua]|em|strong|[uo]l|li|h\d)(?:\s[^<>]*)?>",
        ]
        .map(|pattern| Regex::new(pattern).unwrap())
    });
    let [pre, head, line_end, tag] = &*PATTERNS;
    let blocks: Vec<&str> =
        pre.captures_iter(html).map(|found| found.get(1).unwrap().as_str()).collect();
    let html =
        if blocks.is_empty() { head.replace_all(html, "").into() } else { blocks.join("\n") };
    let text = line_end.replace_all(&html, "\n");
    html_escape::decode_html_entities(&tag.replace_all(&text, "")).replace('\u{a0}', " ")
}
