//! The playing cards in a text: `10H`, `Д♥`, «туз пик», "king of clubs".

use regex_lite::Regex;
use std::{fmt, sync::LazyLock};

/// The ways to write each picture, from the ace to the king.
const PICTURES: [(u8, &str); 4] =
    [(1, "ace|туз|a|т|а"), (11, "jack|валет|j|в"), (12, "queen|дама|q|д"), (13, "king|король|k|к")];
/// For each suit: its letters, which stand close to the rank, and its signs and names.
const SUITS: [(&str, &str); 4] = [
    ("h|ч", "♥|♡|❤|\x03|hearts|черв[а-я]*"),
    ("d|б", "♦|♢|\x04|diamonds|буб[а-я]+"),
    ("c|т|к", "♣|♧|\x05|clubs|треф[а-я]*|крест[а-я]*"),
    ("s|п", "♠|♤|\x06|spades|пик[а-я]*"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    /// From 1 for an ace to 13 for a king.
    pub rank: u8,
    suit: usize,
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rank = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
        write!(f, "{}{}", rank[usize::from(self.rank) - 1], ['♥', '♦', '♣', '♠'][self.suit])
    }
}

/// The cards on a line, and the line without them.
pub fn on_line(line: &str) -> (Vec<Card>, String) {
    static CARD: LazyLock<Regex> = LazyLock::new(|| {
        let pictures = PICTURES.map(|(_, names)| format!("({names})")).join("|");
        let suits = SUITS.map(|(letters, names)| format!("([ -]?(?:of )?(?:{names})|{letters})"));
        Regex::new(&format!("(?:(10|[2-9])|{pictures})(?:{})", suits.join("|"))).unwrap()
    });
    let lower = line.to_lowercase();
    let capitals = line.to_uppercase();
    let (mut cards, mut rest, mut end) = (Vec::new(), String::new(), 0);
    for found in CARD.captures_iter(&lower) {
        let place = found.get(0).unwrap().range();
        let touches = lower[..place.start].ends_with(char::is_alphanumeric)
            || lower[place.end..].starts_with(char::is_alphanumeric);
        // "AS" is a card and "as" a word. "As" is a card if it stands with others, or last.
        let is_capitals = line.get(place.clone()) == capitals.get(place.clone());
        let is_among_cards = !cards.is_empty()
            || lower[place.end..]
                .split_whitespace()
                .next()
                .is_none_or(|next| CARD.is_match(next) || !next.starts_with(char::is_alphabetic));
        let is_word = found[0].chars().count() == 2
            && found[0].chars().all(char::is_alphabetic)
            && !is_capitals
            && (!is_among_cards || line.get(place.clone()) == Some(&found[0]));
        if touches || is_word {
            continue;
        }
        let picture = (0..4).find(|index| found.get(2 + index).is_some());
        let rank = picture.map_or_else(|| found[1].parse().unwrap(), |index| PICTURES[index].0);
        cards.push(Card { rank, suit: (0..4).find(|suit| found.get(6 + suit).is_some()).unwrap() });
        rest += &lower[end..place.start];
        end = place.end;
    }
    (cards, rest + &lower[end..])
}
