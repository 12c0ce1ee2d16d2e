//! RM-13: a shot with a toy catapult, or with dice in its place.

use super::Asked;
use super::parties::{Party, in_play};
use crate::games::ringmail::rules::combat::Scatter;
use crate::games::ringmail::rules::turn::{Health, Missile, Note, Roster, Struck, Throw};
use crate::games::ringmail::words::story;
use crate::rules::umpire::{Ask, Button, Umpire};
use crate::rules::{MayWait, StepContext};
use crate::scenario::capitalised;
use crate::table::{FigureId, Length, Measure, SideId};

enum Flight {
    Hit,
    Missed,
    Misfired,
    NoToy,
}

pub fn throw(
    facts: &mut Asked,
    roster: &Roster,
    firer: FigureId,
    missile: Missile,
    context: &mut StepContext<Note>,
) -> MayWait<Struck> {
    let (side, reach) = (
        roster.man(firer).side,
        roster.man(firer).kind.throws(&facts.rules.terms.options, missile),
    );
    loop {
        if facts.seen.has_no_catapult {
            let Some(range) = range(facts, side, missile, reach)? else {
                facts.seen.has_no_catapult = false;
                continue;
            };
            let scatter = Scatter::roll(context.dice_for(|| Throw::Scatter(side)))?;
            context.note(|| Note::Catapulted { firer, missile, scatter: Some((range, scatter)) });
            let mut ask = Ask::new(side, missile.rule(), "What does the ball hit?");
            ask.remind("RM-13", lands(facts, range, scatter));
            return struck(facts, roster, firer, ask);
        }
        let said =
            facts.seen.has_hit.take().map(|it| if it { Flight::Hit } else { Flight::Missed });
        match said.map_or_else(|| flight(facts, side, missile, reach), Ok)? {
            Flight::NoToy => facts.seen.has_no_catapult = true,
            Flight::Misfired => context.note(|| Note::Misfired { firer }),
            Flight::Missed => {
                context.note(|| Note::Catapulted { firer, missile, scatter: None });
                return Ok(Struck::default());
            }
            Flight::Hit => {
                context.note(|| Note::Catapulted { firer, missile, scatter: None });
                let ask = Ask::new(side, missile.rule(), "Tap each figure that it hit.");
                return struck(facts, roster, firer, ask);
            }
        }
    }
}

fn flight(
    facts: &Asked,
    side: SideId,
    missile: Missile,
    (shortest, longest): (Length, Length),
) -> MayWait<Flight> {
    let text = format!("Shoot the {} with your toy catapult.", missile.noun());
    let mut ask = Ask::new(side, missile.rule(), text);
    let [least, most] = [shortest, longest].map(|range| facts.rules.shown(range));
    let reach = match missile {
        Missile::Stone => format!("It reaches from {least} to {most}"),
        _ => format!("It reaches any spot within {most} that he can see"),
    };
    ask.remind(missile.rule(), format!("{reach}, but not while an enemy touches the firer."));
    ask.button(Button::new("A misfire").detail("Take it again"), Flight::Misfired);
    ask.button(Button::new("We have no catapult").detail("Use dice from now on"), Flight::NoToy);
    ask.button(Button::done("It misses"), Flight::Missed);
    Ok(facts.interview.ask(ask.or(Button::done("It hits…"), Flight::Hit))?.choice)
}

/// There is none if they would use a toy after all.
fn range(
    facts: &Asked,
    side: SideId,
    missile: Missile,
    (shortest, longest): (Length, Length),
) -> MayWait<Option<Length>> {
    let ruler = facts.rules.ruler();
    let [least, most] = [shortest.min(longest), longest]
        .map(|it| ruler.count(ruler.nearest_mark(Measure::In, it)) as usize);
    let text = format!("Mark the spot that the {} is aimed at. How far is it?", missile.noun());
    let mut ask = Ask::new(side, "RM-13", text);
    let count = ask.count(
        if ruler == Measure::In { "Inches" } else { "Centimetres" },
        None,
        least..=most,
        least.midpoint(most),
    );
    ask.button(Button::new("Use a toy catapult"), false);
    let said = facts.interview.ask(ask.or(Button::done("Roll"), true))?;
    Ok(said.choice.then(|| (ruler.one() * said[count] as i64).min(longest)))
}

fn lands(facts: &Asked, range: Length, scatter: Scatter) -> String {
    let (options, [long, wide]) =
        (&facts.rules.terms.options, story::off_target(facts.rules, range, scatter));
    let track = facts.rules.shown(options.ball_track);
    format!("It flies {long} and {wide}, and rolls along a {track} track centred there.")
}

fn struck(facts: &Asked, roster: &Roster, firer: FigureId, mut ask: Ask<()>) -> MayWait<Struck> {
    let (rules, side) = (facts.rules, roster.man(firer).side);
    let targets =
        in_play(rules, roster, |it| it != firer && roster.man(it).health() == Health::Fit);
    let (friends, enemies): (Vec<_>, Vec<_>) =
        targets.into_iter().partition(|party| !roster.are_enemies(party.side, side));
    if let Some(width) = roster.man(firer).kind.blast() {
        ask.remind(
            "TOY-4",
            format!(
                "It hits everyone in a strip {} wide along its track.",
                facts.rules.shown(width)
            ),
        );
    }
    let walls: Vec<_> = facts.weak_spots().iter().map(|wall| wall.piece).collect();
    let wall = (!walls.is_empty()).then(|| {
        ask.remind("RM-19", "Anyone on a wall that comes down is hit too.");
        let names = walls.iter().map(|&it| capitalised(&rules.wall_name(it)));
        ask.pick("It knocks down", None, ["No wall".into()].into_iter().chain(names), 0)
    });
    let friends = friends.into_iter().filter(|party| party.kind.is_troop());
    let row = |party: Party| (ask.heads(party.label(), &party.men), party);
    let rows: Vec<_> = enemies.into_iter().chain(friends).map(row).collect();
    let said = facts.interview.ask(ask.or(Button::done("That is all"), ()))?;
    let hit = rows.iter().flat_map(|(row, party)| &party.men[..said[*row]]);
    let breach = wall.and_then(|row| walls.get(said[row].checked_sub(1)?)).copied();
    Ok(Struck { figures: hit.copied().collect(), breach })
}
