//! The game on paper: its reference, tokens and measures.

use std::collections::BTreeMap;

use crate::chance::Need;
use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::rules::combat::{self, Cover, Pool, Shelter, Volley};
use crate::games::toy_soldiers::rules::options::{Melee, Options};
use crate::games::toy_soldiers::rules::troops::Kind;
use crate::games::toy_soldiers::rules::turn::{Going, Order, allowance};
use crate::handout::{Chit, Glyph, Handout, Panel, Stencil, Stick, Template, Ticks, row};
use crate::scenario::{Battlefield, Word, capitalised, counted, listed};
use crate::table::{Length, Measure, UnitId};

pub fn handout(rules: &ToySoldiers, field: &Battlefield) -> Handout {
    let (options, measure) = (&rules.terms.options, field.measure);
    let squads = || (0..field.units.len()).map(UnitId::at);
    let faces = [(Glyph::Move, "Move"), (Glyph::Shoot, "Shoot"), (Glyph::Target, "Target")];
    let tokens = |squad| faces.map(|(glyph, word)| Chit::of(field, squad, glyph, word));
    let commanders = rules.muster.men.iter().filter(|man| man.kind.commands);
    let extra = format!("+{}", measure.show_finely(options.commander_bonus));
    let commands = commanders.map(|man| Chit::of(field, man.unit, Glyph::Star, &extra));
    Handout {
        reference: vec![
            turn(),
            moving(options, measure),
            cover(options, measure),
            hand_to_hand(options),
            shooting(options),
            specialists(options, measure),
            winning(options, measure),
        ],
        zones: rules.layout.sides.iter().map(|side| Some(side.zone.clone())).collect(),
        thresholds: Vec::new(),
        rosters: squads().map(|squad| Ticks::by_kind(field, squad)).collect(),
        tokens: squads().flat_map(tokens).chain(commands).collect(),
        measure,
        sticks: sticks(options),
        templates: discs(rules),
    }
}

/// The book's, and one for each toy whose blast is of another width.
fn discs(rules: &ToySoldiers) -> Vec<Template> {
    let options = &rules.terms.options;
    let mut names = BTreeMap::from([(options.blast_width, "Blast".to_owned())]);
    for man in rules.muster.men.iter().filter(|man| man.kind.bomb().is_some()) {
        names
            .entry(man.kind.blast_width(options))
            .or_insert_with(|| rules.troops[man.kind].label.clone());
    }
    let hint = "Any part of a base under the disc counts";
    names
        .into_iter()
        .map(|(width, name)| Template { name, hint, outline: Stencil::Disc { width } })
        .collect()
}

fn sticks(options: &Options) -> Vec<Stick> {
    let moves = [
        (allowance(options, Order::Shoot, Going::Open), "walk and shoot"),
        (allowance(options, Order::Move, Going::Water), "over water"),
        (allowance(options, Order::Move, Going::Open), "move"),
        (allowance(options, Order::Move, Going::Road), "by road"),
    ];
    let reaches = [
        (options.own_wall, "own wall"),
        (options.squad_gap, "gap"),
        (options.commander_bonus, "commander's extra"),
        (options.grenade_range, "grenade"),
        (options.flag_guard, "guarding a flag"),
    ];
    vec![Stick::new("Move", moves), Stick::new("Reach", reaches)]
}

fn turn() -> Panel {
    let steps = [
        ("Orders", "Put Move or Shoot face down by each squad."),
        ("Initiative", "Roll a die each. The higher leads; then take turns, squad by squad."),
        ("Move", "Turn an order up, and move the squad if it may."),
        ("Target", "Each Shoot squad puts its counter on an enemy, or on the path that he took."),
        ("Shoot", "Roll. Men who are hit lie down, still fire, and leave when all have shot."),
        ("Hand to hand", "Squads that touch fight one round."),
        ("Reset", "Take back the counters and orders."),
    ];
    Panel::new("The turn", "TS-2").steps(steps.map(|(phase, text)| (phase, text.into())))
}

fn moving(options: &Options, measure: Measure) -> Panel {
    let reach = |order, going| match allowance(options, order, going) {
        Length::ZERO => "stands".into(),
        reach => measure.show_finely(reach),
    };
    let goings = [Going::Open, Going::Road, Going::Water];
    let orders = [("Move", Order::Move), ("Shoot", Order::Shoot)];
    let rows = orders.map(|(name, order)| row(name, goings.map(|going| reach(order, going))));
    let or = if options.unmoved_fire { ", or staying put," } else { "" };
    Panel::new("Moving", "TS-1, 5–8")
        .table(["Order", "In the open", "All by road", "Over water"], rows)
        .text(format!(
            "Only a Shoot order{or} lets a squad fire. Keep each man within {} of a squad-mate.",
            measure.show_finely(options.squad_gap)
        ))
}

fn cover(options: &Options, measure: Measure) -> Panel {
    Panel::new("Sight and cover", "TS-9–12")
        .text(format!("Guns reach as far as men can see. {}", what_blocks_sight(options)))
        .text("A squad has the best cover that half of its visible men have. Each kind counts once, and kinds add up.")
        .text(format!(
            "A wall or fence within {} of the firer is his own, and is no help to a target further from it.",
            measure.show_finely(options.own_wall)
        ))
}

/// TS-9
pub fn what_blocks_sight(options: &Options) -> String {
    let blockers = match (options.forests_block, options.buildings_block) {
        (true, true) => "Hills, forests and buildings",
        (true, false) => "Hills and forests",
        (false, true) => "Hills and buildings",
        (false, false) => "Only hills",
    };
    format!("{blockers} block sight. Men see into and out of one, but not through it.")
}

/// What a die must show.
fn roll(options: &Options, need: &Need) -> String {
    let or_more = |face: i32| if face < 6 { format!("{}+", face.max(1)) } else { "6".into() };
    let then = combat::second_die(options, need.total());
    let then = then.map(|second| format!(", {}", or_more(second.into()))).unwrap_or_default();
    or_more(need.total()) + &then
}

fn pool(options: &Options, kind: Kind, moved: bool, cover: Cover, counters: usize) -> Pool {
    let mut pools = combat::pools(
        options,
        [kind],
        Volley { has_moved: moved, cover, counters, ..Volley::default() },
    );
    pools.next().expect("every man with a gun rolls a die")
}

fn shooting(options: &Options) -> Panel {
    use Shelter::*;
    let covers: [&[Shelter]; 7] =
        [&[], &[Forest], &[Fence], &[Ditch], &[Wall], &[Forest, Fence], &[Forest, Ditch]];
    let line = |shelters: &[Shelter]| {
        let cover: Cover = shelters.iter().copied().collect();
        let name = match shelters {
            [] => "In the open".into(),
            [Wall] => "Wall or building".into(),
            _ => capitalised(&listed(shelters.iter().map(|shelter| shelter.word()))),
        };
        let needs = [
            combat::to_hit(options, cover, 0),
            combat::to_hit(options, cover, 1),
            pool(options, Kind::named("bazooka"), false, cover, 0).need,
            combat::in_blast(options, cover),
        ];
        let adds = cover.adds(options).to_string();
        row(name, [adds].into_iter().chain(needs.iter().map(|need| roll(options, need))))
    };
    let dice = pool(options, Kind::named("rifleman"), false, Cover::default(), 0).dice;
    let counters = if options.stacked_counters { "Each enemy counter" } else { "An enemy counter" };
    let hard = if options.hard_shots {
        let [seven, eight, more] = [7, 8, 9].map(|need| roll(options, &Need::plain(need)));
        format!(
            "A 7 is “{seven}”: roll each 6 again for the second number. An 8 is “{eight}”, and more is “{more}”."
        )
    } else {
        "A 6 always hits.".into()
    };
    Panel::new("Shooting", "TS-14–16")
        .text(format!("Roll {} for each man who can see the target.", counted(dice, "die", "dice")))
        .table(["Target", "Adds", "Rifle", "If shot at", "Bazooka", "Blast"], covers.map(line))
        .point(
            "Shot at.",
            format!(
                "{counters} on the firers adds {}, whatever they fire.",
                options.shot_at_penalty
            ),
        )
        .text(format!("{hard} The men nearest to the firers fall first."))
}

fn specialists(options: &Options, measure: Measure) -> Panel {
    let dice =
        |moved| pool(options, Kind::named("machine-gunner"), moved, Cover::default(), 0).dice;
    let [calm, shot_at] = [0, 1].map(|counters| roll(options, &combat::to_land(options, counters)));
    let [disc, throw, extra] =
        [options.blast_width, options.grenade_range, options.commander_bonus]
            .map(|length| measure.show_finely(length));
    let whom = if options.friendly_blast { "every man, friend or foe," } else { "every enemy" };
    Panel::new("Specialists", "TS-22–26")
        .point(
            "Machine-gunner.",
            format!("Rolls {}, or {} if his squad moved.", counted(dice(false), "die", "dice"), dice(true)),
        )
        .point("Bazooka.", format!("Rolls apart, and needs {} less.", options.bazooka_bonus))
        .point(
            "Mortar.",
            format!(
                "Aims anywhere, seen or not. It lands on {calm}; if shot at, on {shot_at}. Then roll Blast for {whom} under the {disc} disc."
            ),
        )
        .point("Grenadier.", format!("A rifle, or else a mortar that reaches {throw} and needs sight."))
        .point("Commander.", format!("Once a turn, sends a squad with a Move order {extra} further."))
}

fn hand_to_hand(options: &Options) -> Panel {
    let who = match options.melee {
        Melee::Squads => "man in the squad",
        Melee::Touching => "man who touches an enemy",
    };
    Panel::new("Hand to hand", "TS-17, 18")
        .text(format!(
            "Roll a die for each {who}. Line both sides' dice up from high to low. The lower of each pair loses a man; ties and spare dice do nothing."
        ))
        .text("A squad that is charged loses its move, and may fire only at its attackers. One that starts the turn in contact can neither fire nor be shot at.")
}

fn winning(options: &Options, measure: Measure) -> Panel {
    let guard = measure.show_finely(options.flag_guard);
    Panel::new("Winning", "TS-27–29")
        .point("Last man.", "Knock out every enemy.")
        .point(
            "Flag.",
            format!("Touch theirs for a whole turn, with no defender within {guard} of it."),
        )
        .point("Cone.", "Carry it to your own edge. It drops where its carrier is hit.")
}
