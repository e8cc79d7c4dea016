//! The handed-in files of a class.

use super::program::Language;
use std::fs;
use std::path::{Path, PathBuf};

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
            walk(path, &mut files).map_err(|error| format!("{}: {error}", path.display()))?;
        } else if path.exists() {
            files.push(path.clone());
        } else {
            let path = path.display();
            return Err(tr!("There is no file or folder {path}.", "Нет файла или папки {path}."));
        }
        for file in files {
            let inner = file.strip_prefix(path).ok().filter(|_| path.is_dir() && paths.len() == 1);
            let name = inner.unwrap_or(&file).display().to_string();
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

fn walk(folder: &Path, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || ["target", "__pycache__", "__MACOSX"].contains(&name.as_str()) {
            continue;
        } else if entry.file_type()?.is_dir() {
            walk(&entry.path(), files)?;
        } else if entry.path().is_file() {
            files.push(entry.path());
        }
    }
    Ok(())
}
