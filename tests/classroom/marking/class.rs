//! The handed-in files of a class.

use crate::{driver::Language, text::harmless};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

pub struct Copy {
    /// Its path within the folder that was named.
    pub name: String,
    pub path: PathBuf,
}

/// The copies in these files and folders, in order of name.
pub fn gather(paths: &[PathBuf]) -> Result<Vec<Copy>, String> {
    let mut copies = Vec::new();
    let mut others = Vec::new();
    for path in paths {
        let mut files = Vec::new();
        if path.is_dir() {
            files = walk(path).map_err(|error| error.to_string())?;
        } else if path.exists() {
            files.push(path.clone());
        } else {
            let path = path.display();
            return Err(tr!("There is no file or folder {path}.", "Нет файла или папки {path}."));
        }
        for file in files {
            let inner = file.strip_prefix(path).ok().filter(|_| path.is_dir() && paths.len() == 1);
            let name = shown(inner.unwrap_or(&file));
            match Language::of(&file) {
                Some(_) => copies.push(Copy { name, path: file }),
                None => others.push(common::quote(&name)),
            }
        }
    }
    if copies.is_empty() {
        return Err(tr!(
            "There are no .rs, .py or .cpp files to mark.",
            "Нет файлов .rs, .py или .cpp."
        ));
    } else if !others.is_empty() {
        // Work that was handed in as a .txt or a .zip must not go unnoticed.
        let others = others.join(", ");
        common::warn(tr!(
            "Not programs, so passed over: {others}",
            "Пропущены, это не программы: {others}"
        ));
    }
    copies.sort_by_key(|copy| copy.name.to_lowercase().replace('ё', "е"));
    Ok(copies)
}

/// A name on one line. Bytes that are not UTF-8 are spelt out, so that two such names stay two.
fn shown(path: &Path) -> String {
    let mut name = String::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        name += &harmless(chunk.valid()).replace('\n', "\\n");
        name += &chunk.invalid().escape_ascii().to_string();
    }
    name
}

fn walk(folder: &Path) -> walkdir::Result<Vec<PathBuf>> {
    let is_work = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_litter =
            name.starts_with('.') || ["target", "__pycache__", "__MACOSX"].contains(&&*name);
        entry.depth() == 0 || !is_litter
    };
    let entries: Vec<DirEntry> =
        WalkDir::new(folder).into_iter().filter_entry(is_work).collect::<Result<_, _>>()?;
    Ok(entries.into_iter().map(DirEntry::into_path).filter(|path| path.is_file()).collect())
}
