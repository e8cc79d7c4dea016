//! `checkers_engine` plays at each level as it was released.

use crate::run::play;

/// A level, a position, and the released answer: move, score, depth and count of positions.
const RELEASED: [(u32, &str, &str); 21] = [
    (1, "W:W21-32:B1-12", "c3-d4 158 1 13"),
    (2, "W:W21-32:B1-12", "g3-f4 1 2 81"),
    (3, "W:W21-32:B1-12", "g3-f4 -2 4 501"),
    (4, "W:W21-32:B1-12", "g3-f4 0 6 3000"),
    (5, "W:W21-32:B1-12", "c3-d4 1 9 20001"),
    (6, "W:W21-32:B1-12", "c3-d4 0 11 100003"),
    (7, "W:W21-32:B1-12", "c3-d4 0 14 500003"),
    (1, "W:Wa1,c3,d4,c1,b2,f2,e1:Bc5,h8,d8,g7,g5,h6,d6", "d4:b6 -17 1 13"),
    (2, "W:Wb2:Bf6,e3,e7,f8", "b2-c3 -568 3 81"),
    (3, "B:Wa3,d2,c5,d6:Bh6", "h6-g5 -698 5 501"),
    (4, "B:Wg5,g3,h2,b4,c1:Be5,h8,a5", "a5:c3 -29988 9 3002"),
    (4, "W:WKf4,Ke5:Be7,Kc5,Kh6", "f4-c1 -2 5 3001"),
    (5, "B:Wa3,h4:Bd8,b4,b8,b2,Ke5", "b2-c1 29993 7 20003"),
    (5, "W:Wb2,h4,Kh6:Bf6,b4,c3,c7,g7,Kg1", "h6:f8:a3 -460 9 20003"),
    (5, "W:Wa7,b6,g7,h6,e3:Bb8,h2,f8,d2,h4", "e3:c1 171 9 20002"),
    (6, "W:Wf4,c5,a1,d2,c1,b4,e3:Bf8,f6,g7", "c5-b6 1096 16 100003"),
    (6, "B:WKb8:BKb2,Kc7", "c7-h2 20 12 100004"),
    (6, "B:Wc1,Ka5,Kh6:Bf4,e7,g7,c3,b4,b6,Kh8", "g7-f6 44 14 100002"),
    (3, "W:WKa1,Kc1,Ke1:BKb8", "c1-b2 609 3 501"),
    (4, "W:WKa1,Kc1,Ke1:BKb8", "a1-d4 29979 30 0"),
    (4, "W:Wa1:Bb2,c3", "- -30000 0 0"),
];

#[test]
fn each_level_gives_its_released_answer() {
    for (level, fen, answer) in RELEASED {
        let output = play(&format!("checkers_engine --analyse --level {level}"), fen);
        assert_eq!(output.trim_end(), answer, "level {level}: {fen}");
    }
}

#[test]
fn a_hint_promises_no_win_that_a_draw_cuts_short() {
    let hunt = "a1-b2 b8-a7 b2-a1 a7-b8 a1-f6 b8-a7 f6-g7 a7-b8 g7-h8 b8-a7 h8-a1";
    for (fen, moves, hint) in [
        // Two kings have one move left of their five, and the win would take three.
        ("W:WKg5,Kg1:BKh2", "g5-h4 h2-c7 g1-d4 c7-d6 h4-f2 d6-f4 f2-g1 f4-b8", "(score +0)"),
        // The lone king is trapped, but its next move ends the game.
        ("W:WKa7,Kd4:BKa5", "d4-g1 a5-d8 a7-d4 d8-c7 d4-c5 c7-b8 c5-f8 b8-a7 f8-d6", "(score +0)"),
        // g5-h4 is too late, but giving up a king starts the count again.
        (
            "W:WKa7,Kb6:BKb8",
            "b6-a5 b8-g3 a7-e3 g3-h4 e3-h6 h4-f2 h6-g5 f2-e1",
            "g5-d2 (score +29997)",
        ),
        // Three kings have used 6 of their 15 moves, and the tablebase needs 11 more.
        ("W:WKa1,Kc1,Ke1:BKb8", hunt, "a7-g1 (score +0)"),
    ] {
        let line = format!("checkers_engine --two-players --level 5 --position {fen}");
        let output = play(&line, format!("{moves} hint"));
        assert!(output.contains(hint), "{fen}: {output}");
    }
}
