//! Finds the pupils in what the teacher has named. Where two things may or may not be one pupil's,
//! they get a row each: a row too many is seen at once, and a pupil too few is not.

use super::HandIn;
use super::attempts::{self, Attempt};
use super::items::{self, Body, Item};
use super::names::{self, sort_key};
use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

/// All that one pupil has handed in.
struct Pile {
    pupil: String,
    /// What tells this pupil from a namesake.
    distinction: String,
    items: Vec<Item>,
    /// Its programs, if they were found among the files of the whole class.
    found: Vec<Attempt>,
}

/// A row for each pupil, in order of name.
pub fn gather(paths: &[PathBuf]) -> Result<Vec<HandIn>, String> {
    let mut piles = Vec::new();
    for path in paths {
        let is_alone =
            paths.len() == 1 && (path.is_dir() || path.extension() == Some("zip".as_ref()));
        let shown = if is_alone { String::new() } else { items::shown(path.as_os_str()) };
        let item = Item::named(path, shown.trim_end_matches('/').into())?;
        match &item.body {
            Body::Closed(why) if is_alone => return Err(format!("{}: {why}.", path.display())),
            Body::Folder(_) => piles.extend(of_named_folder(item)),
            _ => {
                let found = attempts::on_disk(path, &item).into_iter().collect();
                piles.push(Pile { found, ..pile(item, &[]) });
            }
        }
    }
    let mut piles = merged(piles);
    tell_namesakes_apart(&mut piles);
    let mut rows: Vec<HandIn> = piles.into_iter().map(hand_in).collect();
    rows.sort_by_key(|row| sort_key(&row.pupil));
    Ok(rows)
}

/// It may be the class, or one pupil.
fn of_named_folder(folder: Item) -> Vec<Pile> {
    // Zipping a folder puts that folder into the zip.
    let mut inner = &folder;
    while let [only] = inner.items()
        && only.is_folder()
        && (is_class(only)
            || only.items().len() > 1 && names::stem(only).base == names::stem(inner).base)
        && !is_project(only)
    {
        inner = only;
    }
    if names::in_moodle(&folder.name).is_some() || is_project(inner) || folder.items().is_empty() {
        return vec![pile(folder, &[])];
    }
    let piles = of_class(inner);
    let has_a_pupils_name = names::is_personal(&names::stem(&folder).base);
    let is_nameless = |pile: &Pile| {
        names::is_impersonal(&pile.pupil) || (has_a_pupils_name && !names::is_personal(&pile.pupil))
    };
    if piles.len() == 1 && is_nameless(&piles[0]) { vec![pile(folder, &[])] } else { piles }
}

fn is_project(folder: &Item) -> bool {
    folder.items().iter().any(|item| {
        ["Cargo.toml", "CMakeLists.txt"].contains(&&*item.name)
            || ["sln", "slnx", "vcxproj"].contains(&&*item.extension())
    })
}

/// Whether a folder within the named one holds several pupils, as `7А` does.
fn is_class(folder: &Item) -> bool {
    if names::in_moodle(&folder.name).is_some() || is_project(folder) {
        return false;
    }
    let stems: Vec<String> = folder.items().iter().map(|item| names::stem(item).base).collect();
    let pupils: HashSet<String> = stems.iter().map(|stem| names::pupil_in(stem, &stems)).collect();
    let is_named_as_a_class = folder.name.starts_with(|c: char| c.is_ascii_digit());
    let is_pupil = |name: &&String| {
        names::is_personal(name) || (is_named_as_a_class && !names::is_impersonal(name))
    };
    folder.items().iter().any(|item| names::in_moodle(&item.name).is_some())
        || pupils.iter().filter(is_pupil).count() > 1
}

fn of_class(folder: &Item) -> Vec<Pile> {
    let stems: Vec<String> = folder.items().iter().map(|item| names::stem(item).base).collect();
    let found = attempts::side_by_side(folder.items());
    let parts: HashSet<&String> = found.iter().flat_map(|attempt| &attempt.parts).collect();
    let is_part = |item: &Item| {
        !item.files().is_empty() && item.files().iter().all(|file| parts.contains(&file.path))
    };
    let mut piles = Vec::new();
    for item in folder.items().iter().filter(|item| !is_part(item)) {
        if item.is_folder() && is_class(item) {
            piles.extend(of_class(item));
        } else {
            let found = found.iter().filter(|attempt| attempt.path == item.path).cloned().collect();
            piles.push(Pile { found, ..pile(item.clone(), &stems) });
        }
    }
    piles
}

fn pile(item: Item, all: &[String]) -> Pile {
    let stem = names::stem(&item).base;
    let folder = item.path.strip_suffix(&item.name).unwrap_or("");
    let (pupil, distinction) = match names::in_moodle(&item.name) {
        Some(named) => named,
        // Many pupils' files are called `main.py`, and a download numbers them.
        None if names::is_impersonal(&stem) => (stem, item.path.clone()),
        None if stem.contains(" - ") => (names::pupil_in(&stem, all), folder.into()),
        None => (
            stem,
            format!("{folder}*.{}", if item.is_folder() { "".into() } else { item.extension() }),
        ),
    };
    Pile { pupil, distinction, items: vec![item], found: Vec::new() }
}

fn merged(piles: Vec<Pile>) -> Vec<Pile> {
    let mut by_pupil: BTreeMap<(String, String), Pile> = BTreeMap::new();
    for pile in piles {
        let key = (sort_key(&pile.pupil), pile.distinction.clone());
        match by_pupil.get_mut(&key) {
            Some(known) => {
                known.items.extend(pile.items);
                known.found.extend(pile.found);
            }
            None => drop(by_pupil.insert(key, pile)),
        }
    }
    by_pupil.into_values().collect()
}

/// The piles are in order of name.
fn tell_namesakes_apart(piles: &mut [Pile]) {
    for namesakes in piles.chunk_by_mut(|a, b| sort_key(&a.pupil) == sort_key(&b.pupil)) {
        if namesakes.len() == 1 {
            continue;
        }
        let names: HashSet<&String> = namesakes.iter().map(|pile| &pile.items[0].name).collect();
        let do_names_differ = names.len() == namesakes.len();
        for pile in namesakes {
            pile.pupil = match names::in_moodle(&pile.items[0].name) {
                Some((pupil, number)) => format!("{pupil} ({number})"),
                None if do_names_differ => pile.items[0].name.clone(),
                None => pile.items[0].path.clone(),
            };
        }
    }
}

fn hand_in(Pile { pupil, items, mut found, .. }: Pile) -> HandIn {
    let is_found = |item: &Item| found.iter().any(|attempt| attempt.path == item.path);
    let rest: Vec<Item> = items.iter().filter(|item| !is_found(item)).cloned().collect();
    found.extend(attempts::within(&rest));
    attempts::choose(pupil, found, &items)
}
