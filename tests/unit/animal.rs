use super::*;
use common::Random;

#[test]
fn any_text_comes_back_from_the_file_the_same() {
    let texts =
        ["a: b", "# no comment", "3 animal: x", "ёж, ёрш; \"кит\"", "a\\n\tb", "?", "\u{feff}x"];
    let mut tree = Tree::from([("1".into(), "bird".into())]);
    let mut leaves = vec![String::from("1")];
    let mut random = Random::new(1);
    for _ in 0..200 {
        let leaf = leaves.swap_remove(random.roll(0..leaves.len()));
        let branches = [format!("{leaf}0"), format!("{leaf}1")];
        for key in branches.iter().chain([&leaf]) {
            tree.insert(key.clone(), random.pick(&texts).into());
        }
        leaves.extend(branches);
    }
    assert_eq!(parse_tree((2..).zip(write_tree(&tree))), tree);
}

/// Keys in the order of a dictionary put each question before its no, and its no before its yes.
#[test]
fn the_drawing_has_every_node_once_under_its_question_and_fits_the_screen() {
    let mut tree = Tree::from([("1".into(), "ёж".into())]);
    let mut leaves = vec![String::from("1")];
    let mut random = Random::new(1);
    for lesson in 1..MAX_DRAWN {
        let leaf = leaves.swap_remove(random.roll(0..leaves.len()));
        for digit in 0..2 {
            tree.insert(format!("{leaf}{digit}"), format!("animal {lesson}.{digit}"));
            leaves.push(format!("{leaf}{digit}"));
        }
        tree.insert(leaf, "ё".repeat(3 * lesson) + "?");
    }
    let mut keys = Vec::from_iter(tree.keys());
    keys.sort();
    let mut lines = Vec::new();
    draw_tree(&tree, "1", "", &mut lines);
    assert_eq!(lines.len(), keys.len());
    for (line, key) in lines.into_iter().zip(keys).skip(1) {
        let answer = if key.ends_with('0') { "no" } else { "yes" };
        assert_eq!(line, format!("{}{answer}: {} [{key}]", "  ".repeat(key.len() - 1), tree[key]));
        assert!(shortened(line).chars().count() <= 78);
    }
}
