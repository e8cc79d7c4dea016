use super::*;

fn traced(size: usize) -> Vec<String> {
    let mut lines = Vec::new();
    trace(&mut vec![0; size], 0, &mut lines);
    lines
}

/// The figures are the ways to fill the first one, two, three and more rows of an 8x8 board.
#[test]
fn the_trace_has_the_known_number_of_queens_on_each_row() {
    let lines = traced(8);
    let count = |text: &str| lines.iter().filter(|line| line.contains(text)).count();
    let mut placed = [0; 8];
    for line in lines.iter().filter(|line| line.ends_with("place a queen")) {
        placed[line.find("row").unwrap() / 2] += 1;
    }
    assert_eq!(placed, [8, 42, 140, 344, 568, 550, 312, 92]);
    assert_eq!(count("a solution"), 92);
    assert_eq!(count("go back"), 2057);
}

#[test]
fn a_reader_who_follows_the_trace_with_a_stack_finds_every_line_true() {
    for size in 1..=MAX_EXPLAINED {
        let mut stack: Vec<usize> = Vec::new();
        for line in traced(size) {
            assert_eq!(line.len() - line.trim_start().len(), 2 * stack.len(), "{line}");
            let digits = line.chars().filter_map(|c| c.to_digit(10));
            let numbers: Vec<usize> = digits.map(|digit| digit as usize).collect();
            if line.ends_with("go back") {
                assert!(!line.contains("solution") || numbers == stack, "{line}");
                stack.pop();
                continue;
            }
            let (y, x) = (numbers[0], numbers[1]);
            let attacks = |&(row, &column): &(usize, &usize)| {
                column == x || row + column == y + x || row + x == y + column
            };
            let first = stack.iter().enumerate().find(attacks).map(|(row, _)| row);
            assert_eq!(numbers.get(2).copied(), first, "{line}");
            if first.is_none() {
                stack.push(x);
            }
        }
        assert!(stack.is_empty());
    }
}
