//! Plays a board game with a program, and holds every board that it prints to the rules.

use super::legend::Legend;
use super::planning::{LONGEST_GAME, Planner};
use super::{Position, Rules, Turn, successors};
use crate::reading::grids::Grid;
use crate::referees::judge::{Round, must_refuse};
use crate::referees::words::Outcome;
use crate::verdict::{Checked, Mark, Verdict};
use common::Random;
use std::ops::Range;

/// The computer may move many times running, and no more ways for that are looked at.
const MOST_PATHS: usize = 20_000;

pub struct Table<'r> {
    rules: &'r dyn Rules,
    legend: Legend,
    pub planner: Planner,
    random: Random,
}

/// How far the boards of a reply go along a path of positions.
#[derive(PartialEq)]
enum Fit {
    No,
    Part,
    Whole,
}

impl<'r> Table<'r> {
    pub fn new(rules: &'r dyn Rules, tries: usize) -> Table<'r> {
        Table {
            rules,
            legend: Legend::new(rules),
            planner: Planner::new(tries),
            random: Random::new(2),
        }
    }

    /// Plays at least `games.start` games, and more while they show something new. `begin` starts
    /// the nth. From the third on, illegal moves are tried too.
    pub fn series<'a>(
        &mut self,
        games: Range<u64>,
        begin: &dyn Fn(u64) -> Checked<Round<'a>>,
    ) -> Checked {
        for number in 0..games.end {
            if !self.planner.begin(self.rules) && number >= games.start {
                break;
            }
            let mut round = begin(number)?;
            let game = self.play(&mut round, number >= 2, None)?;
            self.finish(&mut round, &game)?;
        }
        Ok(())
    }

    /// A program whose every ending has not been seen is not known to tell them.
    pub fn require_seen(&self, outcomes: &[Outcome]) -> Checked {
        let Some(unseen) = outcomes.iter().find(|outcome| !self.planner.has_seen(outcome.key()))
        else {
            return Ok(());
        };
        let when = unseen.when();
        Err(Mark::question(tr!(
            "The rules hold, but one ending never came. What does the program say {when}?",
            "Правила соблюдены, но одна из концовок не встретилась. Что пишет программа, {when}?"
        )))
    }

    pub fn finish(&self, round: &mut Round, game: &[Position]) -> Checked {
        let last = &game[game.len() - 1];
        let Turn::Over(outcome) = last.turn else { return Ok(()) };
        let board = self.rules.draw(last);
        round.ends(
            self.rules.endings(),
            outcome,
            tr!("The last position:\n{board}", "Последняя позиция:\n{board}"),
        )
    }

    /// Plays one game, and gives its positions. The player follows `script` while it applies.
    pub fn play(
        &mut self,
        round: &mut Round,
        tries_illegal: bool,
        script: Option<&[Position]>,
    ) -> Checked<Vec<Position>> {
        let mut game = vec![self.begin(round)];
        while game[game.len() - 1].turn == Turn::Player && game.len() < LONGEST_GAME {
            let before = game[game.len() - 1].clone();
            if tries_illegal {
                self.try_illegal(round, &before)?;
            }
            let scripted = script
                .filter(|script| script.starts_with(&game))
                .and_then(|script| script.get(game.len()));
            let after = scripted.cloned().unwrap_or_else(|| self.planner.next(self.rules, &before));
            let step = self.rules.moves(&before).into_iter().find(|step| step.to == after).unwrap();
            round.say_parts(&step.parts)?;
            let path = self.read_reply(round, &before, after)?;
            self.judge_computer(round, &path)?;
            game.extend(path);
        }
        self.planner.record(self.rules, &game);
        Ok(game)
    }

    /// Sees only that the first move and the reply to it keep the rules.
    pub fn first_move(&mut self, round: &mut Round) -> Checked {
        let start = self.begin(round);
        let step = self
            .rules
            .moves(&start)
            .into_iter()
            .find(|step| step.to.turn == Turn::Computer)
            .unwrap();
        round.say_parts(&step.parts)?;
        self.read_reply(round, &start, step.to).map(drop)
    }

    /// Follows a game in which the program moves for both sides, and gives its positions.
    pub fn watch(&mut self, round: &Round) -> Checked<Vec<Position>> {
        let mut game = vec![self.rules.start()];
        for board in self.boards(round) {
            let before = game[game.len() - 1].clone();
            if self.legend.learn(
                &board,
                &before,
                game.len() == 1 && board.iter().all(|&sign| sign == board[0]),
            ) {
                continue;
            }
            let is_over = matches!(before.turn, Turn::Over(_));
            let mut moves =
                if is_over { Vec::new() } else { successors(self.rules, &before) }.into_iter();
            let Some(after) = moves.find(|after| self.legend.learn(&board, after, false)) else {
                let before = self.rules.draw(&before);
                return Err(round.wrong(tr!(
                    "The board must be printed after every move. The next one comes of no legal \
                     move from\n{before}",
                    "Доску нужно печатать после каждого хода. Следующая не получается ни одним \
                     ходом из\n{before}"
                )));
            };
            if let Some(objection) = self.rules.objection(&before, &after) {
                return Err(self.explained(objection, &before).showing(round.dialogue()));
            }
            game.push(after);
        }
        if !matches!(game[game.len() - 1].turn, Turn::Over(_)) {
            return Err(round.unread(tr!(
                "The boards found do not reach the end of the game. Is it played out?",
                "По найденным доскам партия не доходит до конца. Доиграна ли она?"
            )));
        }
        Ok(game)
    }

    /// Learns what it can from the opening's board.
    fn begin(&mut self, round: &Round) -> Position {
        let start = self.rules.start();
        if let Some(board) = self.boards(round).last() {
            self.legend.learn(board, &start, true);
        }
        start
    }

    fn boards(&self, round: &Round) -> Vec<Grid> {
        self.rules.boards(&round.reply, round.judge.style)
    }

    /// Types one illegal move of each kind. The board must stay as it is.
    fn try_illegal(&mut self, round: &mut Round, position: &Position) -> Checked {
        let mut untried = self.rules.illegal(position);
        // A program that asks for each part of a move by itself may ask again for only one.
        while !untried.is_empty() && round.judge.style.joint != "\n" {
            let (parts, why) = self.random.pick(&untried);
            untried.retain(|(_, other)| *other != why);
            round.say_parts(&parts)?;
            let boards = self.boards(round);
            let has_changed =
                boards.last().is_some_and(|board| !self.legend.learn(board, position, false));
            if has_changed || round.has_ended() || round.offers_another_game() {
                return Err(round.wrong(must_refuse(&parts.join(round.judge.style.joint), &why)));
            }
        }
        Ok(())
    }

    /// The positions from the player's move up to the player's next turn, as the reply shows them.
    fn read_reply(
        &mut self,
        round: &Round,
        before: &Position,
        after: Position,
    ) -> Checked<Vec<Position>> {
        let boards = self.boards(round);
        let is_over = round.is_over(self.rules.endings());
        let mut has_part = false;
        for is_free in [false, true] {
            for path in self.paths(&after, is_free) {
                let mut legend = self.legend.clone();
                let fit = self.fit(&mut legend, &boards, before, &path);
                // The last board of a game may be left out.
                let last = path[path.len() - 1].turn;
                let ends_unseen = !is_free && last != Turn::Player && (is_over || path.len() == 1);
                if fit == Fit::Whole || (fit == Fit::Part && ends_unseen) {
                    self.legend = legend;
                    round.judge.follow();
                    return Ok(path);
                }
                has_part |= fit == Fit::Part;
            }
        }
        // Something that is no board may have passed for one. Only the last is sure to be meant.
        let ends_well = |path: &Vec<Position>| {
            self.fit(&mut self.legend.clone(), &boards[boards.len() - 1..], before, path)
                == Fit::Whole
        };
        if boards.len() > 1 && !has_part && self.paths(&after, false).iter().any(ends_well) {
            return Err(round.unread(tr!(
                "The last board is right, but one before it is not. Does the game go by the \
                 rules?",
                "Последняя доска верна, а одна из предыдущих — нет. По правилам ли идёт игра?"
            )));
        }
        Err(self.misfit(round, &boards, &after, has_part))
    }

    /// Every way for the computer to go on from here: by the task's choices, or by any legal move.
    fn paths(&self, from: &Position, is_free: bool) -> Vec<Vec<Position>> {
        let mut finished = Vec::new();
        let mut begun = vec![vec![from.clone()]];
        while let Some(path) = begun.pop().filter(|_| finished.len() < MOST_PATHS) {
            let last = &path[path.len() - 1];
            if last.turn != Turn::Computer {
                finished.push(path);
                continue;
            }
            let next =
                if is_free { successors(self.rules, last) } else { self.rules.choices(last) };
            begun.extend(next.into_iter().rev().map(|position| [&path[..], &[position]].concat()));
        }
        finished
    }

    /// Any board of the path may be left out or repeated. The one before the move may be shown
    /// again, and so may the first, as a key to the cells or for a new game.
    fn fit(
        &self,
        legend: &mut Legend,
        boards: &[Grid],
        before: &Position,
        path: &[Position],
    ) -> Fit {
        let mut reached = None;
        for board in boards {
            let ahead = (reached.unwrap_or(0)..path.len())
                .find(|&at| legend.learn(board, &path[at], false));
            if ahead.is_some() {
                reached = ahead;
            } else if !legend.learn(board, before, false)
                && !legend.learn(board, &self.rules.start(), false)
            {
                return Fit::No;
            }
        }
        if reached == Some(path.len() - 1) { Fit::Whole } else { Fit::Part }
    }

    /// Why no path fits the reply.
    fn misfit(&mut self, round: &Round, boards: &[Grid], after: &Position, has_part: bool) -> Mark {
        let board = self.rules.draw(after);
        let shows_move = boards.iter().any(|board| self.legend.learn(board, after, false));
        if shows_move && round.dialogue().typed.len() > 1 {
            round.judge.follow();
        }
        if boards.iter().any(|board| self.legend.is_strange(board)) {
            round.unread(tr!(
                "A board has a sign that was not understood. Does the game go by the rules?",
                "На доске есть знак, который не удалось понять. По правилам ли идёт игра?"
            ))
        } else if matches!(after.turn, Turn::Over(_)) {
            round.wrong(tr!(
                "The player's move ends the game, with this board and no other:\n{board}",
                "Ходом игрока партия заканчивается, и доска должна быть такой:\n{board}"
            ))
        } else if has_part && round.is_over(self.rules.endings()) {
            round.wrong(tr!(
                "The game is not over, but the program ends it. The board after the player's \
                 move:\n{board}",
                "Игра не окончена, а программа её заканчивает. Доска после хода игрока:\n{board}"
            ))
        } else if has_part && !shows_move {
            round.wrong(tr!(
                "The last move is legal, but the program does not show the board after \
                 it:\n{board}",
                "Последний ход разрешён правилами, а программа не показывает доску после \
                 него:\n{board}"
            ))
        } else if has_part {
            round.wrong(tr!(
                "It is the computer's turn, but the board has not changed and the program asks \
                 for the player's move. The board after the player's last:\n{board}",
                "Ходить должен компьютер, а доска не изменилась, и программа ждёт хода игрока. \
                 Доска после последнего хода игрока:\n{board}"
            ))
        } else {
            round.wrong(tr!(
                "The last board comes of no legal moves. After the player's move it must be this, \
                 and then the side whose turn it is moves:\n{board}",
                "Последняя доска не получается по правилам. После хода игрока она должна быть \
                 такой, а дальше ходит тот, чья очередь:\n{board}"
            ))
        }
    }

    fn judge_computer(&self, round: &Round, path: &[Position]) -> Checked {
        for pair in path.windows(2) {
            let Some(objection) = self.rules.objection(&pair[0], &pair[1]) else { continue };
            let objection = self.explained(objection, &pair[0]).showing(round.dialogue());
            if objection.verdict == Verdict::Wrong {
                return Err(objection);
            }
            round.judge.doubt(objection);
        }
        Ok(())
    }

    fn explained(&self, objection: Mark, position: &Position) -> Mark {
        let choices = self.rules.choices(position);
        let mut moves = self.rules.moves(position);
        moves.retain(|step| choices.contains(&step.to));
        let moves = moves.iter().map(|step| step.parts.concat()).collect::<Vec<_>>().join(", ");
        let (why, board) = (&objection.why, self.rules.draw(position));
        let why = tr!(
            "{why} Here that allows {moves}, and the computer plays another move:\n{board}",
            "{why} Здесь для этого годится {moves}, а компьютер ходит иначе:\n{board}"
        );
        Mark { why, ..objection }
    }
}
