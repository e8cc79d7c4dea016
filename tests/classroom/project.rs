//! The project that the tool is run in, for the commands that need one: its listings' sources, and
//! playing them.

use crate::playing::facts::{self, Play};
use crate::playing::running::{self, End, Limits, Output};
use crate::playing::{cargo, games::Game};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};
use std::{collections::HashMap, env, process::Command};

/// The programs that [`build`] has made, by the name of their game.
static PROGRAMS: LazyLock<Mutex<HashMap<String, PathBuf>>> = LazyLock::new(Mutex::default);

/// The project round the current folder, or else the one that Cargo or the tool's own place
/// names.
pub fn find() -> Option<&'static Path> {
    static ROOT: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        let named_by_cargo = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let places = [env::current_dir().ok(), named_by_cargo, env::current_exe().ok()];
        let mut folders = places.iter().flatten().flat_map(|place| place.ancestors());
        folders.find(|folder| folder.join("src/common/mod.rs").is_file()).map(PathBuf::from)
    });
    ROOT.as_deref()
}

/// Without a project the command stops here, with status 2.
pub fn root() -> &'static Path {
    find().unwrap_or_else(|| {
        common::bad_flag(tr!(
            "This command needs the listings: run it in the project's folder.",
            "Этой команде нужны листинги: запустите её в папке проекта."
        ))
    })
}

pub fn listing(game: &Game) -> PathBuf {
    root().join("src").join("bin").join(format!("{}.rs", game.name))
}

/// Brings these games up to date. `cargo run --example` does not build them.
pub fn build(games: &[&Game]) -> Result<(), String> {
    let args: Vec<&str> = games.iter().flat_map(|game| ["--bin", &game.name]).collect();
    let files = cargo::build(root(), &args)
        .ok_or(tr!("Cargo could not build the games.", "Cargo не смог собрать игры."))?;
    for game in games {
        let program = cargo::program(&files, &game.name);
        PROGRAMS.lock().unwrap().extend(program.map(|path| (game.name.clone(), path)));
    }
    Ok(())
}

/// A game that [`build`] has made.
pub fn program(game: &Game) -> PathBuf {
    PROGRAMS.lock().unwrap()[&game.name].clone()
}

/// Runs our listing, in English unless the flags say otherwise.
pub fn run(game: &Game, flags: &str, input: &str) -> Result<Output, String> {
    let mut command = Command::new(program(game));
    command.args(["--lang", "en"]).args(flags.split_whitespace());
    let output = running::run(&mut command, input.as_bytes(), Limits::seconds(600));
    let output = output.map_err(|error| format!("{}: {error}", game.name))?;
    if output.end != End::Exited(Some(0)) {
        return Err(format!("{}: {}", game.name, output.stderr.trim()));
    }
    Ok(output)
}

/// The game that our listing plays on this input.
pub fn play(game: &Game, flags: &str, input: &str) -> Result<Play, String> {
    let output = run(game, flags, input)?;
    let unfinished = output.stderr.contains("End of input");
    Ok(facts::of_our_transcript(game, input, &output.stdout, unfinished))
}
