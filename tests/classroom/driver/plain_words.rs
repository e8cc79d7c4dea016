//! What the usual messages of a crash mean, for a pupil who is new to the language or to English.

/// `why` is the program's last words.
pub fn for_crash(why: &str) -> Option<String> {
    let has = |signs: &[&str]| signs.iter().any(|sign| why.contains(sign));
    Some(if has(&["index out of bounds", "IndexError"]) {
        tr!(
            "An index is past the end of a list. In a list of 4 the indices are 0 to 3.",
            "Индекс вышел за конец списка. В списке из 4 элементов индексы — от 0 до 3."
        )
    } else if has(&["subtract with overflow"]) {
        tr!(
            "A number went below what its type holds. A `usize` cannot be less than 0.",
            "Число стало меньше, чем позволяет его тип. Тип `usize` не бывает меньше 0."
        )
    } else if has(&["with overflow"]) {
        tr!("A number grew past what its type holds.", "Число стало больше, чем позволяет его тип.")
    } else if has(&["by zero", "divisor of zero"]) {
        tr!("It divided by 0.", "Программа разделила на 0.")
    } else if has(&["on a `None` value"]) {
        tr!("`unwrap` was called on `None`.", "`unwrap` вызван для `None`: значения нет.")
    } else if has(&["overflowed its stack", "RecursionError"]) {
        tr!(
            "The stack overflowed: a recursion goes too deep, or never ends.",
            "Стек переполнен: рекурсия слишком глубока или не кончается."
        )
    } else {
        return None;
    })
}
