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
            Body::Folder(inside) if is_alone && inside.is_empty() => {
                return Err(tr!("{} is empty.", "В {} ничего нет.", path.display()));
            }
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
    if is_one_pupils(&folder) || folder.items().is_empty() {
        return vec![pile(folder, &[])];
    }
    // Zipping a folder puts that folder into the zip, under the zip's own name.
    let is_itself = |only: &Item| {
        only.is_folder()
            && !is_one_pupils(only)
            && names::stem(only).base == names::stem(&folder).base
    };
    let piles = match folder.items() {
        [only] if is_itself(only) => return of_named_folder(only.clone()),
        _ => of_class(&folder),
    };
    let has_a_pupils_name = names::is_personal(&names::stem(&folder).base);
    let is_nameless = |pile: &Pile| {
        names::is_impersonal(&pile.pupil) || (has_a_pupils_name && !names::is_personal(&pile.pupil))
    };
    if piles.len() == 1 && is_nameless(&piles[0]) { vec![pile(folder, &[])] } else { piles }
}

/// It is a pupil's folder from Moodle, or a project.
fn is_one_pupils(folder: &Item) -> bool {
    let marks_a_project = |item: &Item| {
        ["Cargo.toml", "CMakeLists.txt"].contains(&&*item.name)
            || ["sln", "slnx", "vcxproj"].contains(&&*item.extension())
    };
    names::in_moodle(&folder.name).is_some() || folder.items().iter().any(marks_a_project)
}

/// Whether a folder within the named one holds several pupils, and not one pupil's things.
fn is_class(folder: &Item) -> bool {
    if !folder.is_folder() || is_one_pupils(folder) {
        return false;
    } else if folder
        .items()
        .iter()
        .any(|item| names::in_moodle(&item.name).is_some() || is_class(item))
    {
        return true;
    }
    // Only a program, or a folder with one, may bear a pupil's name. A module or a picture may not.
    let programs = attempts::within(folder.items());
    let has_program = |item: &&Item| {
        programs
            .iter()
            .any(|one| one.path == item.path || one.path.starts_with(&format!("{}/", item.path)))
    };
    let stems: Vec<String> =
        folder.items().iter().filter(has_program).map(|item| names::stem(item).base).collect();
    let mut pupils: HashSet<String> =
        stems.iter().map(|stem| names::pupil_in(stem, &stems)).collect();
    pupils.retain(|name| !names::is_impersonal(name));
    let personal = pupils.iter().filter(|name| names::is_personal(name)).count();
    let name = names::stem(folder).base;
    personal > 1
        || (names::is_of_a_class(&name) && !pupils.is_empty())
        || (names::is_impersonal(&name) && personal > 0 && stems.len() > 2)
}

fn of_class(folder: &Item) -> Vec<Pile> {
    let stems: Vec<String> = folder.items().iter().map(|item| names::stem(item).base).collect();
    let found = attempts::side_by_side(folder.items(), &[]);
    let parts: HashSet<&String> = found.iter().flat_map(|attempt| &attempt.parts).collect();
    let is_part = |item: &Item| {
        !item.files().is_empty() && item.files().iter().all(|file| parts.contains(&file.path))
    };
    let mut piles = Vec::new();
    for item in folder.items().iter().filter(|item| !is_part(item)) {
        if is_class(item) {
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

fn hand_in(Pile { pupil, mut items, mut found, .. }: Pile) -> HandIn {
    let in_moodle = names::in_moodle(&items[0].name);
    // Files that lie loose among the class's may be one program, under the names that they had.
    if found.is_empty() || items.len() > 1 {
        for item in items.iter_mut().filter(|item| !item.is_folder()) {
            item.name = names::as_handed_in(&item.name, &pupil);
        }
        let mut joined = attempts::within(&items);
        for attempt in &mut joined {
            if let Some(known) = found
                .iter()
                .find(|known| known.path == attempt.path && known.has_more_than(attempt))
            {
                attempt.source = known.source.clone();
            }
        }
        found = joined;
    }
    let alias = in_moodle.map(|(pupil, number)| format!("{pupil} ({number})"));
    HandIn { alias, ..attempts::choose(pupil, found, &items) }
}
