//! River: take everybody across in a small boat, never leaving the wrong company together.
//!
//! A companion, after V. Rubantsev's book.
//! The variants: the wolf, the goat and the cabbage; the jealous husbands.
//! The idea: recursion lists the crews, and breadth-first search finds the fewest crossings. The
//! shortest ways to a position are those to all the positions one crossing before it.
//! By hand it is solved with buttons and threads: a button for each position, and a thread for each
//! crossing. `--explain` prints that graph.

use common::{
    Answer, Flags, Help, Turn, ask_turn, explain, explaining, quote, readable, russian, say,
    say_commands, spaced, start, tr, unreadable,
};
use std::collections::{BTreeSet, HashMap, VecDeque};

/// With more couples or seats there are too many crews to try.
const MAX_COUPLES: usize = 6;
const MAX_SEATS: usize = 6;
/// With more, the graph that `--explain` prints would be too long or too wide to read.
const MAX_DRAWN_COUPLES: usize = 3;
const MAX_DRAWN_SEATS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Problem {
    Goat,
    Couples,
}

struct Puzzle {
    problem: Problem,
    everybody: Group,
    /// The ferryman never leaves his boat, so he is no passenger and takes none of these.
    seats: usize,
}

/// A husband and his wife have the same number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Passenger {
    Wolf,
    Goat,
    Cabbage,
    Husband(usize),
    Wife(usize),
}

/// Those on one bank, or the crew of the boat.
type Group = BTreeSet<Passenger>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Bank {
    Left,
    Right,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    boat: Bank,
    /// Those on the bank where the boat is.
    here: Group,
    across: Group,
}

enum Danger {
    WolfEatsGoat,
    GoatEatsCabbage,
    WifeWithoutHusband(usize),
}

/// The shortest ways to a position: the crews of one of them, and how many there are.
#[derive(Clone)]
struct Ways {
    crews: Vec<Group>,
    count: u64,
}

fn first_position(puzzle: &Puzzle) -> Position {
    Position { boat: Bank::Left, here: puzzle.everybody.clone(), across: Group::new() }
}

fn is_solved(position: &Position) -> bool {
    position.boat == Bank::Right && position.across.is_empty()
}

fn after_crossing(position: &Position, crew: &Group) -> Position {
    let mut here = position.across.clone();
    let mut across = position.here.clone();
    for passenger in crew {
        across.remove(passenger);
        here.insert(*passenger);
    }
    let boat = if position.boat == Bank::Left { Bank::Right } else { Bank::Left };
    Position { boat, here, across }
}

/// What would be eaten on a bank without the ferryman.
fn hunger(bank: &Group) -> Option<Danger> {
    if bank.contains(&Passenger::Goat) && bank.contains(&Passenger::Wolf) {
        return Some(Danger::WolfEatsGoat);
    }
    if bank.contains(&Passenger::Goat) && bank.contains(&Passenger::Cabbage) {
        return Some(Danger::GoatEatsCabbage);
    }
    None
}

fn has_a_man(group: &Group) -> bool {
    for passenger in group {
        if let Passenger::Husband(_) = passenger {
            return true;
        }
    }
    false
}

fn jealousy(group: &Group) -> Option<Danger> {
    for &passenger in group {
        if let Passenger::Wife(couple) = passenger {
            if has_a_man(group) && !group.contains(&Passenger::Husband(couple)) {
                return Some(Danger::WifeWithoutHusband(couple));
            }
        }
    }
    None
}

/// What would go wrong in the boat or on either bank, if this crew crossed.
fn danger(puzzle: &Puzzle, position: &Position, crew: &Group) -> Option<Danger> {
    let next = after_crossing(position, crew);
    match puzzle.problem {
        Problem::Goat => hunger(&next.across),
        Problem::Couples => jealousy(crew).or(jealousy(&next.across)).or(jealousy(&next.here)),
    }
}

/// Every group of these passengers that fits the seats, the empty one included.
fn all_crews(passengers: &Group, seats: usize) -> Vec<Group> {
    if passengers.is_empty() || seats == 0 {
        return vec![Group::new()];
    }
    let mut others = passengers.clone();
    let last = others.pop_last().expect("the group is not empty");
    // The last passenger either stays behind...
    let mut crews = all_crews(&others, seats);
    // ...or takes one of the seats.
    for mut crew in all_crews(&others, seats - 1) {
        crew.insert(last);
        crews.push(crew);
    }
    crews
}

fn legal_crews(puzzle: &Puzzle, position: &Position) -> Vec<Group> {
    let mut crews = Vec::new();
    for crew in all_crews(&position.here, puzzle.seats) {
        let has_rower = puzzle.problem == Problem::Goat || !crew.is_empty();
        if has_rower && danger(puzzle, position, &crew).is_none() {
            crews.push(crew);
        }
    }
    crews
}

/// The shortest ways from this position to the goal, if there are any.
fn solve(puzzle: &Puzzle, first: &Position) -> Option<Ways> {
    let mut reached = HashMap::new();
    let mut queue = VecDeque::new();
    reached.insert(first.clone(), Ways { crews: Vec::new(), count: 1 });
    queue.push_back(first.clone());
    while let Some(position) = queue.pop_front() {
        // All the nearer positions have left the queue, so this count is complete.
        let ways = reached[&position].clone();
        if is_solved(&position) {
            explain_search(puzzle, &reached);
            return Some(ways);
        }
        for crew in legal_crews(puzzle, &position) {
            let next = after_crossing(&position, &crew);
            if let Some(known) = reached.get_mut(&next) {
                if known.crews.len() == ways.crews.len() + 1 {
                    known.count += ways.count;
                }
            } else {
                let mut longer = ways.clone();
                longer.crews.push(crew);
                reached.insert(next.clone(), longer);
                queue.push_back(next);
            }
        }
    }
    explain_search(puzzle, &reached);
    None
}

fn main() {
    let flags = start(HELP);
    let puzzle = choose_puzzle(&flags);
    if flags.has("--solve") {
        flags.warn_unused(&["--input"], tr!("with --solve", "вместе с --solve"));
        print_solution(&puzzle);
    } else {
        say_rules(&puzzle);
        play(&puzzle);
    }
}

// Printing, and the game at the keyboard.

#[derive(Clone)]
struct Game {
    position: Position,
    crossings: usize,
}

fn play(puzzle: &Puzzle) {
    let mut game = Game { position: first_position(puzzle), crossings: 0 };
    let mut history = Vec::new();
    print_banks(&game.position);
    while !is_solved(&game.position) {
        // There is always a crossing: the goat or a wife can go first, and any crew can go back.
        let example = crew_text(&legal_crews(puzzle, &game.position)[0]);
        let turn = ask_turn(
            (&mut history, &game),
            prompt(puzzle, &example),
            example,
            || hint(puzzle, &game.position),
            |answer| read_move(puzzle, &game.position, answer),
        );
        match turn {
            Turn::Play(crew) => {
                game.position = after_crossing(&game.position, &crew);
                game.crossings += 1;
            }
            Turn::Back(earlier) => game = earlier,
        }
        print_banks(&game.position);
    }
    say!("You win! Crossings: {}", "Вы выиграли! Сделано переправ: {}", game.crossings);
}

fn prompt(puzzle: &Puzzle, example: &str) -> String {
    match puzzle.problem {
        Problem::Goat => tr!(
            "Who goes with the ferryman (such as {example})?",
            "Кто плывёт с перевозчиком (например, {example})?"
        ),
        Problem::Couples => {
            tr!("Who crosses (such as {example})?", "Кто плывёт (например, {example})?")
        }
    }
}

impl Passenger {
    /// In English and in Russian. Either may be typed, whatever the language of the game.
    fn names(self) -> [String; 2] {
        match self {
            Passenger::Wolf => ["wolf".into(), "волк".into()],
            Passenger::Goat => ["goat".into(), "коза".into()],
            Passenger::Cabbage => ["cabbage".into(), "капуста".into()],
            Passenger::Husband(couple) => [format!("H{couple}"), format!("М{couple}")],
            Passenger::Wife(couple) => [format!("W{couple}"), format!("Ж{couple}")],
        }
    }

    fn name(self) -> String {
        let [english_name, russian_name] = self.names();
        if russian() { russian_name } else { english_name }
    }
}

fn names_of(group: &Group) -> Vec<String> {
    group.iter().map(|passenger| passenger.name()).collect()
}

fn crew_text(crew: &Group) -> String {
    if crew.is_empty() { tr!("nobody", "никто") } else { names_of(crew).join("+") }
}

/// A move ends where a word does, except that spaces may stand round a plus.
fn move_length(line: &str) -> usize {
    let mut previous = ' ';
    for (index, letter) in line.char_indices() {
        let ends_name = letter.is_whitespace() && !previous.is_whitespace() && previous != '+';
        if ",;#".contains(letter) || (ends_name && !line[index..].trim_start().starts_with('+')) {
            return index;
        }
        previous = letter;
    }
    line.len()
}

fn find_passenger(puzzle: &Puzzle, word: &str) -> Result<Passenger, String> {
    for &passenger in &puzzle.everybody {
        if passenger.names().iter().any(|name| name.to_lowercase() == word.to_lowercase()) {
            return Ok(passenger);
        }
    }
    if word.is_empty() {
        return Err(unreadable(tr!(
            "A plus goes between two names.",
            "Плюс ставится между двумя именами."
        )));
    }
    let word = quote(word);
    Err(unreadable(tr!("There is no passenger called {word}.", "Нет пассажира с именем {word}.")))
}

fn read_crew(puzzle: &Puzzle, answer: &mut Answer) -> Result<Group, String> {
    let text = answer.take(move_length);
    let mut crew = Group::new();
    if ["nobody", "никто"].contains(&readable(&text)?.to_lowercase().as_str()) {
        return Ok(crew);
    }
    for word in text.split('+') {
        let passenger = find_passenger(puzzle, word.trim())?;
        if !crew.insert(passenger) {
            return Err(tr!("{} is named twice.", "Имя {} названо дважды.", passenger.name()));
        }
    }
    Ok(crew)
}

fn read_move(puzzle: &Puzzle, position: &Position, answer: &mut Answer) -> Result<Group, String> {
    let crew = read_crew(puzzle, answer)?;
    let seats = puzzle.seats;
    if crew.is_empty() && puzzle.problem == Problem::Couples {
        Err(tr!("The boat cannot cross empty.", "Пустая лодка не поплывёт."))
    } else if crew.len() > seats {
        Err(tr!(
            "The boat has room for only {seats}.",
            "Все не поместятся: мест для пассажиров — {seats}."
        ))
    } else if let Some(absent) = crew.intersection(&position.across).next() {
        Err(tr!(
            "The boat is not where {} is.",
            "Лодка у одного берега, а {} — на другом.",
            absent.name()
        ))
    } else if let Some(danger) = danger(puzzle, position, &crew) {
        Err(danger_text(danger))
    } else {
        Ok(crew)
    }
}

fn danger_text(danger: Danger) -> String {
    match danger {
        Danger::WolfEatsGoat => tr!("The wolf would eat the goat.", "Волк съест козу."),
        Danger::GoatEatsCabbage => tr!("The goat would eat the cabbage.", "Коза съест капусту."),
        Danger::WifeWithoutHusband(couple) => tr!(
            "W{couple} would be with another man, and without H{couple}.",
            "Ж{couple} окажется с чужим мужем, а М{couple} рядом не будет."
        ),
    }
}

/// Any crew can row back, so no crossing spoils a puzzle that has a solution.
fn hint(puzzle: &Puzzle, position: &Position) -> String {
    match solve(puzzle, position) {
        Some(ways) => tr!("Hint: {}", "Подсказка: {}", crew_text(&ways.crews[0])),
        None => tr!("Hint: this puzzle has no solution.", "Подсказка: у этой задачи нет решения."),
    }
}

fn print_solution(puzzle: &Puzzle) {
    match solve(puzzle, &first_position(puzzle)) {
        Some(ways) => {
            say!("Shortest solutions: {}", "Кратчайших решений: {}", ways.count);
            say!("{}", spaced(ways.crews.iter().map(crew_text)));
            say!("Crossings: {}", "Переправ: {}", ways.crews.len());
        }
        None => say!("There is no solution.", "Решения нет."),
    }
}

fn explain_search(puzzle: &Puzzle, reached: &HashMap<Position, Ways>) {
    if !explaining() {
        return;
    }
    if puzzle.everybody.len() <= 2 * MAX_DRAWN_COUPLES && puzzle.seats <= MAX_DRAWN_SEATS {
        explain_graph(puzzle, reached);
    } else {
        explain!(
            "To see the graph, use at most --couples {MAX_DRAWN_COUPLES} and \
             --boat {MAX_DRAWN_SEATS}.",
            "Чтобы увидеть граф, задайте не больше чем --couples {MAX_DRAWN_COUPLES} и \
             --boat {MAX_DRAWN_SEATS}."
        );
    }
    explain!("Positions reached: {}", "Найдено позиций: {}", reached.len());
}

/// A line for each position that the search reached, the nearest first.
fn explain_graph(puzzle: &Puzzle, reached: &HashMap<Position, Ways>) {
    let mut buttons: Vec<&Position> = reached.keys().collect();
    // No two positions have the same crews, so the order of the map leaves no trace.
    buttons.sort_by_key(|&position| (reached[position].crews.len(), &reached[position].crews));
    explain!(
        "A button is a position that the search reached, and a thread is a crossing.",
        "Пуговицы — это позиции, до которых дошёл поиск, а нити — переправы."
    );
    explain!(
        "button  crossings  left bank ~ right bank      threads to",
        "пуговица  переправ  левый берег ~ правый         нити к"
    );
    for (index, &position) in buttons.iter().enumerate() {
        let number = index + 1;
        let crossings = reached[position].crews.len();
        let (left, right) = banks(position);
        let picture = spaced([left, vec!["~".to_string()], right].concat());
        let threads = spaced(threads_from(puzzle, position, &buttons));
        let line = tr!(
            "{number:>6}  {crossings:>9}  {picture:<26}  {threads}",
            "{number:>8}  {crossings:>8}  {picture:<27}  {threads}"
        );
        explain!("{}", line.trim_end());
    }
}

/// The numbers of the buttons that are one crossing away from this position.
fn threads_from(puzzle: &Puzzle, position: &Position, buttons: &[&Position]) -> Vec<usize> {
    let mut numbers = Vec::new();
    for crew in legal_crews(puzzle, position) {
        let next = after_crossing(position, &crew);
        if let Some(index) = buttons.iter().position(|&button| *button == next) {
            numbers.push(index + 1);
        }
    }
    numbers.sort();
    numbers
}

/// What is to be seen on the left bank, and on the right.
fn banks(position: &Position) -> (Vec<String>, Vec<String>) {
    let mut here = names_of(&position.here);
    here.push(tr!("[boat]", "[лодка]"));
    let across = names_of(&position.across);
    match position.boat {
        Bank::Left => (here, across),
        Bank::Right => (across, here),
    }
}

fn print_banks(position: &Position) {
    let (left, right) = banks(position);
    say!();
    say!("{}", tr!("Left bank:  {}", "Левый берег:  {}", spaced(left)).trim_end());
    say!("{}", "~".repeat(40));
    say!("{}", tr!("Right bank: {}", "Правый берег: {}", spaced(right)).trim_end());
}

fn say_rules(puzzle: &Puzzle) {
    let seats = puzzle.seats;
    match puzzle.problem {
        Problem::Goat => say!(
            "Ferry all three to the right bank, one at a time. Without the ferryman, the\n\
             wolf eats the goat, and the goat eats the cabbage.\n\
             Type wolf, goat or cabbage, or nobody to cross alone.",
            "Перевезите всех троих на правый берег, по одному за раз. Без перевозчика\n\
             волк съест козу, а коза — капусту.\n\
             Введите «волк», «коза» или «капуста», а чтобы плыть одному — «никто»."
        ),
        Problem::Couples => say!(
            "Take everybody to the right bank; the boat holds {seats}. H1 is the husband of W1,\n\
             and so on. No wife may be with another man unless her husband is there.\n\
             Join those who cross together with a plus: H1+W1.",
            "Переправьте всех на правый берег; мест в лодке — {seats}. М1 и Ж1 — муж и жена,\n\
             и так далее. Жене нельзя быть с чужим мужем, если рядом нет своего.\n\
             Тех, кто плывёт вместе, пишите через плюс: М1+Ж1."
        ),
    }
    say_commands();
}

fn choose_puzzle(flags: &Flags) -> Puzzle {
    let problems = [("goat", Problem::Goat), ("couples", Problem::Couples)];
    let problem = flags.choice("--problem", &problems).unwrap_or(Problem::Goat);
    let couples = flags.number("--couples", 1..=MAX_COUPLES).unwrap_or(3);
    let seats = flags.number("--boat", 1..=MAX_SEATS).unwrap_or(2);
    if problem == Problem::Goat {
        let mode = tr!("without --problem couples", "без --problem couples");
        flags.warn_unused(&["--couples", "--boat"], mode);
        let everybody = Group::from([Passenger::Wolf, Passenger::Goat, Passenger::Cabbage]);
        return Puzzle { problem, everybody, seats: 1 };
    }
    let mut everybody = Group::new();
    for couple in 1..=couples {
        everybody.insert(Passenger::Husband(couple));
        everybody.insert(Passenger::Wife(couple));
    }
    Puzzle { problem, everybody, seats }
}

#[cfg(test)]
#[path = "../../tests/unit/river.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
River. Take everybody from the left bank to the right one.
goat: a ferryman takes one of wolf, goat and cabbage, or nobody. Without him,
the goat may stay with neither the wolf nor the cabbage.
couples: husbands H1, H2... and their wives W1, W2... can all row. No wife may
be with another man, on a bank or in the boat, unless her husband is there.
Join those who cross together with a plus; a space alone starts the next move.

Example moves: goat, nobody; with couples, H1+W1
Commands: help, hint, undo, restart, quit

Flags:
  --problem NAME    goat (default) or couples
  --couples N       how many couples, 1-6 (default 3)
  --boat N          seats in the couples' boat, 1-6 (default 2)
  --solve           count the shortest solutions and print one
  --explain         show the graph behind a hint or a solution (buttons and
                    threads); past 3 couples or 2 seats, only count positions",
    ru: "\
Переправа. Перевезите всех с левого берега на правый.
goat: волк, коза и капуста. Перевозчик берёт кого-то одного или плывёт один
(«никто»). Без него козу нельзя оставить ни с волком, ни с капустой.
couples: мужья М1, М2... и их жёны Ж1, Ж2...; грести умеют все. Ни на берегу,
ни в лодке жене нельзя быть с чужим мужем, если рядом нет своего.
Тех, кто плывёт вместе, пишите через плюс: пробел разделяет ходы.

Примеры ходов: коза, никто; в задаче о парах — М1+Ж1
Команды: помощь, подсказка, назад, заново, выход

Флаги:
  --problem ИМЯ     goat (коза, по умолчанию) или couples (супружеские пары)
  --couples N       сколько пар, 1-6 (по умолчанию 3)
  --boat N          мест в лодке в задаче о парах, 1-6 (по умолчанию 2)
  --solve           сосчитать кратчайшие решения и напечатать одно
  --explain         показать граф поиска (пуговицы и нити); если пар больше 3
                    или мест больше 2, только сосчитать позиции",
};
