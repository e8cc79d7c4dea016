//! `--replay`: checks every game of a file. A fault ends its own game only.
//!
//! The draw rules are left out, since players may have gone on past them.

use crate::board::{Position, SIDES, Side};
use crate::fen::{Setup, parse_setup, write_setup};
use crate::notation::{JOINERS, bare_move, find_move, parse_path};
use crate::pdn::{RUSSIAN_DRAUGHTS, Tag, is_result, parse_setup_command, parse_tag};
use crate::rules::Move;
use crate::scanner::{Content, Scanner, Token};
use common::{fail, fail_at, file_lines, quote, say, tr, warn};

/// The tags that a game has only once, so that a second one begins the next game.
const HEADER_TAGS: [&str; 9] =
    ["event", "site", "date", "round", "white", "black", "result", "gametype", "fen"];

/// A game with no FEN tag begins at `start`.
pub fn replay_file(path: &str, start: Position) {
    let mut replay = Replay::new(start);
    let mut scanner = Scanner::default();
    for (line, text) in file_lines(path) {
        let text = text.unwrap_or_else(|why| fail_at(line, why));
        replay.read(scanner.scan_line(line, &text));
    }
    replay.read(scanner.finish());
    replay.print_final_position();

    let Replay { games, plies, faults, .. } = replay;
    say!("Games: {games}", "Партий: {games}");
    say!("Plies replayed: {plies}", "Проверено полуходов: {plies}");
    if let Some(line) = scanner.unclosed_line() {
        fail_at(
            line,
            tr!("A comment or variation is never closed.", "Комментарий или вариант не закрыт."),
        );
    }
    if games == 0 {
        fail(tr!("The file holds no game.", "В файле нет ни одной партии."));
    }
    if faults > 0 {
        fail(tr!("Games with a fault: {faults}", "Партий с ошибками: {faults}"));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Tags,
    Moves,
    Over,
}

/// The game that is being checked.
struct Record {
    stage: Stage,
    /// `None` after a fault.
    setup: Option<Setup>,
    move_number: u64,
    /// Which of `HEADER_TAGS` it has had.
    tags: Vec<String>,
    /// Blank lines stand between its tags, so one more does not end it.
    is_double_spaced: bool,
    /// Its GameType says that it is Russian draughts.
    is_russian: bool,
}

impl Record {
    fn new(stage: Stage, setup: Option<Setup>) -> Record {
        Record {
            stage,
            setup,
            move_number: 1,
            tags: Vec::new(),
            is_double_spaced: false,
            is_russian: false,
        }
    }

    fn has_tag(&self, name: &str) -> bool {
        self.tags.iter().any(|tag| tag == name)
    }

    fn apply_tag(&mut self, tag: Tag) -> Result<(), String> {
        if HEADER_TAGS.contains(&tag.name.as_str()) {
            self.tags.push(tag.name.clone());
        }
        let is_unknown = tag.value.is_empty() || tag.value == "?";
        if is_unknown || self.setup.is_none() {
            return Ok(());
        }
        match tag.name.as_str() {
            "fen" => self.setup = Some(parse_setup(&tag.value)?),
            "gametype" => {
                check_game_type(&tag.value)?;
                self.is_russian = true;
            }
            _ => {}
        }
        Ok(())
    }

    fn apply_move(&mut self, setup: &Setup, text: &str) -> Result<(), String> {
        let step = if setup.is_side_known {
            parse_move(&setup.position, text)?
        } else {
            parse_move_of_either_side(&setup.position, text)?
        };
        self.setup = Some(Setup { position: step.result, is_side_known: true });
        if step.result.to_move == Side::White {
            self.move_number += 1;
        }
        Ok(())
    }
}

fn parse_move(position: &Position, text: &str) -> Result<Move, String> {
    find_move(position, &parse_path(position, text)?)
}

/// Where a FEN has `?` for the side to move, the side is the one that can make the first move.
fn parse_move_of_either_side(position: &Position, text: &str) -> Result<Move, String> {
    let [white, black] = SIDES.map(|side| {
        let mut position = *position;
        position.to_move = side;
        parse_move(&position, text)
    });
    match (white, black) {
        (Ok(step), Err(_)) | (Err(_), Ok(step)) => Ok(step),
        (Ok(_), Ok(_)) => Err(tr!(
            "Either side can make this move. Put W or B in place of the FEN's ?.",
            "Так могут пойти обе стороны. Замените ? в FEN на W или B."
        )),
        (Err(white), Err(black)) if white == black => Err(white),
        (Err(white), Err(black)) => Err(tr!(
            "Neither side can make this move.\nWhite: {white}\nBlack: {black}",
            "Так не может пойти ни одна из сторон.\nБелые: {white}\nЧёрные: {black}"
        )),
    }
}

/// The number may have details after it: `25,W,8,8,A0,0`.
fn check_game_type(value: &str) -> Result<(), String> {
    if value.split(',').next() == Some(RUSSIAN_DRAUGHTS) {
        return Ok(());
    }
    Err(tr!(
        "Only GameType {RUSSIAN_DRAUGHTS}, Russian draughts, is known.",
        "Я знаю только русские шашки, GameType {RUSSIAN_DRAUGHTS}."
    ))
}

/// A tag or a move that is wrong.
struct Fault<'a> {
    line: usize,
    text: &'a str,
    why: String,
    /// Russian players name their squares, so numbers most often mean a game by other rules.
    has_numbered_squares: bool,
}

/// A FEN such as `W:W31-50:B1-20`. A square's name has only one digit.
fn is_numbered_position(text: &str) -> bool {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit());
    numbers.any(|number| number.len() == 2)
}

/// A move such as `32-27`.
fn is_numbered_move(text: &str) -> bool {
    text.contains(JOINERS) && text.split(JOINERS).all(|square| square.parse::<u8>().is_ok())
}

/// The check of a whole file.
struct Replay {
    start: Position,
    record: Record,
    after_blank_line: bool,
    games: u64,
    plies: u64,
    faults: u64,
}

impl Replay {
    fn new(start: Position) -> Replay {
        // The file begins as if a game had just ended, so its first tag or move begins game 1.
        let record = Record::new(Stage::Over, None);
        Replay { start, record, after_blank_line: false, games: 0, plies: 0, faults: 0 }
    }

    fn read(&mut self, tokens: Vec<Token>) {
        for token in tokens {
            match &token.content {
                Content::Tag(text) => self.read_tag(token.line, text),
                Content::Setup(text) => self.read_setup(token.line, text),
                Content::Word(word) => self.read_word(token.line, word),
                Content::BlankLine => {}
            }
            self.after_blank_line = matches!(token.content, Content::BlankLine);
        }
    }

    fn read_tag(&mut self, line: usize, text: &str) {
        let tag = parse_tag(text);
        let name = match &tag {
            Ok(tag) => tag.name.clone(),
            Err(_) => String::new(),
        };
        if self.tag_begins_game(&name) {
            self.begin_game();
        } else if self.after_blank_line {
            self.record.is_double_spaced = true;
        }
        if let Err(why) = tag.and_then(|tag| self.record.apply_tag(tag)) {
            let has_numbered_squares = name == "fen" && is_numbered_position(text);
            self.report(Fault { line, text, why, has_numbered_squares });
        }
    }

    /// A problem may be tags alone, with no moves and no result, and must not lend its position to
    /// the game after it.
    fn tag_begins_game(&self, name: &str) -> bool {
        let record = &self.record;
        let is_set_apart = self.after_blank_line && !record.is_double_spaced;
        let follows_problem = is_set_apart && record.has_tag("fen");
        record.stage != Stage::Tags || record.has_tag(name) || follows_problem
    }

    /// A setup command stands among the moves, and its game goes on from the new position.
    fn read_setup(&mut self, line: usize, text: &str) {
        if self.record.stage == Stage::Over {
            self.begin_game();
        }
        self.record.stage = Stage::Moves;
        if self.record.setup.is_none() {
            return;
        }
        match parse_setup_command(text).and_then(parse_setup) {
            Ok(setup) => self.record.setup = Some(setup),
            Err(why) => {
                let has_numbered_squares = is_numbered_position(text);
                self.report(Fault { line, text, why, has_numbered_squares });
            }
        }
    }

    fn read_word(&mut self, line: usize, word: &str) {
        let is_number_or_mark = bare_move(word).is_empty() && !is_result(word);
        if is_number_or_mark {
            return;
        }
        if self.record.stage == Stage::Over {
            self.begin_game();
        }
        if is_result(word) {
            self.record.stage = Stage::Over;
        } else {
            self.record.stage = Stage::Moves;
            self.read_move(line, word);
        }
    }

    fn read_move(&mut self, line: usize, word: &str) {
        let Some(setup) = self.record.setup else { return };
        let bare = bare_move(word);
        match self.record.apply_move(&setup, bare) {
            Ok(()) => self.plies += 1,
            Err(why) => {
                let has_numbered_squares = is_numbered_move(bare);
                self.report(Fault { line, text: word, why, has_numbered_squares });
            }
        }
    }

    fn begin_game(&mut self) {
        self.print_final_position();
        self.games += 1;
        let setup = Setup { position: self.start, is_side_known: true };
        self.record = Record::new(Stage::Tags, Some(setup));
    }

    /// Only a game's first fault is reported.
    fn report(&mut self, fault: Fault) {
        if self.record.setup.is_none() {
            return;
        }
        self.record.setup = None;
        self.faults += 1;

        let Fault { line, text, why, has_numbered_squares } = fault;
        let game = self.games;
        let number = self.record.move_number;
        let text = quote(text.trim_end());
        warn(tr!(
            "Line {line}: game {game}, move {number}, {text}: {why}",
            "Строка {line}: партия {game}, ход {number}, {text}: {why}"
        ));
        if has_numbered_squares && !self.record.is_russian {
            warn(tr!(
                "This may be another kind of draughts, such as international or English.",
                "Возможно, это другой вид шашек, например международные или английские."
            ));
        }
    }

    /// `--position` can go on from what this prints.
    fn print_final_position(&self) {
        let Some(setup) = &self.record.setup else { return };
        let game = self.games;
        let fen = write_setup(setup);
        say!("Game {game} ends at {fen}", "Последняя позиция партии {game}: {fen}");
        if !setup.is_side_known {
            warn(tr!(
                "Game {game}: the FEN has ? for the side to move, and no move tells which it is.",
                "Партия {game}: неизвестно, чей ход. В FEN стоит ?, а ходов после него нет."
            ));
        }
    }
}
