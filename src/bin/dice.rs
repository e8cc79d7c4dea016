//! Dice: bet on a number, then roll one die.
//!
//! The book: section 3.1, page 26, listings 3.1 (C++) and 3.2 (Python).
//! The idea: input, a random number and a branch are already a game.

use common::{Help, ask_number, say, start, tip, tr};

fn main() {
    // `random` gives new numbers in every run.
    let mut random = start(HELP).random();
    tell_the_rules();
    let guess = ask_number(tr!("Your bet (1-6):", "Ваша ставка (1-6):"), 1..=6);

    // Roll the die, and see whether the bet has won.
    let dice = random.roll(1..=6);
    if dice == guess {
        say!("The die shows {dice}. You win!", "На кубике {dice}. Вы выиграли!");
    } else {
        say!("The die shows {dice}. I win!", "На кубике {dice}. Я выиграл!");
    }
}

// Not in the book.

fn tell_the_rules() {
    tip(tr!(
        "Dice. Bet on a number: you win if it comes up on the die.",
        "Бросание кубика. Поставьте на число: вы выиграете, если оно выпадет."
    ));
}

const HELP: Help = Help {
    en: "\
Dice. Bet on a number from 1 to 6. The die is rolled once, and the bet wins
if that number comes up.

Example move: 4

Flags:",
    ru: "\
Бросание кубика. Поставьте на число от 1 до 6. Кубик бросают один раз, и ставка
выигрывает, если выпало это число.

Пример хода: 4

Флаги:",
};
