use super::{cards, grids, numbers, phrasebook::stated, prompts};

#[test]
fn a_phrase_has_one_reading_or_none() {
    for (text, meaning) in [
        ("Не повезло, ты проиграл", Some("computer_wins")),
        ("Sasha ты победил за 5 ходов!", Some("player_wins")),
        ("Последнюю спичку взял ты — победил компьютер", Some("computer_wins")),
        ("Ты победил компьютер!", Some("player_wins")),
        ("Победитель: компьютер", Some("computer_wins")),
        ("🎉 ПОБЕДА! 🎉", Some("player_wins")),
        ("Ты не выиграл.", None),
        ("Если ты выиграл, нажми 1", None),
        ("Ты выиграл?", None),
        ("Робот ликует.", None),
        ("You win! You lose!", None),
    ] {
        assert_eq!(stated(text, &["game"]), meaning, "{text}");
    }
}

#[test]
fn a_hint_may_speak_of_the_secret_or_of_the_guess() {
    for higher in [
        "Больше!",
        "Моё число больше.",
        "50 меньше загаданного",
        "Меньше, чем нужно",
        "Too low, go higher",
        "Попытка 3: больше",
    ] {
        assert_eq!(stated(higher, &["hint"]), Some("higher"), "{higher}");
    }
    for unread in ["Я скажу, больше или меньше", "Больше попыток нет", "Не больше"]
    {
        assert_eq!(stated(unread, &["hint"]), None, "{unread}");
    }
}

#[test]
fn a_board_is_read_however_it_is_drawn() {
    for (drawn, cells) in [
        ("X.O\n.X.\n..O\n", "X.O.X...O"),
        ("Ход\n  a b c\n3 X . O\n2 . X .\n1 . . O\nУра", "X.O.X...O"),
        (" X |   | O\n---+---+---\n   | X |  \n---+---+---\n   |   | O\n", "X O X   O"),
        ("┌─┬─┬─┐\n│X│2│O│\n│4│X│6│\n│7│8│O│\n└─┴─┴─┘", "X2O4X678O"),
        ("['X', ' ', 'O']\n[' ', 'X', ' ']\n[' ', ' ', 'O']", "X O X   O"),
        ("===\n❌⬜⭕\n\n⬜❌⬜\n\n⬜⬜⭕\n", "❌⬜⭕⬜❌⬜⬜⬜⭕"),
        ("X - O\n- - -\n- - O\n", "X-O-----O"),
    ] {
        assert_eq!(grids::find(drawn, 3, 3), [Vec::from_iter(cells.chars())], "{drawn}");
    }
    assert!(grids::find("X.O.\n.X..\n..O.\n....", 3, 3).is_empty());
}

#[test]
fn limits_are_no_numbers_and_a_label_outlasts_declension() {
    assert_eq!(numbers::whole("Взял две. Осталось 17. Сколько (1-3), от 1 до 3?"), [2, 17]);
    let label = |text| numbers::labelled(text).remove(0).label;
    assert_eq!(label("Осталась 21 спичка"), label("Осталось 20 спичек."));
    assert_eq!(numbers::with_decimal_points("Клетка (3,4): 8,06"), "Клетка (3,4): 8.06");
}

#[test]
fn cards_are_read_in_words_and_signs() {
    let read = |line| common::spaced(cards::on_line(line).0);
    assert_eq!(read("туз пик, Д♥, 10 червей, king of clubs, 7Б, Kh"), "A♠ Q♥ 10♥ K♣ 7♦ K♥");
    assert_eq!(read("As near as 2 бота, ВТБ"), "");
}

#[test]
fn yes_and_no_come_from_the_question_or_else_from_the_code() {
    let words = |text, code| prompts::yes_and_no(text, code).map(|words| words.join(" "));
    assert_eq!(words("Ещё? (Д/Н)", "if s == 'Д'").unwrap(), "Д н");
    assert_eq!(words("1 - нет, 2 - да:", "").unwrap(), "2 1");
    assert_eq!(words("Ещё карту?", r#"s == "да""#).unwrap(), "да n");
    assert_eq!(words("Ещё карту?", ""), None);
}

#[test]
fn a_move_that_ends_with_enter_is_no_pause() {
    assert!(prompts::is_pause("Нажмите Enter, чтобы начать"));
    assert!(
        !prompts::is_pause("Введите число и нажмите Enter")
            && !prompts::is_pause("Enter a number:")
    );
    assert_eq!(prompts::menu_key("1. Правила\n2. Играть\n0. Выход\n> ").unwrap(), "2");
}
