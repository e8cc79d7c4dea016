//! Small tasks of a teacher's own, each with right copies, wrong ones and doubtful ones.

use super::*;
use crate::driver::{Language, Order, Source, Workshop};
use crate::verdict::Verdict::{Correct, ToBeRead, Wrong};
use std::time::Duration;

const STONES: &str = include_str!("../../tasks/example/ru/reference.py");
const STONES_SCRIPTS: [&str; 3] = ["1/3/3/3/3", "2/1/3/4", "0/5/1/3/3/3/4/2"];
const TWO_DICE: &str = "import random
bet = int(input('Bet: '))
total = random.randint(1, 6) + random.randint(1, 6)
print('Rolled', total)
print('You win!' if bet == total else 'You lose!')";
const HANDS: &str = "import random
mine = input('r/p/s: ')
its = random.choice('rps')
print('I chose', its)
print('Draw.' if mine == its else 'You win!' if mine + its in ('rs', 'sp', 'pr') else 'I win!')";
const SORTING: &str = "print('Sorted:', *sorted(map(int, input('Numbers: ').split())))";
const PARITY: &str = "n = int(input())\nprint(n, 'is even' if n % 2 == 0 else 'is odd')";
const LARGEST: &str = "a = int(input('a: '))\nb = int(input('b: '))\nprint('Largest:', max(a, b))";

/// Pairs of texts: the first is replaced by the second in the solution.
type Edits<'a> = &'a [(&'a str, &'a str)];

fn with_reference<T>(
    solution: &str,
    scripts: &[&str],
    then: impl Fn(Checked<Reference>, &Work) -> T,
) -> T {
    let script = |text: &&str| Script {
        name: text.to_string(),
        lines: text.split('/').map(String::from).collect(),
        is_the_books: false,
    };
    let order = Order { time: Duration::from_secs(2), is_optimised: false, has_shim: true };
    let (workshop, remarks) = (Workshop::new(None), RefCell::default());
    let source = Source::new(Language::Python, solution);
    let work = Work { workshop: &workshop, source, order, remarks: &remarks };
    then(Reference::record(&work, &Vec::from_iter(scripts.iter().map(script))), &work)
}

fn assert_verdicts(solution: &str, scripts: &[&str], copies: &[(Verdict, Edits)]) {
    with_reference(solution, scripts, |reference, work| {
        let reference = reference.unwrap();
        let unchanged = [(Correct, &[][..]), (Wrong, &[(solution, "print('привет')")][..])];
        for (expected, edits) in unchanged.iter().chain(copies) {
            let mut copy = solution.to_string();
            for (old, new) in *edits {
                assert!(copy.contains(old), "{old}");
                copy = copy.replace(old, new);
            }
            let mark = reference.check(&work.changed(Source::new(Language::Python, &copy))).err();
            let verdict = mark.as_ref().map_or(Correct, |mark| mark.verdict);
            assert_eq!(
                verdict,
                *expected,
                "{edits:?}\n{}",
                mark.map(|mark| mark.detail(9)).unwrap_or_default()
            );
        }
    });
}

#[test]
#[ignore = "needs Python"]
fn a_game_may_be_worded_freely_but_not_played_otherwise() {
    assert_verdicts(
        STONES,
        &STONES_SCRIPTS,
        &[
            (
                Correct,
                &[
                    ("Ваш ход: ", "Сколько берёшь (от 1 до 4)? "),
                    ("Камней:", "Игра 1. В куче"),
                    ("Столько брать нельзя.", "Не больше 4!"),
                ],
            ),
            (
                Correct,
                &[
                    (
                        "    stones -= take\n    print(\"Ост",
                        "    stones -= take\n    print('Вы взяли', take)\n    print(\"Ост",
                    ),
                    ("Я выиграл!", "Победил компьютер"),
                ],
            ),
            (Correct, &[("stones: int = 21", "name = input('Как тебя зовут? ')\nstones = 21")]),
            (Wrong, &[("take > 4", "take > 5")]),
            (Wrong, &[("take > 4", "take > 3")]),
            (Wrong, &[(" or take > stones", "")]),
            (Wrong, &[("% 5", "% 4")]),
            (Wrong, &[("Я выиграл", "Вы выиграли")]),
            (ToBeRead, &[("Я выиграл!", "Ха-ха!")]),
            (ToBeRead, &[("    print(\"Я беру\", take)\n", "")]),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn chance_is_compared_draw_for_draw_or_left_to_be_read() {
    assert_verdicts(
        TWO_DICE,
        &["7", "2", "12"],
        &[
            (
                Correct,
                &[("random.randint(1, 6)", "(random.randrange(6) + 1)"), ("You lose!", "I win.")],
            ),
            (Wrong, &[("bet == total", "bet != total")]),
            (Wrong, &[("random.randint(1, 6) + random.randint(1, 6)", "7")]),
            (Wrong, &[("import random", "import random; random.seed(1)")]),
            (ToBeRead, &[("random.randint(1, 6) + random.randint(1, 6)", "random.randint(2, 12)")]),
        ],
    );
    assert_verdicts(
        HANDS,
        &["r", "p", "s"],
        &[
            (Correct, &[("I chose", "The computer has")]),
            (Wrong, &[("'rs', 'sp', 'pr'", "'sr', 'ps', 'rp'")]),
            (ToBeRead, &[("choice('rps')", "choice('srp')")]),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn an_answer_counts_even_when_it_repeats_the_input_or_is_only_a_word() {
    assert_verdicts(
        LARGEST,
        &["3/8", "9/4", "-2/-7"],
        &[
            (
                Correct,
                &[("'Largest:', max(a, b)", "'Of', a, 'and', b, 'the greater is', max(a, b)")],
            ),
            (Wrong, &[("max(a, b)", "b")]),
            (Wrong, &[("max(a, b)", "abs(max(a, b))")]),
        ],
    );
    assert_verdicts(
        SORTING,
        &["3 1 2", "5 5 4 9", "7"],
        &[
            (Correct, &[("Sorted:", "In order")]),
            (ToBeRead, &[("sorted(", "list(")]),
            (
                Wrong,
                &[(
                    "sorted(map(int, input('Numbers: ').split()))",
                    "[n + 1 for n in sorted(map(int, input().split()))]",
                )],
            ),
        ],
    );
    assert_verdicts(
        PARITY,
        &["4", "7", "0"],
        &[
            (Correct, &[("print(n, ", "print('The number', n, ")]),
            (Wrong, &[("== 0", "== 1")]),
            (ToBeRead, &[("is odd", "is not even")]),
            (Wrong, &[("is even", "чётное"), ("is odd", "нечётное"), ("== 0", "== 0 and n")]),
            (ToBeRead, &[("is even", "чётное"), ("is odd", "нечётное")]),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn fractions_texts_and_drawings_are_answers_too() {
    assert_verdicts(
        "print(f'Mean: {int(input()) / 3:.2f}')",
        &["13", "3", "2"],
        &[
            (Correct, &[("')", "'.replace('.', ','))")]),
            (ToBeRead, &[(".2f", ".1f")]),
            (ToBeRead, &[(":.2f", "")]),
            (Wrong, &[("/ 3", "// 3")]),
        ],
    );
    assert_verdicts(
        "print('Да' if int(input()) % 4 == 0 else 'Нет')",
        &["4", "7", "8"],
        &[(Correct, &[("Да", "YES"), ("Нет", "no.")]), (Wrong, &[("Да", "да"), ("% 4", "% 8")])],
    );
    assert_verdicts(
        "print('Backwards:', input()[::-1])",
        &["cat", "Hello", "rust"],
        &[
            (Correct, &[("Backwards:", "The other way round it is")]),
            (Wrong, &[("[::-1]", "")]),
            (ToBeRead, &[("input()", "input().lower()")]),
        ],
    );
    assert_verdicts(
        "for n in range(int(input())): print('*' * (n + 1))",
        &["1", "3", "4"],
        &[(Wrong, &[("(n + 1)", "(n + 2)")]), (ToBeRead, &[("'*'", "'#'")])],
    );
}

#[test]
#[ignore = "needs Python"]
fn words_that_only_repeat_a_known_outcome_are_free() {
    let solution = "print('Spot on. You win!' if input() == '5' else 'Not this time')";
    assert_verdicts(
        solution,
        &["5", "4"],
        &[(Correct, &[("Spot on. ", "")]), (ToBeRead, &[("Not this time", "You win!")])],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_failing_solution_and_idle_scripts_are_reported() {
    let why = |solution, scripts| {
        with_reference(solution, scripts, |reference, _| reference.err().unwrap().why)
    };
    assert!(why(PARITY, &["4", "four"]).starts_with("four: Line 1: ValueError"));
    assert!(why("input()\ninput()", &["1/2"]).contains("empty program"));
    assert!(why("input()\nprint('Thanks')", &["1", "2"]).contains("empty program"));
    assert!(why("import os\nprint(os.urandom(9))", &["1"]).contains("different things"));
}
