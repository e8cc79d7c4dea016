//! Guess the number: find a secret from 1 to 100 by the answers "higher" and "lower".
//!
//! Chapter 3 of the book: `guessnumber.cpp`, `guessnumber.py`.
//! The idea: a loop that runs until the game is over. A player who halves the range each time
//! needs seven guesses at most.

use common::{Help, ask_number, say, start, tr};

fn main() {
    let secret = start(HELP).random().roll(1..=100);
    loop {
        let guess = ask_number(tr!("Your guess (1-100):", "Ваша догадка (1-100):"), 1..=100);
        if secret > guess {
            say!("My number is higher.", "Моё число больше.");
        } else if secret < guess {
            say!("My number is lower.", "Моё число меньше.");
        } else {
            say!("That is my number. You win!", "Это моё число. Победа за вами!");
            break;
        }
    }
}

const HELP: Help = Help {
    en: "\
Guess the number. I think of a number from 1 to 100. After each guess I tell
you whether mine is higher or lower, until you find it.

Example move: 50

Flags:",
    ru: "\
Угадай число. Я загадываю число от 1 до 100. После каждой догадки я говорю,
больше моё число или меньше, пока вы его не найдёте.

Пример хода: 50

Флаги:",
};
