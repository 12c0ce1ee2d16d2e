//! A test for every numbered rule, and the table that they are all played on.

mod answers;
mod chances;
mod common_rulings;
mod firing;
mod guns;
mod joined_terrain;
mod melee;
mod moving;
mod scenarios;
mod shortcuts;
mod toys;
mod umpired;
mod wagons;
mod winning;

use super::SmallWars;
use super::rules::action::Action;
use super::rules::combat::{Shot, Target, Weapon};
use super::rules::options::Options;
use super::rules::tabletop::march::March;
use super::rules::tabletop::{Survey, aim};
use super::rules::troops::Form::{self, *};
use super::rules::turn::{Nerve, Phase, Unit};
use crate::chance::{Card, Chance, Faces, Typed, Wanted};
use crate::games::scripting::*;
use crate::rules::{Answer, Mark, Preview, Rulebook, StepContext, Tone, unit_id};
use crate::table::{Heading, Length, Measure, Path, Shape, SideId, UnitId};

type State = crate::rules::State<SmallWars>;

const NAMES: [&str; 2] = ["red", "blue"];
/// An enemy who is in nobody's way.
const FAR: &str = "blue infantry 60,68";

/// A scenario 72 in square, from lines parted by semicolons:
///
/// - `red infantry 30,10`: a unit, with any of `x7` (its men), `+drummer`, `@350` (its facing)
///   and a formation. Red sits south and Blue north.
/// - `forest 0,28 60,29`: a rectangle of terrain.
/// - `hold` or `escort`, `turns 3`, and `carbines = true`.
///
/// Units are numbered from 1 as they are listed, Red's first. Each side also has a staff officer
/// in a corner, so that play stops for it in every turn.
fn scenario(lines: &str) -> String {
    let [mut top, mut rules, mut terrain] = [const { String::new() }; 3];
    let (mut units, mut objective) = ([const { String::new() }; 2], "half-losses");
    for (number, line) in format!("red staff 1,1; {lines}; blue staff 1,71").split(';').enumerate()
    {
        let (line, own_rules) = own_rules(line);
        let words: Vec<_> = line.split_whitespace().collect();
        match (NAMES.iter().position(|name| words.first() == Some(name)), &words[..]) {
            (_, [key, "=", value]) => rules += &format!("{key} = '{value}'\n"),
            (_, ["turns", limit]) => top = format!("turn_limit = {limit}"),
            (_, ["hold"]) => objective = "hold",
            (_, ["escort"]) => objective = "escort",
            (Some(side), [_, arm, details @ ..]) => {
                units[side] += &format!("[[side.unit]]\nname = 'Unit {number}'\n");
                units[side] += &(unit_entry(arm, details) + &own_rules);
            }
            (None, [kind, least, most]) => {
                let ((w, s), (e, n)) = least.split_once(',').zip(most.split_once(',')).unwrap();
                let corners = format!("[[{w}, {s}], [{e}, {s}], [{e}, {n}], [{w}, {n}]]");
                terrain += &format!("[[terrain]]\nkind = '{kind}'\npolygon = {corners}\n");
            }
            _ => panic!("cannot read {line:?}"),
        }
    }
    let [red, blue] = units;
    format!(
        "format = 1\nname = 'Test'\nrulebook = 'small-wars'\n{top}\n\
         [table]\nunit = 'in'\nwidth = 72\ndepth = 72\n\
         [objective]\nkind = '{objective}'\n[rules]\n{rules}{terrain}\
         [[side]]\nname = 'red'\nedge = 'south'\n{red}[[side]]\nname = 'blue'\nedge = 'north'\n{blue}"
    )
}

fn unit_entry(arm: &str, details: &[&str]) -> String {
    let mut men = match arm {
        "infantry" => "8",
        "cavalry" | "artillery" => "4",
        _ => "1",
    };
    let [mut entry, mut extras] = [const { String::new() }; 2];
    for detail in details {
        match detail.split_at(1) {
            ("x", count) => men = count,
            ("+", kind) => extras += &format!(", {kind} = 1"),
            ("@", degrees) => entry += &format!("facing = {degrees}\n"),
            _ if detail.contains(',') => entry += &format!("at = [{detail}]\n"),
            _ => entry += &format!("formation = '{detail}'\n"),
        }
    }
    format!("{entry}figures = {{ {arm} = {men}{extras} }}\n")
}

/// A digit is a die, `r` a red card and `b` a black one.
fn faces(script: &str) -> Vec<u8> {
    let face = |letter| match letter {
        b'r' => 27,
        b'b' => 26,
        digit => digit - b'0',
    };
    script.bytes().filter(|&letter| letter != b' ').map(face).collect()
}

/// Scripted dice and cards, except that Red wins every roll-off.
struct RedFirst<'a>(Typed<'a>);

impl Chance for RedFirst<'_> {
    fn cards(&mut self, count: usize) -> Result<Vec<Card>, Wanted> {
        self.0.cards(count)
    }

    fn pool(&mut self, dice: usize) -> Result<Faces, Wanted> {
        self.0.pool(dice)
    }

    fn roll_off(&mut self, _: usize, _: usize) -> Result<Faces, Wanted> {
        Ok([6, 1].into_iter().collect())
    }
}

/// A battle played from a script, all of which must be used.
struct Table {
    rules: SmallWars,
    state: State,
}

impl Table {
    fn new(lines: &str) -> Self {
        Self::opened(lines, &[6, 1])
    }

    /// A battle that goes on past half losses.
    fn to_the_last(lines: &str) -> Self {
        Self::new(&format!("{lines}; breaking_loss = 100"))
    }

    fn opened(lines: &str, dice: &[u8]) -> Self {
        let rules: SmallWars = prepared(&scenario(lines));
        let mut dice = Typed::new(dice);
        let state = State::start(&rules, &mut StepContext::new(&mut dice, false)).unwrap();
        assert!(dice.fitted());
        Self { rules, state }
    }

    #[track_caller]
    fn play(&mut self, action: &Action, chance: &mut RedFirst) {
        assert_eq!(self.ruling(action), "ok");
        let side = self.state.roster.active();
        play(&self.rules, &mut self.state, side, action, chance);
    }

    #[track_caller]
    fn act(&mut self, action: &Action) {
        let mut chance = RedFirst(Typed::new(&[]));
        self.play(action, &mut chance);
        assert!(chance.0.fitted());
    }

    /// Nobody else moves. These units fire at these, and the turn is played out.
    #[track_caller]
    fn end_turn(&mut self, shots: &[(u16, u16)], script: &str) {
        let (faces, turn, mut shots) =
            (faces(script), self.state.roster.turn, shots.iter().peekable());
        let mut chance = RedFirst(Typed::new(&faces));
        while self.state.roster.turn == turn && self.result() == "undecided" {
            let is_ours = |shot: &&(u16, u16)| self.unit(shot.0).side == self.state.roster.active();
            let action = match self.state.roster.phase {
                Phase::Fire => shots.next_if(is_ours).map_or(Action::HoldFire, |&shot| fire(shot)),
                _ => Action::Finish,
            };
            self.play(&action, &mut chance);
        }
        assert_eq!(shots.next(), None, "it was given no chance to fire");
        assert!(chance.0.fitted(), "the turn did not want exactly {script:?}");
    }

    #[track_caller]
    fn pass(&mut self) {
        self.end_turn(&[], "");
    }

    /// A straight move with no turn.
    fn march(&self, unit: u16, form: Form, step: Xy) -> March {
        let post = self.survey().post(UnitId(unit));
        let path = Path::straight(post.at, post.at.shifted(inches(step).vector()));
        March { unit: UnitId(unit), form, path, facing: post.facing }
    }

    fn north(&self, unit: u16, form: Form, distance: f64) -> Action {
        Action::Move { march: self.march(unit, form, (0.0, distance)) }
    }

    fn wheel(&self, unit: u16, degrees: f64) -> March {
        let facing = Heading::degrees(degrees);
        March { facing, ..self.march(unit, self.unit(unit).form, (0.0, 0.0)) }
    }

    #[track_caller]
    fn go(&mut self, unit: u16, form: Form, north: f64) {
        self.act(&self.north(unit, form, north));
    }

    /// Checks that a unit may go exactly so far north in a form, and no further.
    #[track_caller]
    fn assert_reach(&self, unit: u16, form: Form, north: f64) {
        assert_eq!(self.ruling(&self.north(unit, form, north)), "ok");
        assert!(self.ruling(&self.north(unit, form, north + HAIR)).ends_with("too-far"));
    }

    /// The rule and the code of the refusal, or "ok".
    fn ruling(&self, action: &Action) -> String {
        cite(self.previewed(&self.state, &Answer::default(), action).refusal)
    }

    fn previewed(&self, state: &State, answer: &Answer, action: &Action) -> Preview {
        previewed::<SmallWars>(state.view(&self.rules, state.roster.active()), answer, action)
    }

    fn meaning(&self, answer: &Answer) -> Action {
        SmallWars::interpret(self.view(), answer).unwrap()
    }

    #[track_caller]
    fn answer(&mut self, answer: &Answer) {
        self.act(&self.meaning(answer));
    }

    fn preview(&self, answer: &Answer) -> Preview {
        self.previewed(&self.state, answer, &self.meaning(answer))
    }

    /// The state if nothing moved before this unit's side declared its fire.
    fn declaring(&self, unit: u16) -> State {
        let mut state = self.state.clone();
        (state.roster.phase, state.roster.waiting) =
            (Phase::Fire, crate::table::Sides::only(self.unit(unit).side));
        state
    }

    fn sights(&self, unit: u16, target: u16) -> Preview {
        self.previewed(&self.declaring(unit), &Answer::default(), &fire((unit, target)))
    }

    /// The ruling on a shot.
    fn aim(&self, unit: u16, target: u16) -> String {
        cite(self.sights(unit, target).refusal)
    }

    #[track_caller]
    fn shot(&self, unit: u16, target: u16) -> Shot {
        aim::measure(self.survey(), UnitId(unit), UnitId(target)).unwrap().shot
    }

    /// The hits from each of some scores.
    #[track_caller]
    fn hits<const N: usize>(&self, unit: u16, target: u16, scores: [u32; N]) -> [u32; N] {
        let shot = self.shot(unit, target);
        scores.map(|score| shot.hits(self.options(), score))
    }

    fn unit(&self, unit: u16) -> &Unit {
        self.state.roster.unit(UnitId(unit))
    }

    fn men<const N: usize>(&self, units: [u16; N]) -> [usize; N] {
        units.map(|unit| self.unit(unit).strength())
    }

    #[track_caller]
    fn assert_at(&self, unit: u16, wanted: Xy) {
        let at = self.survey().post(UnitId(unit)).at;
        let found = [at.x(), at.y()].map(|length| Measure::In.count(length));
        assert!(at.within(Length::micrometres(50), inches(wanted)), "it is at {found:?}");
    }

    fn facing(&self, unit: u16) -> u16 {
        Heading::default().clockwise_to(self.survey().post(UnitId(unit)).facing)
    }

    /// The winner's name, "draw" or "undecided".
    fn result(&self) -> &'static str {
        let Some(outcome) = self.state.roster.outcome else { return "undecided" };
        outcome.winners.first().map_or("draw", |side| NAMES[side.index()])
    }

    fn options(&self) -> &Options {
        &self.rules.terms.options
    }

    fn view(&self) -> super::View<'_> {
        self.state.view(&self.rules, self.state.roster.active())
    }

    fn survey(&self) -> Survey<'_> {
        self.state.survey(&self.rules)
    }
}

fn fire((unit, target): (u16, u16)) -> Action {
    Action::Fire { unit: UnitId(unit), target: UnitId(target) }
}

/// A person chooses a unit and taps a point.
fn tap(unit: u16, at: Xy) -> Answer {
    Answer { points: vec![inches(at)], ..Answer::to(&unit_id(UnitId(unit))) }
}
