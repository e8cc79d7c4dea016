//! Files, folders and archives as one tree. An archive is read in memory and never unpacked, so
//! no name in it can lead anywhere.

use super::archive;
use crate::text::harmless;
use std::path::{Path, PathBuf};
use std::{ffi::OsStr, fs, time::UNIX_EPOCH};

/// No source, notebook or pasted text is larger.
pub const MOST_BYTES: u64 = 16 << 20;
/// A folder that lies deeper is not looked into.
pub const MOST_LEVELS: usize = 30;

#[derive(Clone)]
pub struct Item {
    pub name: String,
    /// From the folder that was named, with `/` between the parts.
    pub path: String,
    /// When it was last changed, in seconds.
    pub time: Option<i64>,
    pub body: Body,
}

#[derive(Clone)]
pub enum Body {
    /// An archive is a folder too.
    Folder(Vec<Item>),
    OnDisk(PathBuf),
    InArchive(std::sync::Arc<[u8]>),
    /// Why it was not opened: it is a link, or too large, or damaged.
    Closed(String),
    /// A file in an archive that could not be a program.
    Skipped,
}

/// What editors, compilers and systems leave beside a pupil's own files.
pub fn is_litter(name: &str) -> bool {
    const NAMES: [&str; 20] = [
        "target",
        "__pycache__",
        "__macosx",
        "venv",
        "site-packages",
        "node_modules",
        "x64",
        "x86",
        "debug",
        "release",
        "cmakefiles",
        "thumbs.db",
        "desktop.ini",
        "my_progress.toml",
        "pyvenv.cfg",
        "readme.md",
        "requirements.txt",
        "license",
        "cargo.lock",
        "tempcoderunnerfile.py",
    ];
    let name = name.to_lowercase();
    let is_hidden = name.starts_with(['.', '~']) && name != "..";
    is_hidden || name.starts_with("cmake-build-") || NAMES.contains(&&*name)
}

/// A name on one line. Bytes that are not UTF-8 are spelt out, so that two such names stay two.
pub fn shown(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text += &harmless(chunk.valid()).replace('\n', "\\n");
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}

pub fn within(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{folder}/{name}") }
}

pub fn link() -> Body {
    Body::Closed(tr!("a link, not the file itself", "ссылка, а не сам файл"))
}

impl Item {
    /// What the teacher has named, even if that is a link. `path` is how it is to be shown.
    pub fn named(place: &Path, path: String) -> Result<Item, String> {
        let name = place.display();
        let missing = |_| tr!("There is no file or folder {name}.", "Нет файла или папки {name}.");
        let real = fs::canonicalize(place).map_err(missing)?;
        let name = shown(place.file_name().or(real.file_name()).unwrap_or_default());
        Ok(Item::read(&real, name, path, 0))
    }

    fn read(place: &Path, name: String, path: String, level: usize) -> Item {
        let mut item = Item { name, path, time: None, body: Body::Skipped };
        item.body = item.read_body(place, level).unwrap_or_else(|error| {
            Body::Closed(tr!("cannot be read: {error}", "не читается: {error}"))
        });
        item
    }

    fn read_body(&mut self, place: &Path, level: usize) -> std::io::Result<Body> {
        let facts = fs::symlink_metadata(place)?;
        let age = facts.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        self.time = age.map(|age| age.as_secs() as i64);
        if facts.is_symlink() {
            return Ok(link());
        } else if facts.is_file() && self.extension() == "zip" {
            return Ok(archive::open(fs::File::open(place)?, &self.path));
        } else if facts.is_file() {
            return Ok(Body::OnDisk(place.into()));
        } else if !facts.is_dir() || level > MOST_LEVELS {
            return Ok(Body::Skipped);
        }
        let mut items = Vec::new();
        for entry in fs::read_dir(place)? {
            let entry = entry?;
            let name = shown(&entry.file_name());
            if !is_litter(&name) {
                let path = within(&self.path, &name);
                items.push(Item::read(&entry.path(), name, path, level + 1));
            }
        }
        items.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Body::Folder(items))
    }

    /// In lower case. `дз.py.txt` has the extension `txt`.
    pub fn extension(&self) -> String {
        self.name.rsplit_once('.').map_or(String::new(), |(_, end)| end.to_lowercase())
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.body, Body::Folder(_))
    }

    /// What is in a folder. A file has nothing in it.
    pub fn items(&self) -> &[Item] {
        if let Body::Folder(items) = &self.body { items } else { &[] }
    }

    /// It and all that is in it, but for the folders.
    pub fn files(&self) -> Vec<&Item> {
        if self.is_folder() {
            self.items().iter().flat_map(Item::files).collect()
        } else {
            vec![self]
        }
    }

    pub fn bytes(&self) -> Result<Vec<u8>, String> {
        match &self.body {
            Body::OnDisk(place) => read_limited(place),
            Body::InArchive(bytes) => Ok(bytes.to_vec()),
            Body::Closed(why) => Err(why.clone()),
            Body::Folder(_) | Body::Skipped => Err(tr!("not a program", "не программа")),
        }
    }
}

pub fn too_large() -> String {
    tr!("larger than {} MiB", "больше {} МиБ", MOST_BYTES >> 20)
}

pub fn read_limited(place: &Path) -> Result<Vec<u8>, String> {
    let unreadable = |error| tr!("cannot be read: {error}", "не читается: {error}");
    if fs::metadata(place).map_err(unreadable)?.len() > MOST_BYTES {
        return Err(too_large());
    }
    fs::read(place).map_err(unreadable)
}

/// The item at this path among these. Windows takes no notice of a name's case.
pub fn find<'a>(items: &'a [Item], path: &str) -> Option<&'a Item> {
    let (first, rest) = path.split_once('/').unwrap_or((path, ""));
    let exact = items.iter().find(|item| item.name == first);
    let item = exact.or_else(|| items.iter().find(|item| item.name.eq_ignore_ascii_case(first)))?;
    if rest.is_empty() { Some(item) } else { find(item.items(), rest) }
}
