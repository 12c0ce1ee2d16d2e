//! The game on a real table: the facts that the turn needs, asked of people.

mod calls;
mod computer;
mod declaring;
mod roster;

pub use calls::call;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::games::army_guy::ArmyGuy;
use crate::games::army_guy::rules::objective::{Objective, flag_of};
use crate::games::army_guy::rules::troops::BOARDING_REACH;
use crate::games::army_guy::rules::turn::{Declared, Moved, Note, Phase, Roster, TableFacts, Turn};
use crate::rules::umpire::{Ask, Button, Entries, Umpire};
use crate::rules::{Event, Facts, MayWait, News};
use crate::scenario::Word;
use crate::table::{FigureId, Length, Measure, Pose, SideId, Stand, UnitId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seen {
    /// Each man's shot in his side's last turn, and whether his target was lying down.
    last_shots: Vec<(Declared, bool)>,
    /// The computer's units that have moved in this turn.
    marched: Vec<UnitId>,
}

type Asked<'a> = crate::rules::umpire::Asked<'a, ArmyGuy>;
type Umpiring<'a, 'chance, 'asked> = Turn<'a, 'chance, Asked<'asked>>;

impl TableFacts for Asked<'_> {
    fn has_shot(&self, _: &Roster, _: FigureId) -> bool {
        true
    }
}

impl Umpire for ArmyGuy {
    type Seen = Option<Seen>;

    const MEASURE: Option<Measure> = Some(Measure::In);

    fn step(turn: &mut Turn<Asked>) -> MayWait {
        // The umpire may have taken away a side's last man.
        if turn.end_if_one_team_is_left() {
            return Ok(());
        }
        match turn.roster.phase {
            Phase::Terrain | Phase::Sides | Phase::Deploy => set_up(turn),
            _ if !turn.roster.is_present(turn.roster.active()) => turn.end_turn(),
            Phase::Move if turn.facts.is_computer(turn.roster.active()) => computer::march(turn),
            Phase::Move => march(turn),
            Phase::Declare => declaring::declare(turn),
            Phase::Roll => turn.roll(),
        }
    }

    fn give_up(turn: &mut Turn<Asked>, side: SideId) {
        turn.drop_out(side);
    }

    fn entries(&self, roster: &mut Roster, _: &mut Option<Seen>, entries: &mut Entries) {
        roster::entries(self, roster, entries);
    }

    /// It is judged only when someone has said that he has brought a flag home.
    fn is_home(_: &Asked, roster: &Roster, man: FigureId) -> MayWait<bool> {
        Ok(roster.man(man).side == roster.active())
    }

    fn stand(roster: &Roster, man: FigureId, plain: Stand) -> Stand {
        let man = roster.man(man);
        let pose = if man.is_prone && !man.is_removed() { Pose::Prone } else { plain.pose };
        Stand { pose, markers: man.hits, ..plain }
    }

    fn reminders(&self, roster: &Roster, _: &Option<Seen>) -> Vec<(UnitId, String)> {
        roster::reminders(self, roster)
    }

    /// How far a man moved is asked only when he fires, and then it is in his sum.
    fn retell(&self, note: &Note) -> Option<Event> {
        match *note {
            Note::Moved { .. } => Some(Event::default()),
            Note::Stayed { side, .. } => Some(self.side_says("AG-5", side, "has finished moving.")),
            _ => None,
        }
    }
}

/// AG-2 and AG-3. The sides are taken to sit clockwise, in the scenario's order.
fn set_up(turn: &mut Umpiring) -> MayWait {
    let rules = turn.facts.rules;
    turn.context.announce(News::Opened);
    let mut rotation: Vec<_> = turn.roster.sides().collect();
    let name = |side| rules.side_subject(side);
    let (rule, text) = if turn.terms.options.chance_encounter {
        rotation.reverse();
        let [raider, camper] = [rotation[0], rotation[1]].map(name);
        let edge = rules.layout.sides[rotation[0].index()].edge.word();
        let entry = match turn.facts.is_computer(rotation[0]) {
            true => raider.says(format!("comes on at the {edge} edge")),
            false => raider.does("picks an edge, and comes on there"),
        };
        ("AG-3", format!("{} Then {entry}.", camper.does("sets out in the middle.")))
    } else {
        let highest_first = turn.roll_for_sides()?;
        rotation.rotate_left(highest_first[0].index());
        let [first, picker] = [0, highest_first.len() - 1].map(|place| name(highest_first[place]));
        let swap = match rules.layout.has_computer() {
            true => String::new(),
            false => format!("{picker} may swap to any other edge. "),
        };
        ("AG-2", swap + &first.does("sets out first."))
    };
    turn.facts.pause(turn.roster);
    let mut ask = Ask::all(rule, "Put down the terrain, and set out your men.");
    if turn.terms.options.chance_encounter {
        ask.remind(rule, &text);
    }
    ask.remind("AG-1", "Each man has a letter. Put it on his base, or keep the men in order.");
    ask.remind("AG-5", "In your turn you move your men, say whom each shoots at, and then roll.");
    let by_the_book = if turn.terms.options.chance_encounter { "" } else { &text };
    turn.facts.set_out(ask.or(Button::done("We are ready"), ()), rule, by_the_book)?;
    turn.roster.rotation = rotation;
    turn.begin_round()
}

/// More would push the rest of the question off a phone.
const MOST_FIRERS_OFFERED: usize = 6;

#[derive(Clone, Copy)]
enum Report {
    Moved,
    TookFlag(SideId),
    Home(FigureId),
    /// All have moved, and he is the first to shoot.
    Fires(FigureId),
}

fn march(turn: &mut Umpiring) -> MayWait {
    let (rules, roster, side) = (turn.facts.rules, &*turn.roster, turn.roster.active());
    let options = &turn.terms.options;
    let [crawl, walk, run, climb] =
        [options.crawl, options.walk, options.run, options.climb].map(|it| rules.shown(it));
    let mut ask =
        Ask::new(side, "AG-5", format!("{}: move any of your men.", rules.side_name(side)));
    ask.remind(
        "AG-7",
        format!("Crawl {crawl}, walk {walk} or run {run}. Climb anything up to {climb} high."),
    );
    let ruler = rules.layout.told_in();
    let finely = |length| ruler.show_finely(ruler.nearest_mark(Measure::In, length));
    if let Some(ground) = super::story::open_ground(options, finely) {
        ask.remind("AG-7", ground);
    }
    let kinds: BTreeSet<_> = roster.men_on(side).map(|man| roster.man(man).kind).collect();
    for kind in
        kinds.into_iter().filter(|kind| kind.moves(options).run != options.run || kind.seats() > 0)
    {
        let (name, run) = (&rules.troops[kind].label, rules.shown(kind.moves(options).run));
        let reach = rules.shown(BOARDING_REACH);
        match kind.seats() {
            0 => ask.remind("TOY-1", format!("{name}: up to {run}.")),
            seats => ask.remind(
                "TOY-8",
                format!("{name}: up to {run}, taking {seats} along from within {reach} of it."),
            ),
        }
    }
    for unit in roster.units_of(side).filter(|&unit| roster.is_held(unit)) {
        ask.warn("GOAL-7", format!("{} may not move yet.", rules.unit_name(unit)));
    }
    ask.remind("AG-12", "The further a man goes, the worse he shoots. Remember how far each went.");
    let empty_handed: Vec<_> =
        roster.men_on(side).filter(|&man| roster.man(man).carries.is_none()).collect();
    let is_loose =
        |owner| roster.can_win_flag(side, owner) && roster.carrier(flag_of(owner)).is_none();
    if turn.terms.objective == Objective::Flag && !empty_handed.is_empty() {
        for owner in roster.sides().filter(|&owner| is_loose(owner)) {
            let label = format!("A man reaches {} flag…", rules.whose(owner));
            ask.button(Button::new(label), Report::TookFlag(owner));
        }
    }
    for man in roster.men_on(side).filter(|&man| roster.man(man).carries.is_some()) {
        let label = format!("{} brings the flag home", rules.name(man));
        ask.button(Button::new(label).figure(man), Report::Home(man));
    }
    let may_fire = roster.turn > options.quiet_rounds.into();
    if may_fire
        && turn.facts.interview.has_shortcuts()
        && roster.men_on(side).count() <= MOST_FIRERS_OFFERED
    {
        for man in roster.men_on(side).filter(|&it| roster.man(it).kind.shots(options) > 0) {
            let button = Button::new(format!("Then {} shoots…", rules.name(man))).figure(man);
            ask.button(button, Report::Fires(man));
        }
    }
    match turn.facts.interview.ask(ask.or(Button::done("We have moved"), Report::Moved))?.choice {
        Report::TookFlag(owner) => {
            let mut ask = Ask::new(side, "AG-4", "Who takes it?");
            empty_handed
                .into_iter()
                .for_each(|man| ask.button(roster::button(rules, roster, man), man));
            let man = turn.facts.interview.choose(ask)?;
            turn.arrive(&[report(man, Some(owner), false)])
        }
        Report::Home(man) => turn.arrive(&[report(man, None, true)]),
        Report::Moved => finish_moving(turn),
        Report::Fires(man) => {
            finish_moving(turn)?;
            let is_declaring = turn.roster.phase == Phase::Declare && turn.roster.outcome.is_none();
            if is_declaring && turn.roster.active() == side {
                declaring::aim(turn, man)
            } else {
                Ok(())
            }
        }
    }
}

/// AG-4. How far he came is asked only if he fires.
fn report(man: FigureId, at_flag: Option<SideId>, is_home: bool) -> Moved {
    Moved { man, distance: Length::ZERO, crawled: false, rode: None, at_flag, is_home }
}

/// AG-8: whoever is still lying down will be seen to be, when he is shot at.
fn finish_moving(turn: &mut Umpiring) -> MayWait {
    let side = turn.roster.active();
    turn.roster.men.iter_mut().filter(|man| man.side == side).for_each(|man| man.is_prone = false);
    turn.facts.someone_has_moved();
    turn.finish_moving()
}
