use super::archive::{MOST_DEPTH, MOST_MEGABYTES};
use super::*;
use std::io::{Cursor, Write};
use std::time::{Duration, SystemTime};
use std::{fs, path::Path};
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

const PYTHON: &str = "n = int(input())\nif n < 5:\n    print('few')\nelse:\n    print('many')\n";
const CPP: &str = "#include \"pch.h\"\nint twice(int n);\nint main() { return twice(0); }\n";

/// Each file's path and text. A path that ends in `/` is an empty folder.
type Files<'a> = [(&'a str, &'a [u8])];

fn lay_out(folder: &Path, files: &Files) {
    for (path, bytes) in files {
        let (above, name) = path.rsplit_once('/').unwrap_or(("", path));
        fs::create_dir_all(folder.join(above)).unwrap();
        if !name.is_empty() {
            fs::write(folder.join(path), bytes).unwrap();
        }
    }
}

fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The rows of this class, which are the same for a folder, its zip, and a zip of that folder.
fn rows(files: &Files) -> Vec<HandIn> {
    let home = TempDir::new().unwrap();
    lay_out(&home.path().join("работы"), files);
    let paths: Vec<String> = files.iter().map(|(path, _)| format!("работы/{path}")).collect();
    let wrapped: Vec<_> =
        paths.iter().zip(files).map(|(path, (_, bytes))| (&**path, *bytes)).collect();
    lay_out(
        home.path(),
        &[("a/работы.zip", &zipped(files)), ("работы-20261230.zip", &zipped(&wrapped))],
    );
    let [folder, zip, outer] = ["работы", "a/работы.zip", "работы-20261230.zip"]
        .map(|name| gather(&[home.path().join(name)]).unwrap());
    assert_eq!(summary(&zip), summary(&folder));
    assert_eq!(summary(&outer), summary(&folder));
    folder
}

fn summary(rows: &[HandIn]) -> Vec<String> {
    let names =
        |row: &HandIn| common::spaced(row.attempts.iter().map(|attempt| &attempt.source.name));
    rows.iter().map(|row| format!("{}: {}", row.pupil, names(row))).collect()
}

#[test]
fn moodles_download_gives_a_row_to_each_pupil_in_every_form() {
    let notebook = serde_json::json!({"cells": [
        {"cell_type": "markdown", "source": ["# My work"]},
        {"cell_type": "code", "source": ["!pip install x\n", PYTHON.replace('5', "6")]},
        {"cell_type": "code", "source": PYTHON},
    ]});
    let online =
        PYTHON.replace('<', "&lt;").replace("    ", "&nbsp; &nbsp; ").replace('\n', "</p>\n<p>");
    let rows = rows(&[
        ("А_1_assignsubmission_file_/дз.zip", &zipped(&[("спички.py", PYTHON.as_bytes())])),
        ("Б_2_assignsubmission_file_/Untitled0.ipynb", notebook.to_string().as_bytes()),
        ("В_3_assignsubmission_file_/a.py.txt", PYTHON.as_bytes()),
        ("В_3_assignsubmission_onlinetext_/onlinetext.html", b"<p>Here it is</p>"),
        (
            "Г_4_assignsubmission_onlinetext_/onlinetext.html",
            format!("<p dir=\"ltr\">{online}</p>").as_bytes(),
        ),
        ("Д_5_assignsubmission_file_/p/main.py", b"import bot\n"),
        ("Д_5_assignsubmission_file_/p/bot.py", PYTHON.as_bytes()),
        ("Д_5_assignsubmission_file_/p/venv/Lib/site-packages/pip/__init__.py", b"import os\n"),
        ("Е_6_assignsubmission_file_/App/App.sln", b""),
        ("Е_6_assignsubmission_file_/App/App/App.cpp", CPP.as_bytes()),
        ("Е_6_assignsubmission_file_/App/App/twice.cpp", b"int twice(int n) { return 2 * n; }"),
        ("Ж_7_assignsubmission_file_/p/Cargo.toml", b""),
        ("Ж_7_assignsubmission_file_/p/src/main.rs", b"mod bot;\nfn main() {}"),
        ("Ж_7_assignsubmission_file_/p/src/bot.rs", b"pub fn turn() {}"),
        ("З_8_assignsubmission_file_дз.py", b"print(1)"),
        ("З_8_assignsubmission_file_дз (1).py", PYTHON.as_bytes()),
        ("З_9_assignsubmission_file/дз.py", PYTHON.as_bytes()),
    ]);
    let expected = [
        "А: спички.py",
        "Б: Untitled0.ipynb",
        "В: a.py.txt",
        "Г: onlinetext.html",
        "Д: main.py",
        "Е: App.cpp",
        "Ж: main.rs",
        "З (8): дз (1).py",
        "З (9): дз.py",
    ];
    assert_eq!(summary(&rows), expected);
    let source = |row: usize| rows[row].attempts[0].source.with_its_parts();
    for row in [0, 1, 2, 3, 7] {
        assert_eq!(source(row).trim_end(), PYTHON.trim_end(), "{row}");
    }
    assert!(
        source(4).contains("bot.py") && source(5).contains("2 * n") && source(6).contains("turn")
    );
    assert!(rows[7].remark.as_ref().unwrap().contains("latest attempt"));
}

#[test]
fn googles_download_names_the_pupil_on_either_side_and_merges_no_strangers() {
    let python = PYTHON.as_bytes();
    let rows = rows(&[
        ("Анна Петрова - спички.py", python),
        ("спички - Борис Иванов.py", python),
        ("спички - Борис Иванов(1).py", python),
        ("main.py", python),
        ("main(1).py", python),
    ]);
    let expected = [
        "main(1).py: main(1).py",
        "main.py: main.py",
        "Анна Петрова: Анна Петрова - спички.py",
        "Борис Иванов: спички(1).py",
    ];
    assert_eq!(summary(&rows), expected);
}

#[test]
fn a_class_is_found_under_any_wrapping() {
    let python = PYTHON.as_bytes();
    let form = zipped(&[
        ("Опрос (File responses)/Файл/main - Анна Ким.py", b"import bot\n"),
        ("Опрос (File responses)/Файл/bot - Анна Ким.py", python),
        ("Опрос (File responses)/Файл/main - Олег Ли.py", python),
    ]);
    let rows = rows(&[
        ("Ответы.zip", &form),
        (
            "8б.zip",
            &zipped(&[
                ("8б/boyko.py", python),
                ("8б/orlov.py", python),
                ("8б/orlov_v2.py", b"print(1)"),
            ]),
        ),
        ("группа 2/Сидоров/main.py", python),
        ("Юдин/Main.py", b"import Bot\n"),
        ("Юдин/Bot.py", python),
        ("Юдин/Отчёт.docx", b""),
    ]);
    let expected = [
        "boyko: boyko.py",
        "orlov: orlov_v2.py",
        "Анна Ким: main.py",
        "Олег Ли: main - Олег Ли.py",
        "Сидоров: main.py",
        "Юдин: Main.py",
    ];
    assert_eq!(summary(&rows), expected);
    assert!(rows[2].attempts[0].source.with_its_parts().contains("few"));
}

#[test]
fn nobody_vanishes() {
    let rows = rows(&[
        ("7А/Иванов.py", b"import random, bot\n"),
        ("7А/bot.py", b"x = 1\n"),
        ("7А/random.py", PYTHON.as_bytes()),
        ("7А/Петров.docx", b"PK"),
        ("Ким/", b""),
        ("Ли/работа.url", b"[InternetShortcut]"),
        ("Мун.zip", b"not a zip"),
        ("Но.txt", b"https://example.org/my-work"),
        ("Ох.py", b"\n"),
    ]);
    let pupils: Vec<&str> = rows.iter().map(|row| &*row.pupil).collect();
    assert_eq!(pupils, ["random", "Иванов", "Ким", "Ли", "Мун", "Но", "Ох", "Петров"]);
    let found = ["empty", "a link", "cannot be opened", "example.org", "(empty)", "Петров.docx"];
    for (row, words) in rows[2..].iter().zip(found) {
        assert!(
            row.attempts.is_empty() && row.remark.as_ref().unwrap().contains(words),
            "{:?}",
            row.remark
        );
    }
}

#[test]
fn the_latest_attempt_counts_and_two_different_programs_are_both_marked() {
    let folder = TempDir::new().unwrap();
    let changed = PYTHON.replace('5', "6");
    let (python, changed) = (PYTHON.as_bytes(), changed.as_bytes());
    lay_out(
        folder.path(),
        &[
            ("А/first.py", python),
            ("А/better.py", changed),
            ("Б/дз (1).py", python),
            ("Б/дз.py", changed),
            ("В/v1.py", python),
            ("В/v2.py", changed),
            ("Г/main.py", b"print(2 + 2)"),
            ("Г/stones.py", python),
        ],
    );
    for earlier in ["А/first.py", "Б/дз (1).py"] {
        let file = fs::File::options().write(true).open(folder.path().join(earlier)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
    }
    let rows = gather(&[folder.path().into()]).unwrap();
    assert_eq!(summary(&rows), ["А: better.py", "Б: дз.py", "В: v2.py", "Г: main.py stones.py"]);
}

#[test]
fn one_pupils_project_or_zip_is_one_row() {
    let home = TempDir::new().unwrap();
    let project: &Files = &[("p/main.py", b"import bot\n"), ("p/bot.py", PYTHON.as_bytes())];
    lay_out(
        home.path(),
        &[
            ("Иванов.zip", &zipped(project)),
            ("Петров/Cargo.toml", b""),
            ("Петров/src/main.rs", b"fn main() {}"),
        ],
    );
    for (name, row) in [("Иванов.zip", "Иванов: main.py"), ("Петров", "Петров: main.rs")]
    {
        assert_eq!(summary(&gather(&[home.path().join(name)]).unwrap()), [row]);
    }
}

#[test]
fn names_from_a_russian_windows_are_read() {
    let mut zip = zipped(&[("xxxxxx.py", PYTHON.as_bytes())]);
    while let Some(at) = zip.windows(6).position(|name| name == b"xxxxxx") {
        zip[at..at + 6].copy_from_slice(&encoding_rs::IBM866.encode("Иванов").0);
    }
    let home = TempDir::new().unwrap();
    lay_out(home.path(), &[("7.zip", &zip)]);
    assert_eq!(summary(&gather(&[home.path().join("7.zip")]).unwrap()), ["Иванов: Иванов.py"]);
}

#[test]
fn an_archive_past_a_limit_costs_only_its_row_and_no_name_leads_outside() {
    let mut huge = zipped(&[("a.py", PYTHON.as_bytes())]);
    // The unpacked size stands 24 bytes into the table of contents' entry.
    let at = huge.windows(4).position(|sign| sign == b"PK\x01\x02").unwrap() + 24;
    huge[at..at + 4].copy_from_slice(&((MOST_MEGABYTES as u32 + 1) << 20).to_le_bytes());
    let mut deep = zipped(&[("a.py", PYTHON.as_bytes())]);
    for _ in 0..MOST_DEPTH {
        deep = zipped(&[("inner.zip", &deep)]);
    }
    let climbing = zipped(&[
        ("../../a.cpp", b"#include \"../b.h\"\nint main() {}"),
        ("../../../b.h", b"int b;"),
    ]);
    let home = TempDir::new().unwrap();
    lay_out(home.path(), &[("7/А.zip", &huge), ("7/Б.zip", &deep), ("7/В.zip", &climbing)]);
    let rows = gather(&[home.path().join("7")]).unwrap();
    assert!(rows[0].remark.as_ref().unwrap().contains("512 MiB"));
    assert!(rows[1].remark.as_ref().unwrap().contains("deep"));
    assert!(!rows[2].attempts[0].source.with_its_parts().contains("int b;"));
    assert_eq!(walkdir::WalkDir::new(&home).into_iter().count(), 5);
    assert!(gather(&[home.path().join("7/А.zip")]).is_err());
}

#[test]
fn an_empty_class_is_no_pupil() {
    let folder = TempDir::new().unwrap();
    assert!(gather(&[folder.path().into()]).is_err_and(|why| why.contains("is empty")));
}

#[test]
#[cfg(unix)]
fn a_link_is_not_followed() {
    let home = TempDir::new().unwrap();
    lay_out(home.path(), &[("secret.py", PYTHON.as_bytes()), ("7/Б.py", PYTHON.as_bytes())]);
    std::os::unix::fs::symlink(home.path().join("secret.py"), home.path().join("7/А.py")).unwrap();
    let rows = gather(&[home.path().join("7")]).unwrap();
    assert!(rows[0].attempts.is_empty() && rows[0].remark.as_ref().unwrap().contains("a link"));
}
