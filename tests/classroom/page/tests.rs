use super::syntax::Kind;
use super::*;
use crate::compare::Row;
use crate::{course, edition, edition::Edition, playing::games, project};
use std::fs;
use tempfile::TempDir;

const CPP: &str = r#"#include <cstdio>
int twice(int n);
const char *braces[] = {"}", "{{"};

// Doubles.
int twice(int n)
{
// puts("}");
    return n * 2;
}
int limit = twice(3);
void showAll(int a,
int b) { puts("<script>"); }
void final() {}
int main()
{
    showAll(1, 2);
}
"#;

const PYTHON: &str = r#"import sys
def showAll(a, b):
    print("""
def fake():
""")
def twice(n):
    return n * 2

# Play.
showAll(1, 2)
"#;

const RUST_SOURCE: &str = "use common::say;
/// Doubles.
#[inline]
fn twice(n: i32) -> i32 { n * 2 }
fn margin() {}
fn show_one<'a>(c: &'a str) { margin(); say!(\"{}\", '{'); }
fn show_all() { show_one(\"\") }
fn final_report() {}
fn set_up() {}
fn main() {
    set_up();
    show_all();
}

// Not in the book.
fn extra() {}
";

fn outlines() -> Three<outline::Outline> {
    [(CPP, Language::Cpp), (PYTHON, Language::Python), (RUST_SOURCE, Language::Rust)]
        .map(|(source, language)| outline::of(syntax::lines(source, language), language))
}

fn dice() -> &'static Game {
    games::find("dice").unwrap()
}

fn write_dice(folder: &TempDir) -> Result<String, String> {
    let sources = Sources::under(folder.path())?;
    let path = write_pages(&[dice()], Some(&sources), folder.path(), None)?;
    Ok(fs::read_to_string(path).unwrap())
}

#[test]
fn namesakes_share_a_row_and_a_piece_joins_its_caller() {
    let outlines = outlines();
    let mut shown = Vec::new();
    for row in align::rows(outlines.each_ref()) {
        let cells = row.cells.map(|cell| common::spaced(cell.iter().map(|f| &f.name)));
        shown.push(cells.join(" | "));
    }
    let expected = [
        "twice | twice | twice",
        "showAll | showAll | show_all margin show_one",
        "final |  | final_report",
        "main | main | set_up main",
    ];
    assert_eq!(shown, expected);
}

#[test]
fn a_function_takes_the_comments_above_it() {
    let [cpp, python, rust] = outlines();
    assert_eq!(cpp.functions[0].lines[0].text(), "// Doubles.");
    assert_eq!(cpp.declarations.last().unwrap().text(), "int limit = twice(3);");
    assert_eq!(python.functions[2].lines[0].text(), "# Play.");
    assert_eq!(rust.functions[0].lines.len(), 3);
    assert_eq!(rust.additions.last().unwrap().text(), "fn extra() {}");
}

#[test]
fn a_comment_sign_in_a_text_is_text() {
    let lines = syntax::lines("if c == '#': n = 12 # it's", Language::Python);
    let kinds = lines[0].tokens.iter().map(|token| token.kind).filter(|kind| *kind != Kind::Other);
    let expected = [Kind::Keyword, Kind::Name, Kind::Text, Kind::Name, Kind::Number, Kind::Comment];
    assert_eq!(kinds.collect::<Vec<_>>(), expected);
}

#[test]
fn every_line_of_every_listing_is_shown_once() {
    let folder = TempDir::new().unwrap();
    let games: Vec<&Game> = games::all().iter().collect();
    for game in &games {
        fs::write(folder.path().join(format!("{}.py", game.name)), "").unwrap();
    }
    let sources = Sources::under(folder.path()).unwrap();
    let index = write_pages(&games, Some(&sources), folder.path(), None).unwrap();
    let index = fs::read_to_string(index).unwrap();
    let line = regex_lite::Regex::new(r#"<p data-n="(\d+)"[^>]*>(.*)</p>"#).unwrap();
    let tag = regex_lite::Regex::new("<[^>]*>").unwrap();
    for game in games {
        assert!(index.contains(&format!("href=\"{}.html\"", game.name)));
        let page = fs::read_to_string(folder.path().join(listings_file(game))).unwrap();
        let mut shown: Vec<(usize, String)> = Vec::new();
        for found in line.captures_iter(&page) {
            shown.push((found[1].parse().unwrap(), tag.replace_all(&found[2], "").into()));
        }
        shown.sort();
        let source = fs::read_to_string(project::listing(game)).unwrap();
        let edition = Edition::English.lines(&source);
        let mut expected =
            Vec::from_iter(edition.iter().map(|line| (line.number, html::escape(&line.text))));
        for lines in [&mut shown, &mut expected] {
            lines.retain(|(_, text)| !text.is_empty() && !text.starts_with("//!"));
        }
        assert!(page.contains(&html::escape(&source.lines().next().unwrap()["//! ".len()..])));
        assert_eq!(shown, expected, "{}", game.name);
    }
}

#[test]
fn a_russian_listing_is_parted_where_the_english_one_is() {
    for game in games::all() {
        let edition = Edition::russian(course::file(game, edition::COMMENTS).unwrap());
        let text = edition.text(&fs::read_to_string(project::listing(game)).unwrap());
        assert!(
            text.contains(&format!("\n{}\n", outline::END_OF_THE_BOOKS_PART[1])),
            "{}",
            game.name
        );
    }
}

#[test]
fn the_steps_need_no_sources_and_the_index_leads_only_to_pages_that_are_there() {
    let folder = TempDir::new().unwrap();
    let games: Vec<&Game> = games::all().iter().collect();
    let index =
        fs::read_to_string(write_pages(&games, None, folder.path(), None).unwrap()).unwrap();
    let link = regex_lite::Regex::new(r#"href="([^"]+)""#).unwrap();
    let links: Vec<String> = link.captures_iter(&index).map(|found| found[1].into()).collect();
    assert_eq!(links, Vec::from_iter(games.iter().map(|game| steps_file(game))));
    for game in games {
        let page = fs::read_to_string(folder.path().join(steps_file(game))).unwrap();
        for step in course::steps::of(game) {
            assert!(page.contains(&format!("id=\"{}\"", step.number)));
        }
    }
}

#[test]
fn a_missing_source_costs_only_its_column() {
    let folder = TempDir::new().unwrap();
    let inner = folder.path().join("глава 3");
    fs::create_dir(&inner).unwrap();
    fs::write(inner.join("Dice.cpp"), CPP.replace('\n', "\r\n")).unwrap();
    let page = write_dice(&folder).unwrap();
    assert!(page.contains("dice.py was not found."));
    assert!(page.contains("<code>showAll</code>") && page.contains("random.roll("));
}

#[test]
fn sources_and_output_stay_text() {
    let [cpp, ..] = outlines();
    let markup = || "<script>".to_string();
    let row = Row { moves: 1, typed: markup(), texts: [markup(), markup(), markup()] };
    let listings = [Ok(Listing { label: markup(), outline: cpp }), Err(markup()), Err(markup())];
    let page = Page { game: dice(), listings, comparison: None, links: String::new() }.html();
    let page = page + &game::moves(&[row], &[0, 1, 2]);
    assert!(!page.contains("<script"));
    assert_eq!(page.matches("&lt;script&gt;").count(), 8);
}

#[test]
fn only_its_own_pages_are_replaced() {
    let folder = TempDir::new().unwrap();
    assert!(write_dice(&folder).unwrap_err().contains("neither dice.cpp nor dice.py"));
    fs::write(folder.path().join("dice.py"), "").unwrap();
    write_dice(&folder).unwrap();
    fs::write(folder.path().join("dice.cpp"), CPP).unwrap();
    let whole = write_dice(&folder).unwrap();
    assert!(whole.contains("showAll"));

    // Nor is a page replaced by one that has less.
    fs::remove_file(folder.path().join("dice.cpp")).unwrap();
    assert!(write_dice(&folder).unwrap_err().contains("left as it is"));
    assert_eq!(fs::read_to_string(folder.path().join("dice.html")).unwrap(), whole);

    let path = folder.path().join("dice.html");
    fs::write(&path, "<!DOCTYPE html>\nMy lesson").unwrap();
    assert!(write_dice(&folder).unwrap_err().contains("dice.html"));
    assert_eq!(fs::read_to_string(path).unwrap(), "<!DOCTYPE html>\nMy lesson");
}
