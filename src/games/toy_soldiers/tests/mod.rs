//! A test for every numbered rule, and the table that they are all played on.

mod answers;
mod cover;
mod examples;
mod fair_play;
mod house_rules;
mod joined_terrain;
mod melee;
mod moving;
mod objectives;
mod refusals;
mod sequence;
mod shooting;
mod specialists;
mod toys;
mod umpired;

use super::rules::action::Action;
use super::rules::objective::CONE;
use super::rules::tabletop::Survey;
use super::rules::tabletop::aim::Aim;
use super::rules::tabletop::walk::Walk;
use super::rules::turn::{Health, Order, Phase};
use super::{ToySoldiers, View};
use crate::chance::Typed;
use crate::games::scripting::*;
use crate::rules::Deploy;
use crate::rules::{Answer, Preview, Rulebook, StepContext, unit_id};
use crate::table::{Along, FigureId, Length, Measure, Path, Point, SideId, UnitId};

type State = crate::rules::State<ToySoldiers>;

const GREEN: SideId = SideId(0);
const TAN: SideId = SideId(1);
/// A micrometre, in centimetres.
const HAIR: f64 = 0.0001;

fn cm(x: f64, y: f64) -> Point {
    Point::new(Measure::Cm.length(x), Measure::Cm.length(y))
}

/// A person's answer that gives every squad a Move order.
fn all_move() -> Answer {
    let order = |squad| (unit_id(UnitId(squad)), "move".into());
    Answer { settings: (0..8).map(order).collect(), ..Answer::to("orders") }
}

/// A scenario 200 cm square, with Green to the south, from lines parted by semicolons:
///
/// - `green rrm 50,10`: a squad, with a letter a man in the order **r**ifleman, **g**renadier,
///   **m**achine-gunner, **b**azooka, m**o**rtar, **c**ommander, **j**eep. A man with no point of his own
///   stands 3 cm east of the last. With no points at all the squad is left in the box.
/// - `forest box 0,40 90,60`, `wall line 0,50 90,50`: terrain, lines having their usual width.
/// - `cone 100,100`, `flags 100,10 100,190`, `flags`, `turns 3`, and `hard_shots = true`.
///
/// Squads and men are numbered from 0 as they are listed, so Green's must come first.
/// Each squad's exact places are returned too, since a scenario can give only its centre.
fn scenario(lines: &str) -> (String, Vec<Vec<Xy>>) {
    let [mut top, mut rules, mut terrain] = [const { String::new() }; 3];
    let mut objective = "kind = 'last-man'".to_owned();
    let mut sides = ["name = 'Green'\nedge = 'south'\n", "name = 'Tan'\nedge = 'north'\n"]
        .map(|side| format!("[[side]]\n{side}"));
    let (mut units, mut places) = ([const { String::new() }; 2], Vec::new());
    for line in lines.split(';') {
        let (line, own_rules) = own_rules(line);
        let words: Vec<_> = line.split_whitespace().collect();
        let pairs = words.iter().filter_map(|word| word.split_once(','));
        let mut points: Vec<Xy> =
            pairs.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect();
        let at: Vec<_> = points.iter().map(|(x, y)| format!("[{x}, {y}]")).collect();
        match words[..] {
            [] => {}
            [key, "=", value] => rules += &format!("{key} = '{value}'\n"),
            ["turns", limit] => top = format!("turn_limit = {limit}"),
            ["cone", _] => objective = format!("kind = 'cone'\nat = {}", at[0]),
            ["flags", ..] => {
                objective = "kind = 'flag'".into();
                sides.iter_mut().zip(at).for_each(|(side, at)| *side += &format!("flag = {at}\n"));
            }
            [side @ ("green" | "tan"), men, ..] => {
                let kinds = "rifleman grenadier machine-gunner bazooka mortar commander".split(' ');
                let count = |(kind, letter)| format!("{kind} = {}", men.matches(letter).count());
                let mut figures: Vec<_> = kinds.zip("rgmboc".chars()).map(count).collect();
                figures.extend(men.contains('j').then(|| count(("jeep", 'j'))));
                units[usize::from(side == "tan")] += &format!(
                    "[[side.unit]]\nname = 'Squad {}'\nfigures = {{ {} }}\n{own_rules}{}\n",
                    places.len(),
                    figures.join(", "),
                    at.first().map_or_else(String::new, |at| format!("at = {at}")),
                );
                while let Some(&(x, y)) = points.last().filter(|_| points.len() < men.len()) {
                    points.push((x + 3.0, y));
                }
                places.push(points);
            }
            [kind, shape, ..] => {
                let [(west, south), (east, north)] = [points[0], points[1]];
                let corners = [[west, south], [east, south], [east, north], [west, north]];
                terrain += &match shape {
                    "box" => format!("[[terrain]]\nkind = '{kind}'\npolygon = {corners:?}\n"),
                    _ => format!("[[terrain]]\nkind = '{kind}'\nline = [{}]\n", at.join(", ")),
                };
            }
            _ => panic!("cannot read {line:?}"),
        }
    }
    let text = format!(
        "format = 1\nname = 'Test'\nrulebook = 'toy-soldiers'\n{top}\n\
         [table]\nunit = 'cm'\nwidth = 200\ndepth = 200\n\
         [rules]\n{rules}[objective]\n{objective}\n{terrain}{}{}{}{}",
        sides[0], units[0], sides[1], units[1]
    );
    (text, places)
}

/// A battle played with scripted dice, every one of which must be used.
struct Table {
    rules: ToySoldiers,
    state: State,
}

impl Table {
    /// Green wins the set-up roll.
    fn new(lines: &str) -> Self {
        Self::opened(lines, &[6, 1])
    }

    fn opened(lines: &str, dice: &[u8]) -> Self {
        let (text, places) = scenario(lines);
        let mut rules: ToySoldiers = prepared(&text);
        for Deploy { unit, posts, .. } in &mut rules.scenario.placed {
            posts.iter_mut().zip(&places[unit.index()]).for_each(|(post, &(x, y))| {
                post.1 = cm(x, y);
            });
        }
        let mut dice = Typed::new(dice);
        let state = State::start(&rules, &mut StepContext::new(&mut dice, false)).unwrap();
        assert!(dice.fitted());
        Self { rules, state }
    }

    /// At turn 1's Move phase.
    fn ordered(lines: &str, orders: &str) -> Self {
        let mut table = Self::new(lines);
        table.orders(orders);
        table
    }

    /// Past a Move phase in which nobody stirred.
    fn standing(lines: &str, orders: &str) -> Self {
        let mut table = Self::ordered(lines, orders);
        table.finish(&[]);
        table
    }

    /// M or S for each squad that is left. Green wins any roll for initiative.
    fn orders(&mut self, letters: &str) {
        self.orders_rolling(letters, if self.state.roster.turn > 1 { &[6, 1] } else { &[] });
    }

    fn orders_rolling(&mut self, letters: &str, dice: &[u8]) {
        assert_eq!(letters.len(), self.state.roster.all_units().count());
        let mut orders = letters.chars().map(|c| if c == 'S' { Order::Shoot } else { Order::Move });
        for side in SideId::BOTH {
            let orders = self.state.roster.units_of(side).zip(&mut orders).collect();
            self.act(&Action::Order { orders }, if side == TAN { dice } else { &[] });
        }
    }

    fn act(&mut self, action: &Action, dice: &[u8]) {
        let mut typed = Typed::new(dice);
        self.play(action, &mut typed);
        assert!(typed.fitted(), "{action:?} did not want exactly {dice:?}");
    }

    /// Both sides have the rest of the phase played for them.
    fn finish(&mut self, dice: &[u8]) {
        let (began, mut typed) = (self.clock(), Typed::new(dice));
        while self.clock() == began && self.state.roster.outcome.is_none() {
            self.play(&Action::Finish, &mut typed);
        }
        assert!(typed.fitted(), "finishing {began:?} did not want exactly {dice:?}");
    }

    fn play(&mut self, action: &Action, dice: &mut Typed) {
        ruling::<ToySoldiers>(self.view(), action).unwrap();
        let side = self.due();
        play(&self.rules, &mut self.state, side, action, dice);
    }

    fn go(&mut self, squad: u16, east: f64, north: f64) {
        self.act(&self.march(squad, &[(east, north)]), &[]);
    }

    fn aim(&mut self, squad: u16, target: u16) {
        self.act(&aim(squad, target, Along::END, &[]), &[]);
    }

    fn fire(&mut self, squad: u16, dice: &[u8]) {
        self.act(&Action::Fire { squad: UnitId(squad) }, dice);
    }

    /// Every man of a squad takes the same steps.
    fn march(&self, squad: u16, steps: &[Xy]) -> Action {
        self.walks(squad, &vec![steps; self.survey().posts(UnitId(squad)).len()])
    }

    /// Each man takes his own steps.
    fn walks(&self, squad: u16, steps: &[&[Xy]]) -> Action {
        let walk = |((man, at), steps): ((FigureId, Point), &&[Xy])| {
            let mut path = Path::at(at);
            steps.iter().for_each(|&(x, y)| path.walk_to(path.end().shifted(cm(x, y).vector())));
            Walk { man, path }
        };
        let squad = UnitId(squad);
        let walks = self.survey().posts(squad).into_iter().zip(steps).map(walk).collect();
        Action::Move { squad, walks }
    }

    /// The code of the refusal, or "ok".
    fn ruling(&self, action: &Action) -> &'static str {
        ruling::<ToySoldiers>(self.view(), action).map_or_else(|refusal| refusal.code, |()| "ok")
    }

    /// Checks that a squad may go exactly so far north, and no further.
    #[track_caller]
    fn assert_reach(&self, squad: u16, north: f64) {
        assert_eq!(self.ruling(&self.march(squad, &[(0.0, north)])), "ok");
        assert_eq!(self.ruling(&self.march(squad, &[(0.0, north + HAIR)])), "too-far");
    }

    fn meaning(&self, answer: &Answer) -> Action {
        ToySoldiers::interpret(self.view(), answer).unwrap()
    }

    fn preview(&self, answer: &Answer) -> Preview {
        self.preview_of(answer, &self.meaning(answer))
    }

    fn preview_of(&self, answer: &Answer, action: &Action) -> Preview {
        previewed::<ToySoldiers>(self.view(), answer, action)
    }

    /// The dice and the need of each pool that a squad will roll at its counter.
    fn pools(&self, squad: u16) -> Vec<(usize, i32)> {
        let (roster, squad) = (&self.state.roster, UnitId(squad));
        let counter = roster.now(squad).counter.as_ref().unwrap();
        let pools = roster.pools(&self.rules.terms.options, squad, counter);
        pools.map(|pool| (pool.dice, pool.need.total())).collect()
    }

    /// A squad's men: `i` standing, `_` laid down and `x` removed.
    fn men(&self, squad: u16) -> String {
        let men = self.state.roster.men.iter().filter(|man| man.unit == UnitId(squad));
        men.map(|man| match man.health() {
            Health::Fit => 'i',
            Health::Down => '_',
            Health::Removed | Health::Away => 'x',
        })
        .collect()
    }

    fn at(&self, man: u16) -> Point {
        self.survey().at(FigureId(man))
    }

    /// Where the cone is, and who has it.
    fn cone(&self) -> (Point, Option<u16>) {
        let at = self.state.table.placement.prop_at(CONE).unwrap();
        (at, self.state.roster.carrier(CONE).map(|man| man.0))
    }

    fn result(&self) -> &'static str {
        match self.state.roster.outcome.map(|outcome| outcome.winners.first()) {
            None => "undecided",
            Some(None) => "draw",
            Some(Some(GREEN)) => "Green",
            Some(Some(_)) => "Tan",
        }
    }

    fn clock(&self) -> (u32, Phase) {
        (self.state.roster.turn, self.state.roster.phase)
    }

    fn due(&self) -> SideId {
        self.state.roster.waiting.first().expect("the battle is not over")
    }

    fn view(&self) -> View<'_> {
        self.state.view(&self.rules, self.due())
    }

    fn survey(&self) -> Survey<'_> {
        self.state.view(&self.rules, GREEN).survey
    }
}

/// A counter, with the men who throw and where to.
fn aim(squad: u16, target: u16, along: Along, bombs: &[(u16, Xy)]) -> Action {
    let bombs = bombs.iter().map(|&(man, (x, y))| (FigureId(man), cm(x, y))).collect();
    Action::Target { squad: UnitId(squad), aim: Some(Aim { target: UnitId(target), along, bombs }) }
}

fn stay(squad: u16) -> Action {
    Action::Move { squad: UnitId(squad), walks: Vec::new() }
}

/// A person chooses a squad and taps some points.
fn tap(squad: u16, points: &[Xy]) -> Answer {
    let points = points.iter().map(|&(x, y)| cm(x, y)).collect();
    Answer { points, ..Answer::to(&format!("unit-{squad}")) }
}

/// What squad 0 needs to hit squad 1, which does not fire back.
fn need(lines: &str) -> i32 {
    let mut table = Table::standing(lines, "SM");
    table.aim(0, 1);
    table.pools(0)[0].1
}

fn says(preview: &Preview, words: &str) -> bool {
    preview.remarks.iter().any(|remark| remark.text.contains(words))
}

#[track_caller]
fn assert_near(at: Point, (x, y): Xy, mm: i64) {
    assert!(at.within(Length::mm(mm), cm(x, y)), "{at:?} is not within {mm} mm of {x},{y}");
}
