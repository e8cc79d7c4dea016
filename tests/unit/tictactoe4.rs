use super::*;

fn field(picture: [&[u8; N]; N]) -> Field {
    picture.map(|row| row.map(char::from))
}

#[test]
fn a_line_of_either_mark_counts_but_not_the_other_diagonal() {
    assert!(check_lines(&field([b".O..", b".O..", b".O..", b".O.."])));
    assert!(check_lines(&field([b"....", b"....", b"....", b"XXXX"])));
    assert!(check_lines(&field([b"X...", b".X..", b"..X.", b"...X"])));
    assert!(!check_lines(&field([b"...X", b"..X.", b".X..", b"X..."])));
    assert!(!check_lines(&field([b"XXOX", b"....", b"....", b"...."])));
}

#[test]
fn a_full_board_with_no_line_is_the_computers_whoever_is_to_move() {
    let mut full = field([b"XXOO", b"OOXX", b"XXOO", b"OOXX"]);
    assert!(can_win(&mut full, true, &mut 0));
    assert!(can_win(&mut full, false, &mut 0));
}

/// Whether O wins, by trying every move with no early stop.
fn noughts_win(field: Field, mark: char) -> bool {
    if check_lines(&field) || is_full(&field) {
        return !check_lines(&field);
    }
    let mut results = Vec::new();
    for cell in free_cells(&field) {
        let mut next = field;
        next[cell.y][cell.x] = mark;
        results.push(noughts_win(next, if mark == 'X' { 'O' } else { 'X' }));
    }
    if mark == 'O' { results.contains(&true) } else { !results.contains(&false) }
}

#[test]
fn the_tree_has_the_positions_that_the_search_counts_and_names_their_true_winners() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let mut before = [[EMPTY; N]; N];
        for mark in ['X', 'O'].into_iter().cycle().take(N * N - MAX_DRAWN) {
            let cell = random.pick(&free_cells(&before));
            before[cell.y][cell.x] = mark;
        }
        let cell = random.pick(&free_cells(&before));
        let mut tried = before;
        tried[cell.y][cell.x] = 'O';
        let mut lines = Vec::new();
        draw_tree(tried, cell, 0, &mut lines);
        lines.retain(|line| !line.contains("no need"));

        // The search does not count a position with a line.
        let mut positions = 0;
        can_win(&mut tried, true, &mut positions);
        let drawn = lines.iter().filter(|line| !line.contains("a line")).count();
        assert_eq!(drawn as u64, positions);

        let mut path = vec![before];
        for line in lines {
            let text = line.trim_start();
            path.truncate((line.len() - text.len()) / 2 + 1);
            let mut field = *path.last().unwrap();
            let is_named = |cell: &Square| text[2..].starts_with(&cell.to_string());
            let cell = free_cells(&field).into_iter().find(is_named).unwrap();
            let (mark, next) = if path.len() % 2 == 1 { ('O', 'X') } else { ('X', 'O') };
            assert!(text.starts_with(mark), "{line}");
            field[cell.y][cell.x] = mark;
            assert_eq!(text[1..].contains('O'), noughts_win(field, next), "{line}");
            path.push(field);
        }
    }
}
