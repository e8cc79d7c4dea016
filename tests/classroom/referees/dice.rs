//! `dice`, and exercise 3.1.3/1.

use super::chance;
use super::judge::{Judge, Round, Style, Work};
use super::words::{Outcome, Topics};
use crate::driver::Deal;
use crate::reading::numbers;
use crate::verdict::{Checked, Mark};
use std::collections::HashSet;

const ENDINGS: Topics = &["dice", "guess", "game"];
const COINS: i64 = 100;
const PRIZE: i64 = 5;

fn the_roll() -> String {
    tr!("The number on the die", "Число на кубике")
}

fn outcome(bet: i64, roll: i64) -> (Outcome, String) {
    let grounds =
        tr!("The bet is {bet}, and the roll is {roll}.", "Ставка — {bet}, выпало {roll}.");
    (if bet == roll { Outcome::PlayerWins } else { Outcome::ComputerWins }, grounds)
}

fn bet_on<'a>(judge: &'a Judge, deal: Deal, bet: i64) -> Checked<Round<'a>> {
    let mut round = judge.start(deal)?;
    round.say(bet)?;
    Ok(round)
}

pub fn game(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        let labels = labels_of_the_roll(judge)?;
        // The book names the roll only after a loss, so a reply without one is a win.
        let play = |deal: Deal, bet: i64| -> Checked<(i64, Round)> {
            let round = bet_on(judge, deal, bet)?;
            Ok((numbers::under(&round.reply, &labels).unwrap_or(bet), round))
        };
        chance::covers(judge, 1..=6, the_roll(), &|deal| play(deal, 3))?;
        let mut faces = HashSet::new();
        for seed in 0..30 {
            if seed >= 4 && faces.len() == 6 {
                break;
            }
            faces.extend(every_bet(|bet| play(Deal::seeded(seed), bet))?);
        }
        if let Some(face) = (1..=6).find(|face| !faces.contains(face)) {
            let why =
                tr!("{face} never came up. Can it?", "{face} не выпало ни разу. Может ли выпасть?");
            judge.doubt(Mark::question(why));
        }
        Ok(())
    })
}

/// The roll is a number that takes many values while the bet stays the same. A prize or a balance
/// takes only two.
fn labels_of_the_roll(judge: &Judge) -> Checked<Vec<String>> {
    let mut replies = Vec::new();
    for deal in chance::some_deals(14) {
        replies.push(bet_on(judge, deal, 3)?.reply.clone());
    }
    let values = |label: &String| {
        HashSet::<_>::from_iter(
            replies.iter().filter_map(|reply| numbers::under(reply, std::slice::from_ref(label))),
        )
    };
    let mut labels = numbers::varying(&replies);
    labels.retain(|label| values(label).len() > 2);
    let round = bet_on(judge, Deal::seeded(0), 3)?;
    if round.is_over(ENDINGS) {
        judge.follow();
    }
    if !labels.is_empty() {
        return Ok(labels);
    } else if round.dialogue().draws.iter().all(|draw| draw.count == 1)
        && replies.iter().all(|reply| *reply == round.reply)
    {
        return Err(round.wrong(tr!(
            "The die is not rolled: the same bet ends in the same way every time.",
            "Кубик не бросается: одна и та же ставка всегда кончается одинаково."
        )));
    }
    Err(round.unread(tr!(
        "The number rolled was not found in the reply. Is it told, and is the result right?",
        "В ответе не нашлось выпавшего числа. Названо ли оно и верен ли итог?"
    )))
}

/// Makes each of the six bets on one deal, and gives the rolls.
fn every_bet<'a>(play: impl Fn(i64) -> Checked<(i64, Round<'a>)>) -> Checked<HashSet<i64>> {
    let mut rounds = Vec::new();
    for bet in 1..=6 {
        let (roll, round) = play(bet)?;
        rounds.push((bet, roll, round));
    }
    let is_dealt = !rounds[0].2.dialogue().draws.is_empty();
    let lost = rounds.iter().find(|(bet, roll, _)| bet != roll).map(|(_, roll, _)| *roll);
    let mut rolls = HashSet::new();
    for (bet, shown, round) in &mut rounds {
        // The same draws give the same roll, even where the program does not show it.
        let roll = if is_dealt && shown == bet { lost.unwrap_or(*shown) } else { *shown };
        let (outcome, grounds) = outcome(*bet, roll);
        round.ends(ENDINGS, outcome, grounds)?;
        rolls.insert(roll);
    }
    Ok(rolls)
}

/// 3.1.3/1.
pub fn several_bets(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        let labels = labels_of_the_roll(judge)?;
        let mut wins = 0;
        for seed in 0..6 {
            wins += run_of_bets(judge.start(Deal::seeded(seed))?, &labels)?;
        }
        // Of 180 fair bets, 30 win on average.
        if !(8..=58).contains(&wins) {
            return Err(bet_on(judge, Deal::seeded(0), 3)?.unread(tr!(
                "Is a fair die rolled for each bet? Of 180 bets, {wins} won.",
                "Честно ли бросается кубик? Из 180 ставок выиграло: {wins}."
            )));
        }
        chance::covers(judge, 1..=6, the_roll(), &|deal| {
            let round = bet_on(judge, deal, 3)?;
            Ok((numbers::under(&round.reply, &labels).unwrap_or(3), round))
        })
    })
}

/// Bets thirty times and leaves. Gives the number of bets won.
fn run_of_bets(mut round: Round, labels: &[String]) -> Checked<usize> {
    let mut coins = COINS;
    let mut wins = 0;
    let mut rolls = HashSet::new();
    for bet in (1..=6).cycle().take(30) {
        let reply = round.say(bet)?;
        let shown = numbers::whole(&reply);
        if round.has_ended() || [coins + PRIZE, coins - 1].iter().any(|sum| shown.contains(sum)) {
            round.judge.follow();
        }
        let roll = numbers::under(&reply, labels).unwrap_or(bet);
        let (outcome, grounds) = outcome(bet, roll);
        coins += if bet == roll { PRIZE } else { -1 };
        if !shown.contains(&coins) {
            return Err(round.wrong(tr!(
                "After each bet the number of coins must be told: {COINS} at first, {PRIZE} more \
                 for a win, one less for a loss. Here it is {coins}. {grounds}",
                "После каждой ставки нужно назвать число монет: вначале их {COINS}, выигрыш даёт \
                 {PRIZE}, проигрыш отнимает одну. Здесь должно быть {coins}. {grounds}"
            )));
        }
        round.tells(ENDINGS, outcome, &reply, grounds);
        wins += usize::from(bet == roll);
        rolls.insert(roll);
    }
    if rolls.len() == 1 {
        return Err(round.wrong(tr!(
            "The die must be rolled anew for each bet.",
            "Для каждой ставки кубик нужно бросать заново."
        )));
    }
    let farewell = round.say(0)?;
    if !round.has_ended()
        && !round.offers_another_game()
        && round.say("").is_ok()
        && !round.has_ended()
    {
        return Err(round.wrong(tr!("0 must end the game.", "Ставка 0 должна заканчивать игру.")));
    } else if numbers::whole(&farewell).contains(&(coins - 1)) && coins - 1 != COINS {
        round.judge.doubt(round.unread(tr!(
            "0 is no bet, and {coins} coins are left. Does the program agree?",
            "0 — не ставка, и монет остаётся {coins}. Так ли у программы?"
        )));
    }
    Ok(wins)
}
