//! The page that lists the games by chapter.

use super::html::{self, escape};
use super::{listings_file, steps_file};
use crate::playing::games::Game;

pub const FILE: &str = "index.html";

/// `has_listings` tells whether a game has its page of three listings.
pub fn html(games: &[&Game], has_listings: impl Fn(&Game) -> bool) -> String {
    let heading = tr!("The games in C++, Python and Rust", "Игры на C++, Python и Rust");
    let mut body = format!("<header><h1>{heading}</h1></header>\n<main class=\"chapters\">\n");
    for chapter in games.chunk_by(|a, b| a.chapter() == b.chapter()) {
        let number = chapter[0].chapter();
        body += &format!("<section>\n<h2><span>{number}</span> {}</h2>\n", subject(number));
        for game in chapter {
            let mut links = html::link(&steps_file(game), &tr!("steps", "шаги"));
            if has_listings(game) {
                links += &html::link(&listings_file(game), &tr!("listings", "листинги"));
            }
            let (section, name, title) = (&game.section, &game.name, escape(game.title()));
            body += &format!("<p><span>{section}</span> {title} <code>{name}</code>{links}</p>\n");
        }
        body += "</section>\n";
    }
    html::document(&heading, &(body + "</main>\n"))
}

fn subject(chapter: u32) -> String {
    match chapter {
        3 => tr!("First games", "Первые игры"),
        4 => tr!("Game structure", "Структура игры"),
        5 => tr!("Boards", "Прямоугольные поля"),
        6 => tr!("Brute force", "Полный перебор с помощью циклов"),
        7 => tr!("Heuristics", "Эвристики"),
        8 => tr!("Recursion", "Рекурсия"),
        9 => tr!("When recursion does not fit", "Когда рекурсия не подходит"),
        10 => tr!("Alpha-beta", "Альфа-бета"),
        11 => tr!("Learning", "Самообучение"),
        _ => String::new(),
    }
}
