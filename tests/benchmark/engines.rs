//! What the engines are measured on: solving times, and matches against plain programs, themselves
//! and peers.

use crate::matches::{Match, Rival};
use crate::solvers::{ours, report};
use crate::timing::time;
use crate::{Options, run};
use std::{fs, path::Path, process::Command};

/// Four stones a pit under each capture rule.
fn whole_kalah() -> Result<(), String> {
    for flags in ["--stones 4 --solve", "--stones 4 --solve --empty-capture"] {
        let line = format!("kalah_engine {flags}");
        report(&line, &ours(&line, "")?, None);
    }
    Ok(())
}

fn endgames(zebra: Option<&str>) -> Result<(), String> {
    let text = fs::read_to_string(run::data("fforum-40-59.obf")).unwrap();
    let positions: String =
        text.lines().take(5).map(|line| format!("{}\n", line.split(';').next().unwrap())).collect();
    let peer = zebra.map(|path| {
        let folder = run::scratch("zebra");
        fs::write(folder.join("in"), &positions).unwrap();
        // Zebra looks for its coefficients in the current folder.
        let mut command = Command::new(path);
        command
            .current_dir(Path::new(path).parent().unwrap())
            .args(["-b", "0", "-script"])
            .args([folder.join("in"), folder.join("out")]);
        time(&mut command, b"").map(|timing| ("Zebra", timing))
    });
    report(
        "reversi_engine FFO 40-44",
        &ours("reversi_engine --analyse --solve", &positions)?,
        peer.transpose()?,
    );
    Ok(())
}

pub fn compare(options: &Options) -> Result<(), String> {
    let games = options
        .get("--games")
        .map(|games| games.parse().map_err(|_| "--games takes a number"))
        .transpose()?;
    let part = |name| options.get("--only").is_none_or(|only| only == name);
    let contest = |engine: String, rival, default| Match {
        engine,
        rival,
        games: games.unwrap_or(default),
        ballots: Vec::new(),
    };
    for engine in ["kalah_engine", "minichess_engine", "reversi_engine", "checkers_engine"]
        .into_iter()
        .filter(|name| options.wants(name))
    {
        if part("plain") {
            contest(engine.into(), Rival::Plain, 100).play("the plain program");
        }
        for level in [1, 3].into_iter().filter(|_| part("levels")) {
            let lower = format!("--level {level}");
            contest(format!("{engine} --level {}", level + 2), Rival::Engine(lower.clone()), 100)
                .play(&lower);
        }
    }
    if options.wants("kalah_engine") && part("solve") {
        whole_kalah()?;
    }
    if options.wants("reversi_engine") && part("solve") && std::env::var_os("GAMES_DATA").is_some()
    {
        endgames(options.get("--zebra"))?;
    }
    if options.wants("battleship_engine") {
        for line in ["battleship_engine --simulate 20000", "battleship_engine --duel 10000"] {
            let timing = ours(line, "")?;
            common::print(&format!("{line}: {timing}\n{}", timing.output));
        }
    }
    if let Some(line) = options.get("--uci") {
        contest("minichess_engine --time 100".into(), Rival::Uci(line.into(), 100), 200).play(line);
    }
    if let Some(line) = options.get("--gtp") {
        contest("reversi_engine".into(), Rival::Gtp(line.into()), 40).play(line);
    }
    if let Some(line) = options.get("--draughts") {
        let text = fs::read_to_string(run::data("ballots-150.json")).unwrap();
        let ballots =
            text.split('"').filter(|text| text.contains(":W")).map(String::from).collect();
        let time = options.get("--time").unwrap_or("100");
        Match {
            ballots,
            ..contest(format!("checkers_engine --time {time}"), Rival::Fen(line.into()), 300)
        }
        .play(line);
    }
    Ok(())
}
