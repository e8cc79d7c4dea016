//! `minichess`, and the exercises of 10.2.19.

use super::chess::{self, Board, KING, Variant, has_shape, is_in_check, is_own};
use super::search::{self, Depths, best_of};
use super::table::Table;
use super::{EMPTY, Illegal, Move, Position, Rules, Turn, off_the_board, square, successors};
use crate::driver::Deal;
use crate::referees::judge::{Style, Work};
use crate::referees::words::{Outcome, Topics};
use crate::verdict::{Checked, Mark};
use common::Random;

const DEPTH: u32 = 2;

struct Minichess {
    variant: Variant,
    /// `None` if the computer may choose freely.
    depths: Option<Depths>,
}

fn board_of(position: &Position) -> &Board {
    position.cells[..].try_into().unwrap()
}

fn name(at: usize) -> String {
    square(at % 5, 4 - at / 5)
}

/// The squares that a move leaves and reaches.
fn step_between(before: &Position, after: &Position) -> (usize, usize) {
    let changed = || (0..25).filter(|&at| before.cells[at] != after.cells[at]);
    let find = |is_left: bool| changed().find(|&at| (after.cells[at] == EMPTY) == is_left).unwrap();
    (find(true), find(false))
}

impl Minichess {
    fn after(&self, position: &Position, step: (usize, usize)) -> Position {
        let is_player = position.turn == Turn::Player;
        let (board, gain) = self.variant.play(board_of(position), step);
        let win = Turn::Over(if is_player { Outcome::PlayerWins } else { Outcome::ComputerWins });
        let turn = match self.variant.moves(&board, !is_player).is_empty() {
            _ if gain >= KING => win,
            false if is_player => Turn::Computer,
            false => Turn::Player,
            true if self.variant != Variant::Mate => Turn::Unruled,
            true if is_in_check(&board, !is_player) => win,
            true => Turn::Over(Outcome::Draw),
        };
        Position { cells: board.into(), turn }
    }

    fn best(&self, position: &Position, depth: u32) -> Vec<Position> {
        let board = board_of(position);
        let score = |step| match self.variant.score(board, step, depth) {
            // The task asks for the quickest win, and leaves open how to lose.
            score if self.variant == Variant::QuickestWin && score.abs() > KING / 2 => {
                (score.max(-KING) + 50) / 100 * 100
            }
            score => score,
        };
        let moves = self.variant.moves(board, position.turn == Turn::Player);
        let best = best_of(moves.into_iter().map(|step| (score(step), step)).collect());
        best.into_iter().map(|step| self.after(position, step)).collect()
    }

    /// Where a king falls within the search, how it is scored is the pupil's own affair.
    fn is_free(&self, before: &Position, after: &Position) -> bool {
        let (board, variant) = (board_of(before), self.variant);
        let score = |step| variant.score(board, step, DEPTH);
        let scores: Vec<i32> = variant.moves(board, false).into_iter().map(score).collect();
        let wins = variant != Variant::QuickestWin && score(step_between(before, after)) > KING / 2;
        let is_lost = scores.iter().all(|&score| score < -KING / 2);
        // So it is where a side is left with no move, which scores about two kings.
        let runs_out_of_moves =
            scores.iter().any(|score| (3 * KING / 2..3 * KING).contains(&score.abs()));
        wins || is_lost || runs_out_of_moves
    }
}

impl Rules for Minichess {
    fn start(&self) -> Position {
        Position { cells: chess::START.into(), turn: Turn::Player }
    }

    fn width(&self) -> usize {
        5
    }

    fn pieces(&self) -> &[u8] {
        b"PNBRQKpnbrqk"
    }

    fn endings(&self) -> Topics {
        &["white", "game"]
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let steps =
            self.variant.moves(board_of(position), position.turn == Turn::Player).into_iter();
        steps
            .map(|step| Move {
                parts: vec![name(step.0), name(step.1)],
                to: self.after(position, step),
            })
            .collect()
    }

    fn illegal(&self, position: &Position) -> Vec<Illegal> {
        let board = board_of(position);
        let (legal, plain) = (self.variant.moves(board, true), chess::plain_moves(board, true));
        let mut illegal = Vec::new();
        for (from, to) in (0..25).flat_map(|from| (0..25).map(move |to| (from, to))) {
            let piece = char::from(board[from]);
            let why = match board[from] {
                _ if legal.contains(&(from, to)) || board[from] == EMPTY => continue,
                other if !is_own(other, true) && !has_shape(board, from, to) => continue,
                other if !is_own(other, true) => {
                    tr!("the piece is not the player's", "это чужая фигура")
                }
                _ if plain.contains(&(from, to)) => {
                    tr!("the king would be in check", "король окажется под шахом")
                }
                _ if is_own(board[to], true) && has_shape(board, from, to) => {
                    tr!("the player's own piece is there", "там стоит своя фигура")
                }
                _ if is_own(board[to], true) => continue,
                b'P' if has_shape(board, from, to) && board[to] == EMPTY => {
                    tr!("a pawn goes aslant only to capture", "наискосок пешка только бьёт")
                }
                b'P' if has_shape(board, from, to) => {
                    tr!("a pawn does not capture straight ahead", "прямо пешка не бьёт")
                }
                _ if has_shape(board, from, to) => {
                    tr!("{piece} cannot jump over a piece", "{piece} не перепрыгивает через фигуры")
                }
                _ if (from % 5).abs_diff(to % 5).max((from / 5).abs_diff(to / 5)) > 2 => continue,
                _ => tr!("{piece} does not move so", "{piece} так не ходит"),
            };
            illegal.push((vec![name(from), name(to)], why));
        }
        illegal.push((vec![name(24), "f1".into()], off_the_board()));
        illegal
    }

    fn choices(&self, position: &Position) -> Vec<Position> {
        match &self.depths {
            Some(depths) => depths.choices(|depth| self.best(position, depth)),
            // The likeliest comes first, for the sake of planning.
            None => [self.best(position, 1), successors(self, position)].concat(),
        }
    }

    fn strategy(&self, _: &Position) -> String {
        let more = match self.variant {
            Variant::Promotion => tr!(" A promotion gains 8.", " Превращение даёт 8."),
            Variant::QuickestWin => {
                tr!(" The quickest win is the best.", " Из выигрышей лучший — самый быстрый.")
            }
            _ => String::new(),
        };
        let score = tr!(
            "Captures count: P 1, N 3, B 3, R 5, Q 9, K 1000.",
            "Взятия стоят: P 1, N 3, B 3, R 5, Q 9, K 1000."
        );
        self.depths
            .as_ref()
            .map_or(String::new(), |depths| format!("{} {score}{more}", depths.strategy()))
    }

    fn objection(&self, before: &Position, after: &Position) -> Option<Mark> {
        if self.is_free(before, after)
            || self.depths.as_ref()?.explain(after, |depth| self.best(before, depth))
        {
            return None;
        }
        // The task does not say what a promotion is worth, so a move is wrong only if it is
        // exactly the one that a search blind to promotions would make.
        let blind = Minichess { variant: Variant::Book, depths: None };
        let as_if_blind = blind
            .best(before, DEPTH)
            .iter()
            .any(|other| step_between(before, other) == step_between(before, after));
        let is_sure = self.variant != Variant::Promotion || as_if_blind;
        let objection = Mark::wrong(self.strategy(before));
        let question = tr!(
            "Is a promotion counted as some other gain?",
            "Может быть, превращение оценено иначе?"
        );
        Some(if is_sure { objection } else { objection.in_doubt(question) })
    }

    fn events(&self, before: &Position, after: &Position) -> Vec<String> {
        let (from, to) = step_between(before, after);
        let (piece, captures) = (char::from(before.cells[from]), before.cells[to] != EMPTY);
        let direction = ((to % 5).cmp(&(from % 5)), (to / 5).cmp(&(from / 5)));
        let mut events = vec![format!("{piece} {captures}")];
        events.extend((before.turn == Turn::Player).then(|| format!("{piece} {direction:?}")));
        events
            .extend((after.cells[to] != before.cells[from]).then(|| format!("promotion {piece}")));
        if self.variant == Variant::QuickestWin
            && before.turn == Turn::Computer
            && after.turn != Turn::Player
        {
            let book = Minichess { variant: Variant::Book, depths: None };
            events.extend(
                (!book.best(before, DEPTH).contains(after))
                    .then(|| "a greedy computer would dawdle".into()),
            );
        }
        events
    }

    fn advice(&self, position: &Position, random: &mut Random) -> Option<Position> {
        // With mates, this search takes a stalemate for a win too, and so finds some.
        Some(random.pick(&self.best(position, DEPTH + 1)))
    }
}

fn check(work: &Work, variant: Variant, events: &[&str]) -> Checked<u32> {
    let styles = Style::of_boards(&["", " ", "-", "\n"]);
    let depth = if variant == Variant::Mate { 1 } else { DEPTH };
    search::lowered(work, &styles, depth, &Minichess { variant, depths: None }, |judge| {
        // How a search scores mate and stalemate is left to the pupil.
        let rules =
            Minichess { variant, depths: (variant != Variant::Mate).then(|| Depths::new(DEPTH)) };
        let mut table = Table::new(&rules, 48);
        table.series(12..30, &|number| judge.start(Deal::seeded(number)))?;
        table.require_seen(&[Outcome::PlayerWins, Outcome::ComputerWins])?;
        if variant == Variant::Mate {
            table.require_seen(&[Outcome::Draw])?;
        }
        if events.iter().all(|event| table.planner.has_seen(event)) {
            return Ok(());
        }
        Err(Mark::question(tr!(
            "No rule was broken, but the games never came to the case that the task is about. Is \
             it done?",
            "Правила не нарушены, но случай, о котором говорит задание, в партиях не встретился. \
             Выполнено ли оно?"
        )))
    })
}

pub fn game(work: &Work) -> Checked {
    search::is_deep_enough(check(work, Variant::Book, &[])?, 5..=7)
}

/// 10.2.19/1.
pub fn same_game(work: &Work) -> Checked {
    check(work, Variant::Book, &[]).map(drop)
}

/// 10.2.19/2.
pub fn promotion(work: &Work) -> Checked {
    check(work, Variant::Promotion, &["promotion P", "promotion p"]).map(drop)
}

/// 10.2.19/3.
pub fn quickest_win(work: &Work) -> Checked {
    check(work, Variant::QuickestWin, &["a greedy computer would dawdle"]).map(drop)
}

/// 10.2.19/4.
pub fn mate(work: &Work) -> Checked {
    check(work, Variant::Mate, &[]).map(drop)
}
