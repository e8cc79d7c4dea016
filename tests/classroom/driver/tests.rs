use super::*;
use Language::{Cpp, Python, Rust};

const ORDER: Order = Order { time: Duration::from_secs(5), is_optimised: false, has_shim: true };

/// What the program says at its start and after each line, parted by `|`.
fn talk(
    workshop: &Workshop,
    language: Language,
    text: &str,
    deal: Deal,
    lines: &[&str],
) -> Checked<String> {
    let program = workshop.build(&Source::new(language, text), ORDER)?;
    let mut talk = program.start(deal)?;
    lines.iter().try_for_each(|line| talk.type_line(line).map(drop))?;
    assert!(talk.has_ended && !talk.is_blind, "{text}");
    Ok(talk.dialogue.said.join("|"))
}

/// Each reads two numbers, in one of its language's ways, and prints their sum.
fn check_input(language: Language, programs: &[&str]) {
    let workshop = Workshop::new(None);
    for text in programs {
        assert_eq!(
            talk(&workshop, language, text, Deal::LOWEST, &["2", "3"]).unwrap(),
            "a|b|5",
            "{text}"
        );
    }
}

/// Each prints a number from 1 to 100, and all three languages' agree.
fn check_draws(language: Language, programs: &[&str]) {
    let workshop = Workshop::new(None);
    for text in programs {
        let draw = |deal| talk(&workshop, language, text, deal, &[]).unwrap();
        assert_eq!(
            [Deal::LOWEST, Deal::each(99), Deal::seeded(0)].map(draw),
            ["1", "100", "45"],
            "{text}"
        );
    }
}

fn verdict(language: Language, text: &str) -> Verdict {
    talk(&Workshop::new(None), language, text, Deal::LOWEST, &[])
        .map_or_else(|mark| mark.verdict, |_| Verdict::Correct)
}

#[test]
fn rust_is_followed_and_dealt_to() {
    check_input(
        Rust,
        &[r#"mod ask { pub fn line() -> i32 {
            std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap() } }
        fn main() { print!("a"); let a = ask::line(); eprint!("b");
            let gen: i32 = text_io::read!(); print!("{}", a + gen); }"#],
    );
    check_draws(
        Rust,
        &[r#"use rand::Rng; fn main() { print!("{}", rand::thread_rng().gen_range(1..101)); }"#],
    );
    assert_eq!(verdict(Rust, "use colored::Colorize; fn main() {}"), Verdict::NotMarked);
}

#[test]
#[ignore = "needs Python"]
fn python_is_followed_and_dealt_to() {
    check_input(
        Python,
        &[
            "import time, os\nos.system('cls'); time.sleep(999)\n\
             print(int(input('a')) + int(input('b')), end='')",
            "import sys\nprint(end='a'); a = sys.stdin.buffer.readline()\n\
             print(end='b'); print(int(a) + int(next(sys.stdin)), end='')",
        ],
    );
    check_draws(
        Python,
        &[
            "from random import *\nprint(randint(1, 100), end='')",
            "import random\nprint(random.Random().choice(range(1, 101)), end='')",
            "import secrets\nprint(secrets.randbelow(100) + 1, end='')",
        ],
    );
    assert_eq!(verdict(Python, "import sys; sys.exit('You win')"), Verdict::Correct);
    assert_eq!(verdict(Python, "1 // 0"), Verdict::Crashed);
    assert_eq!(verdict(Python, "print(1"), Verdict::DoesNotCompile);
    assert_eq!(verdict(Python, "import no_such_module"), Verdict::NotMarked);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_is_followed_and_dealt_to() {
    check_input(
        Cpp,
        &[
            "#include <bits/stdc++.h>\nusing namespace std; int size, b;
        void main() { ios::sync_with_stdio(0); this_thread::sleep_for(chrono::hours(1));
            cout << 'a'; cin >> size; cout << 'b'; cin >> b; cout << size + b; return; }",
            "#include \"pch.h\"\n#include <Windows.h>\n#include <conio.h>\n#include <unistd.h>
        int main() { int a; char b; Sleep(99999); sleep(99); system(\"pause\");
            printf(\"a\"); scanf_s(\"%d\", &a);
            printf(\"b\"); scanf(\" %c\", &b); printf(\"%d\", a + b - '0'); }",
            "int main() { std::locale::global(std::locale(\"xx_XX\")); int a, b;
            std::wcout << L'a'; std::wcin >> a;
            std::wcout << L'b'; std::wcin >> b; std::wcout << a + b; }",
        ],
    );
    check_draws(Cpp, &["int main() { srand(time(0)); std::cout << std::rand() % 100 + 1; }"]);
    assert_eq!(verdict(Cpp, "#include <SFML/Graphics.hpp>\nint main() {}"), Verdict::NotMarked);
    assert_eq!(verdict(Cpp, "int main() { oops; }"), Verdict::DoesNotCompile);
    assert_eq!(verdict(Cpp, "int main() { abort(); }"), Verdict::Crashed);
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_reads_behind_the_shims_back_is_still_heard() {
    let source = Source::new(Python, "import os\nprint(int(os.read(0, 9)) + 1)");
    let workshop = Workshop::new(None);
    let program = workshop.build(&source, ORDER).unwrap();
    let mut talk = program.start(Deal::LOWEST).unwrap();
    assert_eq!(talk.type_line("4").unwrap(), "5\n");
    assert!(talk.is_blind);
}

#[test]
fn a_constant_is_lowered_where_it_is_declared_once() {
    let lowered = |language, text: &str| {
        Source::new(language, text).with_constant(&["DEPTH"], 2).map(|(old, new)| (old, new.text))
    };
    for (language, text) in [
        (Cpp, "#define DEPTH 12\n"),
        (Cpp, "const unsigned int depth{12};"),
        (Python, "DEPTH: int = 12  # DEPTH = 10\nprint('''\ndef f():\n    depth = 3\n"),
        (Rust, "const DEPTH: u32 = 12; // const DEPTH: u32 = 10;"),
    ] {
        assert_eq!(lowered(language, text), Some((12, text.replace("12", "2"))), "{text}");
    }
    for text in ["search(12)", "DEPTH = 12\nDEPTH = 10\n", "print('DEPTH = 12')"] {
        assert_eq!(lowered(Python, text), None, "{text}");
    }
}
