use super::*;

#[test]
fn a_jump_is_told_from_its_two_positions() {
    // In the middle of the board, with a peg in two corners that takes no part.
    let corners = 1 | 1 << 48;
    for (from, over, to) in [(24, 23, 22), (24, 25, 26), (24, 17, 10), (24, 31, 38)] {
        let jump = find_jump(corners | 1 << from | 1 << over, corners | 1 << to);
        assert_eq!((jump.from, jump.over, jump.to), (from, over, to));
    }
}

#[test]
fn the_binary_is_the_number_itself() {
    for field in [0, 1, 2_164_720_640, 1 << 48] {
        assert_eq!(binary(field).replace('_', ""), format!("{field:049b}"));
    }
}
