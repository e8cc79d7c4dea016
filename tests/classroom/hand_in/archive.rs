//! Reads a zip into memory, within limits that are checked before anything is unpacked.

use super::forms::may_hold_code;
use super::items::{self, Body, Item, MOST_LEVELS, is_litter, within};
use std::io::{Cursor, Read, Seek};
use zip::{ZipArchive, result::ZipError};

/// The limits on an archive together with those inside it. A PyCharm project alone has thousands of
/// files.
pub const MOST_FILES: usize = 200_000;
pub const MOST_MEGABYTES: u64 = 512;
pub const MOST_DEPTH: usize = 3;

/// What an archive and those inside it may still use.
struct Allowance {
    files: usize,
    bytes: u64,
}

/// A file or a folder in the archive that is no litter.
struct Entry {
    index: usize,
    parts: Vec<String>,
    time: Option<i64>,
}

/// `path` is the archive's own.
pub fn open(file: impl Read + Seek, path: &str) -> Body {
    read(file, path, 1, &mut Allowance { files: MOST_FILES, bytes: MOST_MEGABYTES << 20 })
}

fn read(file: impl Read + Seek, path: &str, depth: usize, allowance: &mut Allowance) -> Body {
    let unpack = || {
        if depth > MOST_DEPTH {
            return Err(tr!(
                "archives lie more than {MOST_DEPTH} deep in one another",
                "архивы вложены друг в друга больше чем на {MOST_DEPTH} уровня"
            ));
        }
        let mut archive = ZipArchive::new(file).map_err(damaged)?;
        let mut items = Vec::new();
        for entry in list(&mut archive, allowance)? {
            let body =
                body(&mut archive, &entry, &within(path, &entry.parts.join("/")), depth, allowance);
            insert(&mut items, path, &entry.parts, entry.time, body);
        }
        Ok(items)
    };
    unpack().map_or_else(Body::Closed, Body::Folder)
}

fn damaged(error: ZipError) -> String {
    tr!("the archive cannot be opened: {error}", "архив не открывается: {error}")
}

/// Reads only the table of contents, and takes what it needs from the allowance.
fn list(
    archive: &mut ZipArchive<impl Read + Seek>,
    allowance: &mut Allowance,
) -> Result<Vec<Entry>, String> {
    let files = allowance.files.checked_sub(archive.len()).ok_or(tr!(
        "the archive holds over {MOST_FILES} files",
        "в архиве больше {MOST_FILES} файлов"
    ))?;
    let mut bytes = allowance.bytes;
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).map_err(damaged)?;
        // A Russian Windows names the files in a zip in its DOS code page.
        let name = String::from_utf8(file.name_raw().to_vec())
            .unwrap_or_else(|_| encoding_rs::IBM866.decode(file.name_raw()).0.into());
        let parts = name.split(['/', '\\']).filter(|part| !["", "."].contains(part));
        let mut parts: Vec<String> = parts.map(|part| items::shown(part.as_ref())).collect();
        if parts.len() > MOST_LEVELS {
            return Err(tr!(
                "the archive's folders lie over {MOST_LEVELS} deep",
                "папки в архиве вложены больше чем на {MOST_LEVELS} уровней"
            ));
        }
        // A folder that holds nothing but litter must still be seen, as an empty one.
        let litter = parts.iter().position(|part| is_litter(part));
        parts.truncate(litter.unwrap_or(parts.len()));
        if litter.is_some() || file.is_dir() {
            parts.push(String::new());
        } else {
            bytes = bytes.checked_sub(file.size()).ok_or(tr!(
                "the archive would unpack to over {MOST_MEGABYTES} MiB",
                "в распакованном виде архив занял бы больше {MOST_MEGABYTES} МиБ"
            ))?;
        }
        entries.push(Entry { index, parts, time: file.last_modified().map(seconds) });
    }
    *allowance = Allowance { files, bytes };
    Ok(entries)
}

/// Since 1970. A zip does not say in which time zone, so it is taken as UTC.
fn seconds(time: zip::DateTime) -> i64 {
    // With the year counted from March, a leap day comes last.
    let month = (i64::from(time.month()) + 9) % 12;
    let year = i64::from(time.year()) - month / 10;
    let days = 365 * year + year / 4 - year / 100 + year / 400 + (306 * month + 5) / 10;
    let days = days + i64::from(time.day()) - 719_469;
    ((days * 24 + i64::from(time.hour())) * 60 + i64::from(time.minute())) * 60
        + i64::from(time.second())
}

fn body(
    archive: &mut ZipArchive<impl Read + Seek>,
    entry: &Entry,
    path: &str,
    depth: usize,
    allowance: &mut Allowance,
) -> Body {
    let name = entry.parts.last().map_or(String::new(), |name| name.to_lowercase());
    let is_archive = name.ends_with(".zip");
    if !is_archive && !may_hold_code(&name) {
        return Body::Skipped;
    }
    let file = match archive.by_index(entry.index) {
        Ok(file) if file.is_symlink() => return items::link(),
        Ok(file) if !is_archive && file.size() > items::MOST_BYTES => {
            return Body::Closed(items::too_large());
        }
        Ok(file) => file,
        Err(error) => return Body::Closed(damaged(error)),
    };
    // The table of contents may understate a size.
    let (size, mut bytes) = (file.size(), Vec::new());
    match file.take(size + 1).read_to_end(&mut bytes) {
        Err(error) => Body::Closed(damaged(error.into())),
        Ok(length) if length as u64 > size => {
            Body::Closed(tr!("the archive is damaged", "архив повреждён"))
        }
        Ok(_) if is_archive => read(Cursor::new(bytes), path, depth + 1, allowance),
        Ok(_) => Body::InArchive(bytes.into()),
    }
}

/// Puts a file into the tree, with the folders that lead to it. An empty name is no file.
fn insert(items: &mut Vec<Item>, folder: &str, parts: &[String], time: Option<i64>, body: Body) {
    let Some((name, rest)) = parts.split_first().filter(|(name, _)| !name.is_empty()) else {
        return;
    };
    let (name, path) = (name.clone(), within(folder, name));
    if rest.is_empty() {
        return items.push(Item { name, path, time, body });
    }
    let known = items.iter().rposition(|item| item.name == name && item.is_folder());
    let index = known.unwrap_or_else(|| {
        items.push(Item { name, path: path.clone(), time, body: Body::Folder(Vec::new()) });
        items.len() - 1
    });
    if let Body::Folder(inner) = &mut items[index].body {
        insert(inner, &path, rest, time, body);
    }
}
