//! A test for every numbered rule of a battle, and the table that they are all played on.

mod answers;
mod archery;
mod common_rulings;
mod crowds;
mod engines;
mod fantasy;
mod joined_terrain;
mod lopsided;
mod melee;
mod moving;
mod scenarios;
mod sieges;
mod toys;
mod umpired;
mod winning;

use std::collections::BTreeMap;

use super::rules::action::Action;
use super::rules::objective::TREASURE;
use super::rules::options::Options;
use super::rules::tabletop::{Survey, plan};
use super::rules::troops::Kind;
use super::rules::turn::{Health, Missile, Order, Orders, Phase};
use super::{Ringmail, View};
use crate::chance::Typed;
use crate::games::scripting::*;
use crate::rules::Deploy;
use crate::rules::{Answer, Preview, StepContext};
use crate::table::{FigureId, Heading, Length, Measure, Path, Point, SideId};

type State = crate::rules::State<Ringmail>;

const RED: SideId = SideId(0);
const BLUE: SideId = SideId(1);

/// Opposing checks that the first roller wins, loses and ties.
const WON: &str = "4433";
const LOST: &str = "3344";
const TIED: &str = "6134";
/// A shot that falls where it was aimed.
const TRUE: &str = "3434";

/// The troops, as RM-9's table has them.
const TROOPS: [&str; 7] = ["archer", "infantry", "cavalry", "hero", "wizard", "knight", "monster"];

/// Every turn is only a Move, unless a later line says otherwise.
const PEACE: &str = "melee_from_turn = 30; range_from_turn = 30; engines_from_turn = 30";
/// The battle goes on, whatever the losses.
const TO_THE_LAST: &str = "morale_below_one_in = 100; beaten_below_one_in = 100";

fn kind(word: &str) -> Kind {
    Kind::named(word)
}

/// How far apart the centres of two figures are when their bases meet.
fn radii(kinds: [&str; 2]) -> f64 {
    let radius = |kind| match kind {
        "engine" => 1.5,
        "monster" => 1.0,
        "cavalry" | "hero" | "knight" => 0.75,
        _ => 0.5,
    };
    kinds.map(radius).iter().sum()
}

/// A scenario 72 in square, from lines parted by semicolons:
///
/// - `red infantry 30,10`: a unit of one, with any of `x7` (its figures), `@350` (its facing) and
///   `#undead`. Red sits south and Blue north.
/// - `blue is dark`, and `blue camps 36,66`.
/// - `forest 0,28 60,29`: a rectangle of terrain.
/// - `gate 2 30,50 36,50`: a line of terrain, with its width first.
/// - `capture` or `siege`, `at 36,40`, `defender blue`, `turns 3`, `size 96`, and `check_dice = 1`.
/// - `blue first`, to list the sides the other way round.
///
/// Figures are numbered from 1 as they are listed, Red's first. Each side also has an infantryman
/// in a corner, so that play stops for it in every Move.
fn scenario(lines: &str) -> String {
    let [mut top, mut objective, mut terrain] = [const { String::new() }; 3];
    let (mut goal, mut size, mut rules) = ("rout", "72", BTreeMap::new());
    let mut sides = ["name = 'red'\nedge = 'south'\n", "name = 'blue'\nedge = 'north'\n"]
        .map(|heading| [format!("[[side]]\n{heading}"), String::new()]);
    let lines = format!("red infantry 1,1; {lines}; blue infantry 71,71");
    for (number, line) in lines.split(';').enumerate() {
        let (line, own_rules) = own_rules(line);
        let words: Vec<_> = line.split_whitespace().collect();
        match (["red", "blue"].iter().position(|name| words.first() == Some(name)), &words[..]) {
            (_, [] | ["blue", "first"]) => {}
            (_, [key, "=", value]) => drop(rules.insert(*key, format!("{key} = '{value}'\n"))),
            (_, ["turns", limit]) => top = format!("turn_limit = {limit}"),
            (_, ["size", inches]) => size = inches,
            (_, ["at", at]) => objective += &format!("at = [{at}]\n"),
            (_, ["defender", name]) => objective += &format!("defender = '{name}'\n"),
            (_, [kind]) => goal = kind,
            (Some(side), [_, "is", word]) => sides[side][0] += &format!("alignment = '{word}'\n"),
            (Some(side), [_, "camps", at]) => sides[side][0] += &format!("camp = [{at}]\n"),
            (Some(side), [_, kind, details @ ..]) => {
                sides[side][1] += &format!("[[side.unit]]\nname = 'Unit {number}'\n");
                sides[side][1] += &(unit_entry(kind, details) + &own_rules);
            }
            (None, [kind, least, most]) => {
                let ((w, s), (e, n)) = least.split_once(',').zip(most.split_once(',')).unwrap();
                let corners = format!("[[{w}, {s}], [{e}, {s}], [{e}, {n}], [{w}, {n}]]");
                terrain += &format!("[[terrain]]\nkind = '{kind}'\npolygon = {corners}\n");
            }
            (None, [kind, width, points @ ..]) => {
                let line = points.join("], [");
                terrain +=
                    &format!("[[terrain]]\nkind = '{kind}'\nwidth = {width}\nline = [[{line}]]\n");
            }
        }
    }
    if lines.contains("blue first") {
        sides.reverse();
    }
    let (rules, sides) = (rules.into_values().collect::<String>(), sides.concat().concat());
    format!(
        "format = 1\nname = 'Test'\nrulebook = 'ringmail'\n{top}\n\
         [table]\nunit = 'in'\nwidth = {size}\ndepth = {size}\n\
         [objective]\nkind = '{goal}'\n{objective}[rules]\n{rules}{terrain}{sides}"
    )
}

fn unit_entry(kind: &str, details: &[&str]) -> String {
    let (mut figures, mut entry, mut tags) = ("1", String::new(), Vec::new());
    for detail in details {
        match detail.split_at(1) {
            ("x", count) => figures = count,
            ("#", tag) => tags.push(tag),
            ("@", degrees) => entry += &format!("facing = {degrees}\n"),
            _ => entry += &format!("at = [{detail}]\n"),
        }
    }
    format!("{entry}tags = {tags:?}\nfigures = {{ {kind} = {figures} }}\n")
}

/// Plays something on a script of dice, all of which must be used.
#[track_caller]
fn scripted<T>(script: &str, play: impl FnOnce(&mut Typed) -> T) -> T {
    let faces: Vec<_> = script.bytes().filter(u8::is_ascii_digit).map(|die| die - b'0').collect();
    let mut dice = Typed::new(&faces);
    let played = play(&mut dice);
    assert!(dice.fitted(), "it did not want exactly {script:?}");
    played
}

struct Table {
    rules: Ringmail,
    state: State,
}

impl Table {
    /// A battle by the book, with the dice that are rolled before anyone is asked anything.
    #[track_caller]
    fn opened(lines: &str, script: &str) -> Self {
        let rules: Ringmail = prepared(&scenario(lines));
        let state = scripted(script, |dice| {
            State::start(&rules, &mut StepContext::new(dice, false)).unwrap()
        });
        Self { rules, state }
    }

    #[track_caller]
    fn new(lines: &str) -> Self {
        Self::opened(lines, "")
    }

    #[track_caller]
    fn marching(lines: &str) -> Self {
        Self::new(&format!("{PEACE}; {TO_THE_LAST}; {lines}"))
    }

    /// Every turn has Range and Move.
    #[track_caller]
    fn shooting(lines: &str) -> Self {
        Self::marching(&format!("range_from_turn = 1; {lines}"))
    }

    /// Every turn has Engine and Move.
    #[track_caller]
    fn throwing(lines: &str) -> Self {
        Self::marching(&format!("engines_from_turn = 1; {lines}"))
    }

    /// Every turn has Melee and Move, and the first Melee has been fought.
    #[track_caller]
    fn fought(lines: &str, script: &str) -> Self {
        Self::opened(&format!("{PEACE}; {TO_THE_LAST}; melee_from_turn = 1; {lines}"), script)
    }

    /// Each side that is awaited gives its share of these orders, and play goes on until it is asked again.
    #[track_caller]
    fn order(&mut self, orders: &[(u16, Order)], script: &str) {
        let waiting = self.state.roster.waiting;
        assert!(!waiting.is_empty() && orders.iter().all(|&(man, _)| waiting.has(self.side(man))));
        scripted(script, |dice| {
            for side in waiting.iter() {
                let own = orders.iter().filter(|&&(figure, _)| self.side(figure) == side);
                let orders: Orders =
                    own.map(|(man, order)| (FigureId(*man), order.clone())).collect();
                let action = Action::Declare { orders, done: true };
                assert_eq!(ruling::<Ringmail>(self.view(side), &action), Ok(()));
                play(&self.rules, &mut self.state, side, &action, dice);
            }
        });
    }

    #[track_caller]
    fn pass(&mut self, script: &str) {
        self.order(&[], script);
    }

    /// Straight from point to point.
    fn walk(&self, figure: u16, points: &[Xy]) -> (u16, Order) {
        let mut path = Path::at(self.at(figure));
        points.iter().for_each(|&point| path.walk_to(inches(point)));
        (figure, Order::March { path, quarry: None, facing: None })
    }

    /// Round whatever is in the way, as far as he gets.
    fn go(&self, figure: u16, goal: Xy) -> (u16, Order) {
        (figure, plan::go(self.survey(), FigureId(figure), inches(goal)))
    }

    fn chase(&self, figure: u16, quarry: u16) -> (u16, Order) {
        (figure, plan::pursue(self.survey(), FigureId(figure), &[], FigureId(quarry)))
    }

    fn face(&self, figure: u16, degrees: f64) -> (u16, Order) {
        let (path, facing) = (Path::at(self.at(figure)), Some(Heading::degrees(degrees)));
        (figure, Order::March { path, quarry: None, facing })
    }

    /// The rule and the code of the refusal, or "ok".
    fn ruling(&self, (figure, order): (u16, Order)) -> String {
        let action = Action::Declare { orders: vec![(FigureId(figure), order)], done: true };
        cite(ruling::<Ringmail>(self.view(self.side(figure)), &action).err())
    }

    /// The same in a phase that nobody may have been asked about.
    fn ruling_in(&mut self, phase: Phase, order: (u16, Order)) -> String {
        let was = std::mem::replace(&mut self.state.roster.phase, phase);
        let ruling = self.ruling(order);
        self.state.roster.phase = was;
        ruling
    }

    fn preview(&self, side: SideId, answer: &Answer) -> Preview {
        let action = Ringmail::interpret(self.view(side), answer).unwrap();
        previewed::<Ringmail>(self.view(side), answer, &action)
    }

    #[track_caller]
    fn answer(&mut self, side: SideId, answer: &Answer, script: &str) {
        let action = Ringmail::interpret(self.view(side), answer).unwrap();
        assert!(self.state.roster.waiting.has(side));
        assert_eq!(ruling::<Ringmail>(self.view(side), &action), Ok(()));
        scripted(script, |dice| play(&self.rules, &mut self.state, side, &action, dice));
    }

    fn save_and_load(&mut self) {
        self.state = reloaded(&self.rules, &self.state);
    }

    fn removed(&self) -> Vec<u16> {
        self.state.roster.those(|man| man.health() == Health::Removed).map(|man| man.0).collect()
    }

    fn side(&self, figure: u16) -> SideId {
        self.survey().side(FigureId(figure))
    }

    fn at(&self, figure: u16) -> Point {
        self.survey().at(FigureId(figure))
    }

    fn xy(&self, figure: u16) -> Xy {
        [self.at(figure).x(), self.at(figure).y()].map(|length| Measure::In.count(length)).into()
    }

    /// To within the gap at which bases touch.
    #[track_caller]
    fn assert_at(&self, figure: u16, wanted: Xy) {
        let is_there = self.at(figure).within(Measure::In.length(0.1), inches(wanted));
        assert!(is_there, "{figure} is at {:?}", self.xy(figure));
    }

    fn facing(&self, figure: u16) -> u16 {
        Heading::default().clockwise_to(self.state.table.placement.stand(FigureId(figure)).facing)
    }

    fn touch(&self, one: u16, other: u16) -> bool {
        self.survey().touching(FigureId(one)).any(|enemy| enemy == FigureId(other))
    }

    fn now(&self) -> (u32, Phase) {
        (self.state.roster.turn, self.state.roster.phase)
    }

    /// The winner's name, "draw" or "undecided".
    fn result(&self) -> &str {
        let Some(outcome) = self.state.roster.outcome else { return "undecided" };
        outcome.winners.first().map_or("draw", |side| &self.rules.layout.sides[side.index()].name)
    }

    fn options(&self) -> &Options {
        &self.rules.terms.options
    }

    fn survey(&self) -> Survey<'_> {
        self.state.survey(&self.rules)
    }

    fn view(&self, side: SideId) -> View<'_> {
        self.state.view(&self.rules, side)
    }
}

fn shoot(shooter: u16, target: u16) -> (u16, Order) {
    (shooter, Order::Shoot { target: FigureId(target) })
}

fn throw(firer: u16, missile: Missile, at: Xy) -> (u16, Order) {
    (firer, Order::Throw { missile, at: inches(at) })
}

fn stone(firer: u16, at: Xy) -> (u16, Order) {
    throw(firer, Missile::Stone, at)
}

/// Which of figures 1 and 2 these say are removed.
fn of_the_pair(removed: [bool; 2]) -> Vec<u16> {
    [1, 2].into_iter().zip(removed).filter_map(|(figure, fell)| fell.then_some(figure)).collect()
}

const NOBODY: [u16; 0] = [];
