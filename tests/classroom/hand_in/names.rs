//! What the name of a file or a folder tells: whose it is, and which attempt.

use super::items::Item;
use crate::playing::games;
use regex_lite::Regex;
use std::sync::LazyLock;

/// Words with which any pupil might name a file.
const IMPERSONAL: &str = "main program prog project pythonproject consoleapplication source src \
    untitled script game task test homework hw code new old final fixed version v app solution \
    file onlinetext matches дз домашка домашнее домашняя задание задача игра программа проект \
    решение работа код версия новый новая безымянный исходный исправлено \
    вариант попытка старое старая новое итог attempt try first second";

/// A name without its extension, and without what a system adds to a second copy.
pub struct Stem {
    pub base: String,
    /// 0 for `дз.py`, and 2 for `дз (2).py` and `дз_v2.py`.
    pub copy: u32,
}

pub fn stem(item: &Item) -> Stem {
    static ENDINGS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let extension = r"(?i)(?:\.(?:py|rs|cpp))?\.[a-z][a-z0-9]{0,5}$";
        let copy = r"(?: [-—] (?:копия|[Cc]opy))(?: \((\d{1,4})\))?$|(?: ?\(|[ _-]v)(\d{1,4})\)?$";
        [extension, copy].map(|pattern| Regex::new(pattern).unwrap())
    });
    let has_extension = !item.is_folder() || item.extension() == "zip";
    let name =
        if has_extension { ENDINGS[0].replace(&item.name, "") } else { item.name.as_str().into() };
    match ENDINGS[1].captures(&name).filter(|found| found[0] != name) {
        Some(found) => Stem {
            base: name[..name.len() - found[0].len()].into(),
            copy: found
                .get(1)
                .or(found.get(2))
                .map_or(1, |number| number.as_str().parse().unwrap()),
        },
        None => Stem { base: name.into(), copy: 0 },
    }
}

/// The pupil and the participant's number in a name from Moodle's download.
pub fn in_moodle(name: &str) -> Option<(String, String)> {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^(.+)_(\d+)_assignsubmission_").unwrap());
    NAME.captures(name).map(|found| (found[1].replace('_', " "), found[2].into()))
}

/// Whether every word of it is one that names a task or a file, such as `дз 3` or `спички`.
pub fn is_impersonal(name: &str) -> bool {
    let is_known = |word: &str| {
        let of_game = |game: &games::Game| {
            let words = format!("{} {} {}", game.name, game.title[0], game.title[1]).to_lowercase();
            words.split(|c: char| !c.is_alphabetic()).any(|own| own == word)
        };
        IMPERSONAL.split(' ').any(|own| own == word) || games::all().iter().any(of_game)
    };
    let name = name.to_lowercase();
    let mut words =
        name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(is_known)
}

/// Whether it is written as a person's name is: `Иванов`, `Анна Петрова`, `Ученик 01`.
pub fn is_personal(name: &str) -> bool {
    let is_capitalised = |word: &str| {
        let has_digits = word.contains(|c: char| c.is_ascii_digit());
        word.parse::<u32>().is_ok() || (word.starts_with(char::is_uppercase) && !has_digits)
    };
    name.starts_with(char::is_uppercase)
        && name.split([' ', '_']).filter(|word| !word.is_empty()).all(is_capitalised)
        && !is_impersonal(name)
}

/// `7А`, `8 «Б» класс`, `группа 2`.
pub fn is_of_a_class(name: &str) -> bool {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^\d{1,2}[ -]?[a-zа-я]$|класс|групп|\bclass|\bgroup").unwrap()
    });
    NAME.is_match(&name.to_lowercase())
}

/// The name that the pupil gave a file, before a download put the pupil's own into it.
pub fn as_handed_in(name: &str, pupil: &str) -> String {
    let after_moodle =
        name.split_once("_assignsubmission_").and_then(|(_, rest)| rest.split_once('_'));
    let name = after_moodle.map(|(_, own)| own).filter(|own| !own.is_empty()).unwrap_or(name);
    name.replace(&format!(" - {pupil}"), "").replace(&format!("{pupil} - "), "")
}

/// Google's downloads have both `Анна Петрова - дз.py` and `дз - Анна Петрова.py`. `all` is the
/// whole class's names, in which a title repeats and a pupil hardly does.
pub fn pupil_in(name: &str, all: &[String]) -> String {
    let (Some((left, _)), Some((_, right))) = (name.split_once(" - "), name.rsplit_once(" - "))
    else {
        return name.into();
    };
    let sharing_left = all.iter().filter(|other| other.starts_with(&format!("{left} - "))).count();
    let sharing_right = all.iter().filter(|other| other.ends_with(&format!(" - {right}"))).count();
    match (is_personal(left), is_personal(right)) {
        (true, false) => left,
        (false, true) => right,
        _ if sharing_left < sharing_right => left,
        _ if sharing_right < sharing_left => right,
        _ => name,
    }
    .trim()
    .into()
}

/// Two spellings of one name have the same key, and keys go in the order of the alphabet. A Mac
/// writes й and ё as two signs each.
pub fn sort_key(name: &str) -> String {
    let name = name.to_lowercase().replace("и\u{306}", "й").replace('\u{308}', "");
    common::spaced(name.replace('ё', "е").replace('_', " ").split_whitespace())
}
