//! The manual tells the truth: its commands run, its transcripts are real, its links lead
//! somewhere. That holds in both languages.

use crate::run::{self, entries, programs, root};
use regex_lite::Regex;
use std::fs;
use std::path::{Path, PathBuf};

pub fn read_page(path: &Path) -> String {
    let text = fs::read_to_string(path);
    text.unwrap_or_else(|error| panic!("{}: {error}", path.display())).replace("\r\n", "\n")
}

/// The pages in a folder such as `docs/ru`, in order of name.
pub fn pages_in(folder: &str) -> Vec<PathBuf> {
    entries(&root().join(folder)).into_iter().filter(|path| path.is_file()).collect()
}

/// Every page of both manuals, with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let readmes = vec![root().join("README.md"), root().join("README.ru.md")];
    let paths = [readmes, pages_in("docs"), pages_in("docs/ru")].concat();
    paths.into_iter().map(|path| (path.clone(), read_page(&path))).collect()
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
    assert!(count >= 12);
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
    assert!(lines.len() > 20);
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
    assert_eq!(tables, 2 * 9, "each of the nine chapters has a table in each language");
}
