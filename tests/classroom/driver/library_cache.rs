//! Keeps the built `common` and its stand-ins between two runs of the tool in a project. Building
//! them is most of the time of a pupil's `check`. Without the cache all still works, so its
//! failures are passed over.

use crate::project;
use include_dir::{Dir, DirEntry};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

const LIBRARIES: [&str; 4] = ["libshim.rlib", "librand.rlib", "libtext_io.rlib", "libcommon.rlib"];

pub struct LibraryCache {
    folder: PathBuf,
}

impl LibraryCache {
    /// The one for libraries that this compiler builds from these sources.
    pub fn find(compiler: &str, sources: [&Dir; 2]) -> Option<LibraryCache> {
        let mut hasher = DefaultHasher::new();
        (compiler, env!("CARGO_PKG_VERSION")).hash(&mut hasher);
        sources.iter().for_each(|folder| hash_files(folder, &mut hasher));
        let name = format!("classroom-{:016x}", hasher.finish());
        Some(LibraryCache { folder: project::find()?.join("target").join(name) })
    }

    /// Puts all the libraries into this folder, and tells whether it could.
    pub fn restore(&self, folder: &Path) -> bool {
        copy(&self.folder, folder).is_ok()
    }

    /// The libraries only work together, so they appear in the cache all at once.
    pub fn store(&self, folder: &Path) {
        let store = || -> io::Result<()> {
            let home = self.folder.parent().unwrap();
            fs::create_dir_all(home)?;
            let draft = tempfile::TempDir::new_in(home)?;
            copy(folder, draft.path())?;
            fs::rename(&draft, &self.folder)
        };
        let _ = store();
    }
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    LIBRARIES.iter().try_for_each(|name| fs::copy(from.join(name), to.join(name)).map(drop))
}

fn hash_files(folder: &Dir, hasher: &mut DefaultHasher) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => hash_files(inner, hasher),
            DirEntry::File(file) => file.contents().hash(hasher),
        }
    }
}
