//! The scenario as players are told it: the goal, the armies and what the terrain does.

use crate::games::ringmail::rules::army::Army;
use crate::games::ringmail::rules::objective::Objective;
use crate::games::ringmail::rules::troops::{Figure, INCH, Kind};
use crate::games::ringmail::rules::turn::{Phase, losses_to_beat};
use crate::games::ringmail::{Ringmail, prepare};
use crate::rules::{Rulebook, Words};
use crate::scenario::{Advice, Battlefield, FigureInfo, Meaning, Price, Word, listed, whose};
use crate::table::TerrainKind;

pub fn field(rules: &Ringmail) -> Battlefield {
    let (terms, options) = (&rules.terms, &rules.terms.options);
    let figure = |(figure, man): (&Figure, _)| FigureInfo {
        traits: figure.tags.iter().map(|tag| tag.word()).collect(),
        ..FigureInfo::of(man, &rules.troops, figure.kind.radius())
    };
    let price = |kind: Kind| Price {
        kind: rules.troops[kind].word.clone(),
        points: kind.cost(options).into(),
    };
    let army = |side| rules.muster.men_on(side).map(|figure| terms.kind(figure)).collect::<Army>();
    let armies: Vec<_> = rules.muster.sides().map(army).collect();

    let mut field = Battlefield {
        goal: goal(rules),
        goal_rule: rules.mission.rule,
        measure: rules.ruler(),
        phases: [Phase::Engine, Phase::Range, Phase::Melee, Phase::Move].map(Into::into).into(),
        roofed: true,
        hexes: Some(INCH * 2),
        prices: rules.troops.named().map(price).collect(),
        advice: field_advice(rules).into_iter().chain(army_advice(rules, &armies)).collect(),
        figures: terms.figures.iter().zip(&rules.muster.men).map(figure).collect(),
        ..Battlefield::of(&rules.layout, [Ringmail::ID, Ringmail::TITLE], meaning)
    };
    for ((index, side), strength) in
        field.sides.iter_mut().enumerate().zip(rules.muster.strengths())
    {
        side.zone = rules.zones[index].clone();
        side.beaten_at =
            (terms.objective != Objective::Goals).then(|| losses_to_beat(options, strength.began));
        side.points = Some(armies[index].cost(options));
    }
    field
}

fn goal(rules: &Ringmail) -> String {
    match (rules.terms.objective, rules.terms.defender) {
        (Objective::Goals, _) => String::new(),
        (Objective::Capture, _) => {
            "Carry the treasure to your camp, or break the enemy's army.".into()
        }
        (_, Some(defender)) => {
            let inside = rules.side_name(defender);
            let outside =
                listed(rules.muster.enemy_sides(defender).map(|side| rules.side_name(side)));
            let hold = match rules.mission.turn_limit {
                0 => format!("break {} army", whose(&outside)),
                turns => format!("hold out for {turns} turns"),
            };
            format!("{outside} must break the garrison. {inside} must {hold}.")
        }
        _ => "Remove enemy figures until their army breaks.".into(),
    }
}

/// RM-1
fn field_advice(rules: &Ringmail) -> Vec<Advice> {
    let (layout, size) = (&rules.layout, rules.layout.size);
    let is_odd_size =
        [size.width, size.depth].iter().any(|side| !(INCH * 72..=INCH * 288).contains(side));
    let of_size = is_odd_size.then(|| "The book's field is 6 to 24 feet each way.".to_owned());
    let of_camps = layout
        .sides
        .iter()
        .zip(rules.camps.iter().copied())
        .filter(|(side, _)| !side.has_own_zone)
        .filter_map(|(side, camp)| {
            let (_, line) = prepare::depths(layout, &rules.terms.options, side);
            (line - side.edge.distance(size, camp) > INCH * 12).then(|| {
                format!("{} camp is more than 12 in behind its start line.", whose(&side.name))
            })
        });
    of_size
        .into_iter()
        .chain(of_camps)
        .map(|text| Advice { side: None, text, rule: "RM-1" })
        .collect()
}

/// RM-3 and RM-18
fn army_advice(rules: &Ringmail, armies: &[Army]) -> impl Iterator<Item = Advice> {
    // The book's shares are for a pitched battle.
    let is_pitched = rules.terms.objective != Objective::Goals;
    rules.muster.sides().filter(move |_| is_pitched).flat_map(move |side| {
        let (army, is_garrison) = (&armies[side.index()], rules.terms.defender == Some(side));
        let of_garrison = if is_garrison {
            let besiegers = rules.muster.men_against(side).map(|figure| rules.terms.kind(figure));
            army.garrison_warnings(&besiegers.collect())
        } else {
            Vec::new()
        };
        let of_mixture = army
            .engine_warning()
            .filter(|_| !is_garrison)
            .into_iter()
            .chain(army.ratio_warnings(&rules.terms.options));
        let warnings = of_mixture
            .map(|text| ("RM-3", text))
            .chain(of_garrison.into_iter().map(|text| ("RM-18", text)));
        warnings.map(move |(rule, text)| Advice {
            side: Some(side),
            text: rules.side_subject(side).says(format!("has {text}.")),
            rule,
        })
    })
}

fn meaning(kind: TerrainKind) -> Meaning {
    use TerrainKind::*;
    let (rule, text) = match kind {
        Forest | Rock | Building | Block | Wall | Hedge | Fence => {
            ("RM-2", "It stops figures, arrows and a rolling ball.")
        }
        Water | Ditch => ("RM-2", "It is crossed only by a bridge. Arrows fly over it."),
        Bridge => ("RM-2", "Anyone may cross here."),
        Hill | Road => ("RM-2", "It is open ground."),
        CastleWall => (
            "RM-19",
            "Nobody crosses it. Men on foot mount it from inside, and any of them can shoot from it.",
        ),
        WeakWall => ("RM-19", "One hit from an engine topples it, with anyone who is on it."),
        Gate => (
            "RM-19",
            "One hit from an engine opens it. So can its defenders, or two enemies on foot who win a check.",
        ),
    };
    Meaning { kind, text: text.into(), rule }
}
