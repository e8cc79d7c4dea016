use super::*;
use std::collections::HashMap;

#[test]
fn all_5040_secrets_take_28024_guesses_and_nine_at_worst() {
    // The answers so far decide the next guess, so it is worked out once for all the games.
    let mut guess_after: HashMap<Vec<i32>, String> = HashMap::new();
    let mut lengths = Vec::new();
    for secret in (0..10_000).map(|number| format!("{number:04}")).filter(|secret| check(secret)) {
        let mut guesses: Vec<Bulcow> = Vec::new();
        while guesses.last().is_none_or(|last| last.guess != secret) {
            let answers = guesses.iter().map(|earlier| earlier.answer).collect();
            let guess = guess_after.entry(answers).or_insert_with(|| generate(&guesses).unwrap());
            save(&mut guesses, guess.clone(), count_bulls_cows(&secret, guess));
        }
        lengths.push(guesses.len());
    }
    assert_eq!(
        (lengths.len(), lengths.iter().sum(), lengths.iter().max()),
        (5040, 28024_usize, Some(&9))
    );
}

fn answered(answers: &[(&str, i32)]) -> Vec<Bulcow> {
    answers.iter().map(|&(guess, answer)| Bulcow { guess: guess.into(), answer }).collect()
}

/// The sizes of the fourteen classes, as combinatorics gives them.
#[test]
fn the_first_answer_leaves_the_known_counts() {
    let answers = [0, 1, 2, 3, 4, 10, 11, 12, 13, 20, 21, 22, 30, 40];
    let counts = answers.map(|answer| all_that_fit(&answered(&[("0123", answer)])).len());
    assert_eq!(counts, [360, 1440, 1260, 264, 9, 480, 720, 216, 8, 180, 72, 6, 24, 1]);
}

#[test]
fn two_bulls_and_two_cows_leave_the_six_swaps() {
    let guesses = answered(&[("0123", 22)]);
    assert_eq!(all_that_fit(&guesses), ["0132", "0213", "0321", "1023", "2103", "3120"]);
    assert_eq!(generate(&guesses).unwrap(), "0132");
    assert_eq!(last_to_fall(&guesses).unwrap(), "0129");
}

#[test]
fn the_number_shown_to_fall_fails_only_the_latest_answer() {
    assert_eq!(last_to_fall(&[]), None);
    for secret in ["0132", "5784", "9573", "9876"] {
        let mut guesses = Vec::new();
        let mut guess = generate(&guesses).unwrap();
        while guess != secret {
            save(&mut guesses, guess.clone(), count_bulls_cows(secret, &guess));
            guess = generate(&guesses).unwrap();
            let fallen = last_to_fall(&guesses).unwrap();
            assert!(fallen < guess, "the search never came to {fallen}");
            let first_failed = guesses
                .iter()
                .position(|earlier| count_bulls_cows(&fallen, &earlier.guess) != earlier.answer);
            assert_eq!(first_failed, Some(guesses.len() - 1));
        }
    }
}
