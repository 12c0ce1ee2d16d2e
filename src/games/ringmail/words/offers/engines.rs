//! The Engine phase: aiming a stone or a spell, and a knight's deeds.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{HOLD, MOST_SPOTS, scatter, spot_on, tapped_enemy};
use crate::chance::Spread;
use crate::games::ringmail::View;
use crate::games::ringmail::rules::action;
use crate::games::ringmail::rules::combat::Roll;
use crate::games::ringmail::rules::tabletop::{Base, Survey, aim};
use crate::games::ringmail::rules::troops::Alignment;
use crate::games::ringmail::rules::turn::{Missile, Order};
use crate::games::ringmail::tactics::fire;
use crate::odds::likelihood;
use crate::rules::{
    Answer, Gesture, Mark, Offer, Preview, Prompt, Refusal, Setting, Spot, Tone, man_id,
};
use crate::scenario::{Word, capitalised};
use crate::table::FigureId;

const LIGHT: &str = "light";
const DISPEL: &str = "dispel";
const RESTORE: &str = "restore";

pub fn prompt(view: View) -> Prompt {
    let survey = view.survey;
    let (engines, casters): (Vec<_>, Vec<_>) =
        action::undeclared(view).partition(|&figure| !survey.kind(figure).is_troop());
    let mut offers: Vec<_> =
        engines.iter().chain(&casters).flat_map(|&figure| offers(survey, figure)).collect();
    let has_engines = !engines.is_empty();
    if has_engines || offers.is_empty() {
        offers.push(Offer::new(
            HOLD,
            "Hold fire",
            Gesture::Choose,
            "Engines that have not aimed will not shoot.",
            "Hold fire",
        ));
    }
    Prompt {
        text: if has_engines {
            "Choose an engine or a spell, and aim it."
        } else {
            "Use a spell or a deed now, or save it."
        }
        .into(),
        secret: true,
        // What can be done only once is never chosen for him.
        ready: !has_engines,
        offers,
        finish: Some(
            if has_engines { "Aim the engines for me" } else { "Save them for later" }.into(),
        ),
        ..Prompt::default()
    }
}

fn id(figure: FigureId, what: &str) -> String {
    format!("{}-{what}", man_id(figure))
}

/// Tapping the figure chooses the first of these.
fn offers(survey: Survey, figure: FigureId) -> Vec<Offer> {
    let (base, name, options) =
        (survey.base(figure), survey.rules.figure_name(figure), survey.options());
    let offer = |what: &str, title: &str, gesture, text: &str| {
        Offer::new(id(figure, what), format!("{name}: {title}"), gesture, text, &capitalised(title))
    };
    let reach = |range| Mark::disc(base.at, range + base.kind.radius(), Tone::Faint);
    let throw = |missile: Missile| {
        let spots = aiming_spots(survey, base, missile);
        let text = format!("Tap where the {} should land.", missile.noun());
        let offer = Offer { spots, ..offer(missile.word(), missile.noun(), Gesture::Point, &text) };
        let (least, most) = base.kind.throws(options, missile);
        if missile == Missile::Stone {
            let marks = vec![reach(most), reach(least)];
            Offer { label: name.clone(), confirm: "Aim".into(), marks, ..offer }
        } else {
            Offer { marks: vec![reach(most)], ..offer }
        }
    };
    let mut offers: Vec<_> = action::missiles(survey, figure).map(throw).collect();
    if action::can_light(survey, figure) {
        let alignment = survey.terms().alignments[survey.side(figure).index()];
        let text = match alignment {
            Alignment::Good => "It may scare off fell and undead enemies.",
            Alignment::Dark => "It may scare off ordinary enemy troops.",
        };
        offers.push(offer(LIGHT, alignment.spell(), Gesture::Choose, text));
    }
    if action::has_deed(survey, figure) {
        let mut undead: Vec<_> = aim::dispellable(survey, figure).collect();
        undead.sort_by_key(|&enemy| (enemy.kind, base.gap(enemy)));
        undead.dedup_by_key(|enemy| enemy.kind);
        let spot = |enemy| spot_on(survey, enemy, base.gap(enemy), "always works".into());
        let spots: Vec<_> = undead.into_iter().take(MOST_SPOTS).map(spot).collect();
        if !spots.is_empty() {
            let marks = vec![reach(options.dispel_range)];
            offers.push(Offer {
                spots,
                marks,
                ..offer(DISPEL, DISPEL, Gesture::Point, "Tap the undead figure to dispel.")
            });
        }
        if !fallen(survey, figure).is_empty() {
            offers.push(offer(
                RESTORE,
                RESTORE,
                Gesture::Choose,
                "Choose whom he should try to bring back.",
            ));
        }
    }
    offers.iter_mut().take(1).for_each(|offer| offer.figure = Some(figure));
    offers
}

fn aiming_spots(survey: Survey, firer: Base, missile: Missile) -> Vec<Spot> {
    let mut spots = Vec::<Spot>::new();
    for (_, at) in fire::ranked_marks(survey, firer.figure, missile, &Vec::new()) {
        let is_new = spots.iter().all(|spot| !spot.at.within(survey.options().ball_track, at));
        if is_new && spots.len() < MOST_SPOTS {
            let range = aim::range_to(firer, at);
            let wall = || {
                let name = survey
                    .land()
                    .wall_under(at)
                    .map_or_else(String::new, |wall| wall.body.kind.name());
                let label = format!("The {name}, {} away", survey.show(range));
                Spot { label, detail: String::new(), at }
            };
            let enemy = survey.enemies(firer.figure).find(|enemy| enemy.at == at);
            spots.push(
                enemy.map_or_else(wall, |enemy| spot_on(survey, enemy, range, String::new())),
            );
        }
    }
    spots
}

fn word(survey: Survey<'_>, man: FigureId) -> &str {
    &survey.rules.troops[survey.kind(man)].word
}

/// One fallen figure of each kind that a knight could restore, dearest first.
fn fallen(survey: Survey, knight: FigureId) -> Vec<FigureId> {
    let mut fallen: Vec<_> =
        survey.roster.restorable(survey.terms(), survey.side(knight)).collect();
    fallen.sort_by_key(|&man| {
        (std::cmp::Reverse(survey.kind(man).cost(survey.options())), survey.kind(man))
    });
    let mut seen = BTreeSet::new();
    fallen.retain(|&man| seen.insert(word(survey, man)));
    fallen
}

pub fn interpret(view: View, answer: &Answer) -> Result<(FigureId, Order), Refusal> {
    let survey = view.survey;
    let (man, what) = answer.offer.rsplit_once('-').ok_or_else(Refusal::not_offered)?;
    let figure = survey
        .roster
        .men_on(view.side)
        .find(|&figure| man == man_id(figure))
        .ok_or_else(Refusal::not_offered)?;
    let order = match what {
        LIGHT => Some(Order::Light),
        DISPEL => tapped_enemy(view, answer.point()?)
            .map(|(_, enemy)| Order::Dispel { target: enemy.figure }),
        RESTORE => {
            let kinds = survey.rules.troops.by_word().map(|(word, _)| (word, word));
            let kind = answer.chosen_among(RESTORE, kinds)?;
            let is_spoken_for = |fallen| {
                view.orders
                    .iter()
                    .any(|(other, order)| *other != figure && *order == Order::Restore { fallen })
            };
            let kind = kind.or(fallen(survey, figure).first().map(|&man| word(survey, man)));
            let alike = survey
                .roster
                .restorable(survey.terms(), view.side)
                .filter(|&man| Some(word(survey, man)) == kind);
            alike.min_by_key(|&man| is_spoken_for(man)).map(|fallen| Order::Restore { fallen })
        }
        _ => match Missile::VARIANTS.iter().find(|missile| missile.word() == what) {
            Some(&missile) => Some(Order::Throw { missile, at: answer.point()? }),
            None => None,
        },
    };
    Ok((figure, order.ok_or_else(Refusal::not_offered)?))
}

pub fn preview(survey: Survey, figure: FigureId, order: &Order) -> Preview {
    let (options, mut preview) = (survey.options(), Preview::default());
    let passing = |need| {
        likelihood(
            &Spread::enumerate(|chance| Ok(Roll::needing(need, chance)?.passes()))
                .chance_that(|&passes| passes),
        )
    };
    match *order {
        Order::Throw { missile, at } => {
            preview = scatter::preview(survey, survey.base(figure), missile, at)
        }
        Order::Light => {
            let dreading: Vec<_> = aim::dreading(survey, figure).collect();
            preview.marks.push(Mark::disc(
                survey.at(figure),
                options.light_range + survey.kind(figure).radius(),
                Tone::Good,
            ));
            preview
                .marks
                .extend(dreading.iter().map(|&figure| Mark::Ring { figure, tone: Tone::Good }));
            let fate = if options.spell_routs { "is removed" } else { "runs for home" };
            let (who, need) = (capitalised(&survey.rules.tally(dreading)), options.light_roll);
            let text = format!(
                "{who} must roll {need} or more, a chance of {} each. One who fails {fate}.",
                passing(need)
            );
            if who.is_empty() {
                preview.remark(
                    Tone::Bad,
                    "RM-22",
                    "Nobody near him dreads it. It would be wasted.",
                );
            } else {
                preview.remark(Tone::Good, "RM-22", text);
            }
        }
        Order::Dispel { target } => preview.marks.push(Mark::Line {
            from: survey.at(figure),
            to: survey.at(target),
            tone: Tone::Good,
        }),
        Order::Restore { fallen: man } => {
            let need = options.returns[survey.kind(man)];
            preview.remark(
                Tone::Plain,
                "RM-23",
                format!("He comes back on {need} or more: {}.", passing(need)),
            );
            let kinds = fallen(survey, figure)
                .into_iter()
                .map(|man| survey.rules.troops.choice(survey.kind(man)));
            preview.settings.push(Setting::between(
                RESTORE,
                "Bring back",
                kinds.collect(),
                word(survey, man),
            ));
        }
        _ => {}
    }
    if order.power(survey.kind(figure)).is_some() {
        let (rule, text) = if survey.kind(figure).does_deeds() {
            ("RM-23", "A knight does one deed in a battle.")
        } else {
            ("RM-21", "Each spell can be cast once in a battle.")
        };
        preview.remark(Tone::Warning, rule, text);
    }
    preview
}
