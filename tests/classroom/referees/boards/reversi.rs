//! `reversi`, and exercise 7.2.9.

use super::{
    EMPTY, Illegal, Move, Position, Rules, Turn, by_count, off_the_board, square, successors, taken,
};
use super::{planning::Planner, table::Table};
use crate::driver::Deal;
use crate::reading::numbers;
use crate::referees::judge::{Style, Work};
use crate::referees::words::{Outcome, Topics};
use crate::verdict::{Checked, Mark};

const PLAYER: u8 = b'O';
const COMPUTER: u8 = b'#';
/// The upper half. The lower one mirrors it.
const WEIGHTS: [[usize; 8]; 4] =
    [[10, 1, 5, 5, 5, 5, 1, 10], [1; 8], [5, 1, 3, 3, 3, 3, 1, 5], [5, 1, 3, 3, 3, 3, 1, 5]];

struct Reversi {
    /// The computer may have weights of its own, so any legal move will do.
    has_own_weights: bool,
}

/// The discs that a disc put here would turn.
fn turned(cells: &[u8], at: usize, own: u8) -> Vec<usize> {
    let mut all = Vec::new();
    for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
        let step = |square: &common::Square| square.step(dx, dy, 8, 8);
        let ray = std::iter::successors(step(&common::Square { x: at % 8, y: at / 8 }), step)
            .map(|to| to.y * 8 + to.x);
        let length = ray.clone().take_while(|&to| cells[to] != own && cells[to] != EMPTY).count();
        if cells[at] == EMPTY && ray.clone().nth(length).is_some_and(|end| cells[end] == own) {
            all.extend(ray.take(length));
        }
    }
    all
}

fn count(cells: &[u8], disc: u8) -> usize {
    cells.iter().filter(|&&cell| cell == disc).count()
}

fn placed(before: &Position, after: &Position) -> usize {
    (0..64).find(|&at| before.cells[at] == EMPTY && after.cells[at] != EMPTY).unwrap()
}

impl Reversi {
    fn best_by_the_book(&self, position: &Position) -> Vec<Position> {
        let score = |after: &Position| {
            let at = placed(position, after);
            turned(&position.cells, at, COMPUTER).len() * WEIGHTS[(at / 8).min(7 - at / 8)][at % 8]
        };
        let mut moves = successors(self, position);
        let best = moves.iter().map(score).max();
        moves.retain(|after| Some(score(after)) == best);
        moves
    }
}

impl Rules for Reversi {
    fn start(&self) -> Position {
        let mut cells = vec![EMPTY; 64];
        for (at, disc) in [(27, PLAYER), (28, COMPUTER), (35, COMPUTER), (36, PLAYER)] {
            cells[at] = disc;
        }
        Position { cells, turn: Turn::Player }
    }

    fn width(&self) -> usize {
        8
    }

    fn pieces(&self) -> &[u8] {
        &[PLAYER, COMPUTER]
    }

    fn endings(&self) -> Topics {
        &["game"]
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let mut sides = [(PLAYER, Turn::Player), (COMPUTER, Turn::Computer)];
        if position.turn == Turn::Player {
            sides.reverse();
        }
        let own = sides[1].0;
        let mut moves = Vec::new();
        for at in (0..64).filter(|&at| position.cells[at] == EMPTY) {
            let discs = turned(&position.cells, at, own);
            if !discs.is_empty() {
                let mut cells = position.cells.clone();
                discs.into_iter().chain([at]).for_each(|at| cells[at] = own);
                let can_move = |disc| {
                    (0..64).any(|at| cells[at] == EMPTY && !turned(&cells, at, disc).is_empty())
                };
                let next = sides.iter().find(|(disc, _)| can_move(*disc)).map(|(_, turn)| *turn);
                let turn = next
                    .unwrap_or_else(|| by_count(count(&cells, PLAYER), count(&cells, COMPUTER)));
                moves.push(Move {
                    parts: vec![square(at % 8, at / 8)],
                    to: Position { cells, turn },
                });
            }
        }
        moves
    }

    fn illegal(&self, position: &Position) -> Vec<Illegal> {
        let mut illegal =
            vec![(vec!["i4".into()], off_the_board()), (vec!["d9".into()], off_the_board())];
        for at in (0..64).filter(|&at| turned(&position.cells, at, PLAYER).is_empty()) {
            let mut emptied = position.cells.clone();
            emptied[at] = EMPTY;
            // A taken cell tests the program only if a disc there would turn some.
            if position.cells[at] == EMPTY {
                illegal.push((
                    vec![square(at % 8, at / 8)],
                    tr!("it turns no disc", "такой ход ничего не переворачивает"),
                ));
            } else if !turned(&emptied, at, PLAYER).is_empty() {
                illegal.push((vec![square(at % 8, at / 8)], taken()));
            }
        }
        illegal
    }

    fn choices(&self, position: &Position) -> Vec<Position> {
        if self.has_own_weights {
            successors(self, position)
        } else {
            self.best_by_the_book(position)
        }
    }

    fn strategy(&self, _: &Position) -> String {
        tr!(
            "The computer must take a cell with the most discs turned times the book's weight of \
             that cell.",
            "Компьютер выбирает клетку, у которой больше всего произведение: число перевёрнутых \
             фишек на вес клетки из книги."
        )
    }

    fn events(&self, before: &Position, after: &Position) -> Vec<String> {
        let is_players = before.turn == Turn::Player;
        let mut events =
            Vec::from_iter((!is_players).then(|| format!("cell {}", placed(before, after))));
        events.extend((before.turn == after.turn).then(|| format!("pass {is_players}")));
        events.extend(
            (matches!(after.turn, Turn::Over(_)) && after.cells.contains(&EMPTY))
                .then(|| "early end".into()),
        );
        events
    }
}

pub fn game(work: &Work) -> Checked {
    work.judge(&Style::of_boards(&[""]), |judge| {
        let rules = Reversi { has_own_weights: false };
        let mut table = Table::new(&rules, 100);
        table.series(8..24, &|number| judge.start(Deal::seeded(number)))?;
        let mut round = judge.start(Deal::seeded(0))?;
        let last = table.play(&mut round, false, None)?.pop().unwrap();
        let counts = [PLAYER, COMPUTER].map(|disc| count(&last.cells, disc) as i64);
        if !numbers::has_all(&numbers::whole(&round.reply), &counts) {
            let [yours, mine] = counts;
            judge.doubt(round.unread(tr!(
                "The game ends {yours} to {mine}. Does the program tell that score?",
                "Партия кончается со счётом {yours}:{mine}. Называет ли его программа?"
            )));
        }
        table.require_seen(&[Outcome::PlayerWins, Outcome::ComputerWins])
    })
}

/// 7.2.9. Chance moves the count of wins by about five, so only a clear fall tells bad weights.
pub fn own_weights(work: &Work) -> Checked {
    const GAMES: u64 = 100;
    work.judge(&Style::of_boards(&[""]), |judge| {
        let rules = Reversi { has_own_weights: true };
        // A plan that is tried only once is a game of random moves.
        let mut table = Table::new(&rules, 1);
        let (mut wins, mut differs) = (0, false);
        let mut shown = Mark::wrong(String::new());
        for number in 0..GAMES {
            let mut round = judge.start(Deal::seeded(number))?;
            let game = table.play(&mut round, number == 2, None)?;
            table.finish(&mut round, &game)?;
            wins += u64::from(game[game.len() - 1].turn == Turn::Over(Outcome::ComputerWins));
            let mut replies = game.windows(2).filter(|pair| pair[0].turn == Turn::Computer);
            differs |= replies.any(|pair| !rules.best_by_the_book(&pair[0]).contains(&pair[1]));
            shown = round.wrong(String::new());
        }
        let (book, mut planner) = (Reversi { has_own_weights: false }, Planner::new(1));
        let is_won = |_: &u64| {
            planner.imagine(&book, &book.start()).pop().unwrap().turn
                == Turn::Over(Outcome::ComputerWins)
        };
        let books_wins = (0..GAMES).filter(is_won).count() as u64;
        let result = tr!(
            "Against random moves it wins {wins} games of {GAMES}; the book's weights win \
             {books_wins}.",
            "Против случайных ходов выиграно партий: {wins} из {GAMES}; с весами из книги — \
             {books_wins}."
        );
        work.remark(result.clone());
        let why = match wins {
            _ if !differs => tr!(
                "Every move is one that the book's weights choose.",
                "Все ходы те же, что и с весами из книги."
            ),
            0..=50 => tr!(
                "The weights are no better than chance. {result}",
                "Эти веса не лучше случайной игры. {result}"
            ),
            _ if wins + 15 < books_wins => {
                return Err(Mark::question(tr!(
                    "{result} Do you accept them?",
                    "{result} Принимаете ли вы такие веса?"
                )));
            }
            _ => return Ok(()),
        };
        Err(Mark { why, ..shown })
    })
}
