//! The command line: a command, its arguments, and options that each take a value.

use crate::language;
use crate::playing::games::{self, Game};
use crate::tasks::exercises::{self, Exercise};
use crate::tasks::{Assignment, Task, own::OwnTask};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use std::path::{Path, PathBuf};
use std::{ffi::OsString, str::FromStr};

/// The options with which a game is played in the three languages.
pub const COMPARING: [&str; 6] =
    ["--cpp", "--python", "--seed", "--input", "--interpreter", "--time"];

pub struct Options {
    pub command: String,
    matches: ArgMatches,
}

fn grammar() -> Command {
    let option = |name: &'static str| {
        Arg::new(name)
            .long(&name[2..])
            .value_parser(value_parser!(PathBuf))
            .allow_negative_numbers(true)
    };
    let command = |name: &'static str, options: &[&[&'static str]]| {
        Command::new(name).args(options.concat().into_iter().map(option))
    };
    let subject = Arg::new("subject");
    let paths = Arg::new("paths").value_parser(value_parser!(PathBuf));
    Command::new("classroom")
        .args_override_self(true)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .arg(option("--lang").global(true))
        .arg(Arg::new("help").short('h').long("help").action(ArgAction::SetTrue).global(true))
        .subcommands([
            command("compare", &[&COMPARING, &["--seeds"]]).arg(&subject),
            command("page", &[&["--sources", "--out"], &COMPARING]).arg(&subject),
            command("mark", &[&["--reference", "--csv", "--report", "--time", "--interpreter"]])
                .args([subject.clone(), paths.clone().action(ArgAction::Append)]),
            command("check", &[&["--time", "--interpreter"]]).args([&subject, &paths]),
            command("step", &[&["--out"]]).arg(&subject),
            command("task", &[&["--out", "--time", "--interpreter"]]).arg(&subject),
            command("new", &[]).arg(&paths),
            command("report", &[&["--csv"]]).arg(&paths),
            command("replay", &[&["--time", "--interpreter"]]).arg(&subject),
            command("start", &[]).arg(&subject),
            command("list", &[]),
            command("solution", &[&["--out"]]).arg(&subject),
            command("bundle", &[&["--out"]]).arg(&subject),
            command("help", &[]).arg(&subject),
        ])
}

/// Clap's complaint as one line in the user's language.
fn complaint(error: &clap::Error, args: &[OsString]) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let grammar = grammar();
    let argument = context(ContextKind::InvalidArg);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let (name, all) = (
                context(ContextKind::InvalidSubcommand),
                common::spaced(grammar.get_subcommands().map(Command::get_name)),
            );
            tr!("Unknown command {name}. The commands: {all}", "Команды {name} нет. Есть: {all}")
        }
        ErrorKind::UnknownArgument if argument.starts_with('-') => {
            let command = args.iter().find_map(|word| grammar.find_subcommand(word));
            let options =
                command.into_iter().flat_map(Command::get_arguments).filter_map(Arg::get_long);
            let all = common::spaced(options.chain(["lang"]).map(|name| format!("--{name}")));
            tr!("Unknown flag {argument}. Allowed: {all}", "Флага {argument} нет. Есть: {all}")
        }
        ErrorKind::UnknownArgument => tr!(
            "{argument} is one word too many: see --help.",
            "Слово {argument} лишнее: см. --help."
        ),
        _ => {
            let name = argument.split(' ').next().unwrap_or("");
            tr!("{name} needs a value.", "После {name} нужно значение.")
        }
    }
}

impl Options {
    /// It also chooses the language, and does so first, so that a bad option is refused in it.
    pub fn parse() -> Result<Options, String> {
        let args: Vec<OsString> = std::env::args_os().collect();
        let words: Vec<&str> =
            args.iter().filter_map(|word| word.to_str()).flat_map(|word| word.split('=')).collect();
        let given = words.windows(2).rfind(|pair| pair[0] == "--lang").map(|pair| pair[1]);
        language::choose(given);
        if given.is_some_and(|name| !["en", "ru"].contains(&&*name.to_lowercase())) {
            return Err(tr!("--lang is en or ru.", "После --lang пишется en или ru."));
        }
        let mut all =
            grammar().try_get_matches_from(&args).map_err(|error| complaint(&error, &args))?;
        let wants_help = all.get_flag("help");
        let (command, matches) =
            all.remove_subcommand().filter(|_| !wants_help).unwrap_or_default();
        Ok(Options { command, matches })
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.matches.try_get_one(name).ok()?.cloned()
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, String> {
        let Some(value) = self.path(name) else { return Ok(None) };
        let number = value.to_string_lossy().parse().ok();
        number
            .map(Some)
            .ok_or(tr!("{name} needs a whole number.", "После {name} нужно целое число."))
    }

    /// The word after the command.
    pub fn subject(&self) -> Result<String, String> {
        let word = self.matches.get_one("subject").cloned();
        word.ok_or(tr!("Name a game, such as kalah.", "Назовите игру, например kalah."))
    }

    pub fn game(&self) -> Result<&'static Game, String> {
        let name = self.subject()?;
        games::find(&name).ok_or_else(|| {
            let all = common::spaced(games::all().iter().map(|game| &game.name));
            tr!("Unknown game {name}. The games: {all}", "Игры {name} нет. Есть: {all}")
        })
    }

    pub fn exercise(&self) -> Result<&'static Exercise, String> {
        let number = self.subject().unwrap_or_default();
        exercises::find(&number).ok_or(tr!(
            "There is no exercise {}. The command list shows them all.",
            "Задания {} нет. Все задания покажет команда list.",
            crate::text::quote(&number)
        ))
    }

    /// A game, an exercise, or the folder of a teacher's own task.
    pub fn assignment(&self) -> Result<Assignment, String> {
        let subject = self.subject()?;
        // Only an exercise's number has a digit and then a dot.
        let is_number =
            subject.split_once('.').is_some_and(|(chapter, _)| chapter.parse::<u32>().is_ok());
        let task = match is_number {
            true => self.exercise().map(|one| Task { game: one.game(), exercise: Some(one) }),
            false => self.game().map(|game| Task { game, exercise: None }),
        };
        match task {
            Err(_) if Path::new(&subject).is_dir() => {
                OwnTask::open(subject.as_ref()).map(Assignment::Own)
            }
            task => task.map(Assignment::Book),
        }
    }

    /// One game, or `all`.
    pub fn games(&self) -> Result<Vec<&'static Game>, String> {
        if self.subject()? == "all" {
            return Ok(games::all().iter().collect());
        }
        Ok(vec![self.game()?])
    }

    /// The paths after the game.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.matches.get_many("paths").into_iter().flatten().cloned().collect()
    }
}
