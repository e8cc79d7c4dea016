//! The pieces of HTML that the pages share.

use super::syntax::{Kind, Line};
use crate::text::{self, Paragraph};

/// Every page begins so, which is how the tool knows a file that it may replace.
pub const BEGINNING: &str = "<!DOCTYPE html>\n<!-- Made by `classroom";
const STYLE: &str = include_str!("page.css");

/// `title` is text, and `body` is HTML.
pub fn document(title: &str, body: &str) -> String {
    let language = tr!("en", "ru");
    let title = escape(title);
    format!(
        "{BEGINNING}`. Its next run replaces this file. -->\n\
         <html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n\
         <body>\n{body}</body>\n</html>\n"
    )
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Text with code in backticks.
pub fn prose(text: &str) -> String {
    let mut html = String::new();
    for (index, piece) in escape(text).split('`').enumerate() {
        html += &if index % 2 == 0 { piece.to_string() } else { format!("<code>{piece}</code>") };
    }
    html
}

pub fn note(text: &str) -> String {
    let shown = |paragraph| match paragraph {
        Paragraph::Prose(text) => format!("<p>{}</p>\n", prose(&text)),
        Paragraph::Drawing(text) => format!("<pre>\n{}</pre>\n", escape(&textwrap::dedent(&text))),
    };
    text::paragraphs(text).map(shown).collect()
}

/// `number` and `title` are text, and `links` is HTML.
pub fn header(number: &str, title: &str, links: &str) -> String {
    let (number, title) = (escape(number), escape(title));
    format!("<header><h1><span>{number}</span> {title}</h1><div>{links}</div></header>\n")
}

pub fn link(address: &str, text: &str) -> String {
    format!("<a href=\"{}\">{}</a>", escape(address), escape(text))
}

/// Numbered and coloured lines, without the blank ones at the two ends.
pub fn code(lines: &[Line]) -> String {
    let first = lines.iter().position(|line| !line.is_blank()).unwrap_or(0);
    let end = lines.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1);
    let lines: String = lines[first..end].iter().map(|one| line(one, "stays")).collect();
    format!("<div class=\"code\">\n{lines}</div>\n")
}

/// The style sheet shows the number, so that it is not copied along with the code.
pub fn line(line: &Line, class: &str) -> String {
    let (number, indent) = (line.number, line.indent());
    let mut html =
        format!("<p data-n=\"{number}\" class=\"{class}\" style=\"--indent:{indent}ch\">");
    html += &format!("<span class=\"indent\">{}</span>", " ".repeat(indent));
    for (i, token) in line.tokens.iter().enumerate() {
        let text = escape(if i == 0 { token.text.trim_start_matches(' ') } else { &token.text });
        html += &match token.kind {
            Kind::Comment => format!("<span class=\"comment\">{text}</span>"),
            Kind::Text => format!("<span class=\"text\">{text}</span>"),
            Kind::Number => format!("<span class=\"number\">{text}</span>"),
            Kind::Keyword => format!("<span class=\"keyword\">{text}</span>"),
            Kind::Name | Kind::Other => text,
        };
    }
    if line.tokens.is_empty() {
        html += "<br>";
    }
    html + "</p>\n"
}

/// A browser keeps a table's head in sight, and prints it on every sheet.
pub fn table(class: &str, heads: impl IntoIterator<Item = String>, body: &str) -> String {
    let heads = String::from_iter(heads.into_iter().map(|head| format!("<th>{head}</th>")));
    format!("<table class=\"{class}\">\n<thead><tr>{heads}</tr></thead>\n{body}</table>\n")
}

pub fn row(class: &str, cells: impl IntoIterator<Item = String>) -> String {
    let cells = String::from_iter(cells.into_iter().map(|cell| format!("<td>{cell}</td>\n")));
    format!("<tr class=\"{class}\">{cells}</tr>\n")
}
