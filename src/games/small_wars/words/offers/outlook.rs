//! What a move would cost and lead to: its price, whether the unit can still fire, and any melee.

use super::firing::field_of_fire;
use crate::chance::Card;
use crate::games::small_wars::odds;
use crate::games::small_wars::rules::combat;
use crate::games::small_wars::rules::objective::Objective;
use crate::games::small_wars::rules::tabletop::march::March;
use crate::games::small_wars::rules::tabletop::{Survey, aim};
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::{Moved, Nerve, NoFire, spoils_fire};
use crate::games::small_wars::words::refusals;
use crate::odds::likelihood;
use crate::rules::{Mark, Preview, Tone};
use crate::scenario::{counted, listed};
use crate::table::{Length, UnitId};

pub fn describe(preview: &mut Preview, survey: Survey, march: &March, moved: &Moved) {
    describe_cost(preview, survey, march, moved);
    moved.met.iter().for_each(|&enemy| describe_contact(preview, survey, march, enemy));
    describe_fire(preview, survey, march, moved);
    let is_wagon = survey.unit(march.unit).kind.is_cargo;
    if moved.is_at_far_edge && is_wagon && survey.rules.terms.objective == Objective::Escort {
        preview.remark(Tone::Good, "SW-23", "The wagon gets through!");
    }
}

fn describe_cost(preview: &mut Preview, survey: Survey, march: &March, moved: &Moved) {
    let (options, unit, allowance) =
        (survey.options(), survey.unit(march.unit), march.allowance(survey));
    if allowance == Length::ZERO {
        return;
    }
    let passed = Some(unit.kind.firing_move(options)).filter(|&most| {
        moved.cost > most && (unit.kind.is_foot(march.form) || unit.kind.has_muskets())
    });
    let (cost, _) = options.measure.show_against(moved.cost, passed.unwrap_or(allowance));
    let halting = unit.kind.at_own_pace(options, options.moves[unit.kind].halting);
    let price = match (unit.form, march.form) {
        (from, to) if from == to => String::new(),
        (Form::Limbered | Form::Unlimbered, _) => {
            format!(", after {} for the limber", survey.show(halting))
        }
        (Form::Dismounted, _) | (_, Form::Dismounted) => {
            format!(", after {} for the horses", survey.show(halting))
        }
        _ => String::new(),
    };
    preview.remark(
        Tone::Plain,
        "SW-4",
        format!("That uses {cost} of its {}{price}.", survey.show(allowance)),
    );
    if moved.cost > moved.distance {
        let slowed = survey.show(moved.cost - moved.distance);
        preview.remark(
            Tone::Warning,
            "SW-6",
            format!(
                "It goes {}, and {slowed} of that is at half speed, touching an obstacle.",
                survey.show(moved.distance)
            ),
        );
    }
    if moved.distance > march.path.length() + options.measure.length(0.1) {
        preview.remark(Tone::Faint, "SW-5", "The wheel is measured on the outer figure.");
    }
    if moved.cost > Length::ZERO {
        preview.marks.push(Mark::Label {
            at: march.path.end().shifted(march.facing.ahead() * options.measure.one().real() * 2.5),
            text: cost,
            tone: Tone::Plain,
        });
    }
}

fn describe_contact(preview: &mut Preview, survey: Survey, march: &March, enemy: UnitId) {
    let (theirs, name) = (survey.unit(enemy), survey.rules.unit_name(enemy));
    if !theirs.kind.fights() {
        return preview.remark(Tone::Good, "SW-9", format!("They capture {name}!"));
    }
    if theirs.nerve == Nerve::Withdrawing {
        return preview.remark(
            Tone::Good,
            "SW-21",
            survey.rules.unit_that(enemy, "is withdrawing, and will rout."),
        );
    }
    let cards = march.cards_against(survey, enemy);
    let draws = format!(
        "Melee with {name}: you draw {}, and they draw {}. {}.",
        counted(cards[0], "card", "cards"),
        cards[1],
        survey.rules.what_a_red_does([march.unit, enemy]),
    );
    preview.remark(Tone::Warning, "SW-18", draws);
    if cards[0] + cards[1] <= Card::PACK {
        let lives = [march.unit, enemy].map(|unit| survey.roster.lives_in(unit));
        let loser =
            odds::losses(cards).map(|&reds| combat::loser_of_two(survey.options(), reds, lives));
        let [win, lose] =
            [1, 0].map(|side| likelihood(&loser.chance_that(|&loser| loser == Some(side))));
        preview.remark(
            Tone::Plain,
            "SW-19",
            format!("As they stand, you win it {win} and lose it {lose}."),
        );
    }
    if !theirs.now.has_moved && survey.roster.may_fire(survey.options(), enemy).is_ok() {
        preview.remark(
            Tone::Warning,
            "SW-17",
            "They have not moved yet, so they may fire at you first if you are in their arc.",
        );
    }
}

fn describe_fire(preview: &mut Preview, survey: Survey, march: &March, moved: &Moved) {
    let (options, roster, end) = (survey.options(), survey.roster, march.end(survey));
    let armed = survey.unit(march.unit).armed(options, march.form);
    if armed.is_ok() && moved.met.is_empty() {
        preview.marks.splice(..0, field_of_fire(survey, march.unit, march.form, end));
    }
    let spoilt = armed
        .and(roster.is_fit_to_fire(march.unit))
        .err()
        .or(spoils_fire(options, roster, march.unit, moved));
    let bases = survey.bases_at(march.unit, march.form, end);
    let in_reach = roster
        .enemies_of(march.unit)
        .filter(|&enemy| roster.may_fire_at(march.unit, enemy).is_ok());
    let in_reach = in_reach.filter(|&enemy| {
        aim::sight(survey, &bases, march.form, end, enemy)
            .is_some_and(|sighted| sighted.shot.can_hurt(options))
    });
    let targets =
        listed(in_reach.filter(|_| armed.is_ok()).map(|enemy| survey.rules.unit_name(enemy)));
    match spoilt {
        Some(NoFire::Unarmed) => {}
        Some(why) => {
            let refusal = refusals::no_fire(options, survey.unit(march.unit).kind, why);
            preview.remark(Tone::Warning, refusal.rule.unwrap_or_default(), refusal.text);
        }
        None if targets.is_empty() => preview.remark(
            Tone::Plain,
            "SW-4",
            "It can still fire, but has no target from there yet.",
        ),
        None => preview.remark(Tone::Good, "SW-4", format!("It can still fire, at {targets}.")),
    }
    if spoilt.is_some() && moved.met.is_empty() && !targets.is_empty() {
        preview.remark(Tone::Good, "SW-13", format!("From there it would bear on {targets}."));
    }
}
