//! Finds the shots and the fields in what a program has printed.

use super::fleet::{Cell, SIZE};
use crate::reading::{grids, numbers};

/// The shots that a reply names, each with the index of its line.
pub fn shots_in(text: &str) -> Vec<(usize, Cell)> {
    let is_coordinate = |number: i64| (1..=SIZE as i64).contains(&number);
    let cell = |line: &str| {
        let tokens = numbers::tokens(line);
        let digits: Vec<usize> = (0..tokens.len())
            .filter(|&at| tokens[at].parse::<i64>().is_ok_and(is_coordinate))
            .collect();
        let [first, second] = digits[..] else { return None };
        // Between them may stand a comma, or a label such as "y =".
        let is_pair = second - first <= 4
            && !tokens[first..second]
                .iter()
                .any(|token| ["-", "–", "до", "to", "из", "of"].contains(token));
        let number = |at: usize| tokens[at].parse::<usize>().unwrap() - 1;
        is_pair.then(|| number(second) * SIZE + number(first))
    };
    // An unfinished last line is the prompt, which may have an example in it.
    let lines = text.split_inclusive('\n').enumerate().filter(|(_, line)| line.ends_with('\n'));
    lines.filter_map(|(index, line)| Some((index, cell(line)?))).collect()
}

/// The fields in a text. Two that stand side by side are put one under the other.
pub fn fields(text: &str) -> Vec<grids::Grid> {
    let (mut left, mut right) = (String::new(), String::new());
    for line in text.lines() {
        let words: Vec<&str> = line.split_whitespace().collect();
        let half = words.len() / 2;
        if half >= SIZE && words.iter().all(|word| word.chars().count() <= 3) {
            left += &(words[..half].join(" ") + "\n");
            right += &(words[words.len() - half..].join(" ") + "\n");
        } else {
            left += &format!(
                "{}{line}\n",
                if right.is_empty() {
                    String::new()
                } else {
                    format!("\n{}\n", std::mem::take(&mut right))
                }
            );
        }
    }
    grids::find(&format!("{left}\n{right}"), SIZE, SIZE)
}

pub fn commonest(field: &grids::Grid) -> char {
    *field.iter().max_by_key(|&sign| field.iter().filter(|&other| other == sign).count()).unwrap()
}
