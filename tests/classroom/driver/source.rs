//! A handed-in file's text, and the little that is looked up in it.

use super::parts::Part;
use encoding_rs::{Encoding, UTF_8};
use regex_lite::{Captures, Regex};
use std::{ops::Range, path::Path, sync::LazyLock};

const MOST_BYTES: usize = 1 << 20;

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
    /// The pupil's own modules and headers.
    pub(super) parts: Vec<Part>,
    /// The constant that has been changed in this scratch copy, and its value.
    pub(super) lowered: Option<(String, u32)>,
}

impl Source {
    pub fn new(language: Language, text: &str) -> Source {
        let (name, text) = (language.file_name().into(), text.replace("\r\n", "\n"));
        Source { name, language, text, encoding: UTF_8, parts: Vec::new(), lowered: None }
    }

    /// The code of a file that has this name, and was saved in this encoding.
    pub fn saved(
        name: &str,
        language: Language,
        text: &str,
        encoding: &'static Encoding,
    ) -> Result<Source, String> {
        if text.len() > MOST_BYTES {
            return Err(tr!("its code is larger than 1 MiB", "кода больше 1 МиБ"));
        }
        Ok(Source { name: name.into(), encoding, ..Source::new(language, text) })
    }

    /// For a person to read.
    pub fn with_its_parts(&self) -> String {
        let parts = self.parts.iter().map(|part| format!("\n--- {}\n{}", part.path, part.text));
        self.text.clone() + &parts.collect::<String>()
    }

    /// Whether it is written with the project's library, as our listings are.
    pub fn uses_common(&self) -> bool {
        self.language == Language::Rust && self.code().contains("common::")
    }

    /// All its files, with their comments blanked out.
    pub fn code(&self) -> String {
        self.texts().map(|text| self.code_of(text) + "\n").collect()
    }

    fn texts(&self) -> impl Iterator<Item = &String> {
        [&self.text].into_iter().chain(self.parts.iter().map(|part| &part.text))
    }

    pub(super) fn code_of(&self, text: &str) -> String {
        self.blanked(text, false)
    }

    /// Every byte that is not blanked keeps its place.
    fn blanked(&self, text: &str, strings_too: bool) -> String {
        static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
            let of_python = r#"(#.*)|"""(?s:.*?)"""|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'"#;
            let of_others = r#"(//.*|/\*(?s:.*?)\*/)|'(?:\\.|[^'\n])'|"(?s:\\.|[^"])*""#;
            [of_python, of_others].map(|pattern| Regex::new(pattern).unwrap())
        });
        let blank = |found: &Captures| match found.get(1).is_some() || strings_too {
            true => " ".repeat(found[0].len()),
            false => found[0].to_string(),
        };
        PATTERNS[usize::from(self.language != Language::Python)]
            .replace_all(text, blank)
            .into_owned()
    }

    /// Whether the code, outside its strings, has one of these words.
    pub fn has_word(&self, words: &[&str]) -> bool {
        let code: String = self.texts().map(|text| self.blanked(text, true) + "\n").collect();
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
        let code = self.blanked(&self.text, true);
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
