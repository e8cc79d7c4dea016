//! The file behind `--memory`: a first line such as `animal memory 1`, then the program's own.

use super::saving::{beside, finish_saving, save_file};
use crate::{Flags, fail, fail_at, file_lines, output::cause, quote, readable, tr};
use std::{cell::LazyCell, fs, fs::File, io::ErrorKind, path::Path};

pub struct Memory {
    header: String,
    /// Where to save, and the lock that keeps a second program out while this one runs.
    file: Option<(String, File)>,
}

impl Memory {
    /// Takes the file of `--memory` for this program. Without that flag nothing is read or saved.
    pub fn open(flags: &Flags, program: &str, version: u32) -> Memory {
        let file = flags.text("--memory").map(|name| (name.to_string(), lock(name)));
        Memory { header: format!("{program} memory {version}"), file }
    }

    /// The numbered lines after the header, blank ones aside, read one at a time.
    /// `None` while the file is missing or empty.
    pub fn lessons(&self) -> Option<impl Iterator<Item = (usize, String)> + '_> {
        let (name, _) = self.file.as_ref().filter(|(name, _)| Path::new(name).exists())?;
        // In a file that is sound UTF-8, a U+FFFD is one that a player typed, and is kept.
        let is_utf8 = LazyCell::new(move || fs::read_to_string(name).is_ok());
        let mut lines = file_lines(name).filter_map(move |(line, text)| {
            let text = text.unwrap_or_else(|why| fail_at(line, why));
            match readable(&text) {
                Err(why) if !*is_utf8 => fail_at(line, why),
                _ if text.trim().is_empty() => None,
                _ => Some((line, text)),
            }
        });
        let (line, first) = lines.next()?;
        let (name, header) = (quote(name), &self.header);
        let version = first.trim().strip_prefix(header.trim_end_matches(char::is_numeric));
        let why = match version.map(str::parse) {
            _ if first.trim() == header => return Some(lines),
            Some(Ok(2_u32..)) => tr!("{name} needs a newer program.", "Для {name} обновите игру."),
            _ => tr!("{name} must begin with \"{header}\".", "В начале {name} нужно «{header}»."),
        };
        fail_at(line, why)
    }

    pub fn save(&self, lines: impl Iterator<Item = String>) {
        if let Some((name, _)) = &self.file {
            let lessons: String = lines.map(|line| line + "\n").collect();
            save_file(Path::new(name), &format!("{}\n{lessons}", self.header));
        }
    }
}

/// Rust calls `drop` when `main` ends.
impl Drop for Memory {
    fn drop(&mut self) {
        finish_saving();
    }
}

/// Each save replaces the file, so the lock has to be on another one beside it.
fn lock(name: &str) -> File {
    let (path, name) = (Path::new(name), quote(name));
    let refuse = |why| fail(tr!("Cannot write {name}: {why}", "Нельзя записать {name}: {why}"));
    if let Ok(info) = fs::metadata(path) {
        if !info.is_file() {
            refuse(tr!("it is not an ordinary file.", "это не обычный файл."));
        }
        let opened = File::options().write(true).open(path).map_err(|error| error.kind());
        if info.permissions().readonly() || opened.err() == Some(ErrorKind::PermissionDenied) {
            refuse(tr!("it is read-only.", "файл доступен только для чтения."));
        }
    }
    // Our locks are empty files. Anything else under that name is passed over.
    let mut lock = beside(path, ".lock");
    while fs::metadata(&lock).is_ok_and(|info| info.len() > 0 || !info.is_file()) {
        lock = beside(&lock, ".lock");
    }
    // NFS locks only a file that is open for writing. Elsewhere reading is enough, so a lock that
    // another user has left will do.
    let writable = File::options().append(true).create(true).open(&lock);
    let lock = writable.or_else(|error| File::open(&lock).map_err(|_| error));
    let lock = lock.unwrap_or_else(|error| refuse(cause(&error)));
    if lock.try_lock().is_err() {
        fail(tr!("{name} is in use by another program.", "Файл {name} занят другой программой."));
    }
    lock
}
