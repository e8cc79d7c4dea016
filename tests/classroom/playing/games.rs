//! The 23 listings as `games/NAME.toml` describes them. `games/README.md` explains each field.

use include_dir::{Dir, include_dir};
use regex_lite::Regex;
use serde::Deserialize;
use std::{collections::BTreeMap, ops::Deref, sync::LazyLock};

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Game {
    pub name: String,
    pub section: String,
    /// In English and in Russian.
    pub title: [String; 2],
    pub prompt: Option<Pattern>,
    pub board: Option<Board>,
    pub exact: Vec<Rule>,
    pub numbers: Vec<Pattern>,
    pub nearby: Vec<Pattern>,
    pub words: Vec<String>,
    pub endings: BTreeMap<String, String>,
    pub ignore_repeats: bool,
    pub second_fact_is_optional: bool,
    pub last_ending_only: bool,
    pub spellings: Vec<BTreeMap<String, String>>,
    pub draws_skipped: usize,
    pub seconds: Option<u64>,
    /// The flags that make ours play as the book's C++ does, and as its Python does.
    pub cpp_flags: String,
    pub python_flags: String,
    pub scripts: Vec<String>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub signs: String,
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub find: Pattern,
    pub means: String,
    /// The match is rows of signs, whose spacing is free.
    #[serde(default)]
    pub picture: bool,
}

#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern(Regex);

impl TryFrom<String> for Pattern {
    type Error = regex_lite::Error;

    fn try_from(text: String) -> Result<Pattern, regex_lite::Error> {
        Regex::new(&text).map(Pattern)
    }
}

impl Deref for Pattern {
    type Target = Regex;

    fn deref(&self) -> &Regex {
        &self.0
    }
}

/// In the book's order.
const NAMES: &str = "dice guessnumber 23matches hammurabi blackjack queen mugwump tictactoe \
    sendmoremoney bullcowHuman bullcowComputer battleship reversi 8queensLoop \
    8queens tictactoe4 labyrinth 8 solitaire kalah minichess animal hexapawn";

pub fn all() -> &'static [Game] {
    static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| NAMES.split(' ').map(load).collect());
    &GAMES
}

fn load(name: &str) -> Game {
    static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/classroom/games");
    let text = FILES.get_file(format!("{name}.toml")).and_then(|file| file.contents_utf8());
    toml::from_str(text.unwrap()).unwrap_or_else(|error| panic!("{name}.toml: {error}"))
}

pub fn find(name: &str) -> Option<&'static Game> {
    all().iter().find(|game| game.name.eq_ignore_ascii_case(name))
}

impl Game {
    pub fn chapter(&self) -> u32 {
        self.section.split('.').next().unwrap().parse().unwrap()
    }
}
