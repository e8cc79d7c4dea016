//! The ring: set out 1 to 9 in a circle so that no two neighbours' sum divides by 3, 5 or 7.
//!
//! A companion, after V. Rubantsev's book, and a further example of recursion.
//! The idea: backtracking. Add a number only where it fits, and one bad pair rules out at once
//! every order that begins that way.
//! By hand it is solved with buttons and threads: a button for each number, and a thread between
//! two that may be neighbours. `--explain` prints that graph.

use common::{
    Answer, Help, Turn, ask_turn, explain, explaining, say, say_commands, spaced, start, tr,
};

const SIZE: usize = 9;
const DIVISORS: [usize; 3] = [3, 5, 7];

/// Why a number may not come next.
enum Fault {
    Used,
    BadSum { neighbour: usize, divisor: usize },
}

#[derive(Default)]
struct Search {
    rings: Vec<Vec<usize>>,
    positions: usize,
}

/// The numbers that the next one will stand beside.
fn neighbours(ring: &[usize]) -> Vec<usize> {
    match ring {
        [] => vec![],
        // The ninth number closes the ring.
        [first, .., last] if ring.len() == SIZE - 1 => vec![*last, *first],
        [.., last] => vec![*last],
    }
}

fn find_fault(ring: &[usize], number: usize) -> Option<Fault> {
    if ring.contains(&number) {
        return Some(Fault::Used);
    }
    for neighbour in neighbours(ring) {
        for divisor in DIVISORS {
            if (neighbour + number) % divisor == 0 {
                return Some(Fault::BadSum { neighbour, divisor });
            }
        }
    }
    None
}

fn legal_numbers(ring: &[usize]) -> Vec<usize> {
    (1..=SIZE).filter(|&number| find_fault(ring, number).is_none()).collect()
}

/// Finds every way to finish the ring, and leaves it as it was.
fn extend(ring: &mut Vec<usize>, search: &mut Search) {
    search.positions += 1;
    if ring.len() == SIZE {
        search.rings.push(ring.clone());
        return;
    }
    for number in legal_numbers(ring) {
        ring.push(number);
        extend(ring, search);
        // Take the number back, to try the next one in its place.
        ring.pop();
    }
}

/// Every whole ring that begins with these numbers.
fn solve(beginning: &[usize]) -> Vec<Vec<usize>> {
    explain_threads();
    let mut search = Search::default();
    extend(&mut beginning.to_vec(), &mut search);
    explain!("Positions searched: {}", "Просмотрено позиций: {}", search.positions);
    search.rings
}

fn print_solutions() {
    let mut count = 0;
    // Any ring can be turned so that it begins with 1.
    for ring in solve(&[1]) {
        // Each is found twice, once in each direction.
        if ring[1] < ring[SIZE - 1] {
            say!("{}", spaced(ring));
            count += 1;
        }
    }
    say!(
        "Rings, turns and mirror aside: {count}",
        "Колец, не считая поворотов и отражений: {count}"
    );
}

fn play() {
    say!(
        "Put 1 to 9 in a ring, clockwise. No two neighbours' sum may divide by 3, 5 or 7.",
        "Расставьте числа от 1 до 9 по кругу, по часовой стрелке, так, чтобы сумма\n\
         любых двух соседей не делилась ни на 3, ни на 5, ни на 7."
    );
    say_commands();
    let mut ring = Vec::new();
    let mut history = Vec::new();
    print_ring(&ring);
    while ring.len() < SIZE {
        match ask_next(&ring, &mut history) {
            Turn::Play(number) => ring.push(number),
            Turn::Back(earlier) => ring = earlier,
        }
        print_ring(&ring);
    }
    say!("You win! The ring is closed.", "Вы выиграли! Кольцо замкнулось.");
}

fn main() {
    let flags = start(HELP);
    if flags.has("--solve") {
        flags.warn_unused(&["--input"], tr!("with --solve", "вместе с --solve"));
        print_solutions();
    } else {
        play();
    }
}

// Hints, the picture and the reading of a move.

/// The graph along which the search walks.
fn explain_threads() {
    if !explaining() {
        return;
    }
    explain!(
        "A button is a number, and a thread joins two that may be neighbours.",
        "Пуговицы — это числа. Нить связывает два числа, которые могут стоять рядом."
    );
    explain!("button  threads to", "пуговица  нити к");
    for number in 1..=SIZE {
        let threads = spaced(legal_numbers(&[number]));
        explain!("{number:>6}  {threads}", "{number:>8}  {threads}");
    }
    explain!(
        "A ring follows the threads through every button once, and comes back.",
        "Кольцо — это замкнутый путь по нитям, по одному разу через каждую пуговицу."
    );
}

fn hint(ring: &[usize]) -> String {
    match solve(ring).first() {
        Some(whole) => tr!("Hint: {}", "Подсказка: {}", whole[ring.len()]),
        None => tr!(
            "Hint: this ring cannot be closed; try undo.",
            "Подсказка: это кольцо уже не замкнуть. Введите «назад»."
        ),
    }
}

fn print_ring(ring: &[usize]) {
    let mut signs: Vec<String> = ring.iter().map(usize::to_string).collect();
    signs.push("?".to_string());
    signs.resize(SIZE, ".".to_string());
    say!();
    say!("       {}", signs[0]);
    say!("  {}         {}", signs[8], signs[1]);
    say!("{}             {}", signs[7], signs[2]);
    say!(" {}           {}", signs[6], signs[3]);
    say!("     {}   {}", signs[5], signs[4]);
}

fn ask_next(ring: &Vec<usize>, history: &mut Vec<Vec<usize>>) -> Turn<usize, Vec<usize>> {
    let (prompt, example) = match legal_numbers(ring).first() {
        Some(number) => (
            tr!("Next number (such as {number}):", "Следующее число (например, {number}):"),
            number.to_string(),
        ),
        None => {
            say!(
                "No number fits: the game is lost, unless you undo.",
                "Ни одно число не подходит: это тупик."
            );
            (tr!("Type undo or restart:", "Введите «назад» или «заново»:"), tr!("undo", "назад"))
        }
    };
    ask_turn((history, ring), prompt, example, || hint(ring), |answer| read_number(ring, answer))
}

fn read_number(ring: &[usize], answer: &mut Answer) -> Result<usize, String> {
    let number = answer.number(1..=SIZE)?;
    match find_fault(ring, number) {
        None => Ok(number),
        Some(Fault::Used) => {
            Err(tr!("{number} is in the ring already.", "Число {number} уже стоит в кольце."))
        }
        Some(Fault::BadSum { neighbour, divisor }) => {
            let sum = neighbour + number;
            Err(tr!(
                "The neighbours {neighbour} and {number} make {sum}, which divides by {divisor}.",
                "Соседи {neighbour} и {number} дают в сумме {sum}, а это делится на {divisor}."
            ))
        }
    }
}

#[cfg(test)]
#[path = "../../tests/unit/ring.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
The ring. Put the numbers 1 to 9 in a ring so that no two neighbours' sum
divides by 3, 5 or 7. Name them one after another, clockwise: each goes where
the ? stands. The last number is the neighbour of the first.

Example move: 1
Commands: help, hint, undo, restart, quit

Flags:
  --solve           print every ring, and then their number
  --explain         with a hint or a solution, show which numbers may be
                    neighbours (buttons and threads) and the size of the search",
    ru: "\
Кольцо. Расставьте числа от 1 до 9 по кругу так, чтобы сумма любых двух соседей
не делилась ни на 3, ни на 5, ни на 7. Называйте числа по часовой стрелке:
каждое встаёт на место знака «?». Последнее число — сосед первого.

Пример хода: 1
Команды: помощь, подсказка, назад, заново, выход

Флаги:
  --solve           напечатать все кольца, а затем их число
  --explain         к подсказке или решению добавить граф возможных соседей
                    (пуговицы и нити) и число просмотренных позиций",
};
