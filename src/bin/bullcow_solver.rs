//! Bulls and cows played nearly as well as it can be.
//!
//! The sequel to `bullcowComputer`, which names the first number that fits.
//! The idea: a guess is a question. It sorts the candidates into piles, one for each reply, and a
//! good guess leaves piles that are quick to finish, even if it cannot itself be the secret.
//!
//! | Word | Meaning |
//! |---|---|
//! | candidate | a number that fits all the replies so far |
//! | pile | the candidates that would give one and the same reply to a guess |
//! | total | the guesses needed to find each secret of a pile in turn, added up |
//! | lookup table | answers worked out once, so that the search need only read them |
//! | heuristic | a quick estimate that stands in for a slow, exact answer |
//! | forward pruning | searching only the guesses that the heuristic likes best |
//! | symmetry reduction | searching just one of the guesses that differ only in the digits' names |
//! | look-ahead | playing a guess out to the end, against every candidate, before making it |
//! | lower bound | a total that no play can beat |
//! | branch and bound | dropping a guess once its lower bound reaches the best total so far |

use common::{Answer, Help, Question, ask_number, explain, progress, say, spaced, start, tr};
use std::cmp::Reverse;
use std::thread;

const PLACES: usize = 4;
const DIGITS: usize = 10;
const MAX_GUESSES: u32 = 7;

/// How many guesses are played out for a pile at each depth. The last serves all deeper ones.
const WIDTHS: [usize; 3] = [3, 4, 3];
/// For the move in hand, as many guesses are played out as make this many games, within limits.
const GAMES_PER_MOVE: usize = 8000;
const MIN_WIDTH: usize = 5;
const MAX_WIDTH: usize = 80;
/// More than any real total. It marks a guess that is too slow, or no better than another.
const HOPELESS: u32 = 1_000_000;

// Numbers and replies.

/// An index into `Solver::numbers`.
type Number = usize;
type Digits = [u8; PLACES];

/// Bulls and cows in one byte. A bull is worth more than four cows, so no two replies are equal.
type Reply = u8;
const COW: Reply = 1;
const BULL: Reply = 5;
const FOUND: Reply = 4 * BULL;
/// All the other replies that can be given.
const MISSES: [Reply; 13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 15];

/// A guess that was made, and the player's reply to it.
#[derive(Clone, Copy)]
struct Clue {
    guess: Number,
    reply: Reply,
}

/// The 5040 numbers of four different digits, in rising order.
fn all_numbers() -> Vec<Digits> {
    let mut numbers = Vec::new();
    for number in 0..10_000 {
        let digits = [1000, 100, 10, 1].map(|unit| (number / unit % 10) as u8);
        let has_repeat = (1..PLACES).any(|place| digits[..place].contains(&digits[place]));
        if !has_repeat {
            numbers.push(digits);
        }
    }
    numbers
}

/// What one digit of a guess, in this place, adds to the reply.
fn share(secret: &Digits, place: usize, digit: u8) -> Reply {
    if secret[place] == digit {
        BULL
    } else if secret.contains(&digit) {
        COW
    } else {
        0
    }
}

/// A lookup table of the reply for every pair of numbers. A reply is the sum of four shares, so
/// each of its 5040 rows is the sum of four rows out of only 40.
fn reply_table(numbers: &[Digits]) -> Vec<Vec<Reply>> {
    let mut shares: [[Vec<Reply>; DIGITS]; PLACES] = Default::default();
    for place in 0..PLACES {
        for digit in 0..DIGITS {
            let row = numbers.iter().map(|secret| share(secret, place, digit as u8));
            shares[place][digit] = row.collect();
        }
    }
    let mut table = Vec::new();
    for guess in numbers {
        let mut row = vec![0; numbers.len()];
        for place in 0..PLACES {
            add_row(&mut row, &shares[place][usize::from(guess[place])]);
        }
        table.push(row);
    }
    table
}

/// The sums are too small to overflow. `wrapping_add` leaves out the check for that, and the
/// processor can then add many bytes with one instruction (vectorisation).
fn add_row(sums: &mut [Reply], row: &[Reply]) {
    for (sum, &share) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_add(share);
    }
}

struct Solver {
    numbers: Vec<Digits>,
    /// The reply for every pair of numbers, which is the same whichever of them is the secret.
    replies: Vec<Vec<Reply>>,
    /// `estimated_total` for each size of pile.
    estimates: Vec<u32>,
}

impl Solver {
    fn new() -> Solver {
        let numbers = all_numbers();
        let replies = reply_table(&numbers);
        let estimates = (0..=numbers.len()).map(estimated_total).collect();
        Solver { numbers, replies, estimates }
    }

    fn name(&self, number: Number) -> String {
        self.numbers[number].map(|digit| digit.to_string()).concat()
    }

    fn candidates(&self, clues: &[Clue]) -> Vec<Number> {
        let mut candidates: Vec<Number> = (0..self.numbers.len()).collect();
        for clue in clues {
            candidates.retain(|&secret| self.replies[clue.guess][secret] == clue.reply);
        }
        candidates
    }

    /// The piles that a guess leaves, largest first. The guess itself is in none.
    fn piles(&self, candidates: &[Number], guess: Number) -> Vec<Vec<Number>> {
        let mut piles = vec![Vec::new(); usize::from(FOUND)];
        for &secret in candidates {
            if secret != guess {
                piles[usize::from(self.replies[guess][secret])].push(secret);
            }
        }
        piles.retain(|pile| !pile.is_empty());
        piles.sort_by_key(|pile| Reverse(pile.len()));
        piles
    }
}

// Which guesses are worth a closer look.

/// The heuristic: about what total a pile of this size needs, in thousandths of a guess. A guess
/// divides a pile by a roughly constant factor, so the guesses per secret grow as a logarithm.
fn estimated_total(size: usize) -> u32 {
    let size = size as f64;
    let per_secret = if size < 2.0 { 1.0 } else { 1.25 + 0.25 * size.log2() };
    let total = size * per_secret;
    (1000.0 * total).round() as u32
}

/// How many of the candidates have each digit in each place: `uses[place][digit]`.
type DigitUses = [[u32; DIGITS]; PLACES];

/// How a guess looks before it is played out. Ratings are compared field by field; less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    estimate: u32,
    fingerprint: u32,
}

struct RatedGuess {
    rating: Rating,
    guess: Number,
}

impl Solver {
    /// Forward pruning: playing out all 5040 guesses would take too long, and the best one nearly
    /// always has one of the best estimates. This gives those guesses, `width` of them at most.
    fn promising(&self, candidates: &[Number], width: usize) -> Vec<Number> {
        if let Some(guess) = self.ideal_guess(candidates) {
            return vec![guess];
        }
        let uses = self.digit_uses(candidates);
        let mut best: Vec<RatedGuess> = Vec::new();
        let mut worst_kept = u32::MAX;
        for (guess, estimate) in self.estimate_all(candidates).into_iter().enumerate() {
            if estimate > worst_kept {
                continue;
            }
            let rating = Rating { estimate, fingerprint: self.fingerprint(guess, &uses) };
            // A guess with the rating of one that is kept already is taken for its twin.
            if let Err(index) = best.binary_search_by_key(&rating, |kept| kept.rating) {
                best.insert(index, RatedGuess { rating, guess });
                best.truncate(width);
                if best.len() == width {
                    worst_kept = best[width - 1].rating.estimate;
                }
            }
        }
        best.iter().map(|kept| kept.guess).collect()
    }

    /// A candidate that tells all the others apart, or all but two, cannot be bettered.
    fn ideal_guess(&self, candidates: &[Number]) -> Option<Number> {
        let most_replies = MISSES.len() + 1;
        if candidates.len() > most_replies + 1 {
            return None;
        }
        let variety = |guess: &Number| self.different_replies(candidates, *guess);
        let guess = candidates.iter().copied().max_by_key(variety)?;
        if variety(&guess) + 1 >= candidates.len() { Some(guess) } else { None }
    }

    fn different_replies(&self, candidates: &[Number], guess: Number) -> usize {
        // A bit for each reply.
        let mut seen = 0_u32;
        for &secret in candidates {
            seen |= 1 << self.replies[guess][secret];
        }
        seen.count_ones() as usize
    }

    /// For every guess, the estimates of its piles added up.
    fn estimate_all(&self, candidates: &[Number]) -> Vec<u32> {
        let mut totals = vec![0; self.numbers.len()];
        for reply in MISSES {
            for (total, size) in totals.iter_mut().zip(self.pile_sizes(candidates, reply)) {
                *total += self.estimates[usize::from(size)];
            }
        }
        totals
    }

    /// For every guess, the size of its pile for this reply. Most of the time is spent here.
    /// Counting for all the guesses at once runs along the rows of the table, so it is vectorised
    /// as `add_row` is. Bytes go fastest, hence the batches, each as large as a byte can count.
    fn pile_sizes(&self, candidates: &[Number], reply: Reply) -> Vec<u16> {
        let mut sizes = vec![0_u16; self.numbers.len()];
        for batch in candidates.chunks(usize::from(u8::MAX)) {
            let mut counts = vec![0_u8; self.numbers.len()];
            for &secret in batch {
                for (count, &given) in counts.iter_mut().zip(&self.replies[secret]) {
                    *count = count.wrapping_add(if given == reply { 1 } else { 0 });
                }
            }
            for (size, count) in sizes.iter_mut().zip(counts) {
                *size = size.wrapping_add(u16::from(count));
            }
        }
        sizes
    }

    fn digit_uses(&self, candidates: &[Number]) -> DigitUses {
        let mut uses = [[0; DIGITS]; PLACES];
        for &secret in candidates {
            for place in 0..PLACES {
                uses[place][usize::from(self.numbers[secret][place])] += 1;
            }
        }
        uses
    }

    /// Symmetry reduction: after 0123 the digits 4 to 9 are all alike, so 0145 and 0189 are the
    /// same question. Such twins use their digits equally often, and so get the same fingerprint.
    /// Other guesses seldom do, and a mix-up only costs the search one guess.
    fn fingerprint(&self, guess: Number, uses: &DigitUses) -> u32 {
        // The weight and the square only serve to keep different counts from giving equal sums.
        const WEIGHT: u32 = 7;
        let mut fingerprint = 0;
        for place in 0..PLACES {
            let digit = usize::from(self.numbers[guess][place]);
            let in_place = uses[place][digit];
            let anywhere: u32 = uses.iter().map(|row| row[digit]).sum();
            fingerprint += (in_place + WEIGHT * anywhere).pow(2);
        }
        fingerprint
    }
}

// The search.

/// A lower bound on a pile's total. At best one secret is found at once, 13 by the second guess
/// (one for each other reply), and all the rest by the third.
fn least_total(size: usize) -> u32 {
    let need_a_second = size.saturating_sub(1);
    let need_a_third = need_a_second.saturating_sub(MISSES.len());
    (size + need_a_second + need_a_third) as u32
}

/// Where a search stands.
#[derive(Clone, Copy)]
struct Stage {
    /// How many guesses may still be made, counting the one in hand.
    guesses_left: u32,
    /// How many guesses have been imagined before the one in hand.
    depth: usize,
}

impl Stage {
    fn next(self) -> Stage {
        Stage { guesses_left: self.guesses_left - 1, depth: self.depth + 1 }
    }

    /// One secret needs one more guess after the one in hand, and several need at least two.
    fn has_time_for(self, pile: &[Number]) -> bool {
        let needed = if pile.len() == 1 { 1 } else { 2 };
        self.guesses_left > needed
    }

    fn width(self) -> usize {
        WIDTHS[self.depth.min(WIDTHS.len() - 1)]
    }
}

/// A guess that has been played out. Plans are compared field by field; less is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Plan {
    total: u32,
    guess: Number,
}

impl Solver {
    /// Look-ahead: the candidates' total if this guess is made now, or `HOPELESS` if that is not
    /// below `bound`.
    ///
    /// Branch and bound: the total starts from the piles' lower bounds, and each in turn gives way
    /// to a real figure. It can only grow, so once it reaches `bound` the other piles can be left.
    fn play_out(&self, candidates: &[Number], guess: Number, stage: Stage, bound: u32) -> u32 {
        let piles = self.piles(candidates, guess);
        let mut total = candidates.len() as u32;
        for pile in &piles {
            total += least_total(pile.len());
        }
        for pile in &piles {
            if total >= bound || !stage.has_time_for(pile) {
                return HOPELESS;
            }
            // For one or two secrets the lower bound is exact.
            if pile.len() > 2 {
                total -= least_total(pile.len());
                total += self.best_total(pile, stage, bound - total);
            }
        }
        if total < bound { total } else { HOPELESS }
    }

    /// The least total of a pile left at this stage, or `bound` if no promising guess beats that.
    fn best_total(&self, pile: &[Number], stage: Stage, bound: u32) -> u32 {
        let mut best = bound;
        for guess in self.promising(pile, stage.width()) {
            best = best.min(self.play_out(pile, guess, stage.next(), best));
        }
        best
    }

    /// The promising guesses that finish in time, best first. They do not depend on each other,
    /// so each is played out on a thread of its own.
    fn plans(&self, candidates: &[Number], guesses_left: u32) -> Vec<Plan> {
        let width = (GAMES_PER_MOVE / candidates.len()).clamp(MIN_WIDTH, MAX_WIDTH);
        let stage = Stage { guesses_left, depth: 0 };
        let mut plans = Vec::new();
        thread::scope(|scope| {
            let mut workers = Vec::new();
            for guess in self.promising(candidates, width) {
                workers.push(scope.spawn(move || {
                    let total = self.play_out(candidates, guess, stage, HOPELESS);
                    Plan { total, guess }
                }));
            }
            for worker in workers {
                plans.push(worker.join().unwrap());
            }
        });
        plans.retain(|plan| plan.total < HOPELESS);
        plans.sort();
        plans
    }

    fn choose(&self, candidates: &[Number], guesses_made: u32) -> Number {
        // At the start all guesses are alike.
        if candidates.len() == self.numbers.len() {
            return candidates[0];
        }
        let mut guesses_left = MAX_GUESSES.saturating_sub(guesses_made).max(1);
        loop {
            let plans = self.plans(candidates, guesses_left);
            if let Some(best) = plans.first() {
                self.explain_plans(&plans, candidates.len());
                return best.guess;
            }
            // A wrong reply may have wasted guesses, and then seven may not be enough.
            guesses_left += 1;
        }
    }

    fn explain_plans(&self, plans: &[Plan], candidates: usize) {
        for plan in plans {
            let guess = self.name(plan.guess);
            let mean = f64::from(plan.total) / candidates as f64;
            explain!(
                "{guess}: guesses to go, on average: {mean:.3}",
                "{guess} — в среднем осталось ходов: {mean:.3}"
            );
        }
    }
}

// Playing every secret.

/// Plays all the candidates at once: secrets that have drawn the same replies get the same guess.
/// `found[n]` counts the secrets that are found after `n` wrong guesses.
fn play_all(solver: &Solver, candidates: &[Number], guesses_made: u32, found: &mut [u32]) {
    let guess = solver.choose(candidates, guesses_made);
    if candidates.contains(&guess) {
        found[guesses_made as usize] += 1;
    }
    let done: u32 = found.iter().sum();
    progress(tr!("Secrets played: {done}", "Проверено чисел: {done}"));
    for pile in solver.piles(candidates, guess) {
        play_all(solver, &pile, guesses_made + 1, found);
    }
}

fn print_distribution(solver: &Solver) {
    // With room to spare, for a search made too narrow to finish in seven.
    let mut found = [0; 2 * MAX_GUESSES as usize];
    play_all(solver, &solver.candidates(&[]), 0, &mut found);
    let mut total = 0;
    for (guesses, secrets) in (1..).zip(found) {
        if secrets > 0 {
            say!(
                "Secrets found on guess {guesses}: {secrets}",
                "Чисел, угаданных на {guesses}-м ходу: {secrets}"
            );
        }
        total += guesses * secrets;
    }
    say!("Guesses in all: {total}", "Всего ходов: {total}");
}

// Playing a person.

fn read_reply(answer: &mut Answer) -> Result<Reply, String> {
    let (bulls, cows) = answer.two_numbers(0..=4)?;
    if bulls + cows > 4 {
        return Err(tr!(
            "Bulls and cows add up to 4 at most.",
            "Быков и коров вместе не может быть больше четырёх."
        ));
    }
    if bulls == 3 && cows == 1 {
        return Err(tr!(
            "With three bulls there is no place for a cow.",
            "При трёх быках корове нет места."
        ));
    }
    Ok(bulls * BULL + cows * COW)
}

fn ask_reply(prompt: String) -> Reply {
    Question::new(prompt, "1 2").read(read_reply)
}

/// The clues, counted from 1, that may be the only wrong one: some number fits all the others.
fn suspects(solver: &Solver, clues: &[Clue]) -> Vec<usize> {
    let mut suspects = Vec::new();
    for index in 0..clues.len() {
        let mut others = clues.to_vec();
        others.remove(index);
        if !solver.candidates(&others).is_empty() {
            suspects.push(index + 1);
        }
    }
    suspects
}

fn report_contradiction(solver: &Solver, clues: &[Clue]) {
    say!(
        "No number fits: your answers contradict each other.",
        "Такого числа нет: ваши ответы противоречат друг другу."
    );
    for (number, clue) in (1..).zip(clues) {
        let guess = solver.name(clue.guess);
        let bulls = clue.reply / BULL;
        let cows = clue.reply % BULL;
        say!(
            "  {number}. {guess}: bulls {bulls}, cows {cows}",
            "  {number}. {guess}: быки {bulls}, коровы {cows}"
        );
    }
    let suspects = spaced(suspects(solver, clues));
    if suspects.is_empty() {
        say!("More than one of them is wrong.", "Ошибок больше одной.");
    } else {
        say!(
            "If just one is wrong, it is among these: {suspects}",
            "Если ошибка одна, ищите её в этих ответах: {suspects}"
        );
    }
}

fn correct_a_clue(solver: &Solver, clues: &mut [Clue]) {
    let prompt = tr!("Which one do you correct?", "Какой ответ вы хотите исправить?");
    let number = ask_number(prompt, 1..=clues.len());
    let clue = &mut clues[number - 1];
    let guess = solver.name(clue.guess);
    let prompt = tr!("Bulls and cows for {guess}:", "Сколько быков и коров в числе {guess}?");
    clue.reply = ask_reply(prompt);
}

fn make_a_guess(solver: &Solver, candidates: &[Number], guesses_made: u32) -> Clue {
    let count = candidates.len();
    explain!("numbers that fit: {count}", "подходящих чисел: {count}");
    let guess = solver.choose(candidates, guesses_made);
    let name = solver.name(guess);
    say!("My guess: {name}", "Мой вариант: {name}");
    let reply = ask_reply(tr!("Bulls and cows:", "Сколько быков и коров (например, 1 2)?"));
    Clue { guess, reply }
}

fn play(solver: &Solver) {
    say!("Think of a number of four different digits.", "Загадайте число из четырёх разных цифр.");
    let mut clues: Vec<Clue> = Vec::new();
    while clues.iter().all(|clue| clue.reply != FOUND) {
        let candidates = solver.candidates(&clues);
        if candidates.is_empty() {
            report_contradiction(solver, &clues);
            correct_a_clue(solver, &mut clues);
        } else {
            let clue = make_a_guess(solver, &candidates, clues.len() as u32);
            clues.push(clue);
        }
    }
    say!("That is your number. I win!", "Это ваше число. Я выиграл!");
}

fn main() {
    let flags = start(HELP);
    let solver = Solver::new();
    if flags.has("--all") {
        flags.warn_unused(&["--input"], tr!("with --all", "вместе с --all"));
        print_distribution(&solver);
    } else {
        play(&solver);
    }
}

#[cfg(test)]
#[path = "../../tests/unit/bullcow_solver.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Bulls and cows. Think of a number of four different digits; it may begin with 0.
Answer each of my guesses with two numbers: the bulls, which are right digits in
the right place, and the cows, which are right digits in the wrong place.
Answer 4 0 when I have it, which takes seven guesses at most. If your answers
contradict each other, I show which may be wrong and you can correct it.

Example move: 1 2

Flags:
  --all             play all 5040 secrets and count the guesses
  --explain         the guesses that I weigh, and how each works out",
    ru: "\
Быки и коровы. Загадайте число из четырёх разных цифр; оно может начинаться с
нуля. На каждый мой вариант отвечайте двумя числами: сколько в нём быков —
верных цифр на своих местах — и коров — верных цифр на чужих местах.
Когда я угадаю (не позже седьмого хода), ответьте 4 0. Если ответы противоречат
друг другу, я покажу, где может быть ошибка, и вы сможете её исправить.

Пример хода: 1 2

Флаги:
  --all             отгадать все 5040 чисел и сосчитать ходы
  --explain         какие ходы я сравниваю и к чему ведёт каждый",
};
