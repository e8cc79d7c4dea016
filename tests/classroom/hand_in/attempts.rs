//! A pupil's programs, and which of them is the answer.

use super::forms::{self, Code};
use super::items::{self, Item};
use super::{HandIn, names};
use crate::driver::{Language, Source};
use std::{cell::RefCell, collections::HashSet, path::Path};

/// Copying or unpacking changes the files' times by less than this, in no particular order.
pub const SAME_TIME: i64 = 60;
const MOST_MARKED: usize = 6;
const MOST_NAMED: usize = 6;

#[derive(Clone)]
pub struct Attempt {
    pub path: String,
    pub source: Source,
    pub was_pasted: bool,
    /// The paths of the other files that belong to the program.
    pub(super) parts: Vec<String>,
    /// Its path without the numbers of copies, and those numbers.
    lineage: String,
    copies: Vec<u32>,
    pub time: Option<i64>,
}

/// A file that is named to `check` or as a reference, with the modules that lie beside it.
pub fn read_file(path: &Path) -> Result<Source, String> {
    let name = items::shown(path.file_name().unwrap_or_default());
    let code = forms::code(&name, || items::read_limited(path));
    let mut source = code.map_err(|why| format!("{name}: {why}."))?.source;
    source.gather(&|part| items::read_limited(&path.with_file_name(part)).ok());
    Ok(source)
}

/// `item` is the file at `path`.
pub(super) fn on_disk(path: &Path, item: &Item) -> Option<Attempt> {
    let mut attempt = attempt(item, &[], &[])?;
    attempt.source = read_file(path).ok()?;
    Some(attempt)
}

/// A header that is not `beside` the file may be `anywhere` among one pupil's files.
fn attempt(item: &Item, beside: &[Item], anywhere: &[&Item]) -> Option<Attempt> {
    let Code { mut source, was_pasted } = forms::code(&item.name, || item.bytes()).ok()?;
    let (parts, is_cpp) = (RefCell::new(Vec::new()), source.language == Language::Cpp);
    source.gather(&|path| {
        let elsewhere = || anywhere.iter().copied().find(|file| file.name == path && is_cpp);
        let part =
            items::find(beside, path).or_else(elsewhere).filter(|part| part.path != item.path)?;
        let bytes = part.bytes().ok()?;
        parts.borrow_mut().push(part.path.clone());
        Some(bytes)
    });
    let stem = names::stem(item);
    let (path, parts) = (item.path.clone(), parts.take());
    Some(Attempt {
        path,
        source,
        was_pasted,
        parts,
        lineage: stem.base,
        copies: vec![stem.copy],
        time: item.time,
    })
}

/// The programs among the files of one folder. A file that another one uses is none.
pub(super) fn side_by_side(items: &[Item], anywhere: &[&Item]) -> Vec<Attempt> {
    let files = items.iter().filter(|item| !item.is_folder());
    without_parts(files.filter_map(|item| attempt(item, items, anywhere)).collect())
}

fn without_parts(mut found: Vec<Attempt>) -> Vec<Attempt> {
    // Of two files that use each other, the one that nothing else uses cannot be told.
    let mut parts = HashSet::new();
    for user in &found {
        let uses_back = |path: &&String| {
            found.iter().any(|other| other.path == **path && other.parts.contains(&user.path))
        };
        parts.extend(user.parts.iter().filter(|path| !uses_back(path)).cloned());
    }
    found.retain(|attempt| !parts.contains(&attempt.path));
    found
}

/// The programs among one pupil's things, at any depth.
pub(super) fn within(items: &[Item]) -> Vec<Attempt> {
    let mut found = from_here_down(items, &Vec::from_iter(items.iter().flat_map(Item::files)));
    // A pasted note and the sample that PyCharm puts into a new project are no rivals of a program.
    let is_own_file = |attempt: &Attempt| {
        !attempt.was_pasted && !attempt.source.text.contains("print_hi('PyCharm')")
    };
    if found.iter().any(is_own_file) {
        found.retain(is_own_file);
    }
    found
}

fn from_here_down(items: &[Item], anywhere: &[&Item]) -> Vec<Attempt> {
    let (mut found, pieces): (Vec<Attempt>, Vec<Attempt>) =
        side_by_side(items, anywhere).into_iter().partition(|attempt| attempt.source.has_main());
    for attempt in found.iter_mut().filter(|attempt| attempt.source.language == Language::Cpp) {
        // Visual Studio builds all of a project's files together.
        for piece in pieces.iter().filter(|piece| piece.source.language == Language::Cpp) {
            attempt.source.add_unit(&piece.source);
            attempt.parts.push(piece.path.clone());
        }
    }
    for folder in items.iter().filter(|item| item.is_folder()) {
        let stem = names::stem(folder);
        for mut attempt in from_here_down(folder.items(), anywhere) {
            attempt.lineage = format!("{}/{}", stem.base, attempt.lineage);
            attempt.copies.insert(0, stem.copy);
            found.push(attempt);
        }
    }
    // With no `main` anywhere, the compiler's complaint is the verdict.
    if found.iter().all(|attempt| !attempt.source.has_main()) {
        found.extend(pieces);
    }
    if found.iter().any(|attempt| attempt.source.has_main()) {
        found.retain(|attempt| attempt.source.has_main());
    }
    without_parts(found)
}

impl Attempt {
    pub(super) fn has_more_than(&self, other: &Attempt) -> bool {
        self.source.with_its_parts().len() > other.source.with_its_parts().len()
    }

    /// Whether it is a later version of the other.
    fn replaces(&self, other: &Attempt) -> bool {
        let has_its_name = self.lineage == other.lineage;
        if !has_its_name && !forms::are_alike(&self.source.text, &other.source.text) {
            return false;
        }
        match self.time.zip(other.time).map(|(own, others)| own - others) {
            Some(gap) if gap.abs() > SAME_TIME => gap > 0,
            _ if has_its_name => self.copies > other.copies,
            _ => self
                .version()
                .zip(other.version())
                .is_some_and(|(own, others)| own.0 == others.0 && own.1 > others.1),
        }
    }

    /// `дз_v2` is `дз_v` and 2, and `дз` is `дз` and 0.
    fn version(&self) -> Option<(&str, u32)> {
        let name = self.lineage.trim_end_matches(|c: char| c.is_ascii_digit());
        let number =
            if name == self.lineage { 0 } else { self.lineage[name.len()..].parse().ok()? };
        Some((name.trim_end_matches(['v', 'V']).trim_end_matches([' ', '_', '-']), number))
    }
}

/// The row of a pupil who handed in these things, with these programs among them.
pub(super) fn choose(pupil: String, found: Vec<Attempt>, items: &[Item]) -> HandIn {
    let is_replaced = |attempt: &Attempt| found.iter().any(|other| other.replaces(attempt));
    let (earlier, mut attempts): (Vec<Attempt>, Vec<Attempt>) =
        found.iter().cloned().partition(is_replaced);
    let mut seen = HashSet::new();
    attempts.retain(|attempt| seen.insert((attempt.source.text.clone(), attempt.source.code())));
    let place = if items[0].path.is_empty() { &items[0].name } else { &items[0].path };
    let (file, remark) = match &attempts[..] {
        [] => (place.clone(), Some(what_was_found(items))),
        many if many.len() > MOST_MARKED => {
            let (count, names) = (many.len(), listed(many.iter().map(|one| one.path.clone())));
            attempts.clear();
            let remark = tr!(
                "There are too many programs to tell which is the answer ({count}): {names}",
                "Программ слишком много, чтобы понять, какая из них решение ({count}): {names}"
            );
            (place.clone(), Some(remark))
        }
        [first, ..] => (first.path.clone(), of_other_attempts(&attempts, &earlier)),
    };
    HandIn { pupil, alias: None, file, attempts, remark }
}

/// Their paths, without the folder that all of them are in.
pub fn short_names<'a>(attempts: impl Iterator<Item = &'a Attempt>) -> Vec<String> {
    let paths: Vec<&str> = attempts.map(|attempt| &*attempt.path).collect();
    let mut folders = paths[0].match_indices('/').rev().map(|(at, _)| &paths[0][..=at]);
    let shared =
        folders.find(|folder| paths.iter().all(|path| path.starts_with(folder))).unwrap_or("");
    paths.iter().map(|path| path[shared.len()..].to_string()).collect()
}

fn of_other_attempts(marked: &[Attempt], earlier: &[Attempt]) -> Option<String> {
    let mut names = short_names(marked.iter().chain(earlier));
    let older = listed(names.split_off(marked.len()).into_iter());
    let latest = names.join(", ");
    if !earlier.is_empty() {
        return Some(tr!(
            "The latest attempt is marked: {latest}. Earlier: {older}",
            "Проверена последняя попытка: {latest}. Более ранние: {older}"
        ));
    }
    (marked.len() > 1)
        .then(|| tr!("Each of these is marked: {latest}", "Проверены все эти программы: {latest}"))
}

fn what_was_found(items: &[Item]) -> String {
    let files: Vec<&Item> = items.iter().flat_map(Item::files).collect();
    if files.is_empty() {
        return tr!("No program was found: the folder is empty.", "Программы нет: папка пуста.");
    }
    let described = files.iter().map(|file| {
        let closed =
            if let items::Body::Closed(why) = &file.body { Some(why.clone()) } else { None };
        let why = closed.or_else(|| forms::code(&file.name, || file.bytes()).err());
        format!("{} ({})", file.name, why.unwrap_or_default())
    });
    tr!("No program was found, only: {}", "Программы нет, найдено только: {}", listed(described))
}

fn listed(names: impl Iterator<Item = String>) -> String {
    let mut names: Vec<String> = names.take(MOST_NAMED + 1).collect();
    if names.len() > MOST_NAMED {
        names[MOST_NAMED] = "…".into();
    }
    names.join(", ")
}
