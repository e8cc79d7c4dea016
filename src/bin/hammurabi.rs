//! Hammurabi: rule a city for ten years by trading land, feeding the people and sowing.
//!
//! The book: section 4.1, page 40, listings 4.1 (C++) and 4.2 (Python).
//! The idea: a longer game is a state and a list of small steps, each a function that changes it.

use common::{Answer, Help, Question, Random, say, start, tr};
use common::{parse_number, quote, readable, unreadable};

/// The book's global variables. Land is counted in acres, and grain in bushels.
struct City {
    year: i64,
    population: i64,
    land: i64,
    grain: i64,
    // What happened in the past year.
    food: i64,
    harvest: i64, // from one acre
    harvest_total: i64,
    rats: i64, // what they ate
    people_came: i64,
    starved: i64,
    // Hunger over the whole reign.
    died_total: i64,
    percent_died: i64, // in an average year
}

/// The city as you find it. The book sets these numbers at the top of `main`.
const START: City = City {
    year: 0,
    population: 100,
    land: 1000,
    grain: 2800,
    food: 0,
    harvest: 3,
    harvest_total: 3000,
    rats: 200,
    people_came: 5,
    starved: 0,
    died_total: 0,
    percent_died: 0,
};

/// Ends the program, wherever it is called from.
fn quit() {
    say!("\nYour reign is over.", "\nВаше правление окончено.");
    std::process::exit(0);
}

fn print_not_enough_grain(city: &City, question: &Question) {
    question.refuse(tr!(
        "There is not enough grain. Bushels in store: {}.",
        "Зерна не хватит: в амбарах всего {}.",
        bushels_text(city.grain)
    ));
}

fn print_not_enough_land(city: &City, question: &Question) {
    question.refuse(tr!(
        "There is not enough land. Acres owned: {}.",
        "Столько земли нет: у города всего {}.",
        acres_text(city.land)
    ));
}

fn end_game_bad() {
    say!("The people have had enough: you are deposed.", "Терпение народа кончилось: вас свергли.");
    quit();
}

fn trade_land(city: &mut City, random: &mut Random) {
    // The price is new every year.
    let cost = random.roll(17..=27);
    say!("The price of an acre, in bushels: {}", "Акр земли стоит {}.", bushels_text(cost));

    // Ask until the city can afford the deal. The 0 is an example, shown after a wrong answer.
    let prompt =
        tr!("Acres to buy (with a minus, to sell):", "Сколько акров купить (с минусом — продать)?");
    let question = Question::new(prompt, 0);
    let mut acres;
    loop {
        acres = input_amount(&question);
        if acres < 0 && -acres > city.land {
            print_not_enough_land(city, &question);
            continue;
        }
        if acres > 0 && cost * acres > city.grain {
            print_not_enough_grain(city, &question);
            continue;
        }
        break;
    }

    // A sale is a negative purchase, so the same two lines serve for both.
    city.land += acres;
    city.grain -= cost * acres;
}

fn feed_people(city: &mut City) {
    let prompt = tr!(
        "Bushels for food (20 feed one person):",
        "Сколько бушелей отдать на еду (20 на человека)?"
    );
    let question = Question::new(prompt, example_food(city));
    // Ask until there is that much in store.
    loop {
        city.food = input_amount(&question);
        if city.food < 0 {
            refuse_negative(&question);
            continue;
        }
        if city.food <= city.grain {
            break;
        }
        print_not_enough_grain(city, &question);
    }
    city.grain -= city.food;
}

fn plant_seeds(city: &mut City, random: &mut Random) {
    let prompt =
        tr!("Acres to sow (a bushel sows two):", "Сколько акров засеять (бушель на два акра)?");
    let question = Question::new(prompt, example_sowing(city));
    // Sowing takes three things: land, seed and people.
    let mut acres;
    loop {
        acres = input_amount(&question);
        if acres < 0 {
            refuse_negative(&question);
            continue;
        }
        if acres > city.land {
            print_not_enough_land(city, &question);
            continue;
        }
        if acres / 2 > city.grain {
            print_not_enough_grain(city, &question);
            continue;
        }
        if acres > 10 * city.population {
            question.refuse(tr!(
                "Too few people. Acres they can work: {}.",
                "Людей не хватит: они могут засеять только {}.",
                acres_text(10 * city.population)
            ));
            continue;
        }
        break;
    }

    // The seed leaves the store, and the weather decides what grows from it.
    city.grain -= acres / 2;
    city.harvest = random.roll(1..=6);
    city.harvest_total = acres * city.harvest;
}

fn rats_invasion(city: &mut City, random: &mut Random) {
    // On an even roll the rats eat a half, a quarter or a sixth of the store.
    city.rats = 0;
    let die = random.roll(1..=6);
    if die % 2 == 0 {
        city.rats = city.grain / die;
    }
    city.grain -= city.rats;
}

fn harvest_grain(city: &mut City) {
    city.grain += city.harvest_total;
}

fn change_population(city: &mut City, random: &mut Random) {
    // The richer the city, the more people come to it.
    let die: i64 = random.roll(1..=6);
    city.people_came = die * (20 * city.land + city.grain) / city.population / 100 + 1;

    // Every 20 bushels have fed one person. The rest starve.
    city.starved = city.population - city.food / 20;
    if city.starved <= 0 {
        city.starved = 0;
    } else {
        // Over 45% is not forgiven. The book's 0.45 is put in whole numbers here.
        if city.starved * 100 > 45 * city.population {
            say!(
                "\nStarved in this one year: {}",
                "\nЗа один год голод унёс {}!",
                lives_text(city.starved)
            );
            end_game_bad();
        }
        // Take this year into the average.
        let percent = city.starved * 100 / city.population;
        city.percent_died = ((city.year - 1) * city.percent_died + percent) / city.year;
        city.population -= city.starved;
        city.died_total += city.starved;
    }
    city.population += city.people_came;
}

fn plague(city: &mut City, random: &mut Random) {
    // Unlike the book, we roll in the first year too, though the plague never comes then.
    let chance: i64 = random.roll(1..=100);
    if city.year > 1 && chance <= 15 {
        city.population -= city.population / 2;
        say!("\nA plague has carried off half of the people.", "\nЧума унесла половину жителей.");
    }
}

fn report(city: &City) {
    say!("\nReport for year {}", "\nДоклад за {}-й год", city.year);
    say!("  People who starved: {}", "  Умерло от голода: {}", people_text(city.starved));
    say!("  Newcomers: {}", "  Прибыло в город: {}", people_text(city.people_came));
    say!("  Population: {}", "  Теперь в городе {}", people_text(city.population));
    say!("  Acres of land: {}", "  У города {} земли", acres_text(city.land));
    say!("  Bushels harvested an acre: {}", "  С акра собрали {}", bushels_text(city.harvest));
    say!("  Bushels eaten by rats: {}", "  Крысы съели {}", bushels_text(city.rats));
    say!("  Bushels in store: {}\n", "  В амбарах {} зерна\n", bushels_text(city.grain));
}

/// The book's `final`, which is a reserved word in Rust.
fn final_report(city: &City, random: &mut Random) {
    say!(
        "Starved in an average year: {}%",
        "В среднем за год голод уносил {}% жителей.",
        city.percent_died
    );
    say!("Starved in all: {}", "Всего он унёс {}.", lives_text(city.died_total));
    let acres_each = city.land / city.population;
    say!(
        "Acres a person: 10 at first, {acres_each} now",
        "Вначале на человека приходилось 10 акров, а теперь — {acres_each}."
    );

    // The reign is judged by hunger and by land, from the worst ending to the best.
    if city.percent_died > 33 || acres_each < 7 {
        end_game_bad();
    } else if city.percent_died > 10 || acres_each < 9 {
        say!("You will be remembered as a tyrant.", "Вас запомнят как тирана.");
    } else if city.percent_died > 3 || acres_each < 10 {
        let enemies = random.roll(0..=city.population * 8 / 10);
        say!(
            "A passable reign. People who wish you dead: {}",
            "Правили вы сносно. Врагов у вас в городе — {}.",
            people_text(enemies)
        );
    } else {
        say!("A superb reign. You win!", "Вы правили превосходно. Вы выиграли!");
    }
}

fn main() {
    let mut random = start(HELP).random();
    say!(
        "Hammurabi. The city is yours for ten years.",
        "Хаммурапи. Город в вашей власти на десять лет."
    );
    let mut city = START;
    loop {
        // A year opens with the news. The eleventh report closes the reign.
        city.year += 1;
        plague(&mut city, &mut random);
        report(&city);
        if city.year == 11 {
            break;
        }
        // You make three decisions.
        trade_land(&mut city, &mut random);
        feed_people(&mut city);
        plant_seeds(&mut city, &mut random);
        // The rest is up to nature.
        rats_invasion(&mut city, &mut random);
        harvest_grain(&mut city);
        change_population(&mut city, &mut random);
    }

    final_report(&city, &mut random);
    quit();
}

// Not in the book.

/// Enough for everyone, or all that there is.
fn example_food(city: &City) -> i64 {
    city.grain.min(20 * city.population)
}

/// As much as the land, the people and the seed allow.
fn example_sowing(city: &City) -> i64 {
    city.land.min(10 * city.population).min(2 * city.grain)
}

fn acres_text(count: i64) -> String {
    with_noun(count, "акр", "акра", "акров")
}

fn bushels_text(count: i64) -> String {
    with_noun(count, "бушель", "бушеля", "бушелей")
}

fn people_text(count: i64) -> String {
    with_noun(count, "человек", "человека", "человек")
}

fn lives_text(count: i64) -> String {
    with_noun(count, "жизнь", "жизни", "жизней")
}

/// Chooses the form that a Russian noun takes after the count: 1 акр, 2 акра, 5 акров.
fn with_noun(count: i64, one: &str, two: &str, five: &str) -> String {
    let noun = match count % 100 {
        11..=14 => five,
        _ => match count % 10 {
            1 => one,
            2..=4 => two,
            _ => five,
        },
    };
    tr!("{count}", "{count} {noun}")
}

fn refuse_negative(question: &Question) {
    question.refuse(tr!("The amount cannot be negative.", "Число не может быть отрицательным."));
}

/// Asks until the answer is a whole number.
fn input_amount(question: &Question) -> i64 {
    question.read(parse_amount)
}

/// A number written as `1,000` or `2 000` would pass for two answers, so it is refused.
fn parse_amount(answer: &mut Answer) -> Result<i64, String> {
    answer.peek()?;
    let grouped = answer.take(grouped_length);
    if grouped.is_empty() {
        return parse_plain_amount(&answer.word()?);
    }
    Err(unreadable(tr!(
        "Write {} without thousands separators.",
        "Запишите {} слитно, без пробелов и запятых.",
        quote(&grouped)
    )))
}

/// The refusals are our own, since the range would tell the player nothing.
fn parse_plain_amount(word: &str) -> Result<i64, String> {
    // Twelve digits are few enough to be multiplied by a price without overflow.
    if let Ok(amount) = parse_number(word, -999_999_999_999..=999_999_999_999) {
        return Ok(amount);
    }
    let digits = readable(word)?.trim_start_matches(['-', '−', '+']);
    if digits.len() > 12 && leading_digits(digits) == digits.len() {
        return Err(tr!("That is over 12 digits long.", "В числе больше 12 цифр."));
    }
    Err(unreadable(tr!("Type a whole number.", "Введите целое число.")))
}

/// The length of the number with thousands separators that begins the text, or 0.
fn grouped_length(text: &str) -> usize {
    let number = text.trim_start_matches(['-', '−', '+']);
    if leading_digits(number) == 0 {
        return 0;
    }
    let mut rest = &number[leading_digits(number)..];
    let mut length = 0;
    // A plain space counts only before a 0, since `5 900 800` is three answers.
    while rest.starts_with([',', '\u{a0}', '\u{202f}']) || rest.starts_with(" 0") {
        let group = &rest[rest.chars().next().unwrap().len_utf8()..];
        if leading_digits(group) != 3 {
            break;
        }
        rest = &group[3..];
        length = text.len() - rest.len();
    }
    length
}

/// How many digits the text begins with.
fn leading_digits(text: &str) -> usize {
    let mut count = 0;
    for symbol in text.chars() {
        if !symbol.is_ascii_digit() {
            break;
        }
        count += 1;
    }
    count
}

#[cfg(test)]
#[path = "../../tests/unit/hammurabi.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Hammurabi. Rule a city for ten years. Each year you give three numbers: acres
to buy (or, with a minus, to sell), bushels for food, and acres to sow. A person
eats 20 bushels a year and works 10 acres; a bushel sows two acres. Harvests,
rats and plague are chance. If over 45% starve in one year, you are deposed.
In the end you are judged by hunger and by the land there is for each person.

Example year: 0 2000 1000 (write 2000, not 2,000)

Flags:",
    ru: "\
Хаммурапи. Правьте городом десять лет. Каждый год вы называете три числа:
сколько акров купить (с минусом — продать), сколько бушелей отдать на еду и
сколько акров засеять. Человек съедает 20 бушелей в год и обрабатывает 10 акров;
бушелем засевают два акра. Урожай, крысы и чума — дело случая. Если за год от
голода умрёт больше 45% жителей, вас свергнут. В конце правление оценят по
числу умерших от голода и по тому, сколько земли приходится на человека.

Пример года: 0 2000 1000 (пишите 2000, а не 2 000)

Флаги:",
};
