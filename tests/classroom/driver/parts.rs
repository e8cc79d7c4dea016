//! The other files of a program: the modules and headers that its source names.

use super::{Language, Source};
use crate::text;
use regex_lite::Regex;
use std::sync::LazyLock;

/// The root of a Cargo project's library.
pub const LIBRARY: &str = "lib.rs";
const MOST_PARTS: usize = 100;
/// `import random` means Python's own module, even beside a classmate's `random.py`.
const PYTHONS_OWN: &str = "random time os sys math copy string re collections itertools turtle";

#[derive(Clone)]
pub struct Part {
    /// From the program's folder, which it never leaves.
    pub path: String,
    pub text: String,
}

impl Source {
    /// Takes in each file that it names, and those that they name. `read` gives a file by its path
    /// from the program's folder.
    pub fn gather(&mut self, read: &dyn Fn(&str) -> Option<Vec<u8>>) {
        let mut wanted = named_by(self.language, &self.code_of(&self.text), "");
        if self.name == "main.rs" {
            wanted.push(LIBRARY.into());
        }
        while let Some(path) = wanted.pop().filter(|_| self.parts.len() < MOST_PARTS) {
            let is_known = path == self.name || self.parts.iter().any(|part| part.path == path);
            let Some(bytes) = (!is_known && stays_inside(&path)).then(|| read(&path)).flatten()
            else {
                continue;
            };
            let text = text::decode(&bytes).0.replace("\r\n", "\n");
            let code = self.code_of(&text);
            if self.language == Language::Python || !has_main(&code) {
                wanted.extend(named_by(self.language, &code, &path));
                self.parts.push(Part { path, text });
            }
        }
    }

    /// Takes in another file of a C++ project, with its headers.
    pub fn add_unit(&mut self, unit: &Source) {
        let own = Part { path: unit.name.clone(), text: unit.text.clone() };
        for part in unit.parts.iter().chain([&own]) {
            if stays_inside(&part.path) && self.parts.iter().all(|known| known.path != part.path) {
                self.parts.push(part.clone());
            }
        }
    }

    /// The files of C++ that must be compiled beside the main one.
    pub(super) fn units(&self) -> Vec<&str> {
        let code = self.code();
        let is_unit = |part: &&Part| {
            Language::of(part.path.as_ref()) == Some(Language::Cpp)
                && !code.contains(&format!("\"{}\"", part.path))
                && self.code_of(&part.text).contains(';')
        };
        self.parts.iter().filter(is_unit).map(|part| part.path.as_str()).collect()
    }

    /// Whether it can be run by itself.
    pub fn has_main(&self) -> bool {
        self.language == Language::Python || has_main(&self.code_of(&self.text))
    }
}

fn has_main(code: &str) -> bool {
    static MAIN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\bmain\s*\(").unwrap());
    MAIN.is_match(code)
}

/// It must also be no option for a compiler, and not the name that the main file is given.
fn stays_inside(path: &str) -> bool {
    let is_plain = |name: &str| !name.is_empty() && !name.starts_with(['.', '-', '@']);
    path.split('/').all(is_plain) && !path.contains([':', '\\']) && !path.starts_with("pupil.")
}

/// The paths that the file at `own` may mean by its imports.
fn named_by(language: Language, code: &str, own: &str) -> Vec<String> {
    static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        [
            r"(?m)^\s*(?:from +(\S+) +)?import +\(?([^\n;]+)",
            r#"(?m)^\s*#\s*include\s*"([^"]+)""#,
            r"\bmod +([^\s;{]+) *;",
        ]
        .map(|pattern| Regex::new(pattern).unwrap())
    });
    let folder = &own[..own.rfind('/').map_or(0, |at| at + 1)];
    let mut paths = Vec::new();
    match language {
        Language::Python => {
            for found in PATTERNS[0].captures_iter(code) {
                let from = found.get(1).map_or("", |from| from.as_str());
                let start = if from.starts_with('.') { folder } else { "" };
                for name in found[2].split(',').filter_map(|name| name.split_whitespace().next()) {
                    paths.extend(python_files(start, &format!("{from}.{name}")));
                }
            }
        }
        Language::Cpp => {
            for found in PATTERNS[1].captures_iter(code) {
                let header = format!("{folder}{}", found[1].replace('\\', "/"));
                paths.extend(header.rsplit_once('.').map(|(stem, _)| format!("{stem}.cpp")));
                paths.push(header);
            }
        }
        Language::Rust => {
            let inner = own
                .strip_suffix("mod.rs")
                .or(own.strip_suffix(LIBRARY))
                .map_or(own.replace(".rs", "/"), String::from);
            for found in PATTERNS[2].captures_iter(code) {
                paths.extend([".rs", "/mod.rs"].map(|end| format!("{inner}{}{end}", &found[1])));
            }
        }
    }
    paths
}

/// `a.b` may need `a.py`, `a/__init__.py`, `a/b.py` and `a/b/__init__.py`.
fn python_files(folder: &str, dotted: &str) -> Vec<String> {
    let (mut stem, mut paths) = (folder.to_string(), Vec::new());
    for name in dotted.split('.').filter(|name| !name.is_empty()) {
        if stem.is_empty() && PYTHONS_OWN.split(' ').any(|own| own == name) {
            break;
        }
        stem += name;
        paths.extend([format!("{stem}.py"), format!("{stem}/__init__.py")]);
        stem += "/";
    }
    paths
}
