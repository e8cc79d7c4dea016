//! The command `page`: a game's steps, and its three listings side by side, for a projector or a
//! printer.

mod align;
mod game;
pub mod html;
mod index;
mod outline;
pub mod saving;
mod sources;
mod steps;
mod syntax;
#[cfg(test)]
mod tests;

use crate::compare;
use crate::options::{self, Options};
use crate::playing::{games::Game, running};
use game::Page;
use sources::{Listing, Sources};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use syntax::Language;

/// One for each column: C++, Python, Rust.
type Three<T> = [T; 3];
const RUST: usize = 2;

pub fn command(options: &Options) -> Result<ExitCode, String> {
    let games = options.games()?;
    let out = options.path("--out").ok_or(tr!(
        "Write it so: page GAME --out FOLDER, and for the listings --sources FOLDER",
        "Команда пишется так: page ИГРА --out ПАПКА, а для листингов ещё --sources ПАПКА"
    ))?;
    let sources = options.path("--sources").map(|folder| Sources::under(&folder)).transpose()?;
    let comparing = options::COMPARING.iter().find(|flag| options.path(flag).is_some());
    if let (Some(flag), None) = (comparing, &sources) {
        return Err(tr!("{flag} needs --sources.", "Вместе с {flag} нужен --sources."));
    }
    let first = write_pages(&games, sources.as_ref(), &out, comparing.map(|_| options))?;
    say!("{}", tr!("Open in a browser: {}", "Откройте в браузере: {}", first.display()));
    Ok(ExitCode::SUCCESS)
}

/// With `sources`, each game also gets its page of listings, and with `comparing` it is played
/// there. Gives the page to open first.
fn write_pages(
    games: &[&Game],
    sources: Option<&Sources>,
    out: &Path,
    comparing: Option<&Options>,
) -> Result<PathBuf, String> {
    let mut pages = Vec::new();
    let is_found = |game: &Game| sources.is_some_and(|sources| sources.has_any_of(game));
    if let Some(sources) = sources.filter(|_| !games.iter().any(|game| is_found(game))) {
        return Err(sources.has_none_of(games[0]));
    }
    let has_listings =
        |game: &Game| is_found(game) || saving::ours(&out.join(listings_file(game))).is_some();
    let mut to_index = String::new();
    if games.len() > 1 {
        pages.push((index::FILE.to_string(), index::html(games, has_listings)));
    }
    if games.len() > 1 || saving::ours(&out.join(index::FILE)).is_some() {
        to_index = html::link(index::FILE, &tr!("All games", "Все игры"));
    }
    for game in games {
        if let Some(sources) = sources.filter(|_| is_found(game)) {
            let listings = listings(game, sources);
            keep_a_fuller_page(&out.join(listings_file(game)), &listings)?;
            let comparison =
                comparing.map(|options| compare::compared(game, options)).transpose()?;
            running::check_interrupt()?;
            if let Some(comparison) = &comparison {
                say!("{}: {}", game.name, comparison.last_line);
            }
            let links = html::link(&steps_file(game), &tr!("Steps", "Шаги")) + &to_index;
            pages.push((listings_file(game), Page { game, listings, comparison, links }.html()));
        }
        let mut links = to_index.clone();
        if has_listings(game) {
            links = html::link(&listings_file(game), &tr!("Listings", "Листинги")) + &links;
        }
        pages.push((steps_file(game), steps::html(game, &links)));
    }
    saving::write_all(out, &pages)?;
    Ok(out.join(&pages[0].0))
}

fn listings(game: &Game, sources: &Sources) -> Three<Result<Listing, String>> {
    let listings = [
        sources.listing(&format!("{}.cpp", game.name), Language::Cpp),
        sources.listing(&format!("{}.py", game.name), Language::Python),
        sources::ours(game),
    ];
    for listing in &listings {
        if let Err(why) = listing {
            common::warn(why);
        }
    }
    listings
}

/// A wrong `--sources` must not cost a column that the page has.
fn keep_a_fuller_page(
    path: &Path,
    listings: &Three<Result<Listing, String>>,
) -> Result<(), String> {
    let Some(old) = saving::ours(path) else { return Ok(()) };
    for (column, listing) in listings.iter().enumerate() {
        if let (Err(why), false) = (listing, old.contains(&game::missing_mark(column))) {
            let name = path.display();
            return Err(tr!(
                "{why} {name} has that listing, so it is left as it is.",
                "{why} На странице {name} этот листинг есть, поэтому она осталась прежней."
            ));
        }
    }
    Ok(())
}

fn listings_file(game: &Game) -> String {
    format!("{}.html", game.name)
}

fn steps_file(game: &Game) -> String {
    format!("{}-steps.html", game.name)
}
