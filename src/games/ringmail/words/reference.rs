//! The game on paper: its reference, tokens and measures.

use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::combat::{Clash, Effect, Match, Shot};
use crate::games::ringmail::rules::objective::Objective;
use crate::games::ringmail::rules::options::{Movement, Options};
use crate::games::ringmail::rules::troops::Kind;
use crate::games::ringmail::rules::turn::least_left;
use crate::handout::{Chit, Glyph, Handout, Panel, Stencil, Stick, Template, Ticks, row};
use crate::scenario::{Battlefield, Word, capitalised, counted, listed};
use crate::table::{Length, Measure, SideId, UnitId};

pub fn handout(rules: &Ringmail, field: &Battlefield) -> Handout {
    let (terms, options) = (&rules.terms, &rules.terms.options);
    let powers = |kind: Kind, side: SideId| -> Vec<_> {
        kind.powers.iter().map(|power| power.name(terms.alignments[side.index()])).collect()
    };
    let roster = |unit: UnitId| {
        let figures = terms.figures.iter().filter(|figure| figure.unit == unit);
        let engines = figures.clone().filter(|figure| !figure.kind.is_troop()).count();
        let fates = ["Destroyed", "Captured"].map(|fate| Ticks::new(fate, engines));
        let fates = fates.into_iter().filter(|_| engines > 0);
        let spent = figures.flat_map(|figure| powers(figure.kind, figure.side));
        let spent = spent.map(|power| Ticks::new(format!("{} used", capitalised(power)), 1));
        Ticks::by_kind(field, unit).into_iter().chain(fates).chain(spent).collect()
    };
    let tokens = terms.figures.iter().flat_map(|figure| {
        let chit = |glyph, word| Chit::of(field, figure.unit, glyph, capitalised(word));
        let aims = figure.kind.shoots() || figure.kind.plenty().is_some();
        let powers = powers(figure.kind, figure.side).into_iter().map(|it| chit(Glyph::Star, it));
        aims.then(|| chit(Glyph::Target, "target")).into_iter().chain(powers).collect::<Vec<_>>()
    });
    let casters = terms.figures.iter().filter(|it| !powers(it.kind, it.side).is_empty()).count();
    let afraid = Chit::new(Glyph::Retreat, "Afraid", "goes to camp").times(casters.min(4) * 2);
    let breakable =
        rules.muster.strengths().into_iter().filter(|_| terms.objective != Objective::Goals);
    let threshold = |line_up: usize| {
        let [morale, beaten] = [options.morale_below_one_in, options.beaten_below_one_in]
            .map(|one_in| least_left(line_up, one_in).saturating_sub(1));
        format!(
            "Of {line_up} troops: checks morale with {morale} left, and is beaten with {beaten} left."
        )
    };
    Handout {
        reference: vec![
            turn(options),
            figures(options),
            melee(options),
            if terms.objective == Objective::Goals { Panel::own_goals() } else { winning(options) },
            shooting(options),
            engines(options),
            sieges(options),
            fantasy(options),
        ],
        zones: rules.zones.iter().cloned().map(Some).collect(),
        thresholds: breakable.map(|side| threshold(side.began)).collect(),
        rosters: (0..field.units.len()).map(UnitId::at).map(roster).collect(),
        tokens: tokens.chain(afraid).collect(),
        measure: Measure::In,
        sticks: sticks(options),
        templates: vec![Template {
            name: "Front".into(),
            hint: "Point on the figure",
            outline: Stencil::Arc { degrees: front(options) },
        }],
    }
}

fn inches(length: Length) -> String {
    Measure::In.show_finely(length)
}

/// RM-8: degrees to each side, as the option was given.
fn front(options: &Options) -> f64 {
    (libm::acos(options.front).to_degrees() * 100.0).round() / 100.0
}

fn name(kind: Kind) -> &'static str {
    &kind.book().label
}

fn sticks(options: &Options) -> Vec<Stick> {
    let moves = Kind::all().map(|kind| (options.moves[kind], &*kind.book().kind));
    let ranges = [
        (options.ball_track, "ball's roll"),
        (options.engine_least_range, "engine's least"),
        (options.light_range, "light"),
        (options.dispel_range, "dispel"),
        (options.bow_range, "bow"),
        (options.spell_range, "fireball and lightning"),
    ];
    let carrier = [(options.carrier_move, "treasure")];
    vec![Stick::new("Move", moves.chain(carrier)), Stick::new("Range", ranges)]
}

fn turn(options: &Options) -> Panel {
    let moving = match options.movement {
        Movement::Simultaneous => "All at once. Stop on touching an enemy.",
        Movement::Initiative => "The winner of a check moves all his figures first.",
    };
    let steps = [
        ("Engine", format!("From turn {}. Spells too.", options.engines_from_turn)),
        ("Range", format!("From turn {}.", options.range_from_turn)),
        ("Melee", format!("From turn {}.", options.melee_from_turn)),
        ("Move", moving.into()),
    ];
    let dice = counted(options.check_dice.into(), "die", "dice");
    Panel::new("The turn", "RM-5–7")
        .steps(steps)
        .text("Both sides choose in secret and act together, and the fallen leave when the phase ends.")
        .point("A check.", format!("Each rolls {dice}. The higher wins; a tie does nothing."))
}

fn figures(options: &Options) -> Panel {
    let line = |kind: Kind| {
        let (points, returns) = (options.points[kind], options.returns[kind]);
        row(name(kind), [inches(options.moves[kind]), points.to_string(), format!("{returns}+")])
    };
    Panel::new("Figures", "RM-4")
        .table(["Kind", "Move", "Points", "Returns on"], Kind::all().map(line))
}

fn melee(options: &Options) -> Panel {
    let troops = || Kind::all().filter(|kind| kind.is_troop());
    let cell = |kinds| {
        let result = |flank| match (Clash { kinds, flanking: [flank, false] }).result(options) {
            Match::Wins => "W",
            Match::Check => "C",
            Match::Loses => "L",
        };
        let [front, flank] = [false, true].map(result);
        if front == flank { front.into() } else { format!("{front}/{flank}") }
    };
    let line = |attacker| row(name(attacker), troops().map(|defender| cell([attacker, defender])));
    Panel::new("Melee", "RM-8–10")
        .table(row("Attacker", troops().map(|kind| &name(kind)[..3])), troops().map(line))
        .text(format!(
            "W wins, L loses, C takes a check; the loser is removed. After a slash is the result on the flank or rear. A figure's front is {}° to each side.",
            front(options)
        ))
}

fn shooting(options: &Options) -> Panel {
    let effects = |shooter, target| {
        [false, true].map(|flanking| Shot { shooter, target, flanking }.effect(options))
    };
    let words = |effects: [Effect; 2]| effects.map(Word::word);
    // Targets that fare alike share a row.
    let mut alike = std::collections::BTreeMap::<_, Vec<_>>::new();
    for target in Kind::all() {
        alike.entry(effects(Kind::named("archer"), target)).or_default().push(&*target.book().kind);
    }
    let rows =
        alike.into_iter().rev().map(|(it, who)| row(capitalised(&who.join(", ")), words(it)));
    let hero =
        row("Monster, by a hero", words(effects(Kind::named("hero"), Kind::named("monster"))));
    let shooters = Kind::all().filter(|kind| kind.shoots()).map(|kind| kind.nouns(options)[1]);
    Panel::new("Range", "RM-11, 12")
        .text(format!(
            "{} shoot {}, but not into or out of a melee.",
            capitalised(&listed(shooters)),
            inches(options.bow_range)
        ))
        .table(["Target", "Front", "Flank, rear"], rows.chain([hero]))
        .text("A shooter who loses a check is removed only if his target was shooting back.")
}

fn engines(options: &Options) -> Panel {
    Panel::new("Engines", "RM-13, 14")
        .text(format!(
            "Shoot the real toy, and remove whatever it hits. Take a misfire again. With no toy, aim {} to {} away and roll two dice twice. Each pip over or under 7 throws the shot long or short by range ÷ {}, and right or left by range ÷ {}. The ball rolls along {} centred there.",
            inches(options.engine_least_range),
            inches(options.engine_range),
            options.long_divisor,
            options.wide_divisor,
            inches(options.ball_track)
        ))
        .text(format!("It is taken by {} touching it and winning a check.", counted(options.takers.into(), "enemy", "enemies")))
}

fn sieges(options: &Options) -> Panel {
    Panel::new("Sieges", "RM-18, 19").text(format!(
        "Anyone on foot shoots from a wall, as if from the flank. A hit from an engine, fireball or bolt breaks a gate or a weak wall. A gate is forced by {} on foot winning a check.",
        counted(options.takers.into(), "attacker", "attackers")
    ))
}

fn fantasy(options: &Options) -> Panel {
    let failing =
        if options.spell_routs { "is removed" } else { "holds his fire and heads for camp" };
    Panel::new("Fantasy", "RM-21–23")
        .point("A wizard", format!(
            "has a fireball, a lightning bolt and light or darkness, once each. The first two fly {}, like an engine's shot.",
            inches(options.spell_range)
        ))
        .point("Light", format!(
            "tests the fell and undead within {}, and darkness other troops: each rolls {}+ on two dice, or {failing}.",
            inches(options.light_range),
            options.light_roll
        ))
        .point("A knight", format!(
            "does one deed: restore a figure who rolls to return, cast light, or dispel one undead within {}.",
            inches(options.dispel_range)
        ))
}

fn winning(options: &Options) -> Panel {
    Panel::new("Morale and the end", "RM-15–17")
        .text(format!(
            "Below 1/{} of its troops, a side must roll {}+ on two dice as each turn begins, or lose. Below 1/{} it loses at once.",
            options.morale_below_one_in, options.morale_roll, options.beaten_below_one_in
        ))
        .point("Treasure.", format!("Its carrier moves {}, and wins at his camp.", inches(options.carrier_move)))
}
