//! Our own listings, as they are and with one change, handed in as a pupil's work.
//! `ONLY=kalah` limits the slow tests to one game.

use super::{Marker, Task};
use crate::driver::Workshop;
use crate::playing::games;
use crate::verdict::Verdict::{self, Correct, Crashed, ToBeRead, Wrong};
use crate::{hand_in, parallel, project};

/// A game, a piece of its listing, and what is put in the first such piece's place.
type Change = (&'static str, &'static str, &'static str);

/// A rule is broken.
const WRONG: &[Change] = &[
    ("dice", "roll(1..=6)", "roll(1..=5)"),
    ("dice", "roll(1..=6)", "roll(1..=7)"),
    ("dice", "dice == guess", "dice >= guess"),
    ("dice", "I win!", "You win!"),
    ("guessnumber", "roll(1..=100)", "roll(1..=99)"),
    ("guessnumber", "secret > guess", "secret > guess + 1"),
    ("guessnumber", "is higher.", "is lower."),
    ("guessnumber", "You win!", "I win!"),
    ("23matches", "if matches < 3 { matches } else { 3 }", "3"),
    ("23matches", "1..=most", "0..=most"),
    ("23matches", "I win!", "Вы победили!"),
    ("hammurabi", "17..=27", "17..=26"),
    ("hammurabi", "> 45 * city", "> 46 * city"),
    ("hammurabi", "city.food <= city.grain", "city.food < city.grain"),
    ("hammurabi", "percent_died > 10", "percent_died > 11"),
    ("hammurabi", "cost * acres > city.grain", "cost * acres >= city.grain"),
    ("hammurabi", "acres_each < 7", "acres_each < 6"),
    ("hammurabi", "you are deposed.", "a superb reign."),
    ("blackjack", "sum + 10 <= MAX", "sum + 10 < MAX"),
    ("blackjack", "    deck.pop();", ""),
    ("blackjack", "while player_sum < MAX", "while player_sum <= MAX"),
    ("blackjack", "if player_sum < MAX", "if player_sum <= MAX"),
    ("blackjack", "say!(\"I win!\"", "say!(\"You win!\""),
    ("queen", "x == N || y == N", "x >= N - 1 || y == N"),
    ("queen", "x == N || y == N", "x > 0 && y > 0"),
    ("queen", "(dx < 0 && dx == dy)", "(dx < 0 && dy < 0)"),
    ("queen", "(dy < 0 && dx == 0)", "(dy <= 0 && dx == 0)"),
    ("queen", "&& !check_move(4, 6, &mut x, &mut y)", ""),
    ("queen", "\"You win!", "\"Victory is mine."),
    ("mugwump", "TURNS: i32 = 10", "TURNS: i32 = 9"),
    ("mugwump", "dx * dx + dy * dy", "dx * dx + dy.abs()"),
    ("mugwump", "turn <= TURNS {\n        say!(\n", "turn < TURNS {\n        say!(\n"),
    ("mugwump", "I win!", "You win!"),
    ("tictactoe", "if field[1][1] == EMPTY", "if false"),
    ("tictactoe", "try_finish_line(field, 'O')", "false"),
    ("tictactoe", "if field[0][2] == EMPTY", "if false"),
    ("tictactoe", "\"Draw.\"", "\"I win!\""),
    ("sendmoremoney", "for m in 1..=9", "for m in 0..=9"),
    ("sendmoremoney", "send + more == money", "send + more == money + 1"),
    ("sendmoremoney", "&[s, e, n, d, m, o, r, y]", "&[s, e, n, d, m, o, r]"),
    ("bullcowHuman", "} else if secret_digits", "} if secret_digits"),
    ("bullcowHuman", " && check(&guess)", ""),
    ("bullcowHuman", "You win!", "I win!"),
    ("bullcowComputer", "100..=9999", "1000..=9999"),
    ("bullcowComputer", "bulls + cows <= 4", "bulls + cows < 4"),
    ("bullcowComputer", "That is your number. I win!", "Я проиграл."),
    ("battleship", " && (x + y) % length == 0", ""),
    ("battleship", "..=end_y + 1", "..=end_y"),
    ("battleship", "player.hits[row][column] = true;", ""),
    ("battleship", "You win!", "I win!"),
    ("reversi", "turned * weight", "turned + weight"),
    ("reversi", "WHITE) || has_move", "WHITE) && has_move"),
    ("reversi", "if white > black", "if white >= black"),
    ("reversi", " || board[y][x] != EMPTY", ""),
    ("reversi", "\"Draw.", "\"Победа за вами."),
    ("8queensLoop", "y1 == y2", "false"),
    ("8queensLoop", "for a in 0..4", "for a in 0..2"),
    ("8queensLoop", " || !check(2, c, 3, d)", ""),
    ("8queens", "column1 == column2", "column1 == column2 && row1 > 0"),
    ("8queens", "for column in 0..size", "for column in 1..size"),
    ("8queens", "for above in 0..row", "for above in 1..row"),
    ("tictactoe4", "found && field[j][j] == field[0][0]", "false"),
    ("tictactoe4", "found && field[j][i] == field[0][i]", "false"),
    ("tictactoe4", "can_win(field, true, &mut positions)", "false"),
    ("tictactoe4", "I win!", "You win!"),
    ("labyrinth", "queue.pop_front()", "queue.pop_back()"),
    ("labyrinth", "maze[y][x] != '#'", "true"),
    ("labyrinth", "say!(\"There is no path from S to E.\", \"От S до E дойти нельзя.\");", ""),
    ("labyrinth", "There is no path from S to E.", "Путь найден!"),
    ("8", "empty % N != 0", "empty != 0"),
    ("8", "direction == 3 && empty >= N", "direction == 3 && empty > N"),
    ("solitaire", "for direction in 0..4", "for direction in 0..3"),
    ("solitaire", "[to_x as usize] != 'X'", "[to_x as usize] != '?'"),
    ("solitaire", "to_x >= 0", "to_x > 0"),
    ("kalah", "board[opposite] > 0", "true"),
    ("kalah", "last != other_store", "last != other_store || stones > 1"),
    ("kalah", "if yours > mine", "if yours >= mine"),
    ("kalah", "I win, {mine}", "The computer loses, {mine}"),
    ("minichess", "dx <= 1 && dy <= 1", "dx + dy == 1"),
    ("minichess", "return target != '.';", "return true;"),
    ("minichess", "'R' | 'r' => 5", "'R' | 'r' => 3"),
    ("minichess", "my king. You win!", "my king. You lose!"),
    ("animal", "let question =", "let (no, yes) = (yes, no); let question ="),
    ("animal", "tree.insert(no, current);", "tree.insert(no, tree[\"11\"].clone());"),
    ("animal", "\"I win!", "\"Ваша взяла!"),
    ("hexapawn", "game.bad.insert(board_code(&position));", ""),
    ("hexapawn", "if !all_bad", "if true"),
    ("hexapawn", "target != EMPTY && target != pawn", "target != pawn"),
    ("hexapawn", "return MoveResult::PlayerWins;", "return MoveResult::ComputerWins;"),
    ("hexapawn", "\"You win!", "\"Победил компьютер."),
];

/// Something is amiss or unusual, but no run proves a fault.
const DOUBTFUL: &[Change] = &[
    ("dice", "shows {dice}. I", "shows 1 2 3 4 5 6. I"),
    ("23matches", "take = 1;", "take = matches.min(2);"),
    ("hammurabi", "chance <= 15", "chance <= 30"),
    ("queen", "say!(\"You win!\", \"Вы выиграли!\");", ""),
    ("bullcowHuman", "roll(i..10)", "roll(i.max(1)..10)"),
    ("bullcowHuman", "Bulls: {bulls}, cows: {cows}", "{bulls}{cows} 0 1 2 3 4 5 6 7 8 9"),
    ("bullcowComputer", "bulls + cows <= 4", "bulls + cows <= 5"),
    ("kalah", "DEPTH: usize = 12", "DEPTH: usize = 8"),
    ("minichess", "DEPTH: usize = 7", "DEPTH: usize = 4"),
    ("guessnumber", "My number is lower.", "Take something off."),
    ("23matches", "I took the last match. You win!", "Что ж, бывает."),
    ("tictactoe", "\"Draw.\"", "\"All 9 cells are full.\""),
    ("reversi", "\"You win!", "\"O wins!"),
    ("solitaire", "line += \"o\"", "line += \" o \""),
    ("minichess", "I have taken your king. I win!", "Мат."),
    ("animal", "tree.insert(i, question);", "tree.insert(\"1\".into(), question);"),
    ("hexapawn", "\"I win!", "\"Player 2 wins."),
];

/// Other words, or another choice where the task leaves one.
const RIGHT: &[Change] = &[
    ("dice", "Your bet (1-6):", "Game 7! Pick 1, 2, 3, 4, 5 or 6, and you win if it comes up:"),
    ("dice", "The die shows {dice}. I win!", "You lose: it was {dice}, not {guess}."),
    ("guessnumber", "My number is higher.", "Too low, go higher!"),
    ("guessnumber", "Your guess (1-100):", "Bigger than 0 and up to 100:"),
    ("23matches", "How many do you take?", "Игрок 1, ваш ход (1, 2 или 3):"),
    ("hammurabi", "(a bushel sows two)", "(0-9999, 1 bushel for 2 acres)"),
    ("blackjack", "['H', 'D', 'C', 'S']", "['♥', '♦', '♣', '♠']"),
    ("blackjack", "Another card?", "As near to 21 as you dare: 1 more?"),
    ("queen", "cells.concat()", "cells.join(\" | \")"),
    ("mugwump", "{distance:.2}", "{distance}"),
    ("sendmoremoney", "{send}+{more}={money}", "  {send}\\n+ {more}\\n-----\\n {money}"),
    ("bullcowHuman", "Bulls: {bulls}, cows: {cows}", "{cows} cows and {bulls} bulls"),
    ("bullcowHuman", "different digits.", "digits. An answer:\\nBulls: 1, cows: 2"),
    ("bullcowComputer", "Think of a number of four different digits.", "0123..9876"),
    ("reversi", "score > best_score", "score >= best_score"),
    ("8queensLoop", "say!();", "say!(\"Решение {a} из 2\");"),
    ("8queens", "\"{picture}\"", "\"{}\", picture.replace('\\n', \" \\n\\n\")"),
    ("labyrinth", "There is no path from S to E.", "Тупик!"),
    ("labyrinth", "for step in DIRECTIONS", "for step in DIRECTIONS.into_iter().rev()"),
    ("8", "Enter the nine tiles row by row, with 0 for the gap.", "Цель: 123456780"),
    ("8", "for direction in 1..=4", "for direction in [4, 3, 2, 1]"),
    ("kalah", "{:2}{}{}", "[{}]{}[{}]"),
    ("kalah", "if score > best", "if score >= best"),
    ("animal", "\"You win!", "\"Сдаюсь."),
];

fn assert_verdicts(changes: &[Change], expected: &[Verdict]) {
    let only = std::env::var("ONLY").ok();
    let is_wanted = |change: &&Change| only.as_ref().is_none_or(|name| name == change.0);
    let changes: Vec<&Change> = changes.iter().filter(is_wanted).collect();
    let surprises = parallel::map(&changes, |&&(name, old, new)| {
        let game = games::find(name).unwrap();
        let mut source = hand_in::read_file(&project::listing(game)).unwrap();
        assert!(source.text.contains(old), "{name} has no {old}");
        source.text = source.text.replacen(old, new, 1);
        let mark =
            Marker::new(Task { game, exercise: None }, Workshop::new(None), None).mark(source);
        let (verdict, detail) = (mark.verdict, mark.detail(6));
        (!expected.contains(&verdict))
            .then(|| format!("{name}: {old} => {new}: {verdict:?}\n{detail}"))
    });
    let surprises: Vec<String> = surprises.unwrap().into_iter().flatten().collect();
    assert!(surprises.is_empty(), "{}", surprises.join("\n\n"));
}

#[test]
fn a_changed_rule_is_wrong_and_other_words_are_not() {
    assert_verdicts(&WRONG[..1], &[Wrong]);
    assert_verdicts(&RIGHT[..1], &[Correct]);
}

#[test]
#[ignore = "slow"]
fn every_listing_is_correct() {
    let listings: Vec<Change> =
        games::all().iter().map(|game| (game.name.as_str(), "", "")).collect();
    assert_verdicts(&listings, &[Correct]);
}

#[test]
#[ignore = "slow"]
fn every_broken_rule_is_found() {
    assert_verdicts(WRONG, &[Wrong, Crashed]);
}

#[test]
#[ignore = "slow"]
fn what_no_run_proves_is_left_to_be_read() {
    assert_verdicts(DOUBTFUL, &[ToBeRead]);
    let counting = "fn main() { start(HELP); for n in 0..10000 { say!(\"{n}\"); } return;";
    let games = ["23matches", "bullcowComputer", "sendmoremoney", "kalah"];
    assert_verdicts(&games.map(|game| (game, "fn main() {", counting)), &[ToBeRead, Wrong]);
}

#[test]
#[ignore = "slow"]
fn other_words_and_other_choices_are_correct() {
    assert_verdicts(RIGHT, &[Correct]);
}
