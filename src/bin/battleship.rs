//! Battleship: sink the other side's ten ships first.
//!
//! The book: section 7.1, page 154, listings 7.1 (C++) and 7.2 (Python).
//! The variant: ships may not touch, even at the corners, and a hit earns another shot.
//! The idea: a heuristic. Hunt only on the diagonals that the longest ship afloat must cross, and
//! once a ship is hit, finish it off.

use common::{Answer, Help, Question, Random, explain, fail, say, start, tip, tr, unreadable};

const N: usize = 10;
const SHIPS: usize = 10;
/// The longest come first.
const SHIP_LENGTHS: [usize; SHIPS] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

#[derive(Clone, Copy, PartialEq)]
enum Shot {
    Missed,
    Hit,
    Sunk,
}

/// `Player::default()` gives an empty field with no shots.
#[derive(Default)]
struct Player {
    /// The number of the ship on each cell, or `None` for water, where the book has 0.
    field: [[Option<usize>; N]; N],
    /// The cells that have been shot at.
    hits: [[bool; N]; N],
    /// How many cells of each ship are not hit yet.
    ships: [usize; SHIPS],
}

/// Is any ship still afloat?
fn alive(player: &Player) -> bool {
    for cells_left in player.ships {
        if cells_left > 0 {
            return true;
        }
    }
    false
}

/// With `hide`, a ship shows only where it has been hit.
fn print_field(player: &Player, hide: bool) {
    // The numbers of the columns.
    let mut header = String::from("  ");
    for x in 0..N {
        header += &format!(" {}", x + 1);
    }
    say!("{header}");
    // Each row: its number, two places wide, and then its cells.
    for y in 0..N {
        let mut line = format!("{:2}", y + 1);
        for x in 0..N {
            line.push(' ');
            if player.hits[y][x] {
                if player.field[y][x].is_some() {
                    line.push('*');
                } else {
                    line.push('x');
                }
            } else if !hide && player.field[y][x].is_some() {
                line.push('O');
            } else {
                line.push('.');
            }
        }
        say!("{line}");
    }
    say!();
}

/// May a ship stand with its top-left cell in column `x` and row `y`?
fn check_ship(player: &Player, x: usize, y: usize, length: usize, vertical: bool) -> bool {
    // A `usize` is never negative, so only the far end can be off the field.
    let end_x = if vertical { x } else { x + length - 1 };
    let end_y = if vertical { y + length - 1 } else { y };
    if end_x >= N || end_y >= N {
        return false;
    }
    // Its own cells and all those round them must be water.
    // `y.saturating_sub(1)` is `y - 1`, except that it stops at 0.
    for row in y.saturating_sub(1)..=end_y + 1 {
        for column in x.saturating_sub(1)..=end_x + 1 {
            if row < N && column < N {
                if player.field[row][column].is_some() {
                    return false;
                }
            }
        }
    }
    true
}

/// Writes the ship's number into each of its cells.
fn place_ship(player: &mut Player, x: usize, y: usize, ship: usize, vertical: bool) {
    let length = SHIP_LENGTHS[ship];
    for i in 0..length {
        let column = if vertical { x } else { x + i };
        let row = if vertical { y + i } else { y };
        player.field[row][column] = Some(ship);
    }
    player.ships[ship] = length;
}

/// Fires at a cell of this player's field, and tells the result.
fn shoot(player: &mut Player, x: usize, y: usize) -> Shot {
    if !player.hits[y][x] {
        player.hits[y][x] = true;
        if let Some(ship) = player.field[y][x] {
            player.ships[ship] -= 1;
            if player.ships[ship] == 0 {
                say!("Sunk!", "Убит!");
                // No other ship can touch this one. Find its cells, and mark all round them.
                for ship_y in 0..N {
                    for ship_x in 0..N {
                        if player.field[ship_y][ship_x] == Some(ship) {
                            for row in ship_y.saturating_sub(1)..=ship_y + 1 {
                                for column in ship_x.saturating_sub(1)..=ship_x + 1 {
                                    if row < N && column < N {
                                        player.hits[row][column] = true;
                                    }
                                }
                            }
                        }
                    }
                }
                return Shot::Sunk;
            } else {
                say!("Hit!", "Ранен!");
                return Shot::Hit;
            }
        } else {
            say!("Miss.", "Мимо.");
        }
    }
    Shot::Missed
}

// The next four functions are pieces of the book's long `main`, in the same order.

/// The player places the ships one by one.
fn input_fleet() -> Player {
    let mut player = Player::default();
    for ship in 0..SHIPS {
        let length = SHIP_LENGTHS[ship];
        say!("Your fleet:", "Ваше поле:");
        print_field(&player, false);
        let question = ship_question(&player, length);
        loop {
            let (x, y, vertical) = read_ship(&question, length);
            if check_ship(&player, x, y, length, vertical) {
                place_ship(&mut player, x, y, ship, vertical);
                break;
            }
            question.refuse(why_not(&player, x, y, length, vertical));
        }
    }
    player
}

/// The computer places its ships at random.
fn random_fleet(random: &mut Random) -> Player {
    let mut player = Player::default();
    for ship in 0..SHIPS {
        // The book tries random places until `check_ship` agrees; we list those and pick once.
        let places = free_places(&player, SHIP_LENGTHS[ship]);
        let (x, y, vertical) = random.pick(&places);
        place_ship(&mut player, x, y, ship, vertical);
    }
    player
}

/// Where to fire while no ship is wounded.
fn hunt(player: &Player, random: &mut Random) -> (usize, usize) {
    // Find the longest ship afloat.
    let mut length = 0;
    for ship in 0..SHIPS {
        if player.ships[ship] > 0 {
            length = SHIP_LENGTHS[ship];
            break;
        }
    }
    // Wherever it lies, one of its cells has an x + y that divides by its length.
    // The book tries random cells until one fits; we list those that fit and pick once.
    let mut cells = Vec::new();
    for y in 0..N {
        for x in 0..N {
            if !player.hits[y][x] && (x + y) % length == 0 {
                cells.push((x, y));
            }
        }
    }
    explain_hunt(length, &cells);
    random.pick(&cells)
}

/// Where to fire at the wounded ship that was first hit at `ship_x`, `ship_y`.
fn finish_off(player: &Player, ship_x: usize, ship_y: usize) -> (usize, usize) {
    explain_finish(ship_x, ship_y);
    // Go left along the hits. Fire at the first cell not shot yet, but turn back at a miss.
    for x in (0..ship_x).rev() {
        if !player.hits[ship_y][x] {
            return (x, ship_y);
        } else if player.field[ship_y][x].is_none() {
            break;
        }
    }
    // The same to the right.
    for x in ship_x + 1..N {
        if !player.hits[ship_y][x] {
            return (x, ship_y);
        } else if player.field[ship_y][x].is_none() {
            break;
        }
    }
    // Then up.
    for y in (0..ship_y).rev() {
        if !player.hits[y][ship_x] {
            return (ship_x, y);
        } else if player.field[y][ship_x].is_none() {
            break;
        }
    }
    // Then down.
    for y in ship_y + 1..N {
        if !player.hits[y][ship_x] {
            return (ship_x, y);
        } else if player.field[y][ship_x].is_none() {
            break;
        }
    }
    // Rust wants to be told that the program never gets here.
    unreachable!("a wounded ship goes on in one of the four directions");
}

fn main() {
    let flags = start(HELP);
    let mut random = flags.random();
    print_opening();

    // Both sides place their ships. `--auto` is our addition.
    let mut player = if flags.has("--auto") { random_fleet(&mut random) } else { input_fleet() };
    let mut computer = random_fleet(&mut random);
    // The first hit on a ship that is still afloat, or `None`, where the book has -1.
    let mut wounded = None;
    let mut news = Vec::new();
    loop {
        // The computer fires until it misses.
        while alive(&player) {
            say!("Your fleet:", "Ваше поле:");
            print_field(&player, false);
            let (x, y) = match wounded {
                None => hunt(&player, &mut random),
                Some((ship_x, ship_y)) => finish_off(&player, ship_x, ship_y),
            };
            say!("I fire at {} {}.", "Мой выстрел: {} {}.", x + 1, y + 1);
            let shot = shoot(&mut player, x, y);
            news.push(shot_in_words(&tr!("My shot", "Мой выстрел"), x, y, shot));
            if shot == Shot::Hit && wounded.is_none() {
                wounded = Some((x, y));
            } else if shot == Shot::Sunk {
                wounded = None;
            } else if shot == Shot::Missed {
                say!("Your fleet:", "Ваше поле:");
                print_field(&player, false);
                break;
            }
        }
        if !alive(&player) {
            say!("Your fleet:", "Ваше поле:");
            print_field(&player, false);
            say!("My fleet:", "Моё поле:");
            print_field(&computer, false);
            say!("All your ships are sunk. I win!", "Все ваши корабли потоплены. Я выиграл!");
            break;
        }

        // The player fires until a miss.
        while alive(&computer) {
            say!("My fleet:", "Моё поле:");
            print_field(&computer, true);
            repeat_news(&mut news);
            let question = shot_question(&computer);
            let mut x;
            let mut y;
            loop {
                (x, y) = question.two_numbers(1..=N);
                // The player counts from 1, and the arrays from 0.
                x -= 1;
                y -= 1;
                if !computer.hits[y][x] {
                    break;
                }
                question.refuse(tr!(
                    "That cell is already marked as shot.",
                    "Сюда стрелять незачем: клетка уже открыта."
                ));
            }
            let shot = shoot(&mut computer, x, y);
            news.push(shot_in_words(&tr!("Your shot", "Ваш выстрел"), x, y, shot));
            if shot == Shot::Missed {
                say!("My fleet:", "Моё поле:");
                print_field(&computer, true);
                break;
            }
        }
        if !alive(&computer) {
            say!("My fleet:", "Моё поле:");
            print_field(&computer, false);
            say!("All my ships are sunk. You win!", "Все мои корабли потоплены. Вы выиграли!");
            break;
        }
    }
}

// Not in the book.

fn print_opening() {
    say!(
        "Battleship. x is the column and y the row;\na ship runs down (v) or to the right (h).",
        "Морской бой. Клетка — это два числа: сначала столбец, потом строка."
    );
    tip(tr!(
        "On a field, O is a ship, * a hit and x water that is known to be empty.",
        "На поле O — корабль, * — попадание, x — промах или заведомо пустая клетка."
    ));
}

fn shot_in_words(whose: &str, x: usize, y: usize, shot: Shot) -> String {
    let result = match shot {
        Shot::Missed => tr!("miss", "мимо"),
        Shot::Hit => tr!("hit", "ранен"),
        Shot::Sunk => tr!("sunk", "убит"),
    };
    format!("{whose} {} {}: {result}.", x + 1, y + 1)
}

/// The boards push the latest shots off a small screen, so they come again above the prompt.
fn repeat_news(news: &mut Vec<String>) {
    tip(news.join("\n"));
    news.clear();
}

/// Under `--explain`, draws the cells among which `hunt` picks its shot.
fn explain_hunt(length: usize, cells: &[(usize, usize)]) {
    if !common::explaining() {
        return;
    }
    let count = cells.len();
    explain!(
        "hunting a ship of length {length}; cells left on its diagonals: {count}",
        "ищу {length}-палубный корабль; неоткрытых клеток на нужных диагоналях: {count}"
    );
    let mut header = String::from("  ");
    for x in 0..N {
        header += &format!(" {}", x + 1);
    }
    explain!("{header}");
    for y in 0..N {
        let mut line = format!("{:2}", y + 1);
        for x in 0..N {
            if cells.contains(&(x, y)) {
                line += " +";
            } else {
                line += " .";
            }
        }
        explain!("{line}");
    }
    explain!("I pick one + at random", "выбираю один из плюсов наугад");
}

fn explain_finish(x: usize, y: usize) {
    explain!("finishing the ship hit at {} {}", "добиваю корабль, раненный в {} {}", x + 1, y + 1);
}

/// Every `(x, y, vertical)` where a ship may stand, row by row. There is at least one.
fn free_places(player: &Player, length: usize) -> Vec<(usize, usize, bool)> {
    let mut places = Vec::new();
    for y in 0..N {
        for x in 0..N {
            for vertical in [false, true] {
                if check_ship(player, x, y, length, vertical) {
                    places.push((x, y, vertical));
                }
            }
        }
    }
    // The usual fleet always fits on 10x10, but a smaller field can fill up.
    if places.is_empty() {
        fail(tr!(
            "No room is left for a ship of length {length}: the field is too small.",
            "{length}-палубный корабль некуда поставить: поле слишком мало."
        ));
    }
    places
}

/// The prompt for a ship, with the first free place as its example.
fn ship_question(player: &Player, length: usize) -> Question {
    let (x, y, vertical) = free_places(player, length)[0];
    let cell = format!("{} {}", x + 1, y + 1);
    if length == 1 {
        let prompt = tr!("A ship of length 1 (x y):", "1-палубный корабль (столбец, строка):");
        return Question::new(prompt, cell);
    }
    let prompt = tr!(
        "A ship of length {length} (x y v|h):",
        "{length}-палубный корабль (столбец, строка, вниз или вправо):"
    );
    let direction = if vertical { tr!("v", "вниз") } else { tr!("h", "вправо") };
    Question::new(prompt, format!("{cell} {direction}"))
}

/// Reads a ship's `(x, y, vertical)`, with `x` and `y` counted from 0.
fn read_ship(question: &Question, length: usize) -> (usize, usize, bool) {
    question.read(|answer| {
        // A ship with a bad cell still uses up its direction, so that a script stays in step.
        let has_direction = length > 1 && is_number(&answer.peek()?);
        let cell = answer.two_numbers(1..=N);
        let direction = if has_direction { read_direction(answer) } else { Ok(false) };
        // `?` gives up at a part that could not be read, and the question comes again.
        let (column, row) = cell?;
        let vertical = direction?;
        Ok((column - 1, row - 1, vertical))
    })
}

/// Gives `true` for down and `false` for right.
fn read_direction(answer: &mut Answer) -> Result<bool, String> {
    // A number here begins the next answer, so it is left in place.
    let word = if is_number(&answer.peek()?) { String::new() } else { answer.word()? };
    let why = tr!(
        "End with v (down) or h (to the right).",
        "В конце напишите «вниз» (v) или «вправо» (h)."
    );
    // The letters в and г are short for «вертикально» and «горизонтально».
    match word.as_str() {
        "v" | "в" | "вниз" => Ok(true),
        "h" | "г" | "вправо" => Ok(false),
        "" => Err(why),
        _ => Err(unreadable(why)),
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<i128>().is_ok()
}

/// Why `check_ship` said no. If the part of the ship that is on the field fails too, it touches.
fn why_not(player: &Player, x: usize, y: usize, length: usize, vertical: bool) -> String {
    let room = if vertical { N - y } else { N - x };
    if !check_ship(player, x, y, length.min(room), vertical) {
        tr!("Ships may not touch, even at a corner.", "Корабли не должны касаться даже углами.")
    } else {
        tr!("The ship would stick out of the field.", "Корабль выйдет за край поля.")
    }
}

/// The prompt for a shot, with the first cell not shot yet as its example.
fn shot_question(computer: &Player) -> Question {
    let prompt = tr!("Your shot (x y):", "Ваш выстрел (столбец, строка):");
    for y in 0..N {
        for x in 0..N {
            if !computer.hits[y][x] {
                return Question::new(prompt, format!("{} {}", x + 1, y + 1));
            }
        }
    }
    unreachable!("a ship afloat has a cell that is not shot yet");
}

#[cfg(test)]
#[path = "../../tests/unit/battleship.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Battleship. Each side hides ships of lengths 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 on
a 10x10 field; they may not touch, even at the corners. Place a ship by the
column and row of its top-left cell, then v (down) or h (to the right); a ship
of length 1 takes no letter. I fire first, and a hit earns another shot.
On a field, O is a ship, * a hit and x water that is shot or known to be empty.

Example ship: 3 5 v
Example shot: 7 2

Flags:
  --auto            place your ships at random
  --explain         why I chose each shot, and a map with + on the cells where
                    I look for your longest ship",
    ru: "\
Морской бой. Каждый прячет на поле 10x10 свои корабли: один 4-палубный, два
3-палубных, три 2-палубных и четыре 1-палубных. Они не должны касаться даже
углами. Чтобы поставить корабль, назовите столбец и строку его левой верхней
клетки, а затем направление: «вниз» (или v) либо «вправо» (или h). 1-палубному
направление не нужно. Я стреляю первым; кто попал, стреляет ещё раз.
На поле O — корабль, * — попадание, x — промах или заведомо пустая клетка.

Пример корабля: 3 5 вниз
Пример выстрела: 7 2

Флаги:
  --auto            расставить ваши корабли случайно
  --explain         объяснять каждый мой выстрел и отмечать плюсами клетки,
                    где я ищу ваш самый длинный корабль",
};
