//! A test for every numbered rule, and the table that they are all played on.

mod answers;
mod cover;
mod examples;
mod fair_play;
mod ground;
mod house_rules;
mod joined_terrain;
mod moving;
mod objectives;
mod previews;
mod scenarios;
mod sequence;
mod set_up;
mod shooting;
mod toys;
mod umpired;

use super::ArmyGuy;
use super::rules::action::Action;
use super::rules::objective::flag_of;
use super::rules::tabletop::Survey;
use super::rules::tabletop::aim::{self, Aim};
use super::rules::tabletop::walk::Walk;
use super::rules::turn::{Man, Phase};
use crate::chance::Typed;
use crate::games::scripting::*;
use crate::rules::Deploy;
use crate::rules::{Answer, Preview, Referee, StepContext};
use crate::table::{FigureId, Heading, Length, Measure, Path, Point, SideId};

type State = crate::rules::State<ArmyGuy>;

const NAMES: [&str; 8] = ["green", "tan", "grey", "blue", "red", "gold", "black", "white"];
const GREEN: SideId = SideId(0);
const TAN: SideId = SideId(1);
const GREY: SideId = SideId(2);
/// Two riflemen, 20 in apart.
const DUEL: &str = "green r 30,10; tan r 30,30";

/// A scenario 60 in square, from lines parted by semicolons:
///
/// - `green rrg 30,10`: a unit, with a letter a man in the order **r**ifleman, **g**unner,
///   **o**fficer. A man with no point of his own stands 2 in east of the last. With no points at
///   all the unit is left in the box. The first four `NAMES` sit south, north, west and east.
/// - `tan flag 30,50`, `tan team`, `tan zone 0,0 9,9`: more about a side.
/// - `wall 0.75 box 0,28 60,29`, `rock 2 disc 30,20 1.5`: terrain and its height. With `x2` after
///   it, two go in the box.
/// - `flags`, `turns 3`, and `split_fire = true`.
///
/// Men are numbered from 0 as they are listed, so sides must come in the order of `NAMES`.
/// Each unit's exact places are returned too, since a scenario can give only its centre.
fn scenario(lines: &str) -> (String, Vec<Vec<Xy>>) {
    let [mut top, mut rules, mut terrain] = [const { String::new() }; 3];
    let (mut sides, mut units) = ([const { String::new() }; 8], [const { String::new() }; 8]);
    let mut places = Vec::new();
    for line in lines.split(';') {
        let (line, own_rules) = own_rules(line);
        let words: Vec<_> = line.split_whitespace().collect();
        let pairs = words.iter().filter_map(|word| word.split_once(','));
        let mut points: Vec<Xy> =
            pairs.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect();
        let at = points.first().map(|(x, y)| format!("[{x}, {y}]")).unwrap_or_default();
        let corners = match points[..] {
            [(w, s), (e, n)] => format!("{:?}", [[w, s], [e, s], [e, n], [w, n]]),
            _ => String::new(),
        };
        match (NAMES.iter().position(|name| words.first() == Some(name)), &words[..]) {
            (_, [] | ["flags"]) => {}
            (_, [key, "=", value]) => rules += &format!("{key} = '{value}'\n"),
            (_, ["turns", limit]) => top = format!("turn_limit = {limit}"),
            (Some(side), [_, "flag", _]) => sides[side] += &format!("flag = {at}\n"),
            (Some(side), [_, "team"]) => sides[side] += "team = 'allies'\n",
            (Some(side), [_, "zone", ..]) => sides[side] += &format!("zone = {corners}\n"),
            (Some(side), [_, men, ..]) => {
                let [r, g, o] = ['r', 'g', 'o'].map(|letter| men.matches(letter).count());
                units[side] += &format!(
                    "[[side.unit]]\nname = 'Team {}'\n\
                     figures = {{ rifleman = {r}, heavy-gunner = {g}, officer = {o} }}\n{own_rules}{}\n",
                    places.len(),
                    if at.is_empty() { at } else { format!("at = {at}") },
                );
                while let Some(&(x, y)) = points.last().filter(|_| points.len() < men.len()) {
                    points.push((x + 2.0, y));
                }
                places.push(points);
            }
            (None, [kind, height, shape, _, size, count @ ..]) => {
                terrain += &match count {
                    [count] => format!("[[box]]\ncount = {}\n", &count[1..]),
                    _ => "[[terrain]]\n".into(),
                };
                terrain += &format!("kind = '{kind}'\nheight = {height}\n");
                terrain += &match *shape {
                    "box" => format!("polygon = {corners}\n"),
                    _ => format!("at = {at}\nradius = {size}\n"),
                };
            }
            _ => panic!("cannot read {line:?}"),
        }
    }
    let objective = if lines.contains("flag") { "flag" } else { "last-man" };
    let mut text = format!(
        "format = 1\nname = 'Test'\nrulebook = 'army-guy'\n{top}\n\
         [table]\nunit = 'in'\nwidth = 60\ndepth = 60\n\
         [objective]\nkind = '{objective}'\n[rules]\n{rules}{terrain}"
    );
    for side in (0..8).filter(|&side| !units[side].is_empty()) {
        let (name, edge) = (NAMES[side], ["south", "north", "west", "east"][side % 4]);
        text += &format!("[[side]]\nname = '{name}'\nedge = '{edge}'\n");
        text.extend([sides[side].as_str(), &units[side]]);
    }
    (text, places)
}

/// A battle played with scripted dice, every one of which must be used.
struct Table {
    rules: ArmyGuy,
    state: State,
}

impl Table {
    /// Green wins the roll-off between sides that are already on the table.
    fn new(lines: &str) -> Self {
        let mut dice = vec![1; scenario(lines).0.matches("[[side]]").count() * 2];
        dice[0] = 6;
        Self::opened(lines, &dice)
    }

    /// With no quiet round to sit through.
    fn armed(lines: &str) -> Self {
        Self::new(&format!("quiet_rounds = 0; {lines}"))
    }

    /// Green has kept still, and is about to declare.
    fn aiming(lines: &str) -> Self {
        let mut table = Self::armed(lines);
        table.finish();
        assert_eq!(table.clock(), (1, "green", Phase::Declare));
        table
    }

    fn opened(lines: &str, dice: &[u8]) -> Self {
        let (text, places) = scenario(lines);
        let mut rules: ArmyGuy = prepared(&text);
        for Deploy { unit, posts, .. } in &mut rules.scenario.placed {
            posts.iter_mut().zip(&places[unit.index()]).for_each(|(post, &at)| post.1 = inches(at));
        }
        let mut dice = Typed::new(dice);
        let state = State::start(&rules, &mut StepContext::new(&mut dice, false)).unwrap();
        assert!(dice.fitted());
        Self { rules, state }
    }

    #[track_caller]
    fn act(&mut self, action: &Action, dice: &[u8]) {
        assert_eq!(self.ruling(action), "ok");
        let (side, mut typed) = (self.state.roster.active(), Typed::new(dice));
        play(&self.rules, &mut self.state, side, action, &mut typed);
        assert!(typed.fitted(), "{action:?} did not want exactly {dice:?}");
    }

    #[track_caller]
    fn answer(&mut self, answer: &Answer) {
        self.act(&self.meaning(answer), &[]);
    }

    #[track_caller]
    fn finish(&mut self) {
        self.act(&Action::Finish, &[]);
    }

    /// The side whose turn it is does no more, and holds its fire.
    fn pass(&mut self) {
        if self.state.roster.phase == Phase::Move {
            self.finish();
        }
        if self.state.roster.phase == Phase::Declare && self.result() == "undecided" {
            self.act(&Action::Roll, &[]);
        }
    }

    fn concede(&mut self, side: SideId) {
        let mut dice = Typed::new(&[]);
        self.state.concede(&self.rules, side, &mut StepContext::new(&mut dice, false)).unwrap();
        assert!(dice.fitted());
    }

    #[track_caller]
    fn go(&mut self, man: u16, east: f64, north: f64) {
        self.act(&self.walk(man, &[(east, north)]), &[]);
    }

    /// Declares one man's shots, and rolls all that has been declared.
    #[track_caller]
    fn shoot(&mut self, firer: u16, target: u16, dice: &[u8]) {
        self.act(&declare(&[(firer, target)]), &[]);
        self.act(&Action::Roll, dice);
    }

    fn walk(&self, man: u16, steps: &[Xy]) -> Action {
        Action::Move { walks: vec![self.steps(man, steps)] }
    }

    fn crawl(&self, man: u16, north: f64) -> Action {
        Action::Move { walks: vec![Walk { crawl: true, ..self.steps(man, &[(0.0, north)]) }] }
    }

    fn steps(&self, man: u16, steps: &[Xy]) -> Walk {
        let mut path = Path::at(self.at(man));
        steps.iter().for_each(|&step| path.walk_to(path.end().shifted(inches(step).vector())));
        Walk { man: FigureId(man), path, crawl: false, rides: None }
    }

    /// As if he had crawled there in an earlier turn.
    fn with_prone(mut self, man: u16) -> Self {
        self.state.roster.man_mut(FigureId(man)).is_prone = true;
        self
    }

    /// The rule and the code of the refusal, or "ok".
    fn ruling(&self, action: &Action) -> String {
        cite(ruling::<ArmyGuy>(self.view(), action).err())
    }

    /// Checks that a man may go exactly so far north, and no further.
    #[track_caller]
    fn assert_reach(&self, man: u16, north: f64) {
        assert_eq!(self.ruling(&self.walk(man, &[(0.0, north)])), "ok");
        assert_eq!(self.ruling(&self.walk(man, &[(0.0, north + HAIR)])), "AG-7 too-far");
    }

    fn meaning(&self, answer: &Answer) -> Action {
        ArmyGuy::interpret(self.view(), answer).unwrap()
    }

    fn preview(&self, answer: &Answer) -> Preview {
        let action = self.meaning(answer);
        previewed::<ArmyGuy>(self.view(), answer, &action)
    }

    /// What each of a man's possible shots needs.
    fn needs(&self, firer: u16, target: u16) -> Vec<i32> {
        let (firer, target) = (FigureId(firer), FigureId(target));
        let declared = aim::measure(self.survey(), Aim { firer, target, shots: None }).unwrap();
        let shot = self.state.roster.shot(&declared);
        shot.needs(&self.rules.terms.options, declared.shots).collect()
    }

    /// The percentage of one man that another sees.
    fn seen(&self, viewer: u16, target: u16) -> f64 {
        aim::glimpse(self.survey(), FigureId(viewer), FigureId(target)).percentage_seen()
    }

    fn man(&self, man: u16) -> &Man {
        self.state.roster.man(FigureId(man))
    }

    fn at(&self, man: u16) -> Point {
        self.survey().at(FigureId(man))
    }

    /// Where a side's flag is, and who has it.
    fn flag(&self, owner: SideId) -> (Point, Option<u16>) {
        let placement = &self.state.table.placement;
        let carrier = placement.prop(flag_of(owner)).unwrap().carrier;
        (placement.prop_at(flag_of(owner)).unwrap(), carrier.map(|man| man.0))
    }

    /// The winners' names, "draw" or "undecided".
    fn result(&self) -> String {
        let Some(outcome) = self.state.roster.outcome else { return "undecided".into() };
        let names: Vec<_> = outcome.winners.iter().map(|side| NAMES[side.index()]).collect();
        if names.is_empty() { "draw".into() } else { names.join(" ") }
    }

    fn clock(&self) -> (u32, &'static str, Phase) {
        let roster = &self.state.roster;
        (roster.turn, NAMES[roster.active().index()], roster.phase)
    }

    /// The sides of the next few turns, in which nobody does anything.
    fn next_turns(&mut self, count: usize) -> String {
        let turn = |_| {
            let side = self.clock().1;
            self.pass();
            side
        };
        (0..count).map(turn).collect::<Vec<_>>().join(" ")
    }

    fn view(&self) -> super::View<'_> {
        self.state.view(&self.rules, self.state.roster.active())
    }

    fn survey(&self) -> Survey<'_> {
        self.state.survey(&self.rules)
    }
}

/// Each firer with his target.
fn declare(pairs: &[(u16, u16)]) -> Action {
    let aim = |&(firer, target): &(u16, u16)| Aim {
        firer: FigureId(firer),
        target: FigureId(target),
        shots: None,
    };
    Action::Declare { aims: pairs.iter().map(aim).collect() }
}

fn lay(sort: usize, at: Xy, degrees: f64) -> Action {
    Action::Lay { sort, at: inches(at), turned: Heading::degrees(degrees) }
}

/// A person chooses an offer and taps some points.
fn tap(offer: &str, points: &[Xy]) -> Answer {
    Answer { points: points.iter().copied().map(inches).collect(), ..Answer::to(offer) }
}

/// A whole game with a log and seeded dice, from a seed with which Green is the first to act.
fn refereed(lines: &str) -> Referee {
    let setup = || crate::games::read("test", &scenario(lines).0).unwrap();
    let mut games = (0..).map(|seed| Referee::start(setup(), seed, Vec::new()));
    games.find(|referee| referee.battle().waiting().has(GREEN)).unwrap()
}

fn send(referee: &mut Referee, answer: &Answer) {
    let side = referee.battle().waiting().first().unwrap();
    let decision = referee.battle().interpret(side, answer).unwrap();
    referee.play(side, &decision).unwrap();
}

#[track_caller]
fn assert_near(at: Point, wanted: Xy, mm: i64) {
    assert!(at.within(Length::mm(mm), inches(wanted)), "{at:?} is not by {wanted:?}");
}
