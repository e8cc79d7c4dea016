//! Finds and reads the listings.

use super::outline::{self, Outline};
use super::syntax::{self, Language};
use crate::edition::{self, Edition};
use crate::{playing::games::Game, project, text};
use std::path::{Path, PathBuf};
use std::{collections::HashMap, fs};
use walkdir::{DirEntry, WalkDir};

/// Links are followed, so the search needs an end.
const MOST_LEVELS: usize = 5;

pub struct Listing {
    /// The file, as the head of its column shows it.
    pub label: String,
    pub outline: Outline,
}

/// The teacher's folder with the book's listings.
pub struct Sources {
    folder: PathBuf,
    /// By name in lower case. Of two files with one name, the less deep is kept.
    files: HashMap<String, PathBuf>,
}

impl Sources {
    pub fn under(folder: &Path) -> Result<Sources, String> {
        let name = folder.display();
        if !folder.is_dir() {
            return Err(tr!("There is no folder {name}.", "Нет папки {name}."));
        }
        let mut files = HashMap::new();
        let walk =
            WalkDir::new(folder).max_depth(MOST_LEVELS).follow_links(true).sort_by_file_name();
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let mut found: Vec<DirEntry> = walk.into_iter().filter_entry(is_shown).flatten().collect();
        found.sort_by_key(DirEntry::depth);
        for file in found.into_iter().filter(|entry| entry.file_type().is_file()) {
            files
                .entry(file.file_name().to_string_lossy().to_lowercase())
                .or_insert(file.into_path());
        }
        Ok(Sources { folder: folder.into(), files })
    }

    pub fn has_any_of(&self, game: &Game) -> bool {
        ["cpp", "py"]
            .iter()
            .any(|end| self.files.contains_key(&format!("{}.{end}", game.name.to_lowercase())))
    }

    pub fn has_none_of(&self, game: &Game) -> String {
        let (folder, name) = (self.folder.display(), &game.name);
        tr!(
            "{folder} has neither {name}.cpp nor {name}.py.",
            "В папке {folder} нет ни {name}.cpp, ни {name}.py."
        )
    }

    pub fn listing(&self, name: &str, language: Language) -> Result<Listing, String> {
        let path = self.files.get(&name.to_lowercase());
        let path = path.ok_or(tr!("{name} was not found.", "Нет файла {name}."))?;
        let label = path.strip_prefix(&self.folder).unwrap_or(path).display().to_string();
        let lines = syntax::lines(&read(path, &label)?, language);
        Ok(Listing { label, outline: outline::of(lines, language) })
    }
}

/// Our listing in the reader's language. Its lines keep the numbers that they have in the file.
pub fn ours(game: &Game) -> Result<Listing, String> {
    let label = format!("src/bin/{}.rs", game.name);
    let edition = Edition::of(game).lines(&read(&project::listing(game), &label)?);
    let mut lines = syntax::lines(&edition::joined(&edition), Language::Rust);
    for (line, origin) in lines.iter_mut().zip(&edition) {
        line.number = origin.number;
    }
    Ok(Listing { label, outline: outline::of(lines, Language::Rust) })
}

fn read(path: &Path, label: &str) -> Result<String, String> {
    let bytes = fs::read(path)
        .map_err(|why| tr!("Cannot read {label}: {why}", "Не удалось прочитать {label}: {why}"))?;
    Ok(text::decode(&bytes).0.replace("\r\n", "\n"))
}
