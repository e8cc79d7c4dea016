//! Peg solitaire: jump pegs over one another until as few as possible are left.
//!
//! The book: section 9.3, page 288, listings 9.5 (C++) and 9.6 (Python).
//! The idea: breadth-first search again, with a whole position packed into one number. Each jump
//! removes a peg, so the last position to leave the queue has the fewest.

use common::{Help, at_terminal, explain, fail, fail_at, progress, puzzle_lines, quote, readable};
use common::{explaining, say, start, tr, warn};
use std::collections::{HashMap, VecDeque};

/// The side of the board: 8 at most, since a `Field` has 64 bits.
/// A jump may lead to -1, so coordinates are `i32`, and indexing takes `as usize`.
const N: i32 = 7;

/// One bit for each cell: bit number `y * N + x` is 1 where there is a peg.
type Field = u64;
/// For each position reached, the one before it. The start has 0.
type Positions = HashMap<Field, Field>;

/// Directions 0 to 3 are left, right, up and down.
const DX: [i32; 4] = [-1, 1, 0, 0];
const DY: [i32; 4] = [0, 0, -1, 1];
/// For each cell, the directions in which a jump from it lands on the board.
type Moves = Vec<Vec<usize>>;

fn has_peg(field: Field, x: i32, y: i32) -> bool {
    // `1 << n` has only bit number n set, so `&` clears all the other bits.
    (field & (1 << (y * N + x))) != 0
}

fn print_field(field: Field) {
    for y in 0..N {
        let mut line = String::new();
        for x in 0..N {
            if has_peg(field, x, y) {
                line += "o";
            } else {
                line += ".";
            }
        }
        say!("{line}");
    }
    say!();
}

/// Prints the way from the start to `field`: first all that came before, then `field` itself.
fn print_solution(positions: &Positions, field: Field) {
    let earlier = positions[&field];
    if earlier != 0 {
        print_solution(positions, earlier);
    }
    print_field(field);
}

/// Reads the starting position, and fills in `moves` for a board of that shape.
fn read_field(moves: &mut Moves) -> Field {
    say!(
        "Enter seven rows of seven cells: o peg, . hole, X no hole.",
        "Введите семь строк по семь клеток: o — фишка, точка — лунка, X — лунки нет."
    );
    // The book skips a row of the wrong length; `read_rows` says what is wrong with it.
    let rows = read_rows();
    let mut field = 0;
    for y in 0..N {
        for x in 0..N {
            let index = y * N + x;
            let sign = rows[y as usize][x as usize];
            // A peg sets its cell's bit.
            if sign == 'o' {
                field |= 1 << index;
            }
            // Note which jumps from this hole end in another hole.
            if sign != 'X' {
                for direction in 0..4 {
                    let to_x = x + DX[direction] * 2;
                    let to_y = y + DY[direction] * 2;
                    let inside = to_x >= 0 && to_x < N && to_y >= 0 && to_y < N;
                    if inside && rows[to_y as usize][to_x as usize] != 'X' {
                        moves[index as usize].push(direction);
                    }
                }
            }
        }
    }
    field
}

fn main() {
    let limit = read_limit();
    let mut moves: Moves = vec![Vec::new(); (N * N) as usize];
    let start = read_field(&mut moves);

    let mut queue = VecDeque::new();
    queue.push_back(start);
    let mut positions: Positions = HashMap::new();
    positions.insert(start, 0);
    let mut last = start;
    // Take the position that has waited longest, until the queue is empty.
    while let Some(field) = queue.pop_front() {
        last = field;
        // We add three safeguards, because a search can be very long.
        check_limit(&positions, limit);
        check_memory(&mut positions, &mut queue);
        show_progress(&positions, &queue, field);
        // Try every peg in every direction.
        for y in 0..N {
            for x in 0..N {
                if !has_peg(field, x, y) {
                    continue;
                }
                for &direction in &moves[(y * N + x) as usize] {
                    let to_x = x + DX[direction] * 2;
                    let to_y = y + DY[direction] * 2;
                    let over_x = x + DX[direction];
                    let over_y = y + DY[direction];
                    // A jump needs an empty hole to land in, and a peg to jump over.
                    if has_peg(field, to_x, to_y) || !has_peg(field, over_x, over_y) {
                        continue;
                    }
                    // `^` flips a bit: the peg leaves, it lands, and its neighbour is removed.
                    let mut next = field;
                    next ^= 1 << (y * N + x);
                    next ^= 1 << (to_y * N + to_x);
                    next ^= 1 << (over_y * N + over_x);
                    // A position that we have not seen is written down, and joins the queue.
                    if !positions.contains_key(&next) {
                        positions.insert(next, field);
                        queue.push_back(next);
                    }
                }
            }
        }
    }

    explain_search(&positions, last);
    print_solution(&positions, last);
    // We also count the pegs, which are the bits that are 1.
    say!("Pegs left: {}", "Осталось фишек: {}", last.count_ones());
}

// Not in the book.

/// Reads the flags, and gives the most positions that the search may keep.
fn read_limit() -> usize {
    let flags = start(HELP);
    flags.number("--limit", 1..=4_000_000_000).unwrap_or(200_000_000)
}

fn check_limit(positions: &Positions, limit: usize) {
    if positions.len() > limit {
        fail(tr!(
            "Stopped at the limit of positions, --limit {limit}.",
            "Поиск остановлен: позиций больше, чем разрешает --limit {limit}."
        ));
    }
}

/// Asks in advance for room for all the jumps from one position: an `insert` that finds no memory
/// would end the program with no advice.
fn check_memory(positions: &mut Positions, queue: &mut VecDeque<Field>) {
    let most_jumps = (4 * N * N) as usize;
    if positions.try_reserve(most_jumps).is_err() || queue.try_reserve(most_jumps).is_err() {
        fail(tr!(
            "Out of memory: try a board with fewer pegs.",
            "Не хватило памяти: уберите с доски несколько фишек."
        ));
    }
}

fn show_progress(positions: &Positions, queue: &VecDeque<Field>, field: Field) {
    let done = positions.len() - queue.len();
    if done % 100_000 == 0 {
        let pegs = field.count_ones();
        progress(tr!(
            "Positions: {done}, pegs left: {pegs}",
            "Просмотрено позиций: {done}, осталось фишек: {pegs}"
        ));
    }
}

/// The numbers of the three bits that a jump flips.
struct Jump {
    from: u32,
    over: u32,
    to: u32,
}

fn explain_search(positions: &Positions, last: Field) {
    if !explaining() {
        return;
    }
    explain!("positions reached: {}", "найдено позиций: {}", positions.len());
    // Go back to the start, and keep the position that came after it.
    let mut before = last;
    let mut after = last;
    while positions[&before] != 0 {
        after = before;
        before = positions[&before];
    }
    if before != after {
        explain_jump(before, after);
    }
}

fn find_jump(before: Field, after: Field) -> Jump {
    // Only the hole where the peg lands goes from 0 to 1. `ilog2` numbers the highest 1.
    let to = (after & !before).ilog2();
    // The other two bits go from 1 to 0. The peg jumped over is the nearer to that hole.
    let emptied = before & !after;
    let low = emptied.trailing_zeros();
    let high = emptied.ilog2();
    if to > high { Jump { from: low, over: high, to } } else { Jump { from: high, over: low, to } }
}

fn explain_jump(before: Field, after: Field) {
    let Jump { from, over, to } = find_jump(before, after);
    explain!(
        "the solution's first jump: from bit {from} over bit {over} to bit {to}",
        "первый прыжок решения: из бита {from} через бит {over} в бит {to}"
    );
    explain_boards(before, after);
    explain!(
        "the same in binary: bit 0 is on the right, and _ parts the board's rows",
        "то же в двоичной записи: бит 0 справа, знак _ разделяет строки доски"
    );
    explain!("field      {}", binary(before));
    for bit in [from, to, over] {
        explain!("^ 1 << {bit:<2}  {}", binary(1 << bit));
    }
    explain!("= next     {}", binary(after));
}

fn explain_boards(before: Field, after: Field) {
    let numbers_width = 3 * N as usize;
    let board_width = 2 * N as usize;
    let title = tr!("bit numbers", "номера битов");
    let name = "field";
    explain!(" {title:numbers_width$}    {name:board_width$}    next");
    for y in 0..N {
        let mut numbers = String::new();
        for x in 0..N {
            numbers += &format!("{:3}", y * N + x);
        }
        explain!("{numbers}    {}    {}", row_bits(before, y), row_bits(after, y));
    }
}

fn row_bits(field: Field, y: i32) -> String {
    let mut text = String::new();
    for x in 0..N {
        text += if has_peg(field, x, y) { " 1" } else { " ." };
    }
    text
}

fn binary(field: Field) -> String {
    let mut text = String::new();
    for y in (0..N).rev() {
        for x in (0..N).rev() {
            text += if has_peg(field, x, y) { "1" } else { "0" };
        }
        if y > 0 {
            text += "_";
        }
    }
    text
}

/// Reads N rows of N signs, each 'o', '.' or 'X'. A mistake stops the program with a message.
fn read_rows() -> Vec<Vec<char>> {
    let size = N as usize;
    let mut rows = Vec::new();
    let mut last_line = 1;
    let mut drawing = String::new();
    for (line, text) in puzzle_lines() {
        let text = match text {
            Ok(text) => text,
            Err(why) => fail_at(line, why),
        };
        // An empty line ends a complete board, and is skipped before that.
        if is_empty_line(&text) {
            if rows.len() == size {
                check_below_board(&drawing, line, &text);
                break;
            }
            continue;
        }
        drawing += text.trim();
        check_not_heading(line, &text);
        if let Err(why) = readable(&text) {
            fail_at(line, why);
        }
        if rows.len() == size {
            fail_at(line, tr!("There are more than seven rows.", "Строк должно быть только {N}."));
        }
        let cells = without_number(&text, rows.len() + 1);
        rows.push(read_row(&cells, line));
        last_line = line;
        // A person is not kept waiting. A file is read on, in case it has a row too many.
        if rows.len() == size && at_terminal() {
            break;
        }
    }
    let count = rows.len();
    if count < size {
        let why = tr!("The board needs {N} rows, not {count}.", "Нужно {N} строк, а не {count}.");
        fail_at(last_line, why);
    }
    check_pegs(&rows);
    rows
}

/// `print_field` draws X as a dot, so a board from a solution would be read as another board.
fn refuse_own_output(line: usize) -> ! {
    let why = tr!(
        "This looks like my own output, where a dot may be a hole or no hole.\n\
         Give one board alone, with X where there is no hole.",
        "Похоже на мой же вывод: в нём точка стоит и там, где лунки нет.\n\
         Оставьте только одну доску и, где лунки нет, напишите X."
    );
    fail_at(line, why)
}

/// Refuses the lines that this program prints above a solution.
fn check_not_heading(line: usize, text: &str) {
    for heading in
        ["Enter seven rows", "Введите семь строк", "positions reached", "найдено позиций"]
    {
        if text.contains(heading) {
            refuse_own_output(line);
        }
    }
}

/// A board of nothing but pegs and dots is taken as drawn, unless the rest of a solution follows
/// it: another such board, or the count of pegs. `text` is the line that has ended the board.
fn check_below_board(drawing: &str, line: usize, text: &str) {
    if !is_pegs_and_dots(drawing) || at_terminal() {
        return;
    }
    check_not_solution(line, text);
    for (line, text) in puzzle_lines() {
        let Ok(text) = text else { return };
        if !text.trim().is_empty() {
            check_not_solution(line, &text);
            return;
        }
    }
}

fn check_not_solution(line: usize, text: &str) {
    let text = text.trim();
    let is_row = !text.is_empty() && is_pegs_and_dots(text);
    if is_row || text.starts_with("Pegs left:") || text.starts_with("Осталось фишек:")
    {
        refuse_own_output(line);
    }
}

fn is_pegs_and_dots(text: &str) -> bool {
    text.chars().all(|sign| sign == 'o' || sign == '.')
}

/// The line of letters above a board of `pegs`, and the score below it, count as empty.
fn is_empty_line(text: &str) -> bool {
    let text = text.trim();
    let is_score = text.starts_with("Pegs") || text.contains("ходов: ") || text.contains("фишек: ");
    text.is_empty() || text.starts_with("a b c") || is_score
}

/// `pegs` prints a row as its number, then a space before each cell, with a blank for no hole.
fn without_number(text: &str, number: usize) -> String {
    let Some(rest) = text.trim().strip_prefix(&format!("{number} ")) else {
        return text.to_string();
    };
    let mut cells = String::new();
    for (x, sign) in rest.chars().enumerate() {
        if x % 2 == 0 {
            cells.push(if sign.is_whitespace() { 'X' } else { sign });
        } else if !sign.is_whitespace() {
            return rest.to_string();
        }
    }
    format!("{cells:X<0$}", N as usize)
}

/// Elsewhere `x` is often the peg and `o` the hole. Such a board would pass for a finished game.
fn check_pegs(rows: &[Vec<char>]) {
    let signs = String::from_iter(rows.concat());
    let pegs = signs.matches('o').count();
    if pegs < 2 || !signs.contains('.') {
        warn(tr!(
            "No jump is possible. Note that o is the peg, a dot a hole, and X no hole.",
            "Прыжков нет. Учтите: o — это фишка, точка — лунка, а X — нет лунки."
        ));
    }
}

fn read_row(text: &str, line: usize) -> Vec<char> {
    let mut row = Vec::new();
    for sign in text.chars() {
        if !sign.is_whitespace() {
            row.push(sign);
        }
    }
    let count = row.len();
    if count < N as usize {
        let why = tr!(
            "A row needs {N} cells, not {count}. Draw X where there is no hole.",
            "В строке нужно {N} клеток, а не {count}. Где лунки нет, пишите X."
        );
        fail_at(line, why);
    }
    if count > N as usize {
        let why =
            tr!("A row needs {N} cells, not {count}.", "В строке нужно {N} клеток, а не {count}.");
        fail_at(line, why);
    }
    for x in 0..count {
        // The second pair in each list is Cyrillic, and @ is the peg that `pegs_solver` moved.
        row[x] = match row[x] {
            'o' | 'O' | 'о' | 'О' | '@' => 'o',
            'x' | 'X' | 'х' | 'Х' => 'X',
            '.' => '.',
            other => {
                let sign = quote(&other.to_string());
                let why = tr!(
                    "{sign} is not o, X or a dot.",
                    "Знак {sign} не подходит: нужны только o, X и точки."
                );
                fail_at(line, why)
            }
        };
    }
    row
}

#[cfg(test)]
#[path = "../../tests/unit/solitaire.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Peg solitaire. Enter seven rows of seven cells: o is a peg, a dot is a hole and
X is no hole. A peg jumps left, right, up or down over a neighbour into a hole,
and the neighbour is removed. The program visits every position that can be
reached and prints a way to the fewest pegs.
The full English board has 187,636,299 positions.
It needs about ten minutes and 7 GB of memory.
A 7x7 board that pegs or pegs_solver shows may be pasted with its row numbers.

Example:
  XX...XX
  XX.o.XX
  ..ooo..
  ...o...
  ...o...
  XX...XX
  XX...XX

Flags:
  --limit N         give up past this many positions, 1-4000000000
                    (default 200000000)
  --explain         how many positions the search reached, and what the
                    solution's first jump does to the bits",
    ru: "\
Солитер. Введите семь строк по семь клеток: o — фишка, точка — пустая лунка,
X — лунки нет. Фишка прыгает через соседнюю в пустую лунку: влево, вправо, вверх
или вниз. Ту, через которую прыгнули, снимают с доски. Программа перебирает все
позиции и показывает, как оставить как можно меньше фишек.
На полной английской доске 187 636 299 позиций.
Для неё нужно около десяти минут и 7 ГБ памяти.
Доску 7x7 из программ pegs и pegs_solver можно вставить вместе с номерами строк.

Пример:
  XX...XX
  XX.o.XX
  ..ooo..
  ...o...
  ...o...
  XX...XX
  XX...XX

Флаги:
  --limit N         наибольшее число позиций, 1-4000000000
                    (по умолчанию 200000000)
  --explain         показать, сколько позиций обошёл поиск и как первый прыжок
                    решения меняет биты",
};
