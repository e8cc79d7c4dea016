//! One referee for each game. It knows the game's rules, not the book's output, and an exercise is
//! that referee with a rule changed or added.

mod animal;
mod battleship;
mod blackjack;
mod boards;
mod bullcow;
mod chance;
mod city;
mod dice;
mod eight;
mod guessnumber;
mod hammurabi;
mod judge;
mod labyrinth;
mod matches;
mod mugwump;
mod puzzle;
mod queens;
mod reference;
mod solitaire;
mod sums;
mod words;

pub use judge::Work;
pub use reference::{Reference, Script};

use crate::verdict::Checked;
use boards::{hexapawn, kalah, minichess, queen, reversi, tictactoe};

/// The referee of a game or an exercise, by its name or number.
pub fn of(task: &str) -> fn(&Work) -> Checked {
    match task {
        "dice" => dice::game,
        "3.1.3/1" => dice::several_bets,
        "guessnumber" => guessnumber::game,
        "3.2.2" => guessnumber::seven_guesses,
        "23matches" => matches::game,
        "3.3.4/1" => matches::random_start,
        "3.3.4/2" => matches::who_starts,
        "3.3.4/3" => matches::levels,
        "hammurabi" => hammurabi::game,
        "4.1.9/1" => hammurabi::without_disasters,
        "blackjack" => blackjack::game,
        "4.2.7/2" => blackjack::both_totals,
        "4.2.7/3" => blackjack::whole_deck,
        "queen" => queen::game,
        "5.1.11/1" => queen::any_size,
        "5.1.11/2" => queen::random_when_lost,
        "mugwump" => mugwump::game,
        "5.2.8" => mugwump::free_monsters,
        "tictactoe" => tictactoe::classic,
        "sendmoremoney" | "6.1.5/1" => sums::game,
        "6.1.5/2" => sums::another_sum,
        "bullcowHuman" => bullcow::human,
        "6.2.15/1" => bullcow::no_leading_zero,
        "bullcowComputer" => bullcow::computer,
        "6.2.15/2" => bullcow::going_over,
        "6.2.15/3" => bullcow::plays_itself,
        "battleship" => battleship::game,
        "7.1.16/1" => battleship::random_direction,
        "7.1.16/2" => battleship::names,
        "reversi" => reversi::game,
        "7.2.9" => reversi::own_weights,
        "8queensLoop" => queens::four,
        "8queens" => queens::eight,
        "8.1.9" => queens::count,
        "tictactoe4" | "8.2.10/1" => tictactoe::of_chapter_8,
        "8.2.10/2" => tictactoe::plays_itself,
        "labyrinth" => labyrinth::game,
        "9.1.11/1" => labyrinth::checked_maze,
        "8" | "9.2.14/2" | "9.2.14/3" => eight::game,
        "9.2.14/1" => eight::squares,
        "solitaire" => solitaire::game,
        "9.3.8/1" => solitaire::count,
        "9.3.8/2" => solitaire::shape,
        "9.3.8/3" => solitaire::pattern,
        "9.3.8/4" => solitaire::any_size,
        "9.3.8/5" => solitaire::mark,
        "kalah" => kalah::game,
        "10.1.16/1" => kalah::two_searches,
        "10.1.16/2" => kalah::plays_itself,
        "minichess" => minichess::game,
        "10.2.19/1" => minichess::same_game,
        "10.2.19/2" => minichess::promotion,
        "10.2.19/3" => minichess::quickest_win,
        "10.2.19/4" => minichess::mate,
        "animal" => animal::game,
        "11.1.8/1" => animal::either_answer,
        "11.1.8/2" => animal::saving,
        "11.1.8/3" => animal::topics,
        "hexapawn" => hexapawn::game,
        "11.2.12/1" => hexapawn::mirror,
        "11.2.12/2" => hexapawn::larger,
        "11.2.12/3" => hexapawn::random_choice,
        "4.1.9/2" | "4.2.7/1" | "11.2.12/4" => only_starts,
        _ => panic!("{task} has no referee"),
    }
}

/// For a task whose rules are the pupil's own.
fn only_starts(work: &Work) -> Checked {
    work.judge(&judge::Style::PLAIN, |judge| judge.start(crate::driver::Deal::seeded(0)).map(drop))
}
