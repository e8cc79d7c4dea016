//! `battleship`, and the exercises of 7.1.16. The computer's shots are read from the lines that
//! name them. What the player's shot did shows in whose turn it is, and on the computer's field.

mod fleet;
mod screen;

use super::chance;
use super::judge::{Judge, Round, Style, Work, after_illegal};
use super::words::{Outcome, Topics};
use crate::driver::Deal;
use crate::reading::{grids, phrasebook};
use crate::verdict::{Checked, Dialogue, Mark};
use common::Random;
use fleet::{Cell, Fleet, LENGTHS, SIZE, Ship};
use screen::{commonest, fields, shots_in};
use std::collections::{BTreeSet, HashMap, HashSet};

const ENDINGS: Topics = &["game"];
const SHOTS: Topics = &["shot"];

/// The bows of the player's ships, and whether each runs down. Some lie along every edge.
const FLEETS: [[(Cell, bool); 10]; 2] = [
    [
        (0, false),
        (23, true),
        (79, true),
        (55, false),
        (90, false),
        (17, true),
        (9, false),
        (50, false),
        (74, false),
        (96, false),
    ],
    [
        (31, true),
        (6, false),
        (94, false),
        (34, false),
        (57, true),
        (63, false),
        (0, false),
        (90, false),
        (39, false),
        (99, false),
    ],
];

/// What has been seen over all the games.
#[derive(Default)]
struct Seen {
    /// For each length hunted, the remainder that its diagonals leave.
    diagonals: HashMap<usize, usize>,
    /// The steps from a first hit, with all four sides open, to the next shot.
    first_steps: HashSet<isize>,
    /// The words of the replies to the shots that sink the computer's ships, in the latest game
    /// won.
    words_at_sinkings: Vec<String>,
    outcomes: HashSet<Outcome>,
    fleets: HashSet<BTreeSet<Cell>>,
    /// Whether a reply begins by naming the shot that the player has just typed.
    repeats_shot: Option<bool>,
    latest: Dialogue,
}

struct Battle<'a, 's> {
    round: Round<'a>,
    seen: &'s mut Seen,
    own: Fleet,
    /// On the computer's field.
    hits: BTreeSet<Cell>,
    open: BTreeSet<Cell>,
    /// Its sign for a cell that is not known yet.
    water: Option<char>,
    /// The same on the player's field.
    own_water: Option<char>,
    /// Each hit, and the reply to it.
    replies: Vec<(Cell, String)>,
}

impl Battle<'_, '_> {
    fn place(
        &mut self,
        ships: &[(Cell, bool); 10],
        illegal: Option<(usize, Cell, bool)>,
    ) -> Checked {
        for (index, (&(bow, is_vertical), length)) in ships.iter().zip(LENGTHS).enumerate() {
            if let Some((_, bow, is_vertical)) = illegal.filter(|(before, _, _)| *before == index) {
                self.type_ship(bow, length, is_vertical)?;
            }
            self.type_ship(bow, length, is_vertical)?;
            self.own.ships.push(fleet::ship(bow, length, is_vertical));
        }
        if !fields(&self.round.reply).iter().any(|field| self.is_own(field)) {
            return Err(self.round.wrong(tr!(
                "After the ten ships are placed, the player's field must be shown with them.",
                "Когда все десять кораблей расставлены, поле игрока должно быть показано вместе с \
                 ними."
            )));
        }
        self.round.keep_apart();
        self.computers_turn(0)
    }

    fn type_ship(&mut self, bow: Cell, length: usize, is_vertical: bool) -> Checked {
        let mut parts = fleet::name(bow).map(|number| number.to_string()).to_vec();
        parts.extend((length > 1).then(|| if is_vertical { "v" } else { "h" }.to_string()));
        self.round.say_parts(&parts).map(drop)
    }

    /// Whether it shows the player's ships: no sign is both on a ship and off one.
    fn is_own(&self, field: &grids::Grid) -> bool {
        let is_ship = |cell: &Cell| self.own.ships.iter().any(|ship| ship.contains(cell));
        let (ships, water): (Vec<Cell>, Vec<Cell>) = (0..field.len()).partition(is_ship);
        ships.iter().all(|&ship| water.iter().all(|&cell| field[cell] != field[ship]))
    }

    /// Follows the shots that are named from this line of the reply on.
    fn computers_turn(&mut self, first_line: usize) -> Checked {
        let mut shots = shots_in(&self.round.reply);
        shots.retain(|(line, _)| *line >= first_line);
        if let Some(field) = fields(&self.round.reply).into_iter().rfind(|field| self.is_own(field))
        {
            self.confirm(&field, &Vec::from_iter(shots.iter().map(|(_, cell)| *cell)))?;
        }
        let mut has_hit = true;
        for (_, cell) in shots {
            if !has_hit || self.own.afloat().next().is_none() {
                return Err(self.round.wrong(tr!(
                    "After a miss the turn passes to the other side.",
                    "После промаха ход переходит к сопернику."
                )));
            }
            self.judge_shot(cell)?;
            has_hit = self.own.shoot(cell);
        }
        if has_hit && self.own.afloat().next().is_some() {
            return Err(self.round.wrong(tr!(
                "The computer shoots first, names each shot by column and row, and shoots again \
                 after a hit.",
                "Компьютер стреляет первым, называет столбец и строку каждого выстрела и после \
                 попадания стреляет снова."
            )));
        }
        Ok(())
    }

    /// The player's field shows whether the shots were read as they were meant.
    fn confirm(&mut self, field: &grids::Grid, shots: &[Cell]) -> Checked {
        let water = *self.own_water.get_or_insert(commonest(field));
        let mut after = self.own.clone();
        shots.iter().for_each(|&cell| _ = after.shoot(cell));
        let is_explained = |cell: Cell| {
            after.open.contains(&cell) || after.ships.iter().any(|ship| ship.contains(&cell))
        };
        if (0..field.len()).any(|cell| field[cell] != water && !is_explained(cell)) {
            return Err(self.round.unread(tr!(
                "The player's field has a shot that no line was found to name. Does the game go \
                 by the rules?",
                "На поле игрока есть выстрел, о котором не нашлось сообщения. По правилам ли идёт \
                 игра?"
            )));
        } else if !shots.is_empty() && shots.iter().all(|&cell| field[cell] != water) {
            self.round.judge.follow();
        }
        Ok(())
    }

    fn judge_shot(&mut self, cell: Cell) -> Checked {
        let [x, y] = fleet::name(cell);
        let wounds = self.own.wounds();
        let longest = self.own.afloat().map(Ship::len).max().unwrap();
        let remainder = (x + y) % longest;
        let why = if self.own.open.contains(&cell) {
            tr!(
                "The computer shoots at {x} {y}, which is known already: shot at, or next to a \
                 sunk ship.",
                "Компьютер стреляет в {x} {y}, а клетка уже открыта: в неё стреляли, или она \
                 рядом с убитым кораблём."
            )
        } else if !wounds.is_empty()
            && !wounds.iter().any(|&wound| fleet::are_side_by_side(wound, cell))
        {
            tr!(
                "Until a hit ship sinks, each shot must be next to one of its hits, and {x} {y} \
                 is not.",
                "Пока раненый корабль не убит, стрелять нужно рядом с попаданием, а {x} {y} — не \
                 рядом."
            )
        } else if wounds.is_empty()
            && *self.seen.diagonals.entry(longest).or_insert(remainder) != remainder
        {
            tr!(
                "While it hunts, the computer keeps to the diagonals where x + y divides by the \
                 longest ship afloat, now {longest}. {x} {y} is off those that it has used.",
                "В поиске компьютер стреляет по диагоналям, где x + y делится на длину самого \
                 длинного живого корабля, сейчас {longest}. {x} {y} лежит не на тех же \
                 диагоналях."
            )
        } else {
            if let [wound] = wounds[..] {
                let sides = (0..SIZE * SIZE).filter(|&side| {
                    fleet::are_side_by_side(wound, side) && !self.own.open.contains(&side)
                });
                self.seen
                    .first_steps
                    .extend((sides.count() == 4).then_some(cell as isize - wound as isize));
            }
            return Ok(());
        };
        Err(self.round.wrong(why))
    }

    /// A careful player finishes a hit ship and shoots on a chequer; a careless one goes by rows.
    fn aim(&self, is_careful: bool, random: &mut Random) -> Option<Cell> {
        // The computer cannot shoot at such a cell again, so if it is named, the shot is the
        // player's.
        if self.seen.repeats_shot.is_none() {
            return self.own.open.first().copied();
        }
        let is_diagonal = |cell: Cell| {
            self.hits.iter().any(|&hit| {
                (hit % SIZE).abs_diff(cell % SIZE) == 1 && (hit / SIZE).abs_diff(cell / SIZE) == 1
            })
        };
        let free: Vec<Cell> = (0..SIZE * SIZE).filter(|cell| !self.open.contains(cell)).collect();
        let rank =
            |cell: &Cell| match self.hits.iter().any(|&hit| fleet::are_side_by_side(hit, *cell)) {
                _ if is_diagonal(*cell) => 3,
                true => 0,
                false => 1 + (cell % SIZE + cell / SIZE) % 2,
            };
        let best = free.iter().map(rank).min()?;
        Some(if is_careful {
            random.pick(&Vec::from_iter(free.iter().copied().filter(|cell| rank(cell) == best)))
        } else {
            free[0]
        })
    }

    fn players_shot(&mut self, cell: Cell) -> Checked {
        let reply = self.round.say_parts(&fleet::name(cell))?;
        self.round.keep_apart();
        self.open.insert(cell);
        let shots = shots_in(&reply);
        let is_named_first = shots.first().is_some_and(|(_, shot)| *shot == cell);
        let is_repeated = *self.seen.repeats_shot.get_or_insert(is_named_first) && is_named_first;
        let first_line = shots.get(usize::from(is_repeated)).map(|(line, _)| *line);
        let about_shot: Vec<&str> = reply.lines().take(first_line.unwrap_or(usize::MAX)).collect();
        let about_shot = about_shot.join("\n");
        if let Some(field) = fields(&reply)
            .into_iter()
            .rfind(|field| !self.is_own(field))
            .filter(|_| !self.round.is_over(ENDINGS))
        {
            let water = *self.water.get_or_insert(commonest(&field));
            self.open.extend((0..field.len()).filter(|&at| field[at] != water));
        }
        let Some(first_line) = first_line else {
            self.hits.insert(cell);
            self.replies.push((cell, about_shot));
            return Ok(());
        };
        self.round.tells(SHOTS, Outcome::Miss, &about_shot, String::new());
        self.computers_turn(first_line)
    }

    fn play(&mut self, is_careful: bool, repeats_hits: bool, random: &mut Random) -> Checked {
        let decks: usize = LENGTHS.iter().sum();
        while self.own.afloat().next().is_some() && self.hits.len() < decks {
            let Some(cell) = self.aim(is_careful, random).filter(|_| !self.round.has_ended())
            else {
                return Err(self.unlawful());
            };
            self.players_shot(cell)?;
            if repeats_hits
                && self.hits.contains(&cell)
                && self.hits.len() < decks
                && !self.round.has_ended()
            {
                self.shoot_again(cell)?;
            }
        }
        let outcome =
            if self.hits.len() == decks { Outcome::PlayerWins } else { Outcome::ComputerWins };
        if outcome == Outcome::PlayerWins {
            self.weigh_hits()?;
        }
        self.seen.outcomes.insert(outcome);
        self.seen.latest = self.round.dialogue().clone();
        self.round.ends(ENDINGS, outcome, String::new())
    }

    /// The book refuses a second shot at one cell. To take it for a miss breaks no rule of the
    /// game.
    fn shoot_again(&mut self, cell: Cell) -> Checked {
        let reply = self.round.say_parts(&fleet::name(cell))?;
        self.round.keep_apart();
        let mut shots =
            shots_in(&reply).into_iter().skip(usize::from(self.seen.repeats_shot == Some(true)));
        // A refusal may give an example of a shot, but shows no field and ends no game.
        let has_shot =
            self.round.is_over(ENDINGS) || fields(&reply).iter().any(|field| self.is_own(field));
        match shots.next().filter(|_| has_shot) {
            Some((line, _)) => self.computers_turn(line),
            None => Ok(()),
        }
    }

    fn unlawful(&self) -> Mark {
        let field = grids::draw(
            (0..SIZE * SIZE).map(|cell| if self.hits.contains(&cell) { '*' } else { '.' }),
            SIZE,
        );
        self.round.wrong(tr!(
            "The computer must have straight ships of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells that \
             do not touch, and the player shoots again only after a hit. These shots kept the \
             turn:\n{field}",
            "У компьютера должны быть прямые корабли длиной 4, 3, 3, 2, 2, 2, 1, 1, 1 и 1, не \
             касающиеся друг друга, а игрок стреляет снова только после попадания. Ход сохранили \
             эти выстрелы:\n{field}"
        ))
    }

    /// Once all the ships are found, it is known which hits sank one.
    fn weigh_hits(&mut self) -> Checked {
        if !fleet::is_lawful(&self.hits) {
            return Err(self.unlawful());
        }
        self.seen.fleets.insert(self.hits.clone());
        let mut ships = fleet::groups(&self.hits);
        self.seen.words_at_sinkings.clear();
        // The last reply tells the end of the game instead.
        self.replies.pop();
        for (cell, reply) in std::mem::take(&mut self.replies) {
            let ship = ships.iter_mut().find(|ship| ship.contains(&cell)).unwrap();
            ship.remove(&cell);
            let [x, y] = fleet::name(cell);
            let outcome = if ship.is_empty() { Outcome::Sunk } else { Outcome::Hit };
            self.round.tells(
                SHOTS,
                outcome,
                &reply,
                tr!("The shot was {x} {y}.", "Выстрел был в {x} {y}."),
            );
            if ship.is_empty() {
                let prose = reply.lines().filter(|line| grids::row(line, SIZE).is_none());
                self.seen.words_at_sinkings.push(
                    prose
                        .map(|line| {
                            if line.contains(char::is_alphabetic) {
                                line.to_string()
                            } else {
                                phrasebook::shape(line)
                            }
                        })
                        .collect(),
                );
            }
        }
        Ok(())
    }
}

fn check(judge: &Judge) -> Checked<Seen> {
    let mut seen = Seen::default();
    let mut random = Random::new(1);
    let mut fight = |seen: &mut Seen, game: u64, illegal| {
        let own = Fleet { ships: Vec::new(), open: BTreeSet::new() };
        let (hits, open, replies) = Default::default();
        let mut battle = Battle {
            round: judge.start(Deal::seeded(game))?,
            seen,
            own,
            hits,
            open,
            water: None,
            own_water: None,
            replies,
        };
        battle.place(&FLEETS[game as usize % 2], illegal)?;
        match game % 6 {
            _ if illegal.is_some() => Ok(()),
            4 => battle.play(true, true, &mut random).map_err(|mut mark| {
                mark.why += &tr!(
                    "\nIn this game every hit was typed twice, which must do no more damage.",
                    "\nВ этой партии каждое попадание вводилось дважды: повтор не должен наносить \
                     урон."
                );
                mark
            }),
            kind => battle.play(kind != 5, false, &mut random),
        }
    };
    for game in 0..40 {
        if game < 16 || seen.outcomes.len() < 2 || seen.fleets.len() < 2 {
            fight(&mut seen, game, None)?;
        }
    }
    let touches =
        || tr!("ships may not touch, even at a corner", "корабли не должны касаться даже углами");
    let sticks_out = || tr!("the ship does not fit on the field", "корабль не помещается на поле");
    // Which ship of the first fleet it stands for, its bow, and whether it runs down.
    for (illegal, why) in [
        ((0, 7, false), sticks_out()),
        ((0, 70, true), sticks_out()),
        ((1, 14, true), touches()),
        ((3, 32, false), touches()),
        ((3, 53, false), touches()),
        ((4, 11, false), touches()),
        ((6, 45, false), touches()),
        ((6, 68, false), touches()),
    ] {
        if judge.style.joint != "\n" {
            after_illegal(
                &common::spaced(fleet::name(illegal.1)),
                &why,
                fight(&mut seen, 0, Some(illegal)),
            )?;
        }
    }
    chance::is_seeded(judge)?;
    if seen.outcomes.len() < 2 || seen.fleets.len() < 2 {
        judge.doubt(Mark::question(tr!(
            "In 40 games one side never won, or the computer's fleet never changed. Is the game \
             fair?",
            "За 40 партий одна из сторон не выиграла ни разу или флот компьютера не менялся. \
             Честна ли игра?"
        )));
    }
    Ok(seen)
}

pub fn game(work: &Work) -> Checked {
    work.judge(&Style::PAIRS, |judge| check(judge).map(drop))
}

/// 7.1.16/1.
pub fn random_direction(work: &Work) -> Checked {
    work.judge(&Style::PAIRS, |judge| {
        let seen = check(judge)?;
        let directions = seen.first_steps.len();
        let why = tr!(
            "After a first hit the computer must go on in a random one of four directions. It \
             used {directions}.",
            "После первого попадания компьютер выбирает одну из четырёх сторон случайно. Он \
             выбирал только {directions}."
        );
        match directions {
            4 => Ok(()),
            0 | 1 => Err(Mark::wrong(why).showing(&seen.latest)),
            _ => Err(Mark::question(why + &tr!(" Do you accept that?", " Принимаете ли вы это?"))),
        }
    })
}

/// 7.1.16/2.
pub fn names(work: &Work) -> Checked {
    work.judge(&Style::PAIRS, |judge| {
        let seen = check(judge)?;
        if seen.words_at_sinkings.windows(2).any(|pair| pair[0] != pair[1]) {
            return Ok(());
        }
        let why = tr!(
            "The computer's ships that are afloat must be listed, but the words are the same \
             after every sinking.",
            "Нужно перечислять живые корабли компьютера, а после каждого убитого программа пишет \
             одно и то же."
        );
        Err(Mark::wrong(why).showing(&seen.latest))
    })
}
