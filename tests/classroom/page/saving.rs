//! Writes pages, and replaces only those that the tool itself has made.

use super::html;
use crate::files;
use std::{fs, path::Path};

/// The page at this path, if it is one of ours.
pub fn ours(path: &Path) -> Option<String> {
    let text = path.is_file().then(|| fs::read_to_string(path))?.ok()?;
    text.starts_with(html::BEGINNING).then_some(text)
}

pub fn may_replace(path: &Path) -> Result<(), String> {
    if fs::symlink_metadata(path).is_err() || ours(path).is_some() {
        return Ok(());
    }
    let name = path.display();
    Err(tr!(
        "{name} was not made by this command. Move it, or name another folder.",
        "Файл {name} создан не этой командой. Уберите его или укажите другую папку."
    ))
}

/// Each page is its path in the folder, and its text. If one may not be written, none is.
pub fn write_all(folder: &Path, pages: &[(String, String)]) -> Result<(), String> {
    for (name, _) in pages {
        may_replace(&folder.join(name))?;
    }
    for (name, text) in pages {
        let path = folder.join(name);
        fs::create_dir_all(files::folder_of(&path))
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| files::cannot_write(&path, error))?;
    }
    Ok(())
}
