//! The Target phase: who fires at whom, and what they can see.

use super::Umpiring;
use crate::games::toy_soldiers::rules::combat::{Cover, Shelter};
use crate::games::toy_soldiers::rules::troops::{INSPIRING_REACH, Shell};
use crate::games::toy_soldiers::rules::turn::{Bomb, Counter, Men};
use crate::games::toy_soldiers::words::reference::what_blocks_sight;
use crate::games::toy_soldiers::words::story;
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Picture, RowId, Said, Umpire};
use crate::scenario::{Word, listed};
use crate::table::{FigureId, SideId, TerrainKind, UnitId};

const SHELTERS: [(Shelter, TerrainKind, &str); 4] = [
    (Shelter::Forest, TerrainKind::Forest, "Forest"),
    (Shelter::Fence, TerrainKind::Fence, "Fence"),
    (Shelter::Ditch, TerrainKind::Ditch, "Ditch"),
    (Shelter::Wall, TerrainKind::Wall, "Wall"),
];

/// The answer to either of the first two questions.
enum Tapped<T> {
    New(T),
    Again(UnitId, Counter),
}

pub fn aim(turn: &mut Umpiring, side: SideId) -> MayWait {
    let (squad, counter) = choose_shot(turn, side)?;
    turn.facts.seen.last_shots.retain(|shot| shot.0 != squad);
    turn.facts.seen.last_shots.extend(counter.clone().map(|counter| (squad, counter)));
    put_down(turn, squad, counter)
}

pub fn put_down(turn: &mut Umpiring, squad: UnitId, counter: Option<Counter>) -> MayWait {
    if let Some(Counter { target, cover, .. }) = counter {
        let is_in_forest = cover.shelters().any(|it| it == Shelter::Forest);
        turn.facts.seen.in_forests.retain(|&it| it != target);
        turn.facts.seen.in_forests.extend(is_in_forest.then_some(target));
    }
    turn.aim(squad, counter)
}

/// A squad's last shot, with those who have fallen since left out. A bomb, or a leader's cheer, must be looked at afresh.
fn offer_again<T>(turn: &Umpiring, ask: &mut Ask<Tapped<T>>, squad: UnitId) -> Option<()> {
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let mut counter = turn.facts.seen.last_shots.iter().find(|shot| shot.0 == squad)?.1.clone();
    for men in [&mut counter.firers, &mut counter.exposed] {
        men.retain(|man| !roster.man(*man).is_removed());
        men.first()?;
    }
    roster
        .may_fire_at(squad, counter.target)
        .ok()
        .filter(|()| counter.bombs.is_empty() && !counter.is_inspired)?;
    let cover = match listed(counter.cover.shelters().map(Word::word)) {
        none if none.is_empty() => "no cover".into(),
        some => some,
    };
    let (name, target) = (&rules.layout.units[squad.index()].name, rules.unit_name(counter.target));
    ask.button(Button::again(name, format!("At {target}: {cover}")), Tapped::Again(squad, counter));
    Some(())
}

fn choose_shot(turn: &Umpiring, side: SideId) -> MayWait<(UnitId, Option<Counter>)> {
    let (rules, interview, roster) = (turn.facts.rules, turn.facts.interview, &*turn.roster);
    let mut ask =
        Ask::new(side, "TS-13", format!("{}: which squad aims next?", rules.side_name(side)));
    roster
        .to_act(side)
        .for_each(|it| ask.button(turn.facts.squad_button(roster, it), Tapped::New(it)));
    let is_last = ask.is_foregone();
    for squad in roster.to_act(side).filter(|_| !is_last) {
        offer_again(turn, &mut ask, squad);
    }
    let squad = match interview.choose(ask)? {
        Tapped::New(squad) => squad,
        Tapped::Again(squad, counter) => return Ok((squad, Some(counter))),
    };

    let mut ask = Ask::new(
        side,
        "TS-13",
        format!("Whom {} {} aim at?", rules.agreeing(squad, "does"), rules.unit_name(squad)),
    );
    ask.remind(
        "TS-13",
        "Put its counter on a squad that it can see, or anywhere that squad ran this turn.",
    );
    ask.remind("TS-9", what_blocks_sight(&rules.terms.options));
    let (open, barred): (Vec<_>, Vec<_>) =
        roster.units_against(side).partition(|&it| roster.may_fire_at(squad, it).is_ok());
    open.into_iter()
        .for_each(|it| ask.button(turn.facts.squad_button(roster, it), Tapped::New(Some(it))));
    if !barred.is_empty() {
        let names = listed(barred.into_iter().map(|enemy| rules.unit_name(enemy)));
        ask.warn("TS-18", format!("A fight keeps it from firing at {names}."));
    }
    ask.button(Button::new("Nobody").detail("It holds its fire"), Tapped::New(None));
    if is_last {
        offer_again(turn, &mut ask, squad);
    }
    Ok(match interview.choose(ask)? {
        Tapped::New(target) => {
            (squad, target.map(|it| counter(turn, squad, it, true)).transpose()?)
        }
        Tapped::Again(squad, counter) => (squad, Some(counter)),
    })
}

/// Unless the target `is_seen`, it begins with only those who lob firing.
pub fn counter(turn: &Umpiring, squad: UnitId, target: UnitId, is_seen: bool) -> MayWait<Counter> {
    let (rules, roster, side) = (turn.facts.rules, &*turn.roster, turn.roster.side_of(squad));
    let theirs = rules.unit_name(target);
    let text = match turn.facts.is_computer(side) {
        true => {
            format!("{} at {theirs}. What cover do they have?", rules.unit_that(squad, "fires"))
        }
        false => format!("What cover {} {theirs} have?", rules.agreeing(target, "does")),
    };
    let mut ask = Ask::new(side, "TS-12", text);
    ask.remind(
        "TS-12",
        "Tap each that shelters half of the men in sight. Hedges count as fences, and buildings as walls.",
    );
    // Other cover depends on where the shot comes from.
    let usual = turn.facts.seen.in_forests.contains(&target).then_some(Shelter::Forest);
    let shelters = shelter_rows(turn, &mut ask, usual.into_iter().collect());

    let men: Men = roster.men_of(squad).collect();
    let theirs: Men = roster.men_of(target).collect();
    let kind_of = |man| roster.man(man).kind;
    let show = |length| rules.shown(length);
    let within = |range: Option<_>| {
        range.map(|range| format!(", up to {}", show(range))).unwrap_or_default()
    };
    let mut parties = Vec::new();
    for alike in men.chunk_by(|&a, &b| roster.man(a).kind == roster.man(b).kind) {
        let (kind, all) = (roster.man(alike[0]).kind, alike.len());
        let has_gun = kind.has_gun() && theirs.iter().any(|&man| kind.gun_pierces(&kind_of(man)));
        let bomb =
            kind.bomb().filter(|_| theirs.iter().any(|&man| kind.bomb_pierces(&kind_of(man))));
        let name = &rules.troops[kind].label;
        if kind.has_gun() && !has_gun || kind.bomb().is_some() && bomb.is_none() {
            ask.warn("TOY-3", format!("{name}: cannot get through their armour."));
        }
        let mut row = |deed: &str, usual| {
            let label = format!("{name}: {deed}");
            ask.count(label, Some(alike[0].into()), 0..=all, usual)
        };
        let firing = has_gun.then(|| {
            row(&format!("can fire{}", within(kind.gun_range())), if is_seen { all } else { 0 })
        });
        let range = within(kind.bomb_range(&rules.terms.options));
        let throwing = bomb.map(|shell| match shell {
            Shell::MortarRound => row(&format!("fires a round{range}"), all),
            Shell::Blast => row(&format!("fires{range}"), all),
            Shell::Grenade => row(&format!("throws instead{range}"), if has_gun { 0 } else { all }),
        });
        parties.push((alike, firing, throwing));
    }
    let inspired = turn.facts.inspiration(&mut ask, roster, &men, show(INSPIRING_REACH));
    let seen =
        ask.count("Enemies in sight", Some(theirs[0].into()), 1..=theirs.len(), theirs.len());
    let said = turn.facts.interview.ask(ask.or(Button::done("Aim"), ()))?;

    let (cover, mut firers, mut bombs) = (cover(&said, shelters), Men::new(), Vec::new());
    for (alike, firing, throwing) in parties {
        let [firing, throwing] = [firing, throwing].map(|row| row.map_or(0, |row| said[row]));
        let (throwers, others) = alike.split_at(throwing);
        firers.extend(others.iter().copied().take(firing));
        for &thrower in throwers {
            bombs.push(bomb(turn, thrower, target, cover)?);
        }
    }
    let exposed = turn.facts.which(roster, &theirs, said[seen], ("TS-16", "Who is in sight?"))?;
    Ok(Counter { target, firers, exposed, cover, bombs, is_inspired: said.is_on(inspired) })
}

/// TS-24: men with different cover are entered a group at a time.
fn bomb(turn: &Umpiring, thrower: FigureId, target: UnitId, usual: Cover) -> MayWait<Bomb> {
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let (what, rule) = story::bomb_name(roster.man(thrower).kind);
    let width = rules.shown(roster.man(thrower).kind.blast_width(&rules.terms.options));
    let mut under: Vec<(FigureId, Cover)> = Vec::new();
    loop {
        let who = if under.is_empty() { "Who" } else { "Who else" };
        let text = format!("Hold the {width} disc where the {what} is aimed. {who} is under it?");
        let mut ask = Ask::new(roster.man(thrower).side, rule, text);
        let shelters = shelter_rows(turn, &mut ask, usual);
        let row = |squad| {
            let men: Men =
                roster.men_of(squad).filter(|man| under.iter().all(|(it, _)| it != man)).collect();
            let (name, man) = (rules.unit_name(squad), *men.first()?);
            let row = if squad == target && under.is_empty() {
                ask.count(name, Some(man.into()), 1..=men.len(), 1)
            } else {
                ask.heads(name, &men)
            };
            Some((men, row))
        };
        let side = roster.man(thrower).side;
        let friends = roster.units_of(side).filter(|_| rules.terms.options.friendly_blast);
        let others = roster.units_against(side).filter(|&it| it != target).chain(friends);
        let rows: Vec<_> = [target].into_iter().chain(others).filter_map(row).collect();
        ask.button(Button::new("And more, with other cover…"), true);
        let said = turn.facts.interview.ask(ask.or(Button::done("That is everyone"), false))?;
        for (men, row) in rows {
            let men =
                turn.facts.which(roster, &men, said[row], (rule, "Who is under the disc?"))?;
            under.extend(men.into_iter().map(|man| (man, cover(&said, shelters))));
        }
        if !said.choice {
            return Ok(Bomb { thrower, under });
        }
    }
}

fn shelter_rows<T>(turn: &Umpiring, ask: &mut Ask<T>, usual: Cover) -> [RowId; 4] {
    SHELTERS.map(|(shelter, kind, name)| {
        let label = format!("{name} +{}", shelter.adds(&turn.terms.options));
        ask.switch(label, Some(Picture::Shelter { kind }), usual.shelters().any(|it| it == shelter))
    })
}

fn cover<T>(said: &Said<T>, rows: [RowId; 4]) -> Cover {
    SHELTERS.iter().zip(rows).filter(|&(_, row)| said.is_on(row)).map(|(it, _)| it.0).collect()
}
