//! Writing files without losing anyone's work.

use std::io::{self, ErrorKind, Write};
use std::{fs, path::Path};

pub fn cannot_write(path: &Path, error: io::Error) -> String {
    let name = path.display();
    match error.kind() {
        ErrorKind::AlreadyExists => {
            tr!(
                "{name} exists: choose another name, or delete that file.",
                "{name} уже есть: выберите другое имя или удалите этот файл."
            )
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

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes a draft and renames it, so that the old file stays whole until the new one is.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening it refuses a read-only file, and gives a new one the usual permissions.
    let permissions = fs::File::options().append(true).create(true).open(path)?.metadata()?;
    let path = fs::canonicalize(path)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder_of(&path))?;
    draft.write_all(bytes)?;
    draft.as_file().set_permissions(permissions.permissions())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

#[test]
fn a_program_goes_only_to_a_new_file_of_rust() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("моя игра.rs");
    write_program(&path, "first").unwrap();
    assert!(write_program(&path, "second").unwrap_err().contains("exists"));
    assert!(write_program(&path.with_extension("py"), "third").unwrap_err().contains(".rs"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "first");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
