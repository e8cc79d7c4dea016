//! A handed-in file's text, and the little that is looked up in it.

use crate::text;
use encoding_rs::{Encoding, UTF_8};
use regex_lite::{Captures, Regex};
use std::path::{self, Path, PathBuf};
use std::{fs, ops::Range};

const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Rust,
    Python,
    Cpp,
}

impl Language {
    pub fn of(path: &Path) -> Option<Language> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "rs" => Some(Language::Rust),
            "py" => Some(Language::Python),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Language::Rust => "Rust",
            Language::Python => "Python",
            Language::Cpp => "C++",
        }
    }

    pub(super) fn file_name(self) -> &'static str {
        match self {
            Language::Rust => "pupil.rs",
            Language::Python => "pupil.py",
            Language::Cpp => "pupil.cpp",
        }
    }
}

#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub language: Language,
    pub text: String,
    /// The one that it was saved in.
    pub(super) encoding: &'static Encoding,
    /// Where the pupil's own modules and headers may lie.
    pub(super) folder: Option<PathBuf>,
    /// The constant that has been changed in this scratch copy, and its value.
    pub(super) lowered: Option<(String, u32)>,
}

impl Source {
    pub fn new(language: Language, text: &str) -> Source {
        let (name, text) = (language.file_name().into(), text.replace("\r\n", "\n"));
        Source { name, language, text, encoding: UTF_8, folder: None, lowered: None }
    }

    pub fn read(path: &Path) -> Result<Source, String> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let language = Language::of(path).ok_or(tr!(
            "{name} is not a .rs, .py or .cpp file.",
            "{name} — не .rs, .py или .cpp."
        ))?;
        let unreadable =
            |why| tr!("Cannot read {name}: {why}", "Не удалось прочитать {name}: {why}");
        if fs::metadata(path).map_err(unreadable)?.len() > MOST_BYTES {
            return Err(tr!("{name} is larger than 1 MiB.", "Файл {name} больше 1 МиБ."));
        }
        let (text, encoding) = text::decode(&fs::read(path).map_err(unreadable)?);
        let folder = path::absolute(path).ok().and_then(|path| path.parent().map(PathBuf::from));
        Ok(Source { name, encoding, folder, ..Source::new(language, &text) })
    }

    /// Whether it is written with the project's library, as our listings are.
    pub fn uses_common(&self) -> bool {
        self.language == Language::Rust && self.code().contains("common::")
    }

    /// The text with its comments blanked out. Every other byte keeps its place.
    pub fn code(&self) -> String {
        self.blanked(false)
    }

    fn blanked(&self, strings_too: bool) -> String {
        let pattern = match self.language {
            Language::Python => r#"(#.*)|"""(?s:.*?)"""|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'"#,
            _ => r#"(//.*|/\*(?s:.*?)\*/)|'(?:\\.|[^'\n])'|"(?s:\\.|[^"])*""#,
        };
        let blank = |found: &Captures| match found.get(1).is_some() || strings_too {
            true => " ".repeat(found[0].len()),
            false => found[0].to_string(),
        };
        Regex::new(pattern).unwrap().replace_all(&self.text, blank).into_owned()
    }

    /// Whether the code, outside its strings, has one of these words.
    pub fn has_word(&self, words: &[&str]) -> bool {
        let code = self.blanked(true);
        code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| words.contains(&word))
    }

    /// The value of the constant with one of these names, and the same source with `lowered` in
    /// its place. `None` unless there is just one such constant.
    pub fn with_constant(&self, names: &[&str], lowered: u32) -> Option<(u32, Source)> {
        let declaration = match self.language {
            Language::Python => r"(?m)^([^\s=:]+)(?: *: *int)? *= *(\d+) *$",
            Language::Rust => r"\b(?:const|static) +([^\s:]+) *: *\w+ *= *(\d+) *;",
            Language::Cpp => {
                concat!(
                    r"(?m)(?:#define|^int|\bconst(?:expr)?(?: +\w+)+?) +",
                    r"([^\s={]+)[ \t={]+(\d+)[ }]*(?:[;,]|$)"
                )
            }
        };
        let code = self.blanked(true);
        let mut places: Vec<(String, Range<usize>)> = Vec::new();
        for found in Regex::new(declaration).unwrap().captures_iter(&code) {
            if names.contains(&found[1].to_uppercase().as_str()) {
                places.push((found[1].to_uppercase(), found.get(2)?.range()));
            }
        }
        let [(name, place)] = &places[..] else { return None };
        let mut changed = Source { lowered: Some((name.clone(), lowered)), ..self.clone() };
        changed.text.replace_range(place.clone(), &lowered.to_string());
        Some((self.text[place.clone()].parse().ok()?, changed))
    }
}
