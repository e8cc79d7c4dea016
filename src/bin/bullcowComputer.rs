//! Bulls and cows: the computer guesses the player's number.
//!
//! The book: section 6.2, page 141, listings 6.5 (C++) and 6.6 (Python).
//! The variant: four different digits, and the first may be 0.
//! The idea: brute force can look clever. Name the smallest number that agrees with every answer.

use common::{Help, Question, explain, explaining, say, start, tip, tr};

/// A guess and the player's answer to it.
struct Bulcow {
    guess: String,
    answer: i32, // 10 * bulls + cows, so 12 is one bull and two cows
}

/// The answer that `guess` gets from a player who has thought of `secret`.
fn count_bulls_cows(secret: &str, guess: &str) -> i32 {
    // Rust has no `guess[i]` for a string, but has it for the string's bytes. A digit is one byte.
    let secret_digits = secret.as_bytes();
    let guess_digits = guess.as_bytes();
    let mut bulls = 0;
    let mut cows = 0;
    for i in 0..4 {
        if guess_digits[i] == secret_digits[i] {
            // The right digit in the right place.
            bulls += 1;
        } else if secret_digits.contains(&guess_digits[i]) {
            // The right digit in a wrong place.
            cows += 1;
        }
    }
    bulls * 10 + cows
}

/// Are all the digits different?
fn check(number: &str) -> bool {
    let digits = number.as_bytes();
    for i in 0..4 {
        let later_digits = &digits[i + 1..];
        if later_digits.contains(&digits[i]) {
            return false;
        }
    }
    true
}

/// The smallest number that could still be the secret.
fn generate(guesses: &Vec<Bulcow>) -> Option<String> {
    for number in 100..=9999 {
        // Write it with four digits: 123 becomes "0123".
        let candidate = format!("{number:04}");
        if !check(&candidate) {
            continue;
        }
        // Suppose that it is the secret. Would every guess have got the answer that it did?
        let mut fits = true;
        for earlier in guesses {
            if count_bulls_cows(&candidate, &earlier.guess) != earlier.answer {
                fits = false;
            }
        }
        if fits {
            return Some(candidate);
        }
    }
    // No number fits. The book returns "9999" here, and goes on guessing it for ever.
    None
}

/// Asks until the answer is a possible one.
fn read_bulls_cows() -> i32 {
    let prompt = tr!("Bulls and cows:", "Сколько быков и коров (например, 1 2)?");
    let question = Question::new(prompt, "1 2");
    loop {
        let (bulls, cows) = question.two_numbers(0..=4);
        if bulls + cows <= 4 {
            return bulls * 10 + cows;
        }
        question.refuse(tr!(
            "Bulls and cows add up to 4 at most.",
            "Быков и коров вместе не может быть больше четырёх."
        ));
    }
}

fn save(guesses: &mut Vec<Bulcow>, guess: String, answer: i32) {
    guesses.push(Bulcow { guess, answer });
}

fn main() {
    start(HELP);
    say!("Think of a number of four different digits.", "Загадайте число из четырёх разных цифр.");
    tell_how_to_answer();
    let mut guesses = Vec::new();
    loop {
        // Name a number that fits all the answers so far.
        let guess = match generate(&guesses) {
            Some(number) => number,
            None => {
                print_contradiction(&guesses);
                break;
            }
        };
        explain_guess(&guesses);
        say!("My guess: {guess}", "Мой вариант: {guess}");

        // Four bulls end the game. Any other answer is one more clue.
        let answer = read_bulls_cows();
        if answer == 40 {
            say!("That is your number. I win!", "Это ваше число. Я выиграл!");
            break;
        }
        save(&mut guesses, guess, answer);
    }
}

// Not in the book.

/// Tells a person at a terminal what to type.
fn tell_how_to_answer() {
    tip(tr!(
        "A bull is a right digit in its place, and a cow a right digit out of place.",
        "Бык — верная цифра на своём месте, корова — верная цифра на чужом месте."
    ));
    tip(tr!(
        "Answer with two numbers, bulls first. When I have it, answer 4 0.",
        "Отвечайте двумя числами: сначала быки, потом коровы. Если я угадал — 4 0."
    ));
}

/// `--explain` lists the numbers that fit when there are no more than this.
const MAX_LISTED: usize = 100;
const NUMBERS_IN_A_LINE: usize = 15;

/// Under `--explain`, shows what the latest answer has done to the numbers that fit.
fn explain_guess(guesses: &Vec<Bulcow>) {
    if !explaining() {
        return;
    }
    explain_fall(guesses);
    let numbers = all_that_fit(guesses);
    let count = numbers.len();
    explain!(
        "numbers that fit: {count}; I take the smallest",
        "подходящих чисел: {count}; беру наименьшее"
    );
    if count <= MAX_LISTED {
        for line in numbers.chunks(NUMBERS_IN_A_LINE) {
            explain!("  {}", line.join(" "));
        }
    } else if guesses.is_empty() {
        explain!(
            "I will list them when {MAX_LISTED} or fewer are left",
            "выпишу их, когда останется не больше {MAX_LISTED}"
        );
    }
}

/// Goes through the numbers as `generate` does, but does not stop at the first that fits.
fn all_that_fit(guesses: &[Bulcow]) -> Vec<String> {
    let mut numbers = Vec::new();
    for number in 100..=9999 {
        let candidate = format!("{number:04}");
        let mut fits = check(&candidate);
        for earlier in guesses {
            if count_bulls_cows(&candidate, &earlier.guess) != earlier.answer {
                fits = false;
            }
        }
        if fits {
            numbers.push(candidate);
        }
    }
    numbers
}

/// The last number that `generate` passes over only because of the latest answer.
fn last_to_fall(guesses: &[Bulcow]) -> Option<String> {
    let (latest, older) = guesses.split_last()?;
    let mut fallen = None;
    for candidate in all_that_fit(older) {
        if count_bulls_cows(&candidate, &latest.guess) == latest.answer {
            break;
        }
        fallen = Some(candidate);
    }
    fallen
}

/// Shows the inner loop of `generate` at work on one number that fails.
fn explain_fall(guesses: &[Bulcow]) {
    let Some(candidate) = last_to_fall(guesses) else {
        return;
    };
    explain!("could your number be {candidate}?", "может быть, загадано {candidate}?");
    for earlier in guesses {
        let guess = &earlier.guess;
        let supposed = as_typed(count_bulls_cows(&candidate, guess));
        let real = as_typed(earlier.answer);
        if supposed == real {
            explain!(
                "  to {guess} you would say {supposed}, and so you did",
                "  на {guess} вы ответили бы {supposed} — так и было"
            );
        } else {
            explain!(
                "  to {guess} you would say {supposed}, but you said {real}: {candidate} is out",
                "  на {guess} вы ответили бы {supposed}, а ответили {real}: {candidate} не подходит"
            );
        }
    }
}

/// An answer as the player types it: 12 becomes "1 2".
fn as_typed(answer: i32) -> String {
    format!("{} {}", answer / 10, answer % 10)
}

/// Lists the answers, so that the player can look for the wrong one.
fn print_contradiction(guesses: &Vec<Bulcow>) {
    if explaining() {
        explain_fall(guesses);
    }
    say!(
        "No number fits: your answers contradict each other.",
        "Такого числа нет: ваши ответы противоречат друг другу."
    );
    for earlier in guesses {
        let bulls = earlier.answer / 10;
        let cows = earlier.answer % 10;
        say!(
            "  {}: bulls {bulls}, cows {cows}",
            "  {}: быки {bulls}, коровы {cows}",
            earlier.guess
        );
    }
}

#[cfg(test)]
#[path = "../../tests/unit/bullcowComputer.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Bulls and cows. Think of a number of four different digits; it may begin with 0.
Answer each of my guesses with two numbers: the bulls, which are right digits in
the right place, and the cows, which are right digits in the wrong place.
Answer 4 0 when I have it.

Example move: 1 2

Flags:
  --explain         count the numbers that fit your answers, list them when 100
                    or fewer are left, and show why one of the others is out",
    ru: "\
Быки и коровы. Загадайте число из четырёх разных цифр; оно может начинаться с
нуля. На каждый мой вариант отвечайте двумя числами: сколько в нём быков —
верных цифр на своих местах — и коров — верных цифр на чужих местах.
Когда я угадаю, ответьте 4 0.

Пример хода: 1 2

Флаги:
  --explain         считать подходящие числа, выписывать их, если их не больше
                    100, и показывать на примере, почему отпадают остальные",
};
