//! Animal: the computer guesses an animal by asking questions, and learns from each miss.
//!
//! The book: section 11.1, page 366, listings 11.1 (C++) and 11.2 (Python).
//! The idea: knowledge as a binary tree that grows. Each question has a branch for no and a branch
//! for yes, and each path ends at an animal.

use common::{Flags, Help, Memory, Question};
use common::{ask_yes_no, explain, explaining, fail_at, say, start, tr};
use std::collections::HashMap;

/// The book's dictionary of nodes. The root has the key 1, and node i has its branch for no at 2i
/// and its branch for yes at 2i + 1. Such numbers soon overflow, so we write a key as a string of
/// binary digits: 2i is i with a 0 added, and 2i + 1 is i with a 1 added.
type Tree = HashMap<String, String>;

/// The book's loop, which asks until it gets a yes or a no, is inside `ask_yes_no`.
fn yes_no(question: &str) -> bool {
    ask_yes_no(with_question_mark(question))
}

fn main() {
    let flags = start(HELP);
    // At first the computer knows one question and two animals.
    let mut tree = Tree::new();
    tree.insert(String::from("1"), tr!("Does it swim?", "Оно плавает?"));
    tree.insert(String::from("10"), tr!("bird", "птица"));
    tree.insert(String::from("11"), tr!("fish", "рыба"));
    let memory = load_memory(&flags, &mut tree);

    loop {
        say!("\nThink of an animal.", "\nЗагадайте животное.");
        explain_tree(&tree);
        // Walk down the tree from its root.
        let mut i = String::from("1");
        loop {
            let current = tree[&i].clone();
            let no = format!("{i}0");
            let yes = format!("{i}1");
            // The book tells a question by its last sign, `?`. We tell it by its branches.
            if tree.contains_key(&no) {
                // A question: follow the branch that the answer names.
                if yes_no(&current) {
                    i = yes;
                } else {
                    i = no;
                }
            } else {
                // An animal: there is nothing more to ask, so guess.
                if yes_no(&tr!("My guess: {current}. Am I right?", "Это {current}?")) {
                    say!("I win!", "Я выиграл!");
                } else {
                    // Find out the animal, and how to tell it from the guess.
                    say!("You win!", "Вы выиграли!");
                    let animal = input_animal();
                    let question = input_question(&animal, &current);
                    // The question takes the place of the guess, with both animals under it.
                    tree.insert(i, question);
                    tree.insert(no, current);
                    tree.insert(yes, animal);
                    save_memory(&memory, &tree);
                }
                break;
            }
        }
        if !yes_no(&tr!("Another round?", "Сыграем ещё?")) {
            break;
        }
    }
}

// Not in the book.

/// Leaves room in a line of the memory file for the node's numbers.
const MAX_TEXT: usize = 1_000_000;
/// `--explain` draws a tree of at most this many animals.
const MAX_DRAWN: usize = 30;
/// A line of the drawing fits 80 columns with the `| ` before it.
const MAX_WIDTH: usize = 78;

fn with_question_mark(text: &str) -> String {
    if text.ends_with('?') { text.to_string() } else { format!("{text}?") }
}

fn input_animal() -> String {
    let prompt = tr!("Which animal was it?", "Кого вы загадали?");
    input_text(&Question::new(prompt, tr!("cat", "кошка")))
}

fn input_question(animal: &str, guess: &str) -> String {
    let prompt = tr!(
        "A question with yes for \"{animal}\" and no for \"{guess}\":",
        "Придумайте вопрос, чтобы их различить ({animal} — «да», {guess} — «нет»):"
    );
    input_text(&Question::new(prompt, tr!("Does it purr?", "Оно мурлычет?")))
}

/// A line of text that is short enough to be saved.
fn input_text(question: &Question) -> String {
    loop {
        let text = question.text();
        if text.len() <= MAX_TEXT {
            return text;
        }
        question.refuse(tr!(
            "That is over a million bytes.",
            "Слишком длинно: больше миллиона байтов."
        ));
    }
}

fn explain_tree(tree: &Tree) {
    if !explaining() {
        return;
    }
    // There is always one more animal than there are questions.
    let animals = tree.len() / 2 + 1;
    if animals > MAX_DRAWN {
        explain!(
            "Animals: {animals}. I draw up to {MAX_DRAWN}; --memory FILE saves the whole tree.",
            "Животных: {animals}, а я рисую до {MAX_DRAWN}. Всё дерево сохранит --memory ФАЙЛ."
        );
        return;
    }
    explain!("My tree, with each node's key in brackets:", "Моё дерево (в скобках — ключи узлов):");
    let mut lines = Vec::new();
    draw_tree(tree, "1", "", &mut lines);
    for line in lines {
        explain!("{}", shortened(line));
    }
}

/// Adds a line for the node that `answer` leads to, and under it its two branches, if it has any.
fn draw_tree(tree: &Tree, key: &str, answer: &str, lines: &mut Vec<String>) {
    let indent = "  ".repeat(key.len() - 1);
    let no = format!("{key}0");
    let yes = format!("{key}1");
    if tree.contains_key(&no) {
        lines.push(format!("{indent}{answer}{} [{key}]", with_question_mark(&tree[key])));
        draw_tree(tree, &no, &tr!("no: ", "нет: "), lines);
        draw_tree(tree, &yes, &tr!("yes: ", "да: "), lines);
    } else {
        lines.push(format!("{indent}{answer}{} [{key}]", tree[key]));
    }
}

fn shortened(line: String) -> String {
    if line.chars().count() <= MAX_WIDTH {
        return line;
    }
    let beginning: String = line.chars().take(MAX_WIDTH - 3).collect();
    beginning + "..."
}

/// Opens the file of `--memory`. If it holds a tree, that tree replaces the given one.
fn load_memory(flags: &Flags, tree: &mut Tree) -> Memory {
    let memory = Memory::open(flags, "animal", 1);
    if let Some(lines) = memory.lessons() {
        *tree = parse_tree(lines);
    }
    memory
}

fn save_memory(memory: &Memory, tree: &Tree) {
    memory.save(write_tree(tree).into_iter());
}

/// The lines of the memory file: `1 question no 2 yes 3: Does it swim?` or `2 animal: bird`.
/// The file numbers its nodes 1, 2, 3 and so on, level by level.
fn write_tree(tree: &Tree) -> Vec<String> {
    let mut lines = Vec::new();
    let mut keys = vec![String::from("1")];
    while lines.len() < keys.len() {
        let key = keys[lines.len()].clone();
        let number = lines.len() + 1;
        let text = &tree[&key];
        if tree.contains_key(&format!("{key}0")) {
            let (no, yes) = (keys.len() + 1, keys.len() + 2);
            lines.push(format!("{number} question no {no} yes {yes}: {text}"));
            keys.push(format!("{key}0"));
            keys.push(format!("{key}1"));
        } else {
            lines.push(format!("{number} animal: {text}"));
        }
    }
    lines
}

/// A line of the memory file.
struct Node {
    line: usize,
    text: String,
    /// Where a question's branches for no and yes are in the list of nodes. An animal has none.
    branches: Vec<usize>,
}

/// The tree in the file's numbered lines. Stops the program at the first line that is wrong.
fn parse_tree(lines: impl Iterator<Item = (usize, String)>) -> Tree {
    let mut nodes = Vec::new();
    for (line, text) in lines {
        match parse_node(line, &text, nodes.len()) {
            Some(node) => nodes.push(node),
            None => fail_at(line, damaged(nodes.len() + 1)),
        }
    }
    if nodes.is_empty() {
        fail_at(2, tr!("The memory has no animal.", "В файле памяти нет ни одного животного."));
    }
    let mut tree = Tree::new();
    for (key, node) in find_keys(&nodes).into_iter().zip(nodes) {
        tree.insert(key, node.text);
    }
    tree
}

/// The key of each node. Each but the first must be the branch of exactly one earlier question.
fn find_keys(nodes: &[Node]) -> Vec<String> {
    let mut keys = vec![String::new(); nodes.len()];
    keys[0] = String::from("1");
    for i in 0..nodes.len() {
        let line = nodes[i].line;
        if keys[i].is_empty() {
            let why =
                tr!("No question leads to node {}.", "К узлу {} не ведёт ни один вопрос.", i + 1);
            fail_at(line, why);
        }
        for (digit, &branch) in nodes[i].branches.iter().enumerate() {
            let n = branch + 1;
            if branch >= nodes.len() {
                fail_at(line, tr!("Node {n} is missing.", "Узла {n} нет в файле."));
            }
            if !keys[branch].is_empty() {
                fail_at(line, tr!("Node {n} is used twice.", "Узел {n} использован дважды."));
            }
            keys[branch] = format!("{}{digit}", keys[i]);
        }
    }
    keys
}

/// The node that belongs at this place in the list, or `None` if the line is anything else.
fn parse_node(line: usize, written: &str, place: usize) -> Option<Node> {
    let (head, text) = written.split_once(':')?;
    let words: Vec<&str> = head.split_whitespace().collect();
    let text = text.trim().to_string();
    if text.is_empty() || words.is_empty() || parse_place(words[0])? != place {
        return None;
    }
    let branches = match words[1..] {
        ["animal"] => vec![],
        ["question", "no", no, "yes", yes] => vec![parse_place(no)?, parse_place(yes)?],
        _ => return None,
    };
    Some(Node { line, text, branches })
}

/// A node's number in the file, as a place in the list.
fn parse_place(word: &str) -> Option<usize> {
    let number: usize = word.parse().ok()?;
    number.checked_sub(1)
}

fn damaged(number: usize) -> String {
    let forms = format!("\"{number} animal: ...\" | \"{number} question no N yes N: ...\"");
    tr!("The memory is damaged: expected {forms}.", "Ошибка в файле: нужно {forms}.")
}

#[cfg(test)]
#[path = "../../tests/unit/animal.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Animal. Think of an animal and answer my questions with yes or no. When I guess
wrong, tell me the animal, and then a question that is true of it and false of
my guess, each on a line of its own. I use them in the next round.

Example move: y

Flags:
  --memory FILE     a file that keeps what I learn from one run to the next
  --explain         draw my tree before each round (up to 30 animals)",
    ru: "\
Угадай животное. Загадайте животное и отвечайте на мои вопросы «да» или «нет».
Если я ошибусь, назовите своё животное, а на следующей строке придумайте вопрос,
чтобы их различить: для вашего животного ответ «да», для моего — «нет».
Я запомню и животное, и вопрос.

Пример хода: д

Флаги:
  --memory ФАЙЛ     файл, в котором выученное хранится между запусками
  --explain         рисовать моё дерево перед каждой игрой (до 30 животных)",
};
