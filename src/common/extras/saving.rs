//! Saving a file so that neither a kill nor a failure loses what it held.

use crate::{fail, output::LAST_DUTY, output::cause, quote, tr, warn};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, sync::Mutex, thread, time::Duration};

const RETRIES: usize = 5;
/// More links than this in a row must be a loop.
const MAX_LINKS: usize = 40;

/// The file and its text, if the latest save failed.
static UNSAVED: Mutex<Option<(PathBuf, String)>> = Mutex::new(None);

/// Saves a whole file. If that fails, it warns, and keeps the text for [`finish_saving`].
pub fn save_file(path: &Path, text: &str) {
    LAST_DUTY.get_or_init(|| finish_saving);
    let mut result = write(path, text);
    // On Windows a file cannot be replaced while, say, an antivirus is reading it.
    for _ in 0..RETRIES {
        if result.is_err() {
            thread::sleep(Duration::from_millis(50));
            result = write(path, text);
        }
    }
    *UNSAVED.lock().unwrap() = result.is_err().then(|| (path.into(), text.into()));
    if let Err(error) = result {
        let (name, why) = (quote(&path.to_string_lossy()), cause(&error));
        warn(tr!("Cannot save {name} for now: {why}", "Пока не удаётся сохранить {name}: {why}"));
    }
}

/// Tries a failed save for the last time, and stops with status 1 if it fails again.
pub fn finish_saving() {
    let Some((path, text)) = UNSAVED.lock().unwrap().take() else { return };
    if write(&path, &text).is_err() {
        let name = quote(&path.to_string_lossy());
        fail(tr!(
            "The latest changes to {name} are not saved.",
            "Изменения в {name} не сохранены."
        ));
    }
}

/// Writes a draft and renames it, so that the old file stays whole until the new one is.
fn write(path: &Path, text: &str) -> io::Result<()> {
    // The draft is a new file, so nothing that is there already can be lost.
    let draft = beside(path, &format!(".saving-{:08x}", RandomState::new().hash_one(0) as u32));
    let mut file = fs::File::create_new(&draft)?;
    let result = file.write_all(text.as_bytes()).and_then(|()| {
        fs::metadata(path).map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        file.sync_all()?;
        fs::rename(&draft, beside(path, ""))
    });
    result.inspect_err(|_| _ = fs::remove_file(&draft))
}

/// The file's own path with an ending added. A link is followed, even to a file not made yet.
pub(crate) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut path = path.to_path_buf();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.set_file_name(target);
    }
    path.as_mut_os_string().push(ending);
    path
}
