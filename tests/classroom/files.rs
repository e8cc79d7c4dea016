//! Writing files without losing anyone's work.

use std::io::{self, ErrorKind, Write};
use std::{fs, path::Path};

pub fn cannot_write(path: &Path, error: io::Error) -> String {
    let name = path.display();
    match error.kind() {
        ErrorKind::AlreadyExists => {
            tr!("{name} exists: name a new file.", "{name} уже есть: назовите новый файл.")
        }
        ErrorKind::NotFound => tr!("There is no folder for {name}.", "Нет папки для {name}."),
        _ => tr!("Cannot write {name}: {error}", "Не удалось записать {name}: {error}"),
    }
}

/// Writes a file that is not there yet.
pub fn write_new(path: &Path, text: &str) -> Result<(), String> {
    let written = fs::File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.map_err(|error| cannot_write(path, error))
}

/// Writes a new file of Rust. Cargo and the marking know one only by its extension.
pub fn write_program(path: &Path, text: &str) -> Result<(), String> {
    if path.extension() != Some("rs".as_ref()) {
        return Err(tr!(
            "{}: the name of a Rust program must end in .rs.",
            "{}: имя программы на Rust должно оканчиваться на .rs.",
            path.display()
        ));
    }
    write_new(path, text)
}
