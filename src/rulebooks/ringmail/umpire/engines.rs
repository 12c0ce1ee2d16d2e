//! The Engine phase: a toy catapult, spells and deeds.

use super::Umpiring;
use super::ground::Asked;
use super::parties::{Party, in_play, parties};
use crate::game::Stage;
use crate::game::umpire::{Ask, Button};
use crate::rulebooks::ringmail::combat::Scatter;
use crate::rulebooks::ringmail::options::Options;
use crate::rulebooks::ringmail::story;
use crate::rulebooks::ringmail::troops::{INCH, Kind};
use crate::rulebooks::ringmail::turn::{Health, Missile, Note, Order, Roster, Struck, Throw};
use crate::scenario::capitalised;
use crate::table::{FigureId, Length, Measure, Point, SideId};

/// False once nobody else acts.
pub fn act(turn: &mut Umpiring) -> bool {
    let (rules, roster, desk) = (turn.ground.rules, &*turn.roster, turn.ground.desk);
    let mut ask = Ask::new(SideId::BOTH[0], "RM-13", "Engines and spells. Who acts?");
    ask.remind("RM-6", "Both sides say their targets first. Whoever is hit still acts.");
    let can_act =
        |figure| !turn.ground.seen.acted.contains(&figure) && !orders(turn, figure).is_empty();
    in_play(rules, roster, can_act)
        .iter()
        .for_each(|party| ask.button(party.button(), Some(party.men[0])));
    let Some(figure) = desk.choose(ask.or(Button::done("Nobody else"), None)) else { return false };

    let side = roster.man(figure).side;
    let mut ask = Ask::new(side, "RM-21", format!("What does {} do?", rules.figure_name(figure)));
    orders(turn, figure).into_iter().for_each(|(button, order)| ask.button(button, order));
    let order = desk.choose(ask);
    turn.ground.seen.acted.push(figure);
    turn.engines(&[vec![(figure, order)], Vec::new()]);
    true
}

/// The shortest throw, and the longest.
fn ranges(options: &Options, missile: Missile) -> (Length, Length) {
    match missile {
        Missile::Stone => (options.engine_least_range, options.engine_range),
        Missile::Fireball | Missile::Lightning => (Length::ZERO, options.spell_range),
    }
}

/// What he has left to do.
fn orders(turn: &Umpiring, figure: FigureId) -> Vec<(Button, Order)> {
    let (rules, roster, terms) = (turn.ground.rules, &*turn.roster, turn.terms);
    let (kind, side) = (terms.kind(figure), roster.man(figure).side);
    let within = |range| format!("Within {}", Measure::In.show(range));
    let throw = |missile: Missile| {
        let button = Button::new(capitalised(missile.noun()))
            .detail(within(ranges(&terms.options, missile).1));
        (button, Order::Throw { missile, at: Point::default() })
    };
    let spell = capitalised(terms.alignments[side.index()].spell());
    let light = (Button::new(spell).detail(within(terms.options.light_range)), Order::Light);
    let mut orders = match kind {
        Kind::Engine => vec![throw(Missile::Stone)],
        Kind::Wizard => vec![throw(Missile::Fireball), throw(Missile::Lightning), light],
        Kind::Knight => {
            let deed = |verb, party: &Party| Button {
                label: format!("{verb} {}", party.name),
                ..party.button()
            };
            let is_undead = |it| roster.has(side.opponent(), it) && terms.figure(it).is_undead();
            let dispels = in_play(rules, roster, is_undead).into_iter().map(|party| {
                let button =
                    deed("Dispel one of", &party).detail(within(terms.options.dispel_range));
                (button, Order::Dispel { target: party.men[0] })
            });
            let fallen = parties(rules, roster, roster.restorable(terms, side)).into_iter();
            let restores = fallen.map(|party| {
                (deed("Restore one of", &party), Order::Restore { fallen: party.men[0] })
            });
            [light].into_iter().chain(dispels).chain(restores).collect()
        }
        _ => Vec::new(),
    };
    orders.retain(|(_, order)| {
        !order.power(kind).is_some_and(|power| roster.man(figure).has_spent(power))
    });
    orders
}

#[derive(PartialEq)]
enum Flight {
    Landed,
    Misfired,
    NoToy,
}

/// RM-13
pub fn throw(
    ground: &Asked,
    roster: &Roster,
    firer: FigureId,
    missile: Missile,
    stage: &mut Stage<Note>,
) -> Struck {
    let (rules, side, options) =
        (ground.rules, roster.man(firer).side, &ground.rules.terms.options);
    let mut scatter = None;
    loop {
        let (shortest, longest) = ranges(options, missile);
        let text = match scatter {
            None => {
                format!("Shoot the {} with your toy catapult. What does it hit?", missile.noun())
            }
            Some((range, scatter)) => {
                format!("{} What does it hit?", lands(ground, range, scatter))
            }
        };
        let mut ask = Ask::new(side, missile.rule(), text);
        let targets =
            in_play(rules, roster, |it| it != firer && roster.man(it).state == Health::Standing);
        let (friends, enemies): (Vec<_>, Vec<_>) =
            targets.into_iter().partition(|party| party.side == side);
        let targets =
            enemies.into_iter().chain(friends.into_iter().filter(|party| party.kind.is_troop()));
        let row = |party: Party| {
            (ask.count(party.label(), Some(party.men[0].into()), 0..=party.men.len(), 0), party)
        };
        let rows: Vec<_> = targets.map(row).collect();
        let walls: Vec<_> = ground.weak_spots().iter().map(|wall| wall.piece).collect();
        let names = ["No wall".into()]
            .into_iter()
            .chain(walls.iter().map(|&it| capitalised(&rules.wall_name(it))));
        let wall = (!walls.is_empty()).then(|| {
            ask.remind("RM-19", "Anyone on a wall that comes down is hit too.");
            ask.pick("It knocks down", None, names, 0)
        });
        if scatter.is_none() {
            let [shortest, longest] = [shortest, longest].map(|range| Measure::In.show(range));
            ask.remind(
                "RM-13",
                format!(
                    "It shoots from {shortest} to {longest}, and not while an enemy touches it."
                ),
            );
            ask.button(Button::new("A misfire").detail("Take it again"), Flight::Misfired);
            ask.button(
                Button::new("We have no catapult").detail("Roll dice for it"),
                Flight::NoToy,
            );
        }
        let said = ground.desk.ask(ask.or(Button::done("That is all it hit"), Flight::Landed));
        match said.choice {
            Flight::Misfired => stage.note(|| Note::Misfired { firer }),
            Flight::NoToy => {
                let [least, most] =
                    [shortest, longest].map(|range| Measure::In.count(range) as usize);
                let mut ask =
                    Ask::new(side, "RM-13", "Mark the spot that you aim at. How far is it?");
                let inches = ask.count(
                    "Inches",
                    None,
                    least.min(most)..=most,
                    least.min(most).midpoint(most),
                );
                let range = INCH * ground.desk.ask(ask.or(Button::done("Roll"), ()))[inches] as i64;
                scatter = Some((range, Scatter::roll(stage.dice_for(|| Throw::Scatter(side)))));
            }
            Flight::Landed => {
                stage.note(|| Note::Catapulted { firer, missile, scatter });
                let hit = rows.iter().flat_map(|(row, party)| &party.men[..said[*row]]);
                let breach = wall.and_then(|row| walls.get(said[row].checked_sub(1)?)).copied();
                return Struck { figures: hit.copied().collect(), breach };
            }
        }
    }
}

fn lands(ground: &Asked, range: Length, scatter: Scatter) -> String {
    let options = &ground.rules.terms.options;
    let [long, wide] = story::off_target(options, range, scatter);
    let track = Measure::In.show(options.ball_track);
    format!("It flies {long} and {wide}, and rolls along a {track} track centred there.")
}

/// RM-22
pub fn near_light(ground: &Asked, roster: &Roster, caster: FigureId) -> Vec<FigureId> {
    let (rules, terms, side) = (ground.rules, &ground.rules.terms, roster.man(caster).side);
    let dreads = |it| {
        roster.has(side.opponent(), it) && terms.figure(it).dreads(terms.alignments[side.index()])
    };
    let range = Measure::In.show(terms.options.light_range);
    let mut ask = Ask::new(side, "RM-22", format!("How many of these are within {range} of him?"));
    let row = |party: Party| {
        (ask.count(party.label(), Some(party.men[0].into()), 0..=party.men.len(), 0), party)
    };
    let rows: Vec<_> = in_play(rules, roster, dreads).into_iter().map(row).collect();
    if rows.is_empty() {
        return Vec::new();
    }
    let said = ground.desk.ask(ask.or(Button::done("Cast it"), ()));
    rows.iter().flat_map(|(row, party)| &party.men[..said[*row]]).copied().collect()
}
