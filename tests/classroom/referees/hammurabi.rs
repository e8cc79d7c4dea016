//! `hammurabi`, and exercise 4.1.9/1. The referee does not know the year's draws: it tries them
//! all, and looks for the city that the next report describes.

use super::chance;
use super::city::{self, City, Decisions, Year};
use super::judge::{Judge, Round, Style, Work, after_illegal};
use super::words::{Outcome, Topics};
use crate::driver::Deal;
use crate::reading::numbers;
use crate::verdict::{Checked, Mark};
use common::Random;
use std::collections::HashSet;

const ENDINGS: Topics = &["reign"];
const YEARS: i64 = 10;
const REIGNS: u64 = 120;

/// How the player rules.
#[derive(Clone, Copy)]
struct Policy {
    /// The per cent of the people who are left to starve each year.
    hunger: i64,
    /// The acres a person that the last trade aims at.
    acres_each: i64,
    /// Goes to each limit, and one step past it first.
    tries_limits: bool,
}

/// What the draws have been seen to give, over all the reigns.
#[derive(Default)]
struct Seen {
    harvests: HashSet<i64>,
    years: usize,
    plagues: usize,
    years_with_rats: usize,
}

struct Reign<'a> {
    round: Round<'a>,
    city: City,
    price_labels: &'a [String],
    has_disasters: bool,
}

pub fn game(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| check(judge, true))
}

/// 4.1.9/1.
pub fn without_disasters(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| check(judge, false))
}

fn check(judge: &Judge, has_disasters: bool) -> Checked {
    let Some(price_labels) = chance::label_in_opening(judge)? else {
        return Err(judge.start(Deal::seeded(0))?.unread(tr!(
            "No number before the first question changes from game to game. Is the price of land \
             random, from 17 to 27?",
            "До первого вопроса ни одно число не меняется от партии к партии. Случайна ли цена \
             земли, от 17 до 27?"
        )));
    };
    let begin = |deal: Deal| -> Checked<Reign> {
        let round = judge.start(deal)?;
        // With no rats in the year before, a pupil may leave their 200 bushels in the store.
        let has_more = !has_disasters && !numbers::whole(&round.reply).contains(&city::FIRST.grain);
        let city =
            City { grain: city::FIRST.grain + if has_more { 200 } else { 0 }, ..city::FIRST };
        if !numbers::has_all(&numbers::whole(&round.reply), &[city.people, city.land, city.grain]) {
            return Err(round.unread(tr!(
                "Does the city start with 100 people, 1000 acres and 2800 bushels?",
                "В начале игры 100 жителей, 1000 акров и 2800 бушелей. Так ли это здесь?"
            )));
        }
        Ok(Reign { round, city, price_labels: &price_labels, has_disasters })
    };
    let mut seen = Seen::default();
    let mut random = Random::new(1);
    for seed in 0..REIGNS {
        // The per cents and the acres are those on each side of a limit between two endings.
        let hunger = [0, 0, 3, 4, 10, 11, 33, 34, 0, 45, 46, 10][seed as usize % 12];
        let policy =
            Policy { hunger, acres_each: random.roll(6..=11), tries_limits: seed % 12 == 8 };
        begin(Deal::seeded(seed))?.rule(policy, &mut seen)?;
    }
    let what = tr!("The price of an acre", "Цена акра");
    let covered = chance::covers(judge, 17..=27, what, &|deal| {
        let reign = begin(deal)?;
        Ok((reign.price()?, reign.round))
    });
    match covered {
        // The book's C++ does not seed its generator either.
        Err(mark) if judge.constant_seed()?.is_some() => judge.doubt(mark.in_doubt(tr!(
            "Do you accept this, as it is in the book's C++?",
            "Принимаете ли вы это, раз так и в книге на C++?"
        ))),
        other => other?,
    }
    seen.is_fair(has_disasters)
}

impl Seen {
    fn is_fair(&self, has_disasters: bool) -> Checked {
        let Seen { years, plagues, years_with_rats, .. } = *self;
        // Chance strays further than four and a half deviations once in 150,000 times.
        let is_near = |count: usize, share: f64| {
            let mean = years as f64 * share;
            !has_disasters || (count as f64 - mean).abs() <= 4.5 * (mean * (1.0 - share)).sqrt()
        };
        if self.harvests.len() == 6 && is_near(plagues, 0.15) && is_near(years_with_rats, 0.5) {
            return Ok(());
        }
        let harvests = common::spaced((1..=6).filter(|harvest| self.harvests.contains(harvest)));
        Err(Mark::question(tr!(
            "An acre gives 1 to 6 bushels, plague comes in 15% of years and rats in half. Is it \
             so here? Years: {years}, with plague: {plagues}, with rats: {years_with_rats}; \
             harvests: {harvests}.",
            "Акр даёт от 1 до 6 бушелей, чума приходит в 15% лет, крысы — в половине. Так ли это \
             здесь? Лет: {years}, с чумой: {plagues}, с крысами: {years_with_rats}; урожаи: \
             {harvests}."
        )))
    }
}

impl Reign<'_> {
    fn price(&self) -> Checked<i64> {
        numbers::under(&self.round.reply, self.price_labels).ok_or_else(|| {
            self.round.wrong(tr!(
                "A new year begins with the price of land, but none is told.",
                "Новый год начинается с цены на землю, а она не названа."
            ))
        })
    }

    fn rule(mut self, policy: Policy, seen: &mut Seen) -> Checked {
        for _ in 0..YEARS {
            let price = self.price()?;
            let decisions = decide(&self.city, price, policy);
            let year = match policy.tries_limits {
                true => self.year_at_the_limits(price, decisions)?,
                false => self.year(price, decisions, None)?,
            };
            let Some(year) = year else { return Ok(()) };
            self.city = year.city;
            seen.harvests.extend((decisions.sown > 0).then_some(year.harvest));
            // Rats that find an empty store cannot be seen.
            if self.city.grain - year.harvest * decisions.sown > 6 {
                seen.years += 1;
                seen.plagues += usize::from(year.has_plague);
                seen.years_with_rats += usize::from(year.rats > 0);
            }
        }
        let (outcome, grounds) = self.city.ending();
        self.round.ends(ENDINGS, outcome, grounds)
    }

    /// Types one illegal amount before its question's true answer.
    fn year_at_the_limits(&mut self, price: i64, decisions: Decisions) -> Checked<Option<Year>> {
        let limits = self.city.past_the_limits(price, decisions);
        let turn = self.city.year as usize
            + self.round.dialogue().draws.first().map_or(0, |d| d.value as usize);
        let (question, amount, why) = &limits[turn % limits.len()];
        match self.year(price, decisions, Some((*question, *amount))) {
            // To a program that reads an unsigned number, a minus is no number at all.
            Err(mark) if *question > 0 && *amount < 0 && mark.why.contains("Parse") => Ok(None),
            year => after_illegal(&amount.to_string(), why, year),
        }
    }

    /// Answers the year's three questions. `None` if the reign is over, or cannot be followed
    /// further.
    fn year(
        &mut self,
        price: i64,
        decisions: Decisions,
        illegal: Option<(usize, i64)>,
    ) -> Checked<Option<Year>> {
        for (question, amount) in
            [decisions.bought, decisions.food, decisions.sown].into_iter().enumerate()
        {
            if let Some((_, illegal)) = illegal.filter(|(asked, _)| *asked == question) {
                self.round.say(illegal)?;
            }
            self.round.say(amount)?;
            // A program may depose its ruler as soon as it knows of the hunger.
            if question == 1 && self.city.is_deposed(decisions) && self.round.is_over(ENDINGS) {
                break;
            }
        }
        if self.city.is_deposed(decisions) {
            let grounds =
                tr!("Over 45% of the people starve.", "От голода умирает больше 45% жителей.");
            if !self.round.is_over(ENDINGS) && self.price().is_ok() {
                return Err(self.round.wrong(tr!(
                    "{grounds} The reign must end.",
                    "{grounds} Правление должно закончиться."
                )));
            }
            return self.round.ends(ENDINGS, Outcome::Deposed, grounds).map(|()| None);
        }
        self.read_report(price, decisions)
    }

    fn read_report(&self, price: i64, decisions: Decisions) -> Checked<Option<Year>> {
        let shown = numbers::whole(&self.round.reply);
        let mut years = self.city.possible_years(price, decisions);
        years.retain(|year| {
            numbers::has_all(&shown, &[year.city.people, year.city.land, year.city.grain])
        });
        if years.is_empty() {
            let is_summary = self.city.year == YEARS && self.round.is_over(ENDINGS);
            // The last report may be left out, and with it the numbers that decide the ending.
            return Err(self.no_city_fits(price, decisions, is_summary));
        }
        self.round.judge.follow();
        years.retain(|year| self.has_disasters || (year.rats == 0 && !year.has_plague));
        if years.is_empty() {
            return Err(self.round.wrong(tr!(
                "There must be no plague and no rats, but the last report shows their toll.",
                "Ни чумы, ни крыс быть не должно, а по последнему докладу видно, что они были."
            )));
        }
        let is_told = |year: &&Year| {
            let mut told = vec![year.city.people, year.city.land, year.city.grain];
            told.extend(
                [year.harvest, year.rats, year.newcomers, year.starved].iter().filter(|&&n| n > 0),
            );
            numbers::has_all(&shown, &told)
        };
        let mut told: Vec<&Year> = years.iter().filter(is_told).collect();
        if told.is_empty() && decisions.sown > 0 {
            let Year { harvest, rats, newcomers, starved, .. } = years[0];
            self.round.judge.doubt(self.round.unread(tr!(
                "Does the last report tell the harvest ({harvest} an acre), what the rats ate \
                 ({rats}), the newcomers ({newcomers}) and the starved ({starved})?",
                "Названы ли в последнем докладе урожай ({harvest} с акра), потери от крыс \
                 ({rats}), приезжие ({newcomers}) и умершие от голода ({starved})?"
            )));
        }
        if told.is_empty() {
            told = years.iter().collect();
        }
        Ok(Some(*told[0]).filter(|first| told.iter().all(|year| year.city == first.city)))
    }

    fn no_city_fits(&self, price: i64, decisions: Decisions, is_summary: bool) -> Mark {
        let shown = numbers::whole(&self.round.reply);
        let years = self.city.possible_years(price, decisions);
        let (land, store) = (years[0].city.land, self.city.store_after(price, decisions));
        let (sown, starved) = (decisions.sown, years[0].starved);
        if is_summary {
            return self.round.unread(tr!(
                "No report on the tenth year was found. Is the ending the right one?",
                "Доклад за десятый год не найден. Верна ли концовка?"
            ));
        }
        self.round.wrong(if !shown.contains(&land) {
            tr!(
                "All three answers are allowed, and a report must follow: the city has {land} \
                 acres.",
                "Все три ответа допустимы, и за ними должен идти доклад: акров у города {land}."
            )
        } else if !years.iter().any(|year| shown.contains(&year.city.grain)) {
            self.round.judge.follow();
            tr!(
                "The grain in the last report is wrong. Trade, food and seed (a bushel for two \
                 acres) leave {store}. Rats eat none, 1/2, 1/4 or 1/6 of that, and then each of \
                 {sown} acres gives 1 to 6.",
                "В последнем докладе неверно зерно. После сделки, еды и сева (бушель на два акра) \
                 остаётся {store}. Крысы съедают 1/2, 1/4, 1/6 этого или ничего, а потом каждый \
                 засеянный акр (их {sown}) даёт от 1 до 6."
            )
        } else {
            self.round.judge.follow();
            let people = self.city.people;
            tr!(
                "The people in the last report are wrong. Of {people}, {starved} starve (20 \
                 bushels feed one); roll(1-6) * (20 * land + grain) / people / 100 + 1 come; then \
                 a plague may take half.",
                "В последнем докладе неверно число жителей. Из {people} умирает {starved} (на \
                 одного нужно 20 бушелей); приезжает кубик(1-6) * (20 * земля + зерно) / жители / \
                 100 + 1; потом чума может унести половину."
            )
        })
    }
}

fn decide(city: &City, price: i64, policy: Policy) -> Decisions {
    let starved = (policy.hunger * city.people + 99) / 100;
    let food = city::RATION * (city.people - starved);
    let seed = city.land.min(city::ACRES_TENDED * city.people) / 2;
    let spare = city.grain - food - seed;
    let wanted = if city.year == YEARS {
        // A few newcomers are bound to come.
        let people = city.people - starved + 4;
        policy.acres_each * people + people / 2 - city.land
    } else if policy.tries_limits && city.grain % price == 0 {
        city.grain / price
    } else {
        0
    };
    let affordable = if policy.tries_limits && wanted > 0 {
        city.grain / price
    } else {
        spare.div_euclid(price)
    };
    let bought = wanted.min(affordable).max(1 - city.land);
    let store = city.grain - bought * price;
    let food = if policy.tries_limits && city.year == 4 { store } else { food.min(store) };
    let most = (city.land + bought).min(city::ACRES_TENDED * city.people).min(2 * (store - food));
    // An even number of acres leaves no doubt about rounding the seed.
    Decisions { bought, food, sown: most - most % 2 }
}
