//! The command `page`: a game's three listings side by side, for a projector or a printer.

mod align;
mod game;
mod html;
mod index;
mod outline;
mod sources;
mod syntax;
#[cfg(test)]
mod tests;

use crate::options::{self, Options};
use crate::playing::{games::Game, running};
use crate::{compare, language, project};
use game::Page;
use sources::{Listing, Sources};
use std::path::{Path, PathBuf};
use std::{fs, process::ExitCode};
use syntax::Language;

/// One for each column: C++, Python, Rust.
type Three<T> = [T; 3];
const RUST: usize = 2;

pub fn command(options: &Options) -> Result<ExitCode, String> {
    let games = options.games()?;
    let (Some(sources), Some(out)) = (options.path("--sources"), options.path("--out")) else {
        return Err(tr!(
            "Write it so: page GAME --sources FOLDER --out FOLDER",
            "Команда пишется так: page ИГРА --sources ПАПКА --out ПАПКА"
        ));
    };
    let wants_game = options::COMPARING.iter().any(|flag| options.path(flag).is_some());
    let first =
        write_pages(&games, &Sources::under(&sources)?, &out, wants_game.then_some(options))?;
    say!("{}", tr!("Open in a browser: {}", "Откройте в браузере: {}", first.display()));
    Ok(ExitCode::SUCCESS)
}

/// With `comparing`, each game is also played. Gives the page to open first.
fn write_pages(
    games: &[&Game],
    sources: &Sources,
    out: &Path,
    comparing: Option<&Options>,
) -> Result<PathBuf, String> {
    let paths: Vec<PathBuf> = games.iter().map(|game| out.join(file_name(game))).collect();
    let index = (games.len() > 1).then(|| out.join(index::FILE));
    for path in paths.iter().chain(&index) {
        may_replace(path)?;
    }
    for (game, path) in games.iter().zip(&paths) {
        let comparison = comparing.map(|options| compare::compared(game, options)).transpose()?;
        running::check_interrupt()?;
        if let Some(comparison) = &comparison {
            say!("{}: {}", game.name, comparison.last_line);
        }
        let listings = listings(game, sources);
        write(path, &Page { game, listings, comparison, has_index: index.is_some() }.html())?;
    }
    if let Some(path) = &index {
        write(path, &index::html(games))?;
    }
    Ok(index.unwrap_or(paths[0].clone()))
}

fn listings(game: &Game, sources: &Sources) -> Three<Result<Listing, String>> {
    let listings = [
        sources.listing(&format!("{}.cpp", game.name), Language::Cpp),
        sources.listing(&format!("{}.py", game.name), Language::Python),
        sources::read(&project::listing(game), project::root(), Language::Rust),
    ];
    for listing in &listings {
        if let Err(why) = listing {
            common::warn(why);
        }
    }
    listings
}

fn may_replace(path: &Path) -> Result<(), String> {
    let is_free = fs::symlink_metadata(path).is_err();
    let is_ours = path.is_file()
        && fs::read(path).is_ok_and(|bytes| bytes.starts_with(html::BEGINNING.as_bytes()));
    if is_free || is_ours {
        return Ok(());
    }
    let name = path.display();
    Err(tr!(
        "{name} was not made by this command. Move it, or give --out another folder.",
        "Файл {name} создан не этой командой. Уберите его или укажите в --out другую папку."
    ))
}

fn write(path: &Path, text: &str) -> Result<(), String> {
    let name = path.display();
    fs::create_dir_all(path.parent().unwrap())
        .and_then(|()| fs::write(path, text))
        .map_err(|why| tr!("Cannot write {name}: {why}", "Не удалось записать {name}: {why}"))
}

fn file_name(game: &Game) -> String {
    format!("{}.html", game.name)
}

fn title(game: &Game) -> &str {
    &game.title[usize::from(language::russian())]
}
