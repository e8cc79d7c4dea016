//! The manual tells the truth: its commands run, its transcripts are real, its links lead
//! somewhere. That holds in both languages.

use crate::run::{self, entries, programs, root, stem};
use regex_lite::Regex;
use std::path::{Path, PathBuf};
use std::{env, fs};
use walkdir::WalkDir;

pub fn read_page(path: &Path) -> String {
    let text = fs::read_to_string(path);
    text.unwrap_or_else(|error| panic!("{}: {error}", path.display())).replace("\r\n", "\n")
}

/// The pages in a folder such as `docs/ru`, in order of name.
pub fn pages_in(folder: &str) -> Vec<PathBuf> {
    entries(&root().join(folder)).into_iter().filter(|path| path.is_file()).collect()
}

/// Every page of both manuals, with its text. `ONLY=09` keeps those whose names begin so.
fn pages() -> Vec<(PathBuf, String)> {
    let readmes = vec![root().join("README.md"), root().join("README.ru.md")];
    let paths = [readmes, pages_in("docs"), pages_in("docs/ru")].concat();
    let only = env::var("ONLY").unwrap_or_default();
    let wanted = paths.into_iter().filter(|path| stem(path).starts_with(&only));
    wanted.map(|path| (path.clone(), read_page(&path))).collect()
}

fn is_whole_manual() -> bool {
    env::var_os("ONLY").is_none()
}

/// The lines that begin with `#`, outside blocks of code.
pub fn headings(text: &str) -> Vec<&str> {
    let prose = text.split("```").step_by(2);
    prose.flat_map(str::lines).filter(|line| line.starts_with('#')).collect()
}

/// What follows the `#` in a link to this heading, by GitHub's rule.
fn anchor(heading: &str) -> String {
    let mut words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.retain(|c| c.is_alphanumeric() || c == '-' || c == '_');
    words
}

/// The stdout of `[echo WORDS | ]cargo run --bin NAME[ -- FLAGS][ < FILE]`.
fn execute(line: &str) -> String {
    let (feed, call) = line.split_once("cargo run --bin ").unwrap();
    let (call, file) =
        call.split_once(" < ").map_or((call, None), |(call, file)| (call, Some(file)));
    let typed = feed.trim_start_matches("echo ").trim_end_matches(" | ").trim_matches('"');
    let input = file.map_or(typed.into(), |file| fs::read(root().join(file)).unwrap());
    let call =
        call.replacen(" -- ", " ", 1).replace("tests\\scripts\\kalah\\", "tests/scripts/kalah/");
    // A command that names no file of ours runs in an empty folder, in case it saves one.
    let folder = if call.contains("tests/") {
        root().into()
    } else {
        run::scratch(&format!("docs-{:?}", std::thread::current().id()))
    };
    let run = run::finish(run::command(&call).current_dir(folder), input);
    assert_eq!(run.status, Some(0), "{line}: {}", run.stderr);
    run.stdout.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// In a transcript, a line `[...]` stands for any number of lines.
#[test]
fn the_transcripts_are_what_the_programs_print() {
    let block = Regex::new(r"(?s)```console\n\$ ([^\n]*)\n(.*?)```").unwrap();
    let mut count = 0;
    for (path, text) in pages() {
        for found in block.captures_iter(&text) {
            let pattern =
                regex_lite::escape(&found[2]).replace(&regex_lite::escape("[...]\n"), r"(?:.*\n)*");
            let output = execute(&found[1]);
            assert!(
                Regex::new(&format!("^{pattern}$")).unwrap().is_match(&output),
                "{}: {}\n{output}",
                path.display(),
                &found[1]
            );
            count += 1;
        }
    }
    assert!(count >= 12 || !is_whole_manual());
}

/// The texts of the files in these folders.
fn files_in(folders: &[&str]) -> Vec<String> {
    let entries = folders.iter().flat_map(|folder| WalkDir::new(root().join(folder))).flatten();
    entries.filter_map(|entry| fs::read_to_string(entry.path()).ok()).collect()
}

/// A picture is a transcript, or else a `text` block that quotes whole lines of a file which other
/// tests hold to the programs: a script or its transcript, a stored format, or a step's run.
#[test]
fn every_other_picture_is_quoted_from_a_tested_file() {
    let mut files = files_in(&["tests/scripts", "tests/formats"]);
    for game in entries(&root().join("tests/exercises")) {
        files.extend(fs::read_to_string(game.join("runs.toml")));
    }
    let trimmed = |text: &str| {
        String::from_iter(text.lines().map(|line| format!("\n{}", line.trim_end()))) + "\n"
    };
    let files: Vec<String> = files.iter().map(|text| trimmed(text)).collect();
    let block = Regex::new(r"(?s)```([^\n]*)\n(.*?)```").unwrap();
    let indented = Regex::new(r"(?m)\n\n((?:    .*\n)+)").unwrap();
    let command =
        Regex::new(r"^ +(?:cargo|classroom|rust|echo|mkdir|[A-Z_]+=|Get-Content|\$env)").unwrap();
    let mut faults = Vec::new();
    for (path, text) in pages() {
        for found in block.captures_iter(&text).filter(|found| ["", "text"].contains(&&found[1])) {
            let pieces: Vec<String> = found[2].split("[...]\n").map(trimmed).collect();
            if !files.iter().any(|file| pieces.iter().all(|piece| file.contains(piece))) {
                faults.push(format!("{}:\n{}", path.display(), &found[2]));
            }
        }
        // An indented block is commands, so no picture can hide there.
        for found in indented.captures_iter(&block.replace_all(&text, "")) {
            if !found[1].lines().all(|line| command.is_match(line)) {
                faults.push(format!("{}:\n{}", path.display(), &found[1]));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A chapter may leave lines out of an excerpt, but may not change one.
#[test]
fn the_chapters_rust_is_quoted_from_the_programs() {
    let mut sources = files_in(&["src/bin"]);
    for game in entries(&root().join("tests/exercises")) {
        sources.extend(fs::read_to_string(game.join("steps.toml")));
    }
    let block = Regex::new(r"(?s)```rust\n(.*?)```").unwrap();
    for (path, text) in pages().iter().filter(|(path, _)| stem(path).starts_with(char::is_numeric))
    {
        for found in block.captures_iter(text) {
            let code = Vec::from_iter(
                found[1].lines().map(|line| line.split("//").next().unwrap().trim()),
            );
            let is_quoted =
                sources.iter().any(|source| code.iter().all(|line| source.contains(line)));
            assert!(is_quoted, "{}:\n{}", path.display(), &found[1]);
        }
    }
}

#[test]
fn the_commands_run() {
    let command =
        Regex::new(r"(?m)(?:`|^    )((?:echo [^|`\n]*\| )?cargo run --bin [^`\n]*)").unwrap();
    let mut lines: Vec<String> = pages()
        .iter()
        .flat_map(|(_, text)| command.captures_iter(text))
        .map(|found| found[1].into())
        .collect();
    // A pupil's own program is not there until the pupil writes it.
    lines.retain(|line| !line.contains("--bin my_"));
    lines.sort();
    lines.dedup();
    assert!(lines.len() > 20 || !is_whole_manual());
    for line in lines {
        assert!(!execute(&line).is_empty(), "{line}");
    }
}

#[test]
fn the_readmes_list_exactly_the_programs_in_src_bin() {
    let link = Regex::new(r"(?m)^\|.*?\[(\w+)\]\(src/bin/(\w+)\.rs\)").unwrap();
    for name in ["README.md", "README.ru.md"] {
        let text = fs::read_to_string(root().join(name)).unwrap();
        let mut listed: Vec<String> = link
            .captures_iter(&text)
            .filter(|found| found[1] == found[2])
            .map(|found| found[1].into())
            .collect();
        listed.sort();
        assert_eq!(listed, programs(), "{name}");
    }
}

#[test]
fn the_links_lead_to_files_and_headings() {
    let link = Regex::new(r"\]\(([^):#]*)(?:#([^)]+))?\)").unwrap();
    let mut broken = Vec::new();
    for (path, text) in pages() {
        for found in link.captures_iter(&text) {
            let target =
                if found[1].is_empty() { path.clone() } else { path.with_file_name(&found[1]) };
            let has_heading = |wanted: &str| {
                headings(&read_page(&target)).into_iter().any(|heading| anchor(heading) == wanted)
            };
            if !target.exists() || found.get(2).is_some_and(|part| !has_heading(part.as_str())) {
                broken.push(format!("{}: {}", path.display(), &found[0]));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn the_chapters_tables_name_real_functions() {
    let head =
        Regex::new(r"\| Program \| In the book \| Here \||\| Программа \| В книге \| У нас \|");
    let head = head.unwrap();
    let row = Regex::new(r"(?m)^\| `(\w+)` \| [^|]* \| ([^|]*) \|$").unwrap();
    let mut tables = 0;
    for (path, text) in pages() {
        let Some(table) = head.split(&text).nth(1) else { continue };
        tables += 1;
        for found in row.captures_iter(table.split("\n\n").next().unwrap()) {
            let source =
                fs::read_to_string(root().join(format!("src/bin/{}.rs", &found[1]))).unwrap();
            for name in found[2].split('`').skip(1).step_by(2) {
                let defined = ["fn", "struct", "enum", "const", "type"]
                    .iter()
                    .any(|kind| source.contains(&format!("{kind} {name}")));
                assert!(defined, "{}: {} has no {name}", path.display(), &found[1]);
            }
        }
    }
    assert!(
        tables == 2 * 9 || !is_whole_manual(),
        "each of the nine chapters has a table in each language"
    );
}
