//! `minichess_engine` plays at each level as its release does. Almost any change to the search or
//! the evaluation shows in the count of positions.

use crate::run::play;

/// A level, a position, and the released program's move, score, depth and count of positions.
const RELEASED: [(u32, &str, &str); 24] = [
    (1, "rNbqk/ppp2/3pp/PPPPP/1RBQK b - - 0 1", "e3d2 -92 1 72"),
    (1, "r1bqk/p4/4P/R1pK1/1q3 w - - 60 1", "d2e2 -29998 1 50"),
    (1, "N3k/pb1pp/p4/qP2p/R1BQK w - - 100 1", "d1d2 0 1 67"),
    (1, "1N1qk/1bpp1/2pPp/rBQ1P/1R2K w - - 7 1", "e1d1 -267 1 135"),
    (2, "2bqk/3pp/2np1/r2KP/R4 w - - 100 1", "d2c1 0 10 80"),
    (2, "r3k/p1p1p/q1P2/1P2Q/R3K b - - 60 1", "a3a1 689 2 80"),
    (2, "rnbqk/p2pp/PPpP1/4P/RNBK1 w - - 0 1", "b3b4 -440 1 81"),
    (2, "1n1qk/1bpp1/1P2P/3p1/r1BK1 b - - 0 1", "a1c1 29997 1 81"),
    (3, "rnbqk/ppppp/3P1/PPP1P/RNBQK b - - 0 1", "c4c3 15 3 501"),
    (3, "rnbqk/pp1pp/N1pP1/PPP1P/R1BQK b - - 0 1", "b4a3 222 3 503"),
    (3, "r1bqk/ppppp/n2P1/PPP1P/RNBQK w - - 100 1", "b2a3 157 2 500"),
    (3, "rnbqk/pp3/4p/PP1p1/R1BK1 w - - 96 1", "a2a3 -1462 2 501"),
    (4, "5/1k3/5/2P1K/5 b - - 0 1", "b4c3 -201 11 3000"),
    (4, "r1bqk/1pPpp/5/P2PP/n2K1 b - - 100 1", "d5c4 29993 6 3001"),
    (4, "r1bqk/pppnp/4P/PPP2/RNBQK w - - 7 1", "e3d4 221 6 3001"),
    (4, "r1b1k/2p1p/1pK1P/1P3/2n2 w - - 60 1", "c3d2 -1233 7 3001"),
    (5, "r3k/4p/1pp1b/5/4K b - - 0 1", "a5a2 29995 8 20001"),
    (5, "rn2k/p1qpp/b1P1P/P1PQ1/R1B1K b - - 0 1", "d4e3 484 12 20001"),
    (5, "4k/p3r/1p2P/1P3/1RB1K b - - 7 1", "e4b4 -421 11 20000"),
    (5, "1nbqk/2p1p/2P2/r2PP/3RK b - - 96 1", "b5a3 29995 8 20001"),
    (6, "rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1", "a2a3 12 14 100002"),
    (6, "1r2k/p1q1p/Ppnp1/1BPKP/2R2 w - - 7 1", "c2d3 -643 15 100000"),
    (6, "1rbk1/1Pn1p/p3P/2p2/4K w - - 0 1", "e1e2 -29994 10 100001"),
    (6, "K1k2/n3p/5/5/R4 b - - 0 1", "a4c3 0 24 100003"),
];

#[test]
fn each_level_gives_the_released_answers() {
    for (level, fen, answer) in RELEASED {
        let line = format!("minichess_engine --analyse --level {level}");
        assert_eq!(play(&line, fen).trim_end(), answer, "level {level}: {fen}");
    }
}

#[test]
fn bishops_of_one_colour_cannot_mate() {
    for (board, is_dead) in [
        ("2b1k/5/5/5/K1B2", true),
        ("1b2k/5/5/5/KB3", true),
        ("1k3/5/5/1B3/K1B1B", true),
        ("4k/5/5/5/KN3", true),
        ("1b2k/5/5/5/K1B2", false),
        ("1k3/5/5/5/KBB2", false),
        ("2n1k/5/5/5/K1B2", false),
        ("2n1k/5/5/5/K1N2", false),
        ("2b1k/5/5/P4/K1B2", false),
    ] {
        let output = play(&format!("minichess_engine --position {board}"), "");
        assert_eq!(output.contains("Draw: neither side can mate."), is_dead, "{board}");
    }
}
