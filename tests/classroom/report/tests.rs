//! A teacher's week, with the tool as the teacher runs it.

use crate::command_tests::run;
use crate::playing::running::End;
use std::{fs, path::Path};
use tempfile::TempDir;

const RIGHT: &str = include_str!("../tasks/example/en/reference.py");
const MARKUP: &str = "<b onclick=x>";

fn hand_in(home: &Path, files: &[(&str, String)]) {
    let folder = home.join("handed-in");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
}

fn succeed(home: &Path, line: &str) -> String {
    let output = run(home, line);
    assert_eq!(output.end, End::Exited(Some(0)), "{output:?}");
    output.stdout
}

#[test]
#[ignore = "needs Python"]
fn a_term_keeps_every_task_and_every_decision() {
    let home = TempDir::new().unwrap();
    let home = home.path();
    let read = |path: &str| fs::read_to_string(home.join(path)).unwrap();
    succeed(home, "new stones");
    succeed(home, "new more");
    assert!(succeed(home, "task stones").contains("    Your move: 1\n    Stones left: 20\n"));

    let gloating = RIGHT.replace("I win!", "Ha!");
    hand_in(
        home,
        &[
            ("Adams.py", RIGHT.replace("% 5", "% 4")),
            ("Baker.py", gloating.clone()),
            ("Clark.py", gloating),
        ],
    );
    succeed(home, "mark stones handed-in --report term --csv marks.csv");
    let questions = read("term/to-be-read.html");
    assert_eq!(questions.matches("class=\"question\"").count(), 1);
    assert!(questions.contains("Baker") && questions.contains("Clark"));
    let page = read("term/pupils/Adams.html");
    assert!(page.contains("<mark>Stones left: 15\nI take 3\n"), "{page}");
    assert!(!page.contains("Baker") && !page.contains("href"));

    let decided = read("marks.csv").replace("stones;Baker;;", "stones;Baker;well done;");
    fs::write(home.join("marks.csv"), decided + ";;;;Davis;;\r\n").unwrap();
    succeed(home, "report term");
    assert!(!read("term/to-be-read.html").contains("Baker"));

    // The term remembers its table. Baker's second attempt does not take the decision away.
    hand_in(home, &[("baker.py", RIGHT.into())]);
    succeed(home, "mark more handed-in --report term");
    succeed(home, "mark stones handed-in --report term");
    let index = read("term/index.html");
    assert!(index.contains("<b>well done</b> (of earlier work)"), "{index}");
    assert_eq!(index.matches("not handed in").count(), 4);
    assert!(read("marks.csv").contains("baker.py;correct;;stones;baker;well done;correct"));
    assert_eq!(read("term/pupils/Baker.html").matches(">correct<").count(), 2);

    // Nor does an older attempt take the place of a later one.
    hand_in(home, &[("Baker.py", "print(1)".into())]);
    let older = fs::File::options().write(true).open(home.join("handed-in/Baker.py")).unwrap();
    older.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert!(succeed(home, "mark stones handed-in --report term").contains("later work"));
    assert_eq!(read("term/index.html"), index);
}

#[test]
#[ignore = "needs Python"]
fn a_pupils_name_source_and_output_stay_text() {
    let home = TempDir::new().unwrap();
    let home = home.path();
    succeed(home, "new stones");
    hand_in(home, &[(&format!("={MARKUP}.py"), RIGHT.replace("I win!", &format!("={MARKUP}")))]);
    succeed(home, "mark stones handed-in --report term");
    for page in ["index.html", "to-be-read.html", "pupils/__b_onclick_x_.html"] {
        let page = fs::read_to_string(home.join("term").join(page)).unwrap();
        assert!(!page.contains(MARKUP) && page.contains("&lt;b onclick=x&gt;"));
    }
    let table = fs::read_to_string(home.join("term/marks.csv")).unwrap();
    let mut reader = csv::ReaderBuilder::new().delimiter(b';').from_reader(table.as_bytes());
    assert!(reader.records().flatten().all(|row| row.iter().all(|cell| !cell.starts_with('='))));
}
