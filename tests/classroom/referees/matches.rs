//! `23matches`, and the exercises of 3.3.4.

use super::chance;
use super::judge::{Judge, Round, Style, Work, after_illegal, must_refuse};
use super::words::{Outcome, Topics};
use crate::driver::Deal;
use crate::reading::numbers;
use crate::verdict::{Checked, Mark};
use common::Random;

const ENDINGS: Topics = &["game"];
const START: i64 = 23;

/// The move that leaves 1, 5, 9 and so on, if there is one.
fn winning_take(left: i64) -> Option<i64> {
    Some((left - 1) % 4).filter(|&take| take > 0)
}

struct Table<'a> {
    round: Round<'a>,
    left: i64,
    /// The labels under which the program tells how many matches are left.
    labels: Vec<String>,
    /// The computer is allowed mistakes.
    may_err: bool,
    /// How often it had a winning move, and how often it made another.
    chances: usize,
    mistakes: usize,
}

impl<'a> Table<'a> {
    fn new(round: Round<'a>, left: i64) -> Table<'a> {
        Table { round, left, labels: Vec::new(), may_err: false, chances: 0, mistakes: 0 }
    }

    /// Plays to the end. `choose` gives the player's move from the number of matches.
    fn play(&mut self, choose: &mut dyn FnMut(i64) -> i64, tries_illegal: bool) -> Checked {
        while self.left > 0 {
            let take = choose(self.left).clamp(1, self.left.min(3));
            if !tries_illegal {
                self.exchange(take)?;
                continue;
            }
            let (illegal, why) = match self.left {
                left @ 1..3 => (left + 1, tr!("there are only {left}", "на столе их всего {left}")),
                _ => (
                    [0, 4][self.round.dialogue().typed.len() / 2 % 2],
                    tr!("one may take 1, 2 or 3", "брать можно от 1 до 3"),
                ),
            };
            self.round.say(illegal)?;
            if self.round.is_over(ENDINGS) || self.is_below_zero() {
                return Err(self.round.wrong(must_refuse(&illegal.to_string(), &why)));
            }
            after_illegal(&illegal.to_string(), &why, self.exchange(take))?;
        }
        Ok(())
    }

    fn is_below_zero(&self) -> bool {
        numbers::labelled(&self.round.reply)
            .iter()
            .any(|number| number.has_minus && self.labels.contains(&number.label))
    }

    /// The player's move and the computer's reply.
    fn exchange(&mut self, take: i64) -> Checked {
        let reply = self.round.say(take)?;
        self.left -= take;
        if self.left == 0 {
            let grounds = tr!("The player took the last match.", "Последнюю спичку взял игрок.");
            return self.round.ends(ENDINGS, Outcome::ComputerWins, grounds);
        }
        if self.left < 3 && self.is_below_zero() {
            return Err(self.round.wrong(tr!(
                "The computer takes more matches than there are.",
                "Компьютер берёт больше спичек, чем есть на столе."
            )));
        }
        let taken = self.read_take(&reply)?;
        self.judge_take(taken)?;
        self.left -= taken;
        if self.left == 0 {
            let grounds =
                tr!("The computer took the last match.", "Последнюю спичку взял компьютер.");
            return self.round.ends(ENDINGS, Outcome::PlayerWins, grounds);
        } else if !numbers::whole(&reply).contains(&taken) {
            self.round.judge.doubt(self.round.unread(tr!(
                "The computer has taken {taken}. Does the program say so?",
                "Компьютер взял {taken}. Сообщает ли об этом программа?"
            )));
        }
        Ok(())
    }

    /// How many the computer took, going by the number of matches that it says are left.
    fn read_take(&mut self, reply: &str) -> Checked<i64> {
        let (left, shown) = (self.left, numbers::labelled(reply));
        let best = winning_take(left).unwrap_or(1);
        let count_after =
            |take: i64| shown.iter().rfind(|number| number.value as i64 == left - take);
        if left <= 3 && (left == 1 || self.may_err) && self.round.is_over(ENDINGS) {
            return Ok(left);
        } else if let Some(count) =
            numbers::under(reply, &self.labels).filter(|&count| count < left)
        {
            // The label may also stand by the count before the computer's move, and only there.
            if self.may_err || count_after(best).is_none() {
                return Ok(left - count);
            }
        }
        if let Some(take) = [best, 1, 2, 3].into_iter().find(|&take| count_after(take).is_some()) {
            // A small number may be a move or a turn's number, but a large one is the count.
            if left > 12 {
                self.round.judge.follow();
                let counts = shown.iter().filter(|number| number.value as i64 == left - take);
                self.labels = counts.map(|number| number.label.clone()).collect();
            }
            return Ok(take);
        } else if left == 1 {
            return Ok(1);
        }
        let expected = left - best;
        let why = tr!(
            "The player leaves {left}, and the computer takes 1 to 3 of them (best is {best}, \
             leaving {expected}). No such count is told.",
            "После хода игрока спичек {left}, и компьютер берёт от 1 до 3 (лучше всего {best}, \
             останется {expected}). Такого остатка программа не называет."
        );
        Err(if left > 3 { self.round.wrong(why) } else { self.round.unread(why) })
    }

    fn judge_take(&mut self, taken: i64) -> Checked {
        let left = self.left;
        if !(1..=left.min(3)).contains(&taken) {
            return Err(self.round.wrong(tr!(
                "The computer takes {taken} of {left}. It too may take only 1 to 3.",
                "Компьютер берёт {taken} из {left}. Ему тоже можно брать только от 1 до 3."
            )));
        }
        match winning_take(left) {
            Some(best) if taken != best && !self.may_err => Err(self.round.wrong(tr!(
                "The computer must leave 1, 5, 9, 13... matches when it can. Of {left} it should \
                 take {best}, but takes {taken}.",
                "Компьютер должен, когда может, оставлять 1, 5, 9, 13… спичек. Из {left} нужно \
                 взять {best}, а он берёт {taken}."
            ))),
            Some(best) => {
                self.chances += 1;
                self.mistakes += usize::from(taken != best);
                Ok(())
            }
            // Where all moves lose, the book's single match will do, and so will a random number.
            None if taken == 1 || self.may_err || !self.round.dialogue().draws.is_empty() => Ok(()),
            None => {
                self.round.judge.doubt(self.round.unread(tr!(
                    "With no winning move the book's computer takes 1, and this one takes \
                     {taken}. Do you accept that?",
                    "Когда выигрышного хода нет, в книге компьютер берёт 1, а здесь — {taken}. \
                     Принимаете ли вы это?"
                )));
                Ok(())
            }
        }
    }
}

/// Games that the player wins and loses, and two with illegal moves. `sit` begins the nth.
fn play_games<'a>(sit: &dyn Fn(u64) -> Checked<Table<'a>>) -> Checked {
    let mut random = Random::new(1);
    let mut best = |left| winning_take(left).unwrap_or(1);
    sit(0)?.play(&mut |_| 1, false)?;
    sit(1)?.play(&mut best, false)?;
    sit(2)?.play(&mut |_| 3, false)?;
    for game in 3..8 {
        // Perfect play and then one slip leaves the computer each of its winning moves.
        let slip_below = [4, 4, 8, 12, 24][game as usize - 3];
        sit(game)?.play(
            &mut |left| if left > slip_below { best(left) } else { random.roll(1..=3) },
            false,
        )?;
    }
    sit(8)?.play(&mut |_| 2, true)?;
    sit(9)?.play(&mut best, true)
}

fn from_23<'a>(round: Round<'a>) -> Checked<Table<'a>> {
    let shown = numbers::whole(&round.reply);
    if let Some(other) =
        shown.iter().find(|&&number| number > 9).filter(|_| !shown.contains(&START))
    {
        // Whether the number is the count shows in the reply to a move.
        let other = *other;
        let mut table = Table { may_err: true, ..Table::new(round, other) };
        table.exchange(1)?;
        return Err(table.round.wrong(tr!(
            "The game starts with {START} matches, but here with {other}.",
            "Игра начинается с {START} спичек, а здесь их {other}."
        )));
    }
    Ok(Table::new(round, START))
}

pub fn game(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| play_games(&|game| from_23(judge.start(Deal::seeded(game))?)))
}

/// 3.3.4/1.
pub fn random_start(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        let what = tr!("The number of matches at the start", "Число спичек в начале игры");
        let Some(labels) = chance::label_in_opening(judge)? else {
            let mut table = from_23(judge.start(Deal::seeded(0))?)?;
            table.exchange(1)?;
            return Err(chance::always(&what, START).showing(table.round.dialogue()));
        };
        let start = |deal: Deal| -> Checked<(i64, Round)> {
            let round = judge.start(deal)?;
            match numbers::under(&round.reply, &labels) {
                Some(count) => Ok((count, round)),
                None => Err(round.unread(tr!(
                    "How many matches does it start with?",
                    "Сколько спичек в начале игры?"
                ))),
            }
        };
        play_games(&|game| {
            start(Deal::seeded(game)).map(|(count, round)| Table::new(round, count))
        })?;
        chance::covers(judge, 10..=100, what, &start)
    })
}

/// 3.3.4/2. A computer that starts leaves 21.
pub fn who_starts(work: &Work) -> Checked {
    const RUNS: u64 = 240;
    work.judge(&Style::PLAIN, |judge| {
        let mut seeds = [Vec::new(), Vec::new()];
        for seed in 0..RUNS {
            let round = judge.start(Deal::seeded(seed))?;
            let has_moved =
                numbers::whole(&round.reply).iter().any(|left| (20..START).contains(left));
            seeds[usize::from(has_moved)].push(seed);
        }
        let sit = |seed: u64| -> Checked<Table> {
            let mut table = from_23(judge.start(Deal::seeded(seed))?)?;
            let opening = table.round.reply.clone();
            if numbers::whole(&opening).iter().any(|left| (20..START).contains(left)) {
                let taken = table.read_take(&opening)?;
                table.judge_take(taken)?;
                table.left -= taken;
            }
            Ok(table)
        };
        for seeds in seeds.iter().filter(|seeds| !seeds.is_empty()) {
            play_games(&|game| sit(seeds[game as usize % seeds.len()]))?;
        }
        chance::is_seeded(judge)?;
        // A fair lot gives 120, give or take 8.
        let starts = seeds[1].len();
        let why = tr!(
            "The lot must be fair, but the computer starts in {starts} games of {RUNS}.",
            "Жребий должен быть честным, а компьютер начинает в {starts} партиях из {RUNS}."
        );
        match starts.abs_diff(RUNS as usize / 2) {
            0..=24 => Ok(()),
            25..=38 => Err(Mark::question(why + &tr!(" Is it?", " Честный ли он?"))),
            _ => Err(judge.start(Deal::seeded(0))?.wrong(why)),
        }
    })
}

/// 3.3.4/3.
pub fn levels(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        let sit = |level: u64, seed: u64| -> Checked<Table> {
            let mut round = judge.start(Deal::seeded(seed))?;
            if numbers::whole(&round.say(level)?).iter().any(|left| (17..START).contains(left)) {
                judge.follow();
                return Err(round.wrong(tr!(
                    "The first line of input is the level, but the program takes it for a move.",
                    "Первая строка ввода — это уровень, а программа приняла её за ход."
                )));
            }
            Ok(Table { may_err: level < 3, ..Table::new(round, START) })
        };
        play_games(&|game| sit(3, game))?;
        let (easy, middling) =
            (mistakes(judge, &|seed| sit(1, seed))?, mistakes(judge, &|seed| sit(2, seed))?);
        if easy <= middling {
            judge.doubt(Mark::question(tr!(
                "The computer errs in {easy}% of its moves on level 1, and in {middling}% on \
                 level 2. Is level 1 really the easier?",
                "На уровне 1 компьютер ошибается в {easy}% ходов, а на уровне 2 — в {middling}%. \
                 Действительно ли первый уровень легче?"
            )));
        }
        chance::is_seeded(judge)
    })
}

/// The share of the computer's winning moves that it lets slip, in per cent.
fn mistakes<'a>(judge: &Judge, sit: &dyn Fn(u64) -> Checked<Table<'a>>) -> Checked<usize> {
    let mut random = Random::new(2);
    let (mut chances, mut mistakes) = (0, 0);
    for seed in 0..50 {
        let mut table = sit(seed)?;
        table.play(&mut |_| random.roll(1..=3), false)?;
        chances += table.chances;
        mistakes += table.mistakes;
    }
    if mistakes == 0 {
        judge.follow();
        let mut table = sit(0)?;
        table.play(&mut |_| 1, false)?;
        return Err(table.round.wrong(tr!(
            "On levels 1 and 2 the computer must sometimes err. On this one it never does \
             (chances: {chances}).",
            "На уровнях 1 и 2 компьютер должен иногда ошибаться. На этом он не ошибся ни разу \
             (случаев: {chances})."
        )));
    }
    Ok(100 * mistakes / chances)
}
