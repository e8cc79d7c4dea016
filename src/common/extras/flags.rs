//! The command line. A program takes exactly the flags that its help text lists, so the two
//! cannot drift apart: a line `  --depth N  ...` declares a flag with a value, and a line
//! `  --explain  ...` one without.

use crate::lines::{INPUT, Reader};
use crate::output::{EXPLAIN, HELP_TEXT, RUSSIAN, help_text};
use crate::{Random, Whole, bad_flag, parse_number, print, quote, russian, say, spaced, tr, warn};
use std::sync::atomic::Ordering::Relaxed;
use std::{collections::HashMap, env, fmt::Display, ops::RangeInclusive, panic, process::exit};

/// The rules, an example move, and last the program's own flags.
pub struct Help {
    pub en: &'static str,
    pub ru: &'static str,
}

/// The help of a program that has none of its own.
pub const HELP: Help = Help { en: "Flags:", ru: "Флаги:" };

/// The flags that the program was started with, and their values.
pub struct Flags {
    given: HashMap<String, String>,
}

/// Reads the command line and deals with the flags that every program has.
pub fn start(help: Help) -> Flags {
    let args: Vec<String> = env::args_os().skip(1).map(|a| a.to_string_lossy().into()).collect();
    RUSSIAN.store(language(&args).to_lowercase().starts_with("ru"), Relaxed);
    let texts = if russian() { [help.ru, USUAL.ru] } else { [help.en, USUAL.en] };
    HELP_TEXT.get_or_init(|| texts.join("\n") + "\n");
    if args.iter().any(|arg| arg == "--help" || arg == "-h") {
        print(help_text());
        exit(0);
    }

    let flags = Flags::parse(&args);
    if flags.has("--version") {
        say!("{}", env!("CARGO_PKG_VERSION"));
        exit(0);
    }
    // A bad value is refused even if the program never asks for it.
    flags.choice("--lang", &[("en", ()), ("ru", ())]);
    flags.number("--seed", 0..=u64::MAX);
    EXPLAIN.store(flags.given.contains_key("--explain"), Relaxed);
    if let Some(path) = flags.text("--input") {
        *INPUT.lock().unwrap() = Reader::open(path);
    }
    flags
}

/// The last `--lang`, or else the locale. It is found first, so that a bad flag is refused in it.
fn language(args: &[String]) -> String {
    let words: Vec<&str> = args.iter().flat_map(|arg| arg.splitn(2, '=')).collect();
    if let Some(flag) = words.windows(2).rfind(|pair| pair[0] == "--lang") {
        return flag[1].to_string();
    }
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].map(|name| env::var(name).unwrap_or_default());
    locale.iter().find(|value| !value.is_empty()).cloned().unwrap_or_default()
}

/// The lines of the help that declare flags.
fn declarations() -> impl Iterator<Item = &'static str> {
    help_text().lines().filter(|line| line.starts_with("  --"))
}

/// The line that declares `--depth`, given that or `--depth=3`.
fn declaration(arg: &str) -> Option<&'static str> {
    declarations().find(|line| arg.split('=').next() == Some(flag_name(line)))
}

fn flag_name(declaration: &str) -> &str {
    declaration.split_whitespace().next().unwrap()
}

impl Flags {
    fn parse(args: &[String]) -> Flags {
        let mut given = HashMap::new();
        let mut args = args.iter().map(String::as_str);
        while let Some(arg) = args.next() {
            let name = arg.split('=').next().unwrap();
            let Some(line) = declaration(arg) else {
                let (arg, all) = (quote(arg), spaced(declarations().map(flag_name)));
                bad_flag(tr!("Unknown flag {arg}. Allowed: {all}", "Флага {arg} нет. Есть: {all}"));
            };
            let (form, about) = line.trim().split_once("  ").unwrap_or_default();
            let takes_value = form != name;
            let value = match arg.split_once('=') {
                Some((_, value)) if takes_value => value,
                Some(_) => bad_flag(tr!("{name} takes no value.", "{name} пишется без значения.")),
                None if !takes_value => "on",
                None => args.next().filter(|next| declaration(next).is_none()).unwrap_or(""),
            };
            if value.is_empty() {
                let about = about.trim();
                bad_flag(tr!(
                    "{name} needs a value: {about}.",
                    "После {name} нужно значение: {about}."
                ));
            }
            given.insert(name.to_string(), value.to_string());
        }
        Flags { given }
    }

    #[track_caller]
    pub fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    /// The flag's value; the last one, if it is given twice. A name that the help does not list is
    /// a slip in the program, and `#[track_caller]` lets the warning name that program's line.
    #[track_caller]
    pub fn text(&self, name: &str) -> Option<&str> {
        if declaration(name).is_none() {
            let place = panic::Location::caller();
            warn(tr!("{place}: HELP lists no flag {name}.", "{place}: в HELP нет флага {name}."));
        }
        self.given.get(name).map(String::as_str)
    }

    #[track_caller]
    pub fn number<T: Whole>(&self, name: &str, range: RangeInclusive<T>) -> Option<T> {
        let number = parse_number(self.text(name)?, range);
        Some(number.unwrap_or_else(|why| bad_flag(format!("{name}: {why}"))))
    }

    /// What the table pairs with the flag's value: `&[("easy", Level::Easy), ...]`.
    #[track_caller]
    pub fn choice<T: Clone>(&self, name: &str, table: &[(&str, T)]) -> Option<T> {
        let text = self.text(name)?;
        let Some((_, value)) = table.iter().find(|(key, _)| key.eq_ignore_ascii_case(text)) else {
            let keys: Vec<&str> = table.iter().map(|(key, _)| *key).collect();
            let (text, all) = (quote(text), keys.join(", "));
            bad_flag(tr!("{name}: {text} is not one of {all}.", "{name}: {text} нет среди {all}."));
        };
        Some(value.clone())
    }

    /// Stops if more than one of these flags is given.
    pub fn at_most_one(&self, names: &[&str]) {
        if let [a, b, ..] = names.iter().filter(|name| self.has(name)).collect::<Vec<_>>()[..] {
            bad_flag(tr!("{a} does not go with {b}.", "{a} не сочетается с {b}."));
        }
    }

    /// Warns of those of these flags that are given. `mode` is words such as "with --uci".
    pub fn warn_unused(&self, names: &[&str], mode: impl Display) {
        for name in names.iter().filter(|name| self.has(name)) {
            warn(tr!("{name} has no effect {mode}.", "{name} не действует {mode}."));
        }
    }

    /// The program's source of chance: new in every run, unless `--seed` is given.
    pub fn random(&self) -> Random {
        self.number("--seed", 0..=u64::MAX).map_or_else(Random::unseeded, Random::new)
    }
}

/// The flags that every program has.
const USUAL: Help = Help {
    en: "  --lang en|ru      the language of the messages, en or ru
  --seed N          a whole number from 0 that makes chance repeat
  --input FILE      a file to read instead of the keyboard
  --version         print the version
  --help            print this text (also -h)",
    ru: "  --lang en|ru      язык сообщений, en или ru
  --seed N          целое число от 0, чтобы повторить случайный выбор
  --input ФАЙЛ      файл, который заменяет ввод с клавиатуры
  --version         показать версию
  --help            показать эту справку (также -h)",
};
