use super::*;

const HEAD: &str = "file;verdict;detail;task;pupil;decision;as_marked\n";
const NEW_ROW: &str = "'=Аня.py;correct;;dice;'=Аня;;correct\n";

/// The file after one pupil's `dice` has been marked `correct` in it.
fn marked(old: &[u8]) -> Result<String, String> {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("marks.csv");
    fs::write(&path, old).unwrap();
    let mut table = Table::open(&path)?;
    table.set(&Cells {
        file: "=Аня.py",
        verdict: "correct",
        detail: "",
        task: "dice",
        pupil: "=Аня",
        decision: "",
    });
    table.save(&path)?;
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    Ok(fs::read_to_string(&path).unwrap().replace("\r\n", "\n").replace(BYTE_ORDER_MARK, ""))
}

#[test]
fn the_teachers_columns_and_other_tasks_stay() {
    let old = "Седьмой класс\nоценка;file;verdict;detail;task;pupil;decision;as_marked\n\
        =2+2;old.py;wrong;\"две\nстроки\";dice;=аня;+;wrong;зачёт\n\
        5;old.py;wrong;;queen;=Аня;;wrong\n";
    let new = old.replace("as_marked", "as_marked;").replace(
        "old.py;wrong;\"две\nстроки\";dice;=аня;+;wrong",
        "'=Аня.py;correct;;dice;'=Аня;+;correct",
    );
    assert_eq!(marked(old.as_bytes()).unwrap(), new);
    assert_eq!(marked(&encoding_rs::WINDOWS_1251.encode(old).0).unwrap(), new);
    assert_eq!(marked(old.replace(';', ",").as_bytes()).unwrap(), new.replace(';', ","));
}

#[test]
fn a_verdict_that_the_teacher_has_changed_becomes_a_decision() {
    let old = format!("{HEAD}a.py;wrong;;dice;'=Аня;;to be read\n");
    let new = marked(old.as_bytes()).unwrap();
    assert_eq!(new, format!("{HEAD}'=Аня.py;correct;;dice;'=Аня;wrong;correct\n"));
    assert_eq!(marked(new.as_bytes()).unwrap(), new);
}

#[test]
fn a_table_of_each_version_opens_whole() {
    for old in [
        include_str!("../../formats/marks-1.csv"),
        include_str!("../../formats/marks-2.csv"),
        include_str!("../../formats/marks-3.csv"),
    ] {
        let (_, old_rows) = old.split_once("\r\n").unwrap();
        assert_eq!(
            marked(old.as_bytes()).unwrap(),
            format!("{HEAD}{}{NEW_ROW}", old_rows.replace("\r\n", "\n"))
        );
    }
}

#[test]
fn a_row_that_names_no_pupil_is_found_by_its_file() {
    let new = marked("file;verdict;detail;task\n'=Аня.py;wrong;;dice\n".as_bytes()).unwrap();
    assert_eq!(new, format!("{HEAD}{NEW_ROW}"));
}

#[test]
fn a_column_without_a_name_is_not_taken_for_the_task() {
    let new = marked(b"file;verdict;detail\nb.py;wrong;;3\n").unwrap();
    assert!(new.starts_with("file;verdict;detail;;task;") && new.contains("\nb.py;wrong;;3\n"));
}

#[test]
fn a_name_that_a_spreadsheet_would_change_stays_text() {
    let cells = ["3.2.2", "01", "1-2", "23matches", "Ученик 01"].map(as_key);
    assert_eq!(cells, ["'3.2.2", "'01", "'1-2", "23matches", "Ученик 01"]);
}

#[test]
fn another_file_is_refused() {
    assert!(marked(b"name;grade\nAnn;5\n").unwrap_err().contains("other than marks"));
}
