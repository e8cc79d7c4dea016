//! Other people's text: reading it, and showing it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// A file's text and its encoding. Visual Studio and Excel save Russian in Windows-1251.
pub fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(b"ru"), Utf8Detection::Allow).decode(bytes);
    (text.into_owned(), encoding)
}

/// The text with nothing for a terminal to obey: an escape code is spelt out, as `\u{1b}`.
pub fn harmless(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        let turns_text_round = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (c.is_control() && c != '\n' && c != '\t') || turns_text_round {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The text made fit for one short line of a report.
pub fn one_line(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    harmless(&lines.join(" / ").chars().take(240).collect::<String>())
}
