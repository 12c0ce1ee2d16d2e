//! What a move would lead to: what the squad finds there, and who could shoot it.

use crate::games::toy_soldiers::View;
use crate::games::toy_soldiers::rules::combat::{self};
use crate::games::toy_soldiers::rules::tabletop::walk::{self, Walk, posts_along};
use crate::games::toy_soldiers::rules::tabletop::{Survey, aim};
use crate::games::toy_soldiers::words::story;
use crate::rules::{Mark, Preview, Tone};
use crate::scenario::counted;
use crate::table::{Along, FigureId, Posts, UnitId};

pub fn describe_arrival(
    preview: &mut Preview,
    view: View,
    squad: UnitId,
    walks: &[Walk],
    ends: &Posts,
) {
    let View { survey, side, .. } = view;
    let arrival = walk::arrival(survey, squad, walks);
    for enemy in survey.squads_touching(side, ends) {
        let roster = survey.roster;
        let [ours, theirs] = [squad, enemy].map(|it| roster.melee_dice(roster.men_of(it)));
        let is_a_die_each =
            ours + theirs == roster.unit(squad).strength() + roster.unit(enemy).strength();
        let dice = if is_a_die_each {
            String::new()
        } else {
            format!(", with {} against {theirs}", counted(ours, "die", "dice"))
        };
        preview.remark(
            Tone::Warning,
            "TS-17",
            format!("They will fight {} hand to hand{dice}.", survey.rules.unit_name(enemy)),
        );
    }
    if arrival.at_cone.is_some() {
        preview.remark(Tone::Good, "TS-29", "They pick up the cone!");
    }
    if ends
        .iter()
        .any(|&(man, at)| survey.roster.is_carrying(man) && survey.is_home(side, (man, at)))
    {
        preview.remark(
            Tone::Good,
            "TS-29",
            "The cone gets home! You win if its carrier lasts the turn.",
        );
    }
    let is_reached = |&owner: &_| ends.iter().any(|&post| survey.touches_flag(owner, post));
    if let Some(owner) = survey.roster.enemy_sides(side).find(is_reached) {
        let (tone, but) = if survey.is_guarded(owner) {
            (Tone::Warning, ", but a defender is too near it")
        } else {
            (Tone::Good, "")
        };
        preview.remark(tone, "TS-28", format!("They reach the enemy's flag{but}."));
    }
}

/// Who could shoot them, going only by what both players can see of the enemy's orders.
pub fn describe_danger(
    preview: &mut Preview,
    view: View,
    squad: UnitId,
    walks: &[Walk],
    ends: &Posts,
) {
    let (survey, roster) = (view.survey, view.survey.roster);
    let mut is_at_risk = false;
    for enemy in roster.units_against(view.side) {
        let mut firers = survey.posts(enemy);
        firers.retain(|&mut (man, _)| roster.man(man).kind.has_gun());
        let need = |posts: &Posts| {
            let seen = aim::sightings(survey, &firers, posts);
            let need = combat::to_hit(survey.options(), aim::cover(survey, &seen), 0);
            let is_inspired = aim::is_inspired(survey, enemy);
            let needs = firers.iter().map(|&(man, _)| {
                combat::aimed_by(&roster.man(man).kind, is_inspired, need.clone()).total()
            });
            Some((needs.min()?, *seen.first()?))
        };
        let now = roster.now(enemy);
        let may_fire = (now.order.is_none() && !now.locked
            || roster.may_fire(survey.options(), enemy))
            && roster.may_fire_at(enemy, squad).is_ok();
        let there = need(ends);
        let on_the_way = Along::every(1)
            .filter(|_| may_fire)
            .filter_map(|along| need(&posts_along(walks, along)))
            .min_by_key(|&(need, _)| need);
        let on_the_way =
            on_the_way.filter(|&(need, _)| there.is_none_or(|(there, _)| need < there));
        let tone = if may_fire { Tone::Warning } else { Tone::Faint };
        let when = if may_fire { "there" } else { "there next turn" };
        let shot = |(shot, place): (Option<(i32, _)>, &str)| {
            Some(format!("{place} ({})", story::needs(survey.options(), shot?.0)))
        };
        let shots: Vec<_> =
            [(there, when), (on_the_way, "on the way")].into_iter().filter_map(shot).collect();
        if !shots.is_empty() {
            let name = survey.rules.unit_name(enemy);
            preview.remark(
                tone,
                "TS-13",
                format!("{name} could shoot them {}.", shots.join(" or ")),
            );
            let lines = there.into_iter().chain(on_the_way).map(|(_, seen)| Mark::Line {
                from: seen.seen_from,
                to: seen.at,
                tone,
            });
            preview.marks.extend(lines);
            is_at_risk = true;
        }
        if let Some(thrower) = roster.men_of(enemy).find(|&man| could_bomb(survey, man, ends)) {
            let kind = roster.man(thrower).kind;
            let when = if may_fire { "" } else { " next turn" };
            let threat = match kind.lobs() && kind.bomb_range(survey.options()).is_none() {
                true => "has a mortar, which could reach them anywhere",
                false => "could reach them there with a blast",
            };
            let threat = survey.rules.unit_that(enemy, threat);
            preview.remark(tone, story::bomb_name(kind).1, format!("{threat}{when}."));
            is_at_risk = true;
        }
    }
    if !is_at_risk {
        let is_only_sight = roster.men.iter().all(|man| man.kind.is_plain());
        let deed = if is_only_sight { "see" } else { "shoot" };
        preview.remark(Tone::Good, "TS-9", format!("No enemy can {deed} them there."));
    }
}

/// Whether a man who has no gun could send his bomb at men who stand so.
fn could_bomb(survey: Survey, thrower: FigureId, posts: &Posts) -> bool {
    let (kind, options) = (survey.roster.man(thrower).kind, survey.options());
    let is_open = |&(man, at): &(FigureId, _)| {
        let beyond = aim::throw_length(survey, thrower, at)
            - kind.blast_radius(options)
            - survey.radius(man);
        kind.bomb_pierces(&survey.roster.man(man).kind)
            && kind.bomb_range(options).is_none_or(|range| beyond <= range)
            && (kind.lobs() || survey.land().sees(survey.at(thrower), at))
    };
    kind.bomb().is_some() && !kind.has_gun() && posts.iter().any(is_open)
}
