//! The report's pages. Whatever came from a pupil goes through `escape`.

use super::term::{Entry, Marked, Pupil, SetTask, Term};
use crate::page::html::{self, escape};
use crate::verdict::Verdict;
use std::collections::BTreeMap;

pub const INDEX: &str = "index.html";
pub const QUESTIONS: &str = "to-be-read.html";
const PUPILS: &str = "pupils";

/// Each page's path in the report's folder, and its text.
pub fn all(term: &Term) -> Vec<(String, String)> {
    let mut pages = vec![(INDEX.into(), index(term)), (QUESTIONS.into(), questions(term))];
    pages.extend(term.pupils.iter().map(|pupil| (address(pupil), of_pupil(term, pupil))));
    pages
}

fn address(pupil: &Pupil) -> String {
    format!("{PUPILS}/{}", pupil.page)
}

fn document(title: &str, links: &str, body: &str) -> String {
    let header = html::header("", title, links);
    html::document(title, &format!("{header}<main class=\"report\">\n{body}</main>\n"))
}

fn heading(task: &SetTask) -> String {
    format!("<span>{}</span> {}", escape(&task.name), escape(&task.title))
}

fn badge(verdict: Verdict) -> String {
    let class = match verdict {
        Verdict::Correct => "passed",
        Verdict::ToBeRead | Verdict::NotMarked => "open",
        _ => "failed",
    };
    format!("<span class=\"{class}\">{}</span>", verdict.name())
}

fn missing() -> String {
    format!("<span class=\"missing\">{}</span>", tr!("not handed in", "не сдано"))
}

fn decision(entry: &Entry) -> String {
    let older = tr!(" (of earlier work)", " (о прежней работе)");
    let older = if entry.is_decision_older { &*older } else { "" };
    format!("<b>{}</b>{older}", escape(&entry.decision))
}

fn index(term: &Term) -> String {
    let mut table =
        format!("<table class=\"marks\">\n<thead><tr><th>{}</th>", tr!("Pupil", "Ученик"));
    for task in &term.tasks {
        table +=
            &format!("<th>{}<br><small>{}</small></th>", escape(&task.name), escape(&task.title));
    }
    table += "</tr></thead>\n";
    for pupil in &term.pupils {
        table += &format!("<tr><td>{}</td>", html::link(&address(pupil), &pupil.name));
        for (number, task) in term.tasks.iter().enumerate() {
            let cell = pupil.find(&task.name).map_or_else(missing, cell);
            table += &format!(
                "<td><a href=\"{}#task{number}\">{cell}</a></td>",
                escape(&address(pupil))
            );
        }
        table += "</tr>\n";
    }
    let entries = term.pupils.iter().flat_map(|pupil| &pupil.entries);
    let open = entries.filter_map(Entry::open_question).count();
    let link = html::link(QUESTIONS, &tr!("To be read: {open}", "Нужно прочитать: {open}"));
    document(&tr!("The class's work", "Работы класса"), &link, &(table + "</table>\n"))
}

fn cell(entry: &Entry) -> String {
    let verdict = entry.marked.as_ref().map_or_else(missing, |marked| badge(marked.verdict));
    if entry.decision.is_empty() {
        verdict
    } else {
        format!("{} <small>{verdict}</small>", decision(entry))
    }
}

/// It has no link, and nothing about anyone else.
fn of_pupil(term: &Term, pupil: &Pupil) -> String {
    let mut body = String::new();
    for (number, task) in term.tasks.iter().enumerate().rev() {
        body += &format!("<section id=\"task{number}\">\n<h2>{}</h2>\n", heading(task));
        let entry = pupil.find(&task.name);
        if let Some(entry) = entry.filter(|entry| !entry.decision.is_empty()) {
            body += &format!(
                "<p>{} {}</p>\n",
                tr!("The teacher's decision:", "Вердикт учителя:"),
                decision(entry)
            );
        }
        match entry.and_then(|entry| entry.marked.as_ref()) {
            None => body += &format!("<p>{}</p>\n", missing()),
            Some(marked) => {
                // The folders above the file may bear another's name.
                let file = escape(marked.file.rsplit('/').next().unwrap_or(""));
                body += &format!("<p>{} <code>{file}</code></p>\n", badge(marked.verdict));
                body += &grounds(&format!("{}\n{}", marked.remark, marked.why));
                body += &evidence(marked);
            }
        }
        body += "</section>\n";
    }
    document(&pupil.name, "", &body)
}

fn grounds(text: &str) -> String {
    if text.trim().is_empty() {
        String::new()
    } else {
        format!("<pre class=\"why\">{}</pre>\n", escape(text.trim()))
    }
}

/// The dialogue, with the reply at which it went wrong marked, and the program.
fn evidence(marked: &Marked) -> String {
    let mut shown = grounds(&marked.draws);
    let [earlier, last] = marked.dialogue.each_ref().map(|text| escape(text));
    if !earlier.is_empty() || !last.is_empty() {
        shown += &format!("<pre class=\"screen\">\n{earlier}<mark>{last}</mark></pre>\n");
    }
    if !marked.source.is_empty() {
        let lines = (1..)
            .zip(marked.source.lines())
            .map(|(number, line)| format!("{number:3}  {}\n", escape(line)));
        let (summary, lines) = (tr!("The program", "Программа"), lines.collect::<String>());
        shown += &format!("<details><summary>{summary}</summary><pre>\n{lines}</pre></details>\n");
    }
    shown
}

/// What is asked, without the words and numbers of any one program.
fn gist(why: &str) -> String {
    let first_line = why.lines().next().unwrap_or("");
    let question = first_line.split_inclusive('?').next().unwrap_or("");
    crate::reading::phrasebook::shape(question)
}

fn questions(term: &Term) -> String {
    let mut body = String::new();
    for task in &term.tasks {
        // Like questions stand together, and one that is the same word for word is asked once.
        let mut asked: BTreeMap<(String, &str), Vec<(&Pupil, &Marked)>> = BTreeMap::new();
        for pupil in &term.pupils {
            if let Some(marked) = pupil.find(&task.name).and_then(Entry::open_question) {
                asked.entry((gist(&marked.why), &marked.why)).or_default().push((pupil, marked));
            }
        }
        if !asked.is_empty() {
            body += &format!("<h2>{}</h2>\n", heading(task));
        }
        for ((_, why), works) in asked {
            body += &format!("<section class=\"question\">\n{}", grounds(why));
            for (pupil, marked) in works {
                let (name, file) = (escape(&pupil.name), escape(&marked.file));
                body += &format!(
                    "<details><summary>{name} <code>{file}</code></summary>\n{}</details>\n",
                    evidence(marked)
                );
            }
            body += "</section>\n";
        }
    }
    let lead = match body.is_empty() {
        true => tr!("No question is left.", "Вопросов не осталось."),
        false => tr!(
            "Write each answer in the table's column `decision`, and run `report`: the question \
             then leaves this page.",
            "Впишите ответ в столбец `decision` таблицы и выполните команду `report`: вопрос \
             исчезнет с этой страницы."
        ),
    };
    let link = html::link(INDEX, &tr!("The whole class", "Весь класс"));
    document(&tr!("To be read", "Нужно прочитать"), &link, &(html::note(&lead) + &body))
}
