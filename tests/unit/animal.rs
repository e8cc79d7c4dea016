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
