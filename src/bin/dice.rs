//! Dice: bet on a number, then roll one die.
//!
//! Chapter 3 of the book: `dice.cpp`, `dice.py`.
//! The idea: input, a random number and a branch are already a game.

use common::{Help, ask_number, say, start, tr};

fn main() {
    let mut random = start(HELP).random();
    let guess = ask_number(tr!("Your bet (1-6):", "Ваша ставка (1-6):"), 1..=6);
    let dice = random.roll(1..=6);
    if dice == guess {
        say!("The die shows {dice}. You win!", "На кубике {dice}. Победа за вами!");
    } else {
        say!("The die shows {dice}. I win!", "На кубике {dice}. Победа за мной!");
    }
}

const HELP: Help = Help {
    en: "\
Dice. Bet on a number from 1 to 6. The die is rolled once, and the bet wins
if that number comes up.

Example move: 4

Flags:",
    ru: "\
Кости. Поставьте на число от 1 до 6. Кубик бросают один раз, и ставка
выигрывает, если выпало это число.

Пример хода: 4

Флаги:",
};
