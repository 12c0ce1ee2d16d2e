//! Archery and melee in words. All the bouts of one sort are told together.

use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::combat::{Bout, Check, Clash, Effect, Match, Shot};
use crate::games::ringmail::rules::options::Options;
use crate::games::ringmail::rules::troops::Kind;
use crate::rules::{DiceRow, Die, Event, Mark, Scene, Tone};
use crate::scenario::{capitalised, counted, listed, whose};
use crate::table::{FigureId, SideId};

type Bouts = [([FigureId; 2], Bout)];

/// "Cavalry against infantry: the cavalryman wins"
pub fn clash_rule(options: &Options, clash: Clash) -> String {
    let [a, b] = clash.kinds.map(|kind| kind.nouns(options));
    let how = match clash.flanking {
        [true, _] => " on the flank or rear of",
        [_, true] => ", with flank or rear to",
        _ => " against",
    };
    format!("{}{how} {}: {}", capitalised(a[0]), b[0], clash_result(options, clash))
}

pub fn clash_result(options: &Options, clash: Clash) -> String {
    let [a, b] = clash.kinds.map(|kind| kind.nouns(options)[0]);
    match clash.result(options) {
        Match::Wins => format!("the {a} wins"),
        Match::Check if clash.edge() == 0 => check_rule(options),
        Match::Check => {
            let stronger = if clash.edge() > 0 { a } else { b };
            format!("{}. The {stronger} adds {}", check_rule(options), clash.edge().abs())
        }
        Match::Loses => format!("the {b} wins"),
    }
}

pub fn shot_rule(options: &Options, shot: Shot) -> String {
    let result = match shot.effect(options) {
        Effect::Nothing => "no effect".into(),
        Effect::Check => check_rule(options),
        Effect::Removed if shot.target.lives() > 1 => "loses a life, with no roll".into(),
        Effect::Removed => "removed, with no roll".into(),
    };
    let from = if shot.flanking { "flank, the rear or a wall" } else { "front" };
    format!("{} shot from the {from}: {result}", capitalised(shot.target.nouns(options)[0]))
}

pub fn check_rule(options: &Options) -> String {
    format!("each rolls {}, and the higher wins", counted(options.check_dice.into(), "die", "dice"))
}

/// A row of dice for each side of some checks.
pub fn dice<'a>(
    rules: &Ringmail,
    sides: [SideId; 2],
    checks: impl Iterator<Item = &'a Check> + Clone,
) -> Vec<DiceRow> {
    let row = |(index, side): (usize, SideId)| {
        let dice = |check: &'a Check| {
            check.faces()[index].iter().map(move |&face| Die { face, scored: check.won()[index] })
        };
        // TOY-11. Checks that are told together are between the same two kinds.
        let label = match checks.clone().next().map(|check| check.added()[index]) {
            Some(added @ 1..) => format!("{}, adding {added}", rules.side_name(side)),
            _ => rules.side_name(side).into(),
        };
        DiceRow {
            side,
            label,
            dice: checks.clone().flat_map(dice).collect(),
            per_roll: rules.terms.options.check_dice,
        }
    };
    sides.into_iter().enumerate().map(row).filter(|row| !row.dice.is_empty()).collect()
}

/// Bouts of one sort are all between the same two sides.
fn sides_of(rules: &Ringmail, bouts: &Bouts) -> [SideId; 2] {
    bouts.first().map_or(SideId::BOTH, |(pair, _)| pair.map(|it| rules.muster.man(it).side))
}

/// How many different figures have one part in some bouts.
fn distinct<'a>(bouts: impl Iterator<Item = &'a ([FigureId; 2], Bout)>, part: usize) -> usize {
    bouts.map(|(pair, _)| pair[part]).collect::<std::collections::BTreeSet<_>>().len()
}

/// "Lion's archer" or "3 of Lion's archers", and whether that is one.
fn party(rules: &Ringmail, side: SideId, kind: Kind, count: usize) -> String {
    let (side, [one, many]) = (rules.side_name(side), kind.nouns(&rules.terms.options));
    if count == 1 {
        format!("{} {one}", whose(side))
    } else {
        format!("{count} of {} {many}", whose(side))
    }
}

fn verb(count: usize, stem: &str) -> String {
    format!("{stem}{}", if count == 1 { "s" } else { "" })
}

/// The event for some bouts, given who met whom, with who fell.
fn told(
    rules: &Ringmail,
    rule: &str,
    meeting: String,
    bouts: &Bouts,
    fallen: &[FigureId],
) -> Event {
    let sides = sides_of(rules, bouts);
    let loss = |(part, side): (usize, SideId)| {
        let beaten = bouts.iter().filter(|(_, bout)| bout.removed[part]);
        let beaten = beaten.filter(|(pair, _)| !fallen.contains(&pair[part]));
        let deed = match rules.terms.kind(beaten.clone().next()?.0[part]).lives() {
            2.. => format!("takes {}", counted(beaten.count(), "hit", "hits")),
            _ => format!("loses {}", distinct(beaten, part)),
        };
        Some(rules.side_subject(side).says(deed))
    };
    let losses = listed(sides.into_iter().enumerate().filter_map(loss));
    let is_bloodless = bouts.iter().all(|(pair, bout)| {
        bout.removed == [false; 2] && !pair.iter().any(|it| fallen.contains(it))
    });
    let nobody = if is_bloodless { "Nobody falls" } else { "Nobody else falls" };
    let rings = bouts.iter().flat_map(|(pair, bout)| {
        let tone = |fell| if fell { Tone::Bad } else { Tone::Warning };
        pair.iter()
            .zip(bout.removed)
            .map(move |(&figure, fell)| Mark::Ring { figure, tone: tone(fell) })
    });
    Event {
        dice: dice(rules, sides, bouts.iter().filter_map(|(_, bout)| bout.check.as_ref())),
        marks: rings.collect(),
        ..Event::says(
            rule,
            format!("{meeting}. {}.", if losses.is_empty() { nobody } else { &losses }),
        )
    }
}

pub fn melee(rules: &Ringmail, clash: Clash, bouts: &Bouts, fallen: &[FigureId]) -> Event {
    let (result, counts) =
        (clash.result(&rules.terms.options), [0, 1].map(|part| distinct(bouts.iter(), part)));
    let lead = usize::from(clash.flanking[1] && result != Match::Wins || result == Match::Loses);
    let [ours, theirs] = [lead, 1 - lead]
        .map(|part| party(rules, sides_of(rules, bouts)[part], clash.kinds[part], counts[part]));
    let is_plain = result == Clash { flanking: [false; 2], ..clash }.result(&rules.terms.options);
    let deed = verb(counts[lead], if result == Match::Check { "fight" } else { "beat" });
    let (rule, how) = if is_plain { ("RM-9", "") } else { ("RM-10", " from the flank or rear") };
    told(rules, rule, format!("{ours} {deed} {theirs}{how}"), bouts, fallen)
}

/// A shot's rule, and where it came from if that made a difference.
fn vantage(rules: &Ringmail, shot: Shot) -> (&'static str, &'static str) {
    let options = &rules.terms.options;
    if !shot.shooter.shoots() {
        ("RM-18", " from the wall")
    } else if shot.effect(options) == (Shot { flanking: false, ..shot }).effect(options) {
        ("RM-11", "")
    } else if rules.landscape.castle.is_empty() {
        ("RM-11", " from the flank or rear")
    } else {
        ("RM-11", " from the flank, the rear or a wall")
    }
}

pub fn volley(
    rules: &Ringmail,
    side: SideId,
    shot: Shot,
    is_returned: bool,
    bouts: &Bouts,
    fallen: &[FigureId],
    scene: &Scene,
) -> Event {
    let [shooters, targets] = [0, 1].map(|part| distinct(bouts.iter(), part));
    let (ours, theirs) = (
        party(rules, side, shot.shooter, shooters),
        party(rules, sides_of(rules, bouts)[1], shot.target, targets),
    );
    let (rule, meeting) = if is_returned {
        ("RM-12", format!("{ours} and {theirs} shoot at each other"))
    } else {
        let (rule, whence) = vantage(rules, shot);
        (rule, format!("{ours} {} at {theirs}{whence}", verb(shooters, "shoot")))
    };
    let mut event = told(rules, rule, meeting, bouts, fallen).by(side);
    let arrow = |from, to| Mark::Ball { kind: "arrow".into(), from, lands: to, stops: to };
    for (pair, _) in bouts {
        let [from, to] = pair.map(|figure| scene.placement.at(figure));
        event.marks.push(arrow(from, to));
        event.marks.extend(is_returned.then(|| arrow(to, from)));
    }
    event
}
