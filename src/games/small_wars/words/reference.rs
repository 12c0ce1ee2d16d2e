//! The game on paper: its reference, tokens and measures.

use strum::VariantArray;

use crate::games::small_wars::SmallWars;
use crate::games::small_wars::rules::combat::{self, Shot, Target, Weapon};
use crate::games::small_wars::rules::objective::Objective;
use crate::games::small_wars::rules::options::{Melee, Options};
use crate::games::small_wars::rules::troops::{Form, Kind};
use crate::handout::{Chit, Glyph, Handout, Panel, Stencil, Stick, Template, Ticks, row};
use crate::scenario::{Battlefield, counted, listed};
use crate::table::{Length, UnitId};

pub fn handout(rules: &SmallWars, field: &Battlefield) -> Handout {
    let options = &rules.terms.options;
    let units = || rules.muster.units.iter().enumerate().map(|(id, unit)| (UnitId::at(id), unit));
    let rosters = units().map(|(id, unit)| {
        let mut lines = Ticks::by_kind(field, id);
        let shaken = (1..unit.full).rev().find(|&left| combat::is_below_half(left, unit.full));
        let remark = match shaken {
            _ if !unit.kind.fights() => Some(Ticks::new("Captured", 1)),
            Some(left) => Some(Ticks::new(format!("Below half with {left} left"), 0)),
            None => None,
        };
        lines.extend(remark);
        lines
    });
    let firers = units().filter(|(_, unit)| {
        unit.kind.fights()
            && unit.kind.forms().iter().any(|&form| unit.armed(options, form).is_ok())
    });
    let guns = units().filter(|(_, unit)| unit.kind.has_gun());
    let few = units().filter(|(_, unit)| unit.kind.fights()).count().div_ceil(3);
    let states = [
        Chit::new(Glyph::Barred, "No fire", "this turn or next"),
        Chit::new(Glyph::Retreat, "Routing", "full speed"),
        Chit::new(Glyph::Retreat, "Withdrawing", "half speed"),
    ];
    let tokens = firers
        .map(|(id, _)| Chit::of(field, id, Glyph::Target, "Target"))
        .chain(guns.map(|(id, _)| Chit::of(field, id, Glyph::Barred, "Silenced")))
        .chain(states.into_iter().flat_map(|chit| chit.times(few)));
    let beaten = |losses| format!("Beaten with {} lost or routed.", counted(losses, "man", "men"));
    let arc = |name: &str, hint, degrees| Template {
        name: name.into(),
        hint,
        outline: Stencil::Arc { degrees },
    };
    Handout {
        reference: vec![
            turn(),
            moving(options),
            melee(options),
            after_melee(),
            muskets(options),
            guns_panel(options),
            cover(options),
            if rules.terms.objective == Objective::Goals {
                Panel::own_goals()
            } else {
                winning(options)
            },
        ],
        zones: rules.layout.sides.iter().map(|side| Some(side.zone.clone())).collect(),
        thresholds: field
            .sides
            .iter()
            .map(|side| side.beaten_at.map(beaten).unwrap_or_default())
            .collect(),
        rosters: rosters.collect(),
        tokens: tokens.collect(),
        measure: options.measure,
        sticks: sticks(options),
        templates: vec![
            arc("Gun's arc", "Point on the gun", options.gun_arc),
            arc("Muskets' arc", "Point on the man", options.musket_arc),
        ],
    }
}

fn reach(options: &Options, arm: Kind, form: Form) -> Length {
    arm.allowance(options, form, form)
}

fn sticks(options: &Options) -> Vec<Stick> {
    let moves = [
        (options.firing_move, "move and fire"),
        (reach(options, Kind::named("infantry"), Form::Line), "line"),
        (reach(options, Kind::named("cavalry"), Form::Dismounted), "dismounted"),
        (reach(options, Kind::named("wagon"), Form::Column), "wagon"),
        (reach(options, Kind::named("infantry"), Form::Column), "column"),
        (reach(options, Kind::named("artillery"), Form::Limbered), "gun"),
        (reach(options, Kind::named("cavalry"), Form::Line), "cavalry"),
        (reach(options, Kind::named("staff"), Form::Column), "staff"),
    ];
    let muskets = options.musket_ranges.into_iter().zip(["muskets, short", "muskets, long"]);
    let guns = options.gun_ranges.into_iter().zip(["gun, short", "gun, middle", "gun, long"]);
    let ranges = muskets.chain(guns).chain([(options.corridor, "clear of friends")]);
    vec![Stick::new("Move", moves), Stick::new("Range", ranges)]
}

fn turn() -> Panel {
    let steps = [
        ("Roll off", "The higher die leads this turn."),
        ("Move", "The leader moves everything, forced moves first. Then the other side does."),
        ("Fire", "Declare in the same order. It all lands at once."),
        ("Melee", "Draw cards, fall back and test. Then see if anyone has won."),
    ];
    Panel::new("The turn", "SW-3").steps(steps.map(|(phase, text)| (phase, text.into())))
}

fn moving(options: &Options) -> Panel {
    use Form::*;
    let line = |(name, arm, from, to): (&str, Kind, Form, Form)| {
        let show = |to| options.measure.show_finely(arm.allowance(options, from, to));
        row(name, [show(from), if from == to { String::new() } else { show(to) }])
    };
    let rows = [
        ("Infantry in line", Kind::named("infantry"), Line, Column),
        ("Infantry in column", Kind::named("infantry"), Column, Line),
        ("Cavalry", Kind::named("cavalry"), Line, Dismounted),
        ("Cavalry, dismounted", Kind::named("cavalry"), Dismounted, Line),
        ("Gun, limbered", Kind::named("artillery"), Limbered, Unlimbered),
        ("Staff", Kind::named("staff"), Column, Column),
        ("Wagon", Kind::named("wagon"), Column, Column),
    ];
    Panel::new("Moving", "SW-4–8")
        .table(["Unit", "Move", "If it changes"], rows.map(line))
        .text("To change is to form line or column, mount or dismount, limber or unlimber. Speed is halved while touching an obstacle.")
}

/// Each band of a weapon's range, against infantry in the open and then with its hits halved.
fn shots(options: &Options, weapon: Weapon) -> impl Iterator<Item = (String, Shot)> {
    let firer = Kind::named("infantry");
    weapon.ranges(options, firer).enumerate().flat_map(move |(band, range)| {
        let shot = |in_cover| Shot { in_cover, ..Shot::of(firer, weapon, band, Target::Infantry) };
        let range = format!("Up to {}", options.measure.show_finely(range));
        [(range, shot(false)), ("… halved".into(), shot(true))]
    })
}

fn halved(weapon: Weapon) -> String {
    let reason = |&target| Shot::of(Kind::named("infantry"), weapon, 0, target).halved();
    let reasons = Target::VARIANTS.iter().filter_map(reason).chain(["men in cover"]);
    format!("Against {}; once only.", listed(reasons))
}

fn muskets(options: &Options) -> Panel {
    let weapon = Weapon::Muskets(1);
    let line = |(name, shot): (String, Shot)| {
        let least = |hits| (1..).find(|&total| shot.hits(options, total) >= hits).unwrap_or(0);
        row(name, (1..=6).map(least))
    };
    let spare = if options.part_fours { ", and one for any left over" } else { "" };
    let carbines = if options.carbines { " Dismounted cavalry fire too." } else { "" };
    Panel::new("Muskets", "SW-10, 12, 13")
        .text(format!(
            "Roll a die for every {} who can fire{spare}, and add them up. The least total for so many hits:",
            counted(options.men_a_die.into(), "man", "men")
        ))
        .table(row("Hits", 1..=6), shots(options, weapon).map(line))
        .point("Halved.", halved(weapon))
        .text(format!(
            "A man fires within {}° of ahead; of a column, only the front pair. No fire after changing formation, or moving over {}.{carbines}",
            options.musket_arc,
            options.measure.show_finely(options.firing_move)
        ))
}

fn guns_panel(options: &Options) -> Panel {
    let line = |(name, shot): (String, Shot)| {
        let hits = (1..=6).map(|face| shot.hits(options, face));
        row(name, hits.map(|hits| if hits == 0 { "–".into() } else { hits.to_string() }))
    };
    Panel::new("Guns", "SW-7, 11, 14, 15")
        .text("Roll one die. The hits:")
        .table(row("Die", 1..=6), shots(options, Weapon::Gun).map(line))
        .point("Halved.", halved(Weapon::Gun))
        .text(format!(
            "A gun fires unlimbered and unmoved, within {}° of its barrel, and never within {} of a friend. If it is shot at, it is silent next turn.",
            options.gun_arc,
            options.measure.show_finely(options.corridor)
        ))
}

fn cover(options: &Options) -> Panel {
    let [behind, wood] = [options.right_behind, options.wood_depth]
        .map(|length| options.measure.show_finely(length));
    Panel::new("Cover and sight", "SW-16").text(format!(
        "A unit is in cover with half its men in an obstacle, or within {behind} behind one. Hills, buildings and over {wood} of wood block sight."
    ))
}

fn melee(options: &Options) -> Panel {
    let (who, loser) = match options.melee {
        Melee::Paired => (
            "The men pair off along the narrower of the edges that meet, and each draws a card.",
            "more reds",
        ),
        Melee::WholeUnits => ("Every man in both units draws a card.", "fewer men left"),
    };
    Panel::new("Melee", "SW-17–19")
        .text("A unit that charges does not fire. One that is charged before it moves is pinned, but may fire at its chargers.")
        .text(format!(
            "Shuffle a full pack. {who} Red kills him. The side with {loser} loses; after a tie they stay locked."
        ))
}

fn after_melee() -> Panel {
    Panel::new("After a melee", "SW-20, 21")
        .point("The loser", "falls back one move, and cannot fire next turn. If it is below half or surrounded, it routs. An unlimbered gun is lost.")
        .point("The winner,", "if it is below half, rolls a die. Odd: it routs off the table. Even: it withdraws to its edge at half speed, and rallies there.")
}

fn winning(options: &Options) -> Panel {
    let [within, clear] =
        [options.hold_within, options.hold_clear].map(|length| options.measure.show_finely(length));
    Panel::new("Winning", "SW-22, 23")
        .point("Losses.", format!("Destroy or rout {}% of the enemy's men.", options.breaking_loss))
        .point("Hold.", format!("End two turns running within {within} of the marker, with no enemy within {clear} of it."))
        .point("Escort.", "Bring a wagon to the far edge.")
}
