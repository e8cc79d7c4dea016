//! Guess the number: find a secret from 1 to 100 by the answers "higher" and "lower".
//!
//! The book: section 3.2, page 29, listings 3.3 (C++) and 3.4 (Python).
//! The idea: a loop that runs until the game is over. A player who halves the range each time
//! needs seven guesses at most.

use common::{Help, ask_number, say, start, tip, tr};

fn main() {
    // Think of a number.
    let mut random = start(HELP).random();
    let secret = random.roll(1..=100);
    tell_the_rules();

    // Rust has no `do ... while`: the loop runs until `break` ends it.
    loop {
        let guess = ask_number(tr!("Your guess (1-100):", "Ваш вариант (1-100):"), 1..=100);
        if secret > guess {
            say!("My number is higher.", "Моё число больше.");
        } else if secret < guess {
            say!("My number is lower.", "Моё число меньше.");
        } else {
            say!("That is my number. You win!", "Это моё число. Вы выиграли!");
            break;
        }
    }
}

// Not in the book.

fn tell_the_rules() {
    tip(tr!(
        "I am thinking of a number. After each guess I say if it is higher or lower.",
        "Я загадал число. После каждой попытки скажу, больше оно или меньше."
    ));
}

const HELP: Help = Help {
    en: "\
Guess the number. I think of a number from 1 to 100. After each guess I tell
you whether mine is higher or lower, until you find it.

Example move: 50

Flags:",
    ru: "\
Отгадай число. Я загадываю число от 1 до 100. После каждой попытки я говорю,
больше моё число или меньше, пока вы его не найдёте.

Пример хода: 50

Флаги:",
};
