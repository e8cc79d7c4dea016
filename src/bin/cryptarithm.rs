//! Cryptarithms: any sum or product written in letters, such as DONALD+GERALD=ROBERT.
//!
//! The sequel to `sendmoremoney`.
//! The idea: check as early as possible. The last digits of a result depend only on the last digits
//! of its operands, so the letters are filled in from the right, a column at a time.
//!
//! Glossary:
//! - Constraint satisfaction: giving values to variables (the letters) so that all the rules hold.
//! - Backtracking: try each digit for one letter, go on to the next, and come back at a dead end.
//! - Pruning: ending a branch as soon as it breaks a rule, with its other letters never tried.
//! - Variable ordering: the choice of the letter to fill in next, which decides how soon that is.
//! - Modular arithmetic: working with remainders. A number modulo 1000 is its last three digits.
//! - Bit mask: a set kept in a number, with a bit for each member. Here the members are digits.

use common::{
    Help, Line, at_terminal, fail, print, progress, puzzle_lines, quote, say, start, tip, tr, warn,
    without_comment,
};

const MAX_SIGNS: usize = 10_000;
/// The search goes one call deeper for each column.
const MAX_WORD: usize = 1000;
/// A puzzle with a product is worked out in 128 bits, which hold 38 digits.
const MAX_DIGITS: usize = 34;
const MAX_LETTERS: usize = 10;
const CHECKS_PER_REPORT: u64 = 4096;
/// A loose puzzle has millions of solutions, so they are printed this many bytes at a time.
const PAGE_BYTES: usize = 65_536;

/// A digit or a letter of the puzzle. 0 to 9 stand for themselves, and the letters follow them.
type Symbol = usize;
const FIRST_LETTER: Symbol = 10;
const SYMBOLS: usize = FIRST_LETTER + MAX_LETTERS;
/// A word's symbols, from the right.
type Word = Vec<Symbol>;
/// The digit that each symbol stands for.
type Digits = [i64; SYMBOLS];
/// A set of digits, as a bit mask: one operation tests a digit, and a copy costs nothing.
type DigitSet = u16;

/// A product of words. With the right-hand side negated, all the terms add up to zero.
struct Term {
    sign: i64,
    factors: Vec<Word>,
}

/// How many times a symbol is added in a column, less the times it is subtracted.
struct Addend {
    symbol: Symbol,
    times: i64,
}

struct Column {
    /// The letters that no column to the right has.
    new_letters: Vec<Symbol>,
    /// Only a sum uses these.
    addends: Vec<Addend>,
}

struct Puzzle {
    text: Vec<char>,
    letters: Vec<char>,
    terms: Vec<Term>,
    is_sum: bool,
    /// From the right.
    columns: Vec<Column>,
    lowest_digits: Digits,
}

/// Variable ordering: each letter is filled in at the rightmost column that has it. So a column
/// can be checked after a few letters, where `sendmoremoney` checks only after the last of all.
fn make_columns(terms: &[Term]) -> Vec<Column> {
    let words = terms.iter().flat_map(|term| &term.factors);
    let width = words.map(Word::len).max().unwrap_or(0);
    let mut columns = Vec::new();
    let mut is_seen = [false; SYMBOLS];
    for column in 0..width {
        let mut new_letters = Vec::new();
        let mut times = [0; SYMBOLS];
        for term in terms {
            for &symbol in term.factors.iter().filter_map(|word| word.get(column)) {
                times[symbol] += term.sign;
                if symbol >= FIRST_LETTER && !is_seen[symbol] {
                    is_seen[symbol] = true;
                    new_letters.push(symbol);
                }
            }
        }
        let symbols = (0..SYMBOLS).filter(|&symbol| times[symbol] != 0);
        let addends = symbols.map(|symbol| Addend { symbol, times: times[symbol] }).collect();
        columns.push(Column { new_letters, addends });
    }
    columns
}

/// A letter that begins a word of two or more digits cannot be 0.
fn lowest_digits(terms: &[Term]) -> Digits {
    let mut lowest = [0; SYMBOLS];
    for word in terms.iter().flat_map(|term| &term.factors) {
        if word.len() > 1 {
            lowest[word[word.len() - 1]] = 1;
        }
    }
    lowest
}

/// The number that the last `width` symbols of a word stand for.
fn tail(word: &Word, width: usize, digits: &Digits) -> i128 {
    let mut number = 0;
    for &symbol in word.iter().take(width).rev() {
        number = number * 10 + i128::from(digits[symbol]);
    }
    number
}

impl Puzzle {
    /// As on paper: the column and its carry must come to whole tens, which are the next carry.
    fn check_sum(&self, column: usize, carry: i64, digits: &Digits) -> Option<i64> {
        let mut total = carry;
        for addend in &self.columns[column].addends {
            total += addend.times * digits[addend.symbol];
        }
        if total % 10 == 0 { Some(total / 10) } else { None }
    }

    /// Modular arithmetic: the last digits of a sum or a product depend only on the last digits of
    /// its words. So with every word cut to `width` digits, the total must end in as many zeros.
    /// A product has no simple carry: in its place, 1 says that something is left over.
    fn check_product(&self, column: usize, digits: &Digits) -> Option<i64> {
        let width = column + 1;
        let mut total = 0;
        for term in &self.terms {
            let mut product = i128::from(term.sign);
            for word in &term.factors {
                product *= tail(word, width, digits);
            }
            total += product;
        }
        if total == 0 {
            Some(0)
        } else if total % 10_i128.pow(width as u32) == 0 {
            Some(1)
        } else {
            None
        }
    }

    /// The puzzle's text with digits in place of the letters.
    fn spell(&self, digits: &Digits) -> String {
        let mut text = String::with_capacity(self.text.len());
        for &sign in &self.text {
            match find_letter(sign, &self.letters) {
                Some(letter) => text.push(char::from(b'0' + digits[letter] as u8)),
                None => text.push(sign),
            }
        }
        text
    }

    /// Calls `found` with each solution.
    fn solve(&self, found: &mut dyn FnMut(String)) {
        // The digits stand for themselves. A letter is given its value before it is read.
        let digits = std::array::from_fn(|symbol| symbol as i64);
        let mut search = Search { puzzle: self, digits, checks: 0, found };
        search.begin_column(0, 0, 0);
    }
}

fn find_letter(sign: char, letters: &[char]) -> Option<Symbol> {
    let index = letters.iter().position(|&letter| letter == sign)?;
    Some(FIRST_LETTER + index)
}

/// A search of one puzzle. Its three steps call each other in a ring, once round for each column.
struct Search<'a> {
    puzzle: &'a Puzzle,
    digits: Digits,
    checks: u64,
    found: &'a mut dyn FnMut(String),
}

impl Search<'_> {
    /// Past the last column, the digits are a solution if nothing is left to carry.
    fn begin_column(&mut self, column: usize, carry: i64, used: DigitSet) {
        let puzzle = self.puzzle;
        if column < puzzle.columns.len() {
            self.fill_letters(&puzzle.columns[column].new_letters, column, carry, used);
        } else if carry == 0 {
            (self.found)(puzzle.spell(&self.digits));
        }
    }

    /// Backtracking: tries each unused digit for the first of the letters, and fills in the rest.
    /// Each call has its own copy of `used`, so there is nothing to undo on the way back.
    fn fill_letters(&mut self, letters: &[Symbol], column: usize, carry: i64, used: DigitSet) {
        let Some((&letter, rest)) = letters.split_first() else {
            self.check_column(column, carry, used);
            return;
        };
        for digit in self.puzzle.lowest_digits[letter]..10 {
            let bit = 1 << digit;
            if used & bit == 0 {
                self.digits[letter] = digit;
                self.fill_letters(rest, column, carry, used | bit);
            }
        }
    }

    /// Pruning: no digit further left can mend a column that does not work out. About nine
    /// branches in ten end here, at every column.
    fn check_column(&mut self, column: usize, carry: i64, used: DigitSet) {
        self.checks += 1;
        if self.checks.is_multiple_of(CHECKS_PER_REPORT) {
            report(self.checks);
        }
        let next_carry = if self.puzzle.is_sum {
            self.puzzle.check_sum(column, carry, &self.digits)
        } else {
            self.puzzle.check_product(column, &self.digits)
        };
        if let Some(carry) = next_carry {
            self.begin_column(column + 1, carry, used);
        }
    }
}

fn report(checks: u64) {
    progress(tr!("Searching. Columns checked: {checks}", "Ищу. Проверено столбцов: {checks}"));
}

fn print_solutions(puzzle: &Puzzle) {
    let mut count: u32 = 0;
    let mut page = String::from_iter(&puzzle.text) + "\n";
    puzzle.solve(&mut |solution| {
        count += 1;
        page += &solution;
        page.push('\n');
        if page.len() > PAGE_BYTES {
            print(&page);
            page.clear();
        }
    });
    say!("{page}Solutions: {count}", "{page}Решений: {count}");
}

// Reading a puzzle in its plain form.

/// Reads a puzzle that is written with no spaces, in capitals, and with `+ - * =` for its signs.
fn parse(line: &str) -> Result<Puzzle, String> {
    let text: Vec<char> = line.chars().collect();
    if text.len() > MAX_SIGNS {
        return Err(too_long());
    }
    let letters = find_letters(&text)?;
    let terms = parse_terms(line, &letters)?;
    let is_sum = terms.iter().all(|term| term.factors.len() == 1);
    check_twins(&letters)?;
    check_limits(&terms, letters.len(), is_sum)?;
    let columns = make_columns(&terms);
    let lowest_digits = lowest_digits(&terms);
    Ok(Puzzle { text, letters, terms, is_sum, columns, lowest_digits })
}

fn too_long() -> String {
    tr!("The puzzle is longer than {MAX_SIGNS} signs.", "В ребусе больше {MAX_SIGNS} знаков.")
}

/// The different letters, in order of appearance.
fn find_letters(text: &[char]) -> Result<Vec<char>, String> {
    let mut letters = Vec::new();
    for &c in text {
        if c.is_alphabetic() {
            if !letters.contains(&c) {
                letters.push(c);
            }
        } else if !c.is_ascii_digit() && !SIGNS.contains(&c) {
            let c = quote(&c.to_string());
            return Err(tr!(
                "{c} is not a letter, a digit or one of + - * =.",
                "{c} — не буква, не цифра и не один из знаков + - * =."
            ));
        }
    }
    Ok(letters)
}

fn parse_terms(line: &str, letters: &[char]) -> Result<Vec<Term>, String> {
    let sides: Vec<&str> = line.split('=').collect();
    if sides.len() != 2 {
        return Err(tr!("A puzzle has exactly one =.", "В ребусе должен быть ровно один знак =."));
    }
    let mut terms = parse_side(sides[0], letters)?;
    for term in parse_side(sides[1], letters)? {
        terms.push(Term { sign: -term.sign, factors: term.factors });
    }
    Ok(terms)
}

fn parse_side(side: &str, letters: &[char]) -> Result<Vec<Term>, String> {
    let mut terms = Vec::new();
    for term in side.replace('-', "+-").split('+') {
        let sign = if term.starts_with('-') { -1 } else { 1 };
        let mut factors = Vec::new();
        for word in term.trim_start_matches('-').split('*') {
            factors.push(parse_word(word, letters)?);
        }
        terms.push(Term { sign, factors });
    }
    Ok(terms)
}

fn parse_word(word: &str, letters: &[char]) -> Result<Word, String> {
    if word.is_empty() {
        return Err(tr!("A word is missing beside a sign.", "Рядом со знаком не хватает слова."));
    }
    let symbol = |c: char| match find_letter(c, letters) {
        Some(letter) => letter,
        None => c as Symbol - '0' as Symbol,
    };
    Ok(word.chars().rev().map(symbol).collect())
}

/// Two letters that look the same would get different digits, and nobody could see why.
fn check_twins(letters: &[char]) -> Result<(), String> {
    for (latin, cyrillic) in "ABCEHKMOPTXY".chars().zip("АВСЕНКМОРТХУ".chars()) {
        if letters.contains(&latin) && letters.contains(&cyrillic) {
            return Err(tr!(
                "There is both a Latin {latin} and a Cyrillic {cyrillic}: use one of them.",
                "Здесь есть и латинская {latin}, и русская {cyrillic}: оставьте одну из них."
            ));
        }
    }
    Ok(())
}

fn check_limits(terms: &[Term], letters: usize, is_sum: bool) -> Result<(), String> {
    if letters > MAX_LETTERS {
        return Err(tr!(
            "There are more letters than the ten digits: {letters}.",
            "Разных букв здесь {letters}, а цифр всего десять."
        ));
    }
    for term in terms {
        let digits: usize = term.factors.iter().map(Word::len).sum();
        if !is_sum && digits > MAX_DIGITS {
            return Err(tr!(
                "With a product, a term may have {MAX_DIGITS} digits.",
                "В ребусе с умножением слагаемое должно быть не длиннее {MAX_DIGITS} цифр."
            ));
        }
        if digits > MAX_WORD {
            return Err(tr!(
                "A word may have {MAX_WORD} letters.",
                "Слово должно быть не длиннее {MAX_WORD} букв."
            ));
        }
    }
    Ok(())
}

// The rest reads puzzles as people write them, and brings each to the form that `parse` takes.

const SIGNS: [char; 4] = ['+', '-', '*', '='];
/// The letters that people write for times: Latin, then Cyrillic.
const SMALL_X: [char; 2] = ['x', 'х'];
const ANY_X: [char; 4] = ['x', 'X', 'х', 'Х'];

/// The line with the signs of a word processor or a program made plain.
fn plain_signs(text: &str) -> String {
    let text = text.trim().trim_end_matches([',', ';']).trim_end();
    let text = text.replace(['×', '·', '⋅', '∙', '∗'], "*").replace(['−', '–', '—', '─'], "-");
    text.replace("==", "=")
}

fn is_single(word: &str) -> bool {
    word.chars().count() == 1
}

fn is_x(word: &str) -> bool {
    is_single(word) && word.starts_with(ANY_X)
}

/// Spaces may part all the letters of a word, as in `S E N D`, or thousands, as in `10 000`.
fn join_word(parts: &[&str]) -> Result<String, String> {
    let word = parts.concat();
    let is_spelled_out = parts.iter().all(|part| is_single(part));
    let is_thousands = word.chars().all(|c| c.is_ascii_digit())
        && parts.iter().skip(1).all(|part| part.len() == 3);
    if parts.len() == 1 || is_spelled_out || is_thousands {
        return Ok(word);
    }
    let words = quote(&parts.join(" "));
    Err(tr!("A sign is missing in {words}.", "В записи {words} не хватает знака действия."))
}

enum XMeans {
    Times,
    Letter,
}

/// How a line is written. That tells an x for times from the letter x.
struct Spelling {
    /// The line is in capitals, but for x.
    small_x_stands_out: bool,
    /// Some word has two signs with no space between them.
    has_solid_word: bool,
    /// What was made of an x that could be read either way.
    doubt: Option<XMeans>,
}

impl Spelling {
    fn of(text: &str) -> Spelling {
        let others = text.replace(ANY_X, "");
        let mut words = text.split(SIGNS).flat_map(str::split_whitespace);
        Spelling {
            small_x_stands_out: others.contains(char::is_uppercase)
                && !others.contains(char::is_lowercase),
            has_solid_word: words.any(|word| !is_single(word)),
            doubt: None,
        }
    }

    /// What stands between two signs: a word, or words with x for times between them.
    fn read_operand(&mut self, text: &str) -> Result<String, String> {
        let spaced = self.set_x_apart(text.trim());
        let parts: Vec<&str> = spaced.split_whitespace().collect();
        let Some(x) = inner_x(&parts) else {
            if has_x_before_digit(text.trim()) {
                self.doubt = Some(XMeans::Letter);
            }
            return join_word(&parts);
        };
        let all_single = parts.iter().all(|part| is_single(part));
        let stands_out = self.small_x_stands_out && parts[x].starts_with(SMALL_X);
        let alternates = parts.iter().skip(1).step_by(2).all(|part| is_x(part));
        let is_times = !all_single || stands_out || (alternates && self.has_solid_word);
        if all_single || spaced != text.trim() {
            let meaning = if is_times { XMeans::Times } else { XMeans::Letter };
            self.doubt = Some(meaning);
        }
        if is_times { join_factors(&parts) } else { join_word(&parts) }
    }

    /// `ABx3` becomes `AB x 3`, but an x at either end of the text is a letter.
    fn set_x_apart(&self, text: &str) -> String {
        let is_joined = |word: &str| !is_single(word) && word.contains(SMALL_X);
        let at_an_end = text.starts_with(SMALL_X) || text.ends_with(SMALL_X);
        if self.small_x_stands_out && !at_an_end && text.split_whitespace().any(is_joined) {
            return text.replace(SMALL_X, " x ");
        }
        text.to_string()
    }
}

/// As in `abx3`, where nothing else tells that times may be meant.
fn has_x_before_digit(word: &str) -> bool {
    let signs: Vec<char> = word.chars().skip(1).collect();
    signs.windows(2).any(|pair| ANY_X.contains(&pair[0]) && pair[1].is_ascii_digit())
}

/// The place of the first lone x with something on both sides of it.
fn inner_x(parts: &[&str]) -> Option<usize> {
    (1..parts.len().saturating_sub(1)).find(|&place| is_x(parts[place]))
}

fn join_factors(mut parts: &[&str]) -> Result<String, String> {
    let mut factors = Vec::new();
    while let Some(x) = inner_x(parts) {
        factors.push(join_word(&parts[..x])?);
        parts = &parts[x + 1..];
    }
    factors.push(join_word(parts)?);
    Ok(factors.join("*"))
}

fn remark_on_x(meaning: XMeans) -> String {
    match meaning {
        XMeans::Times => tr!(
            "I read x as times. For the letter, write X with no spaces.",
            "Считаю x знаком умножения. Букву X пишите заглавной и без пробелов."
        ),
        XMeans::Letter => tr!(
            "I read x as a letter. For times, write *.",
            "Считаю x буквой. Для умножения пишите *."
        ),
    }
}

/// The capital of `ß` is two letters, so it stays as it is.
fn capital(c: char) -> char {
    let mut capitals = c.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(c) } else { c }
}

fn read_equation(line: usize, text: &str) -> Result<Puzzle, String> {
    let mut spelling = Spelling::of(text);
    let mut plain = String::new();
    for piece in text.split_inclusive(SIGNS) {
        let operand = piece.trim_end_matches(SIGNS);
        let sign = &piece[operand.len()..];
        plain += &spelling.read_operand(operand)?;
        plain += sign;
    }
    let plain: String = plain.chars().map(capital).collect();
    let puzzle = parse(&plain)?;
    if let Some(doubt) = spelling.doubt {
        warn_at(line, &remark_on_x(doubt));
    }
    Ok(puzzle)
}

/// A puzzle that is set in a column, as on paper.
#[derive(Default)]
struct Stack {
    first_line: usize,
    length: usize,
    /// The words above the rule, and the signs that stand before, after or between them.
    words: Vec<String>,
    signs: Vec<char>,
    has_rule: bool,
    /// The rows under the rule.
    results: Vec<String>,
}

fn is_rule(text: &str) -> bool {
    text != "-" && text.chars().all(|c| "-_= ".contains(c))
}

/// A rule, or a word with no sign inside it.
fn is_stack_row(text: &str) -> bool {
    let word = text.trim_start_matches(SIGNS).trim_end_matches(SIGNS);
    is_rule(text) || !word.contains(SIGNS)
}

impl Stack {
    fn add(&mut self, text: &str) {
        self.length += text.chars().filter(|c| c.is_alphanumeric()).count().max(1);
        if is_rule(text) {
            self.has_rule = true;
        } else if self.has_rule || text.starts_with('=') {
            self.has_rule = true;
            self.results.push(text.trim_start_matches('=').to_string());
        } else {
            self.has_rule = text.ends_with('=');
            self.add_word(text.trim_end_matches('='));
        }
    }

    fn add_word(&mut self, text: &str) {
        self.signs.extend(text.matches(SIGNS).flat_map(str::chars));
        let word = text.trim_matches(SIGNS).trim();
        if is_x(word) && self.signs.is_empty() && self.words.len() == 1 {
            self.signs.push('*');
        } else if !word.is_empty() {
            self.words.push(word.to_string());
        }
    }

    /// A product is never known to be whole, since its result may prove to be a partial product.
    fn is_whole(&self) -> bool {
        !self.results.is_empty() && !self.signs.is_empty() && !self.signs.contains(&'*')
    }

    /// In a column with no other sign, an x before or after a word is times.
    fn find_times(&mut self) {
        for word in self.words.iter_mut().rev() {
            let before = word.strip_prefix(ANY_X).filter(|rest| rest.starts_with(' '));
            let after = word.strip_suffix(ANY_X).filter(|rest| rest.ends_with(' '));
            let joined = word.strip_prefix(SMALL_X).filter(|rest| *rest == rest.to_uppercase());
            if let Some(rest) = before.or(joined).or(after) {
                *word = rest.trim().to_string();
                self.signs.push('*');
                return;
            }
        }
    }

    /// The sign before each word but the first. A single plus serves a whole sum.
    fn signs_between(&self) -> Option<Vec<char>> {
        let needed = self.words.len().saturating_sub(1);
        let all_are = |wanted| self.signs.iter().all(|&sign| sign == wanted);
        if !self.signs.is_empty() && all_are('+') {
            return Some(vec!['+'; needed]);
        }
        // On paper, A + B * C in a column could mean (A + B) * C.
        let is_clear = all_are('*') || !self.signs.contains(&'*');
        if is_clear && self.signs.len() == needed { Some(self.signs.clone()) } else { None }
    }

    /// The same puzzle on one line.
    fn into_equation(mut self) -> Result<String, String> {
        if self.length > MAX_SIGNS {
            return Err(too_long());
        } else if self.words.is_empty() || self.results.is_empty() {
            return Err(tr!(
                "A puzzle needs =, or a rule ---- with the result under it.",
                "В ребусе нужен знак = или черта ---- с результатом под ней."
            ));
        } else if self.results.len() > 1 {
            return Err(tr!(
                "Only the result goes under the rule, with no partial products.",
                "Под чертой пишется только результат, без неполных произведений."
            ));
        }
        if self.signs.is_empty() {
            self.find_times();
        }
        let Some(signs) = self.signs_between() else {
            return Err(tr!(
                "This column's signs are missing or unclear: write it on one line.",
                "Не понимаю, какие действия в столбике. Запишите ребус в строку."
            ));
        };
        let mut equation = self.words[0].clone();
        for (sign, word) in signs.iter().zip(&self.words[1..]) {
            equation += &format!("{sign}{word}");
        }
        Ok(format!("{equation}={}", self.results[0]))
    }
}

/// Gathers lines into puzzles, and solves each as soon as it is whole.
#[derive(Default)]
struct Reader {
    stack: Option<Stack>,
    faults: u64,
}

impl Reader {
    fn read_line(&mut self, (line, text): Line) {
        match text.and_then(without_comment).map(|text| plain_signs(&text)) {
            Ok(text) if text.is_empty() => self.end_stack(),
            // A rule with nothing above it only parts two puzzles.
            Ok(text) if is_rule(&text) && self.stack.is_none() => {}
            Ok(text) if is_stack_row(&text) => self.add_to_stack(line, &text),
            equation => {
                self.end_stack();
                self.solve(line, equation);
            }
        }
    }

    fn add_to_stack(&mut self, line: usize, text: &str) {
        if self.stack.is_none() {
            tip(tr!(
                "This begins a column. End it with an empty line.",
                "Это начало столбика. Закончите его пустой строкой."
            ));
        }
        let stack = self.stack.get_or_insert(Stack { first_line: line, ..Stack::default() });
        if stack.length <= MAX_SIGNS {
            stack.add(text);
        }
        if stack.is_whole() {
            self.end_stack();
        }
    }

    fn end_stack(&mut self) {
        if let Some(stack) = self.stack.take() {
            self.solve(stack.first_line, stack.into_equation());
        }
    }

    fn solve(&mut self, line: usize, equation: Result<String, String>) {
        match equation.and_then(|text| read_equation(line, &text)) {
            Ok(puzzle) => print_solutions(&puzzle),
            Err(why) => {
                warn_at(line, &why);
                self.faults += 1;
            }
        }
    }
}

fn warn_at(line: usize, message: &str) {
    warn(tr!("Line {line}: {message}", "Строка {line}: {message}"));
}

fn main() {
    start(HELP);
    if at_terminal() {
        say!(
            "Type one puzzle a line, such as TWO+TWO=FOUR.",
            "Введите ребус, например УДАР+УДАР=ДРАКА."
        );
    }
    let mut reader = Reader::default();
    for line in puzzle_lines() {
        reader.read_line(line);
    }
    reader.end_stack();
    let faults = reader.faults;
    if faults > 0 {
        fail(tr!("Lines refused: {faults}", "Строк без ответа: {faults}"));
    }
}

#[cfg(test)]
#[path = "../../tests/unit/cryptarithm.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Cryptarithms. Enter one puzzle a line: words in any alphabet, digits, + - * and
one =. Different letters stand for different digits, and no word of two or more
letters begins with 0. Every solution is printed, then their number. A puzzle
may have 10000 signs and a word 1000; with a product, a term may have 34 digits.
A lone x between words is times. A puzzle may also be set in a column, with a
rule ---- above its result and an empty line after it.

Example: DONALD+GERALD=ROBERT

Flags:",
    ru: "\
Числовые ребусы. Пишите каждый ребус в отдельной строке: слова в любом алфавите,
цифры, знаки + - * и один знак =. Разные буквы обозначают разные цифры, а слова
из двух и более букв не начинаются с нуля. Программа печатает все решения и их
число. В ребусе может быть до 10000 знаков, в слове — до 1000, а если есть
умножение — до 34 цифр в слагаемом. Буква x между словами — тоже знак умножения.
Можно писать и столбиком: над результатом поставьте черту ----, а после него
оставьте пустую строку.

Пример: УДАР+УДАР=ДРАКА

Флаги:",
};
