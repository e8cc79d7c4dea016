//! The rules of `hammurabi`.

use super::words::Outcome;

/// The bushels that feed one person for a year.
pub const RATION: i64 = 20;
pub const ACRES_TENDED: i64 = 10;
pub const FIRST: City = City { year: 1, people: 100, land: 1000, grain: 2800, hunger: 0 };

#[derive(Clone, Copy, PartialEq)]
pub struct City {
    pub year: i64,
    pub people: i64,
    pub land: i64,
    pub grain: i64,
    /// The per cent who starve in an average year, as the book counts it.
    pub hunger: i64,
}

#[derive(Clone, Copy)]
pub struct Decisions {
    /// Negative for a sale.
    pub bought: i64,
    pub food: i64,
    pub sown: i64,
}

/// One way in which a year can go.
#[derive(Clone, Copy)]
pub struct Year {
    pub city: City,
    pub harvest: i64,
    pub rats: i64,
    pub newcomers: i64,
    pub starved: i64,
    pub has_plague: bool,
}

impl City {
    fn starved(&self, decisions: Decisions) -> i64 {
        (self.people - decisions.food / RATION).max(0)
    }

    pub fn is_deposed(&self, decisions: Decisions) -> bool {
        100 * self.starved(decisions) > 45 * self.people
    }

    pub fn store_after(&self, price: i64, decisions: Decisions) -> i64 {
        self.grain - price * decisions.bought - decisions.food - decisions.sown / 2
    }

    pub fn possible_years(&self, price: i64, decisions: Decisions) -> Vec<Year> {
        let (store, starved) = (self.store_after(price, decisions), self.starved(decisions));
        let land = self.land + decisions.bought;
        let mut hunger = self.hunger;
        if starved > 0 {
            hunger = ((self.year - 1) * hunger + starved * 100 / self.people) / self.year;
        }
        let mut years = Vec::new();
        for harvest in 1..=6 {
            for rats in [0, store / 2, store / 4, store / 6] {
                let grain = store - rats + harvest * decisions.sown;
                for (roll, has_plague) in (1..=6).flat_map(|roll| [(roll, false), (roll, true)]) {
                    let newcomers = roll * (20 * land + grain) / self.people / 100 + 1;
                    let mut people = self.people - starved + newcomers;
                    if has_plague {
                        people -= people / 2;
                    }
                    let city = City { year: self.year + 1, people, land, grain, hunger };
                    years.push(Year { city, harvest, rats, newcomers, starved, has_plague });
                }
            }
        }
        years
    }

    /// Amounts that must be refused: which of the three questions, the amount, and why.
    pub fn past_the_limits(&self, price: i64, decisions: Decisions) -> Vec<(usize, i64, String)> {
        let store = self.grain - price * decisions.bought;
        let land = self.land + decisions.bought;
        let no_grain = || tr!("there is not enough grain", "не хватает зерна");
        let no_land = || tr!("there is not enough land", "не хватает земли");
        let negative = || tr!("the amount is negative", "число отрицательное");
        let no_hands =
            tr!("one person tends 10 acres at most", "один человек засеет не больше 10 акров");
        vec![
            (0, self.grain / price + 1, no_grain()),
            (0, -self.land - 1, no_land()),
            (1, store + 1, no_grain()),
            (1, -20, negative()),
            (2, land + 2, no_land()),
            (2, 2 * (store - decisions.food) + 2, no_grain()),
            (2, ACRES_TENDED * self.people + 2, no_hands),
            (2, -2, negative()),
        ]
    }

    /// The verdict on ten years, and its grounds.
    pub fn ending(&self) -> (Outcome, String) {
        let (hunger, acres) = (self.hunger, self.land / self.people);
        let outcome = match (hunger, acres) {
            (34.., _) | (_, ..7) => Outcome::Deposed,
            (11.., _) | (_, ..9) => Outcome::Tyrant,
            (4.., _) | (_, ..10) => Outcome::Passable,
            _ => Outcome::Superb,
        };
        let grounds = tr!(
            "In an average year {hunger}% starved, and there are {acres} acres a person. Over 33% \
             or under 7 acres: deposed; over 10% or under 9: a tyrant; over 3% or under 10: \
             passable; otherwise superb.",
            "В среднем за год голодало {hunger}%, акров на человека — {acres}. Больше 33% или \
             меньше 7 акров — свергают; больше 10% или меньше 9 — тиран; больше 3% или меньше 10 \
             — сносно; иначе — превосходно."
        );
        (outcome, grounds)
    }
}
