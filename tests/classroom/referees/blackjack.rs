//! `blackjack`, and exercises 4.2.7/2 and /3. Whose a card is follows from when it first appears.

use super::chance;
use super::judge::{Judge, Round, Style, Work};
use super::words::{Outcome, Topics};
use crate::driver::Deal;
use crate::reading::cards::{self, Card};
use crate::reading::numbers;
use crate::verdict::Checked;
use std::collections::VecDeque;

const ENDINGS: Topics = &["cards", "game"];
const MAX: i64 = 21;
const ROUNDS: u64 = 100;

#[derive(Clone, Copy, PartialEq)]
enum Rules {
    Book,
    BothTotals,
    WholeDeck,
}

/// With every ace as 1.
fn low_total(hand: &[Card]) -> i64 {
    hand.iter().map(|card| i64::from(card.rank.min(10))).sum()
}

fn has_ace(hand: &[Card]) -> bool {
    hand.iter().any(|card| card.rank == 1)
}

fn total(hand: &[Card]) -> i64 {
    let low = low_total(hand);
    if has_ace(hand) && low + 10 <= MAX { low + 10 } else { low }
}

/// A card at its first appearance.
struct Dealt {
    card: Card,
    /// How many cards its line has.
    company: usize,
    /// The numbers from its line up to the next line with a new card.
    numbers: Vec<i64>,
}

struct Table<'a> {
    round: Round<'a>,
    rules: Rules,
    seen: Vec<Card>,
    /// The new cards that the rules have not yet called for.
    fresh: VecDeque<Dealt>,
    /// The numbers of the latest reply, its cards aside.
    numbers: Vec<i64>,
}

impl<'a> Table<'a> {
    fn new(round: Round<'a>, rules: Rules) -> Checked<Table<'a>> {
        let mut table =
            Table { round, rules, seen: Vec::new(), fresh: VecDeque::new(), numbers: Vec::new() };
        table.read()?;
        Ok(table)
    }

    fn read(&mut self) -> Checked {
        self.numbers.clear();
        let mut latest = 0..0;
        for line in self.round.reply.lines() {
            let (cards, rest) = cards::on_line(line);
            let first_new = self.fresh.len();
            for (index, &card) in cards.iter().enumerate() {
                if cards[..index].contains(&card) {
                    return Err(self.twice(card));
                } else if !self.seen.contains(&card) {
                    self.seen.push(card);
                    self.fresh.push_back(Dealt { card, company: cards.len(), numbers: Vec::new() });
                }
            }
            if self.fresh.len() > first_new {
                latest = first_new..self.fresh.len();
            }
            let numbers = numbers::whole(&rest);
            self.fresh.range_mut(latest.clone()).for_each(|dealt| dealt.numbers.extend(&numbers));
            self.numbers.extend(numbers);
        }
        Ok(())
    }

    fn twice(&self, card: Card) -> crate::verdict::Mark {
        self.round.wrong(tr!(
            "The deck has one of each card, but {card} is dealt twice.",
            "В колоде каждая карта одна, а {card} сдана дважды."
        ))
    }

    /// The next card, or `None` if the deck has run out in a game that goes on till it does.
    fn draw(&mut self, hand: &mut Vec<Card>, why: String) -> Checked<Option<Dealt>> {
        if let Some(dealt) = self.fresh.pop_front() {
            hand.push(dealt.card);
            return Ok(Some(dealt));
        } else if self.rules == Rules::WholeDeck && self.round.has_ended() && self.seen.len() >= 32
        {
            return Ok(None);
        }
        Err(self.round.wrong(tr!(
            "{why}, but no new card is shown. No card may come twice.",
            "{why}, а новой карты не видно. Повторяться карты не должны."
        )))
    }

    fn check_total(&self, hand: &[Card], shown: &[i64], is_last_word: bool) -> Checked {
        let (cards, low, total) = (common::spaced(hand), low_total(hand), total(hand));
        if !self.numbers.contains(&total) {
            return Err(self.round.wrong(tr!(
                "The hand {cards} counts {total}, and that is not told. A picture counts 10, and \
                 one ace 11 if that keeps the hand within 21.",
                "В руке {cards} очков: {total}, а программа этого не пишет. Картинка стоит 10, а \
                 один туз — 11, если с ним выходит не больше 21."
            )));
        } else if self.rules != Rules::BothTotals || !has_ace(hand) {
            return Ok(());
        }
        if low != total && !numbers::has_all(shown, &[low, total]) {
            return Err(self.round.wrong(tr!(
                "After the hand {cards} both totals must be told: {low} and {total}.",
                "После карт {cards} нужно назвать обе суммы: {low} и {total}."
            )));
        } else if low == total && is_last_word && shown.contains(&(low + 10)) {
            return Err(self.round.wrong(tr!(
                "The hand {cards} has one total, {low}: the other is over 21.",
                "У карт {cards} одна сумма, {low}: вторая больше 21."
            )));
        }
        Ok(())
    }

    /// The dealer's card and the player's two, whichever hand is shown first.
    fn first_cards(&mut self) -> Checked<Option<[Vec<Card>; 2]>> {
        let mut cards = Vec::new();
        let mut dealt = Vec::new();
        for _ in 0..3 {
            let why = tr!(
                "The dealer gets one card and the player two",
                "Дилер получает одну карту, а игрок две"
            );
            let Some(next) = self.draw(&mut cards, why)? else { return Ok(None) };
            dealt.push(next);
        }
        let (dealer, player) = match [0, 1, 2].map(|index| dealt[index].company) {
            [1, 2, 2] => (0, 1),
            [2, 2, 1] => (2, 0),
            _ => {
                return Err(self.round.unread(tr!(
                    "The two hands could not be told apart. Does the game go by the rules?",
                    "Не удалось понять, где чьи карты. По правилам ли идёт игра?"
                )));
            }
        };
        let hands = [vec![cards[dealer]], cards[player..player + 2].to_vec()];
        self.check_total(&hands[1], &dealt[player].numbers, false)?;
        self.round.judge.follow();
        if self.rules == Rules::BothTotals {
            self.check_total(&hands[0], &dealt[dealer].numbers, false)?;
        }
        Ok(Some(hands))
    }

    /// The player draws while under `stand_at`. `None` if the cards ran out.
    fn play(&mut self, stand_at: i64) -> Checked<Option<(Outcome, String)>> {
        let Some([mut dealer, mut player]) = self.first_cards()? else { return Ok(None) };
        while total(&player) < MAX {
            self.no_more_cards()?;
            if self.rules == Rules::WholeDeck && self.round.has_ended() && self.seen.len() == 52 {
                return Ok(None);
            }
            let draws = total(&player) < stand_at;
            self.round.answer(draws)?;
            self.read()?;
            if !draws {
                break;
            }
            let why = tr!("The player asks for a card", "Игрок просит карту");
            let Some(dealt) = self.draw(&mut player, why)? else { return Ok(None) };
            self.check_total(&player, &dealt.numbers, total(&player) < MAX)?;
        }
        while total(&player) < MAX && (dealer.len() == 1 || total(&dealer) <= total(&player)) {
            let why = tr!(
                "The dealer draws at least once, and on until ahead of the player",
                "Дилер берёт хотя бы одну карту и тянет, пока не обгонит игрока"
            );
            if self.draw(&mut dealer, why)?.is_none() {
                return Ok(None);
            }
        }
        if dealer.len() > 1 {
            self.check_total(&dealer, &self.numbers, false)?;
        }
        let (yours, mine) = (total(&player), total(&dealer));
        let grounds = tr!(
            "The player has {yours}, and the dealer {mine}.",
            "У игрока {yours}, у дилера {mine}."
        );
        let player_wins = yours <= MAX && (mine > MAX || mine <= yours);
        Ok(Some((if player_wins { Outcome::PlayerWins } else { Outcome::ComputerWins }, grounds)))
    }

    fn no_more_cards(&self) -> Checked {
        let Some(Dealt { card, .. }) = self.fresh.front() else { return Ok(()) };
        Err(self.round.wrong(tr!(
            "{card} is one card too many. The player draws only when asking. The dealer draws \
             only if the player stands under 21, and stops once ahead.",
            "Карта {card} лишняя. Игрок получает карту, только когда просит. Дилер тянет, \
             только если игрок остановился, не набрав 21, и лишь пока не обгонит его."
        )))
    }
}

fn single_rounds(judge: &Judge, rules: Rules) -> Checked {
    let mut first_cards = Vec::new();
    for seed in 0..ROUNDS {
        let mut table = Table::new(judge.start(Deal::seeded(seed))?, rules)?;
        let (outcome, grounds) = table.play([17, 12, 21, 19][seed as usize % 4])?.unwrap();
        table.no_more_cards()?;
        table.round.ends(ENDINGS, outcome, grounds)?;
        first_cards.push(table.seen[0]);
        if seed + 1 == ROUNDS && first_cards.iter().all(|card| *card == first_cards[0]) {
            return Err(table.round.wrong(tr!(
                "The cards must be dealt at random, but every game begins with the same.",
                "Карты сдаются случайно, а здесь каждая партия начинается с одной и той же."
            )));
        }
    }
    chance::is_seeded(judge)
}

pub fn game(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| single_rounds(judge, Rules::Book))
}

/// 4.2.7/2.
pub fn both_totals(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| single_rounds(judge, Rules::BothTotals))
}

/// 4.2.7/3.
pub fn whole_deck(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        for seed in 0..20 {
            let mut table = Table::new(judge.start(Deal::seeded(seed))?, Rules::WholeDeck)?;
            let (mut won, mut lost) = (0, 0);
            while let Some((outcome, _)) = table.play(16)? {
                *if outcome == Outcome::PlayerWins { &mut won } else { &mut lost } += 1;
                if table.fresh.is_empty() && table.round.has_ended() && table.seen.len() < 32 {
                    return Err(table.round.wrong(tr!(
                        "The rounds must go on until 20 cards or fewer are left.",
                        "Раунды должны идти, пока в колоде не останется 20 карт или меньше."
                    )));
                }
            }
            let last = &table.numbers[table.numbers.len().saturating_sub(5)..];
            if !last
                .iter()
                .skip_while(|&&number| number != won)
                .skip(1)
                .any(|&number| number == lost)
            {
                return Err(table.round.wrong(tr!(
                    "At the end the rounds won must be told: the player's {won}, then the \
                     dealer's {lost}.",
                    "В конце нужно назвать число побед: сначала игрока ({won}), потом дилера \
                     ({lost})."
                )));
            }
        }
        chance::is_seeded(judge)
    })
}
