//! One game's steps: each with its note and its run on the left, and its change on the right.

use super::html::{self, escape};
use super::syntax::{self, Language};
use crate::course::change::{self, Fate};
use crate::course::step_command::{ending, how_to_follow, how_to_paste, program_of};
use crate::course::steps::{self, Run, Step};
use crate::{language, playing::games::Game};

/// `links` is HTML for the head of the page.
pub fn html(game: &Game, links: &str) -> String {
    let steps = steps::of(game);
    let title = tr!("{}, step by step", "{}: шаг за шагом", game.title());
    let mut body = html::header(&game.section, &title, links) + "<nav>\n";
    for step in &steps {
        body += &format!("<a href=\"#{0}\">{0}</a>\n", step.number);
    }
    body += &format!("</nav>\n<div class=\"lead\">{}</div>\n", html::note(&how_to_follow(game)));
    for step in &steps {
        body += &section(game, step);
    }
    let summary = tr!("The whole program", "Вся программа");
    let program = html::code(&syntax::lines(&steps.last().unwrap().after, Language::Rust));
    body += &format!("<details><summary>{summary}</summary>\n{program}</details>\n");
    html::document(&title, &body)
}

fn section(game: &Game, step: &Step) -> String {
    let (number, title) = (&step.number, html::prose(step.title.get()));
    let program = program_of(game, step);
    let mut words = html::note(step.note.get());
    if let Some(run) = &step.run {
        words += &sample(&program, run);
    }
    format!(
        "<section class=\"step\" id=\"{number}\">\n<h2><span>{number}</span> {title}</h2>\n\
         <div class=\"words\">\n{words}</div>\n{}</section>\n",
        if step.has_code() { change(&program, step) } else { String::new() }
    )
}

fn change(program: &str, step: &Step) -> String {
    let old = syntax::lines(&step.before, Language::Rust);
    let new = syntax::lines(&step.after, Language::Rust);
    let mut shown = String::new();
    for place in change::between(&step.before, &step.after) {
        let mut place_name = format!("src/bin/{program}.rs");
        if let Some(name) = &place.function {
            place_name = tr!("in {name}", "в функции {name}");
        } else if !shown.is_empty() {
            place_name = "…".into();
        }
        shown += &format!("<small>{}</small>\n<div class=\"code\">\n", escape(&place_name));
        for line in &place.lines {
            shown += &match line.fate {
                Fate::Stays => html::line(&new[line.number - 1], "stays"),
                Fate::Goes => html::line(&old[line.number - 1], "goes"),
                Fate::Comes => html::line(&new[line.number - 1], "comes"),
            };
        }
        shown += "</div>\n";
    }
    format!("<div class=\"change\">\n{shown}</div>\n")
}

fn sample(program: &str, run: &Run) -> String {
    let command = escape(&steps::run_command(program, run.seed));
    let mut shown =
        format!("<p><small>{}</small> <code>{command}</code></p>\n", tr!("Run:", "Запуск:"));
    let typed = escape(run.typed(language::russian()).trim_end());
    if typed.contains('\n') {
        let label = how_to_paste();
        shown += &format!("<p><small>{label}</small></p>\n<pre>\n{typed}</pre>\n");
    } else if !typed.is_empty() {
        let lines = typed.replace(" / ", "</kbd> <kbd>");
        let label = tr!("Type in turn, pressing Enter:", "Введите по очереди, нажимая Enter:");
        shown += &format!("<p><small>{label}</small> <kbd>{lines}</kbd></p>\n");
    }
    let printed = escape(run.printed(language::russian()));
    if !printed.is_empty() {
        shown += &format!("<pre class=\"screen\">\n{printed}</pre>\n");
    }
    if let Some(remark) = ending(run) {
        shown += &format!("<p class=\"ending\">{}</p>\n", html::prose(&remark));
    }
    format!("<div class=\"run\">\n{shown}</div>\n")
}
