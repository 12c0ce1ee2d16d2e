//! The game on paper: its reference, tokens and measures.

use strum::{EnumMessage, VariantArray};

use crate::games::army_guy::ArmyGuy;
use crate::games::army_guy::rules::combat::{Cover, HIGHEST, Pace, Shot};
use crate::games::army_guy::rules::options::Options;
use crate::games::army_guy::rules::troops::{Kind, Weapon};
use crate::handout::{Chit, Glyph, Handout, Panel, Stick, Ticks, row};
use crate::odds::percent;
use crate::scenario::{Battlefield, FigureInfo, Word, capitalised, counted};
use crate::table::{Length, Measure, UnitId};

fn plain() -> Shot {
    Shot::plain(Kind::named("rifleman"))
}

pub fn handout(rules: &ArmyGuy, field: &Battlefield) -> Handout {
    let (options, measure) = (&rules.terms.options, field.measure);
    let men = |unit| field.figures.iter().filter(move |man| man.unit == unit);
    let roster = |unit| {
        let name =
            |label, tag: &Option<String>| format!("{label} {}", tag.as_deref().unwrap_or(""));
        let lines = |man: &FigureInfo| {
            let (name, lives) = (name(man.label.clone(), &man.tag), man.lives);
            (1..=lives).map(move |life| {
                let label = if lives == 1 { name.clone() } else { format!("{name}, life {life}") };
                Ticks::new(label, options.fatal_damage.into())
            })
        };
        men(unit).flat_map(lines).collect()
    };
    // In a chance encounter the second side picks its edge.
    let zone = |side: usize| {
        (side == 0 || !options.chance_encounter).then(|| rules.places[side].zone.clone())
    };
    let moves = [
        (options.crawl, "crawl"),
        (options.short_move, "short"),
        (options.walk, "walk"),
        (options.run, "run"),
        (options.pistol_range, "pistol's range"),
    ];
    Handout {
        reference: vec![
            turn(options),
            moving(options, measure),
            cover(options, measure),
            shooting(rules),
            weapons(options, measure),
            winning(),
        ],
        zones: (0..field.sides.len()).map(zone).collect(),
        thresholds: vec!["Tick a box for each point of damage.".into(); field.sides.len()],
        rosters: (0..field.units.len()).map(UnitId::at).map(roster).collect(),
        tokens: tokens(rules, field),
        measure,
        sticks: vec![Stick::new("Move", moves)],
        templates: Vec::new(),
    }
}

fn tokens(rules: &ArmyGuy, field: &Battlefield) -> Vec<Chit> {
    let options = &rules.terms.options;
    let targets = field.figures.iter().map(|man| Chit {
        detail: format!("{} {}", man.label, man.tag.as_deref().unwrap_or_default()),
        ..Chit::of(field, man.unit, Glyph::Target, "Target")
    });
    let mut wounds: Vec<_> = rules.muster.men.iter().map(|man| man.kind.damage(options)).collect();
    wounds.sort_unstable();
    wounds.dedup();
    // Only one side moves at a time, and few men stay wounded for long.
    let each = (field.figures.len() / field.sides.len()).min(12);
    let wound = |damage| Chit::new(Glyph::Wound, format!("{damage} damage"), "").times(each * 2);
    let pace = |pace: Pace| {
        let name = pace.get_message().unwrap_or_default();
        Chit::new(Glyph::Move, format!("+{}", pace.adds(options)), name).times(each)
    };
    let paces = [Pace::Short, Pace::Walk, Pace::Run].into_iter().flat_map(pace);
    targets.chain(wounds.into_iter().flat_map(wound)).chain(paces).collect()
}

fn turn(options: &Options) -> Panel {
    let steps = [
        ("Move", "Move any of your men."),
        ("Declare", "Say who is shooting at whom, all before any dice."),
        ("Roll", "Shots at a man who has already fallen are wasted."),
    ];
    let quiet = match options.quiet_rounds {
        0 => "Shooting starts in round 1.".into(),
        rounds => format!("Nobody shoots until round {}.", rounds + 1),
    };
    let split =
        if options.split_fire { "may share his shots among targets" } else { "has one target" };
    Panel::new("A side's turn", "AG-5, 6, 15")
        .steps(steps.map(|(phase, text)| (phase, text.into())))
        .text(format!("Play goes clockwise. {quiet} Each man {split}."))
}

fn moving(options: &Options, measure: Measure) -> Panel {
    let line = |(name, reach): (&str, Length)| {
        let adds = plain().firer.moves(options).pace_after(reach).adds(options);
        row(name, [measure.show_finely(reach), format!("+{adds}")])
    };
    let moves = [
        ("Crawl, and lie prone", options.crawl),
        ("Short move", options.short_move),
        ("Walk", options.walk),
        ("Run", options.run),
    ];
    Panel::new("Moving", "AG-7, 8, 12").table(["Move", "Up to", "To hit"], moves.map(line)).text(
        format!(
            "A man can climb {}, and its height counts as distance. A taller obstacle is solid.{}",
            measure.show_finely(options.climb),
            super::story::open_ground(options, |length| measure.show_finely(length))
                .map(|it| format!(" {it}"))
                .unwrap_or_default()
        ),
    )
}

/// What a shot needs beyond the plainest one.
fn adds(options: &Options, shot: Shot, nth: u8) -> i32 {
    shot.need(options, nth).total() - plain().need(options, 0).total()
}

fn cover_name(cover: Cover) -> String {
    capitalised(cover.word())
}

fn cover(options: &Options, measure: Measure) -> Panel {
    let line = |&cover: &Cover| {
        let seen = options.seen.get(cover as usize);
        let seen = seen.map_or("any less".into(), |least| format!("{least}% or more"));
        row(cover_name(cover), [seen, format!("+{}", adds(options, Shot { cover, ..plain() }, 0))])
    };
    let own = measure.show_finely(options.own_trees);
    let trees = options.enter_forests.then(|| format!(" Trees within {own} of him are no cover."));
    Panel::new("Cover", "AG-9, 11")
        .text(format!(
            "Get down behind the firer and look. He can shoot anyone he sees at all.{}",
            trees.unwrap_or_default()
        ))
        .table(["Cover", "He sees", "To hit"], Cover::VARIANTS.iter().map(line))
        .text(format!(
            "A prone man gives +{}, or his cover if that is more.",
            adds(options, Shot { at_prone: true, ..plain() }, 0)
        ))
}

fn shooting(rules: &ArmyGuy) -> Panel {
    let options = &rules.terms.options;
    let line = |(name, cover, at_prone): (String, Cover, bool)| {
        let need = |pace| Shot { pace, cover, at_prone, ..plain() }.needs(options, 0..1).next();
        let needs = [Pace::Still, Pace::Short, Pace::Walk, Pace::Run].map(need);
        row(name, needs.map(|need| need.map_or("–".into(), |need| need.to_string())))
    };
    let covers = Cover::VARIANTS.iter().map(|&cover| (cover_name(cover), cover, false));
    let covers = covers.chain([("Prone".into(), Cover::None, true)]);
    let needs = (HIGHEST - 6)..=HIGHEST;
    let chances = needs.clone().map(|need| percent(rules.hit_chance.of(need)));
    Panel::new("Shooting", "AG-10")
        .text(format!(
            "Roll two dice for each shot. It needs {}, plus the firer's move, plus the target's cover. The first shot needs:",
            plain().need(options, 0).total()
        ))
        .table(["Cover", "Still", "Short", "Walk", "Run"], covers.map(line))
        .text(format!("A shot that needs more than {HIGHEST} is not rolled."))
        .table(row("Needs", needs), [row("Hits", chances)])
}

fn weapons(options: &Options, measure: Measure) -> Panel {
    let name = |weapon: Weapon| capitalised(&weapon.word().replace('-', " "));
    let line = |kind: Kind| {
        let (shots, damage) = (kind.shots(options), kind.damage(options));
        row(name(kind.weapon), [shots.into(), damage.into(), kind.hits_to_kill(options, 0, 1)])
    };
    let [rifleman, gunner] = ["rifleman", "heavy-gunner"].map(Kind::named);
    let later = |kind: Kind| adds(options, Shot::plain(kind), kind.burst(options));
    let burst = counted(gunner.burst(options).into(), "shot", "shots");
    Panel::new("Weapons and wounds", "AG-13, 14, 16")
        .table(["Weapon", "Shots", "Damage", "Hits to kill"], Kind::all().map(line))
        .point("Rifle and pistol.", format!(
            "Each shot needs {} more than the last. A pistol reaches {}; the others, any distance.",
            later(rifleman),
            measure.show_finely(options.pistol_range)
        ))
        .point("Machine gun.", format!(
            "Each burst of {burst} needs {} more than the last.",
            later(gunner)
        ))
        .point("Wounds.", format!(
            "Damage stays on a man, and {} kills him. He goes to the graveyard, and everyone stands to hum Taps.",
            options.fatal_damage
        ))
}

fn winning() -> Panel {
    Panel::new("Winning", "AG-4").point("Last man.", "Be the last side standing.").point(
        "Flag.",
        "End a move touching an enemy's flag, and carry it to where your own began.",
    )
}
