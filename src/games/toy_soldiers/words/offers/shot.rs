//! A legal shot as it is shown: the sight lines, the sums and the exact chances.

use std::collections::BTreeSet;

use crate::chance::{Need, Spread};
use crate::games::toy_soldiers::odds;
use crate::games::toy_soldiers::rules::combat::{self};
use crate::games::toy_soldiers::rules::tabletop::{Survey, aim};
use crate::games::toy_soldiers::rules::turn::{Bomb, Counter, Health, attacked_by_blast};
use crate::games::toy_soldiers::words::story;
use crate::odds::hit_chances_up_to;
use crate::rules::{Mark, Preview, Sum, Tone};
use crate::scenario::counted;
use crate::table::{Along, FigureId, UnitId};

pub fn preview(survey: Survey, squad: UnitId, counter: &Counter, along: Along) -> Preview {
    let options = survey.options();
    let pools: Vec<_> = survey.roster.pools(options, squad, counter).collect();
    let mut preview = Preview {
        sums: pools.iter().map(|pool| story::pool_sum(options, pool)).collect(),
        ..Preview::default()
    };
    draw_sight(&mut preview, survey, squad, counter, along);
    let mut hits = vec![odds::volley_hits(options, &pools)];
    for bomb in &counter.bombs {
        let is_enemy = |&(man, _): &(FigureId, _)| {
            survey.roster.are_enemies(survey.roster.man(man).side, survey.roster.side_of(squad))
        };
        let enemies: Vec<_> = attacked_by_blast(options, survey.roster, bomb)
            .filter(is_enemy)
            .map(|(_, cover)| cover)
            .collect();
        let to_land = survey.roster.to_land(options, bomb.thrower, counter.is_inspired);
        hits.push(odds::blast_hits(options, &to_land, &enemies));
        describe_bomb(&mut preview, survey, bomb, &to_land);
    }
    // Hits beyond the last man who could fall are spare, so they share his bar.
    let blasted = counter.bombs.iter().flat_map(|bomb| &bomb.under).map(|&(man, _)| man);
    let can_fall = |&man: &FigureId| {
        survey.roster.man(man).health() == Health::Fit
            && survey.roster.are_enemies(survey.roster.man(man).side, survey.roster.side_of(squad))
    };
    let targets: BTreeSet<_> =
        counter.exposed.iter().copied().chain(blasted).filter(can_fall).collect();
    preview.chances =
        Some(hit_chances_up_to(&Spread::sum(&hits), survey.roster.lives_of(targets).max(1) as u32));
    preview
}

fn draw_sight(
    preview: &mut Preview,
    survey: Survey,
    squad: UnitId,
    counter: &Counter,
    along: Along,
) {
    let (land, targets) = (survey.land(), survey.posts_along(counter.target, along));
    if along != Along::END {
        preview.marks.extend(targets.iter().map(|&(figure, at)| Mark::Ghost {
            figure,
            at,
            facing: None,
            pose: None,
            tone: Tone::Warning,
        }));
        preview.remark(Tone::Plain, "TS-13", "You catch them on the run.");
    }
    let is_throwing = |man| {
        !survey.roster.man(man).kind.has_gun()
            || counter.bombs.iter().any(|bomb| bomb.thrower == man)
    };
    let mut riflemen = survey.posts(squad);
    riflemen.retain(|&mut (man, _)| !is_throwing(man));
    for &(_, from) in &riflemen {
        let clearest = targets
            .iter()
            .map(|&(_, at)| at)
            .min_by_key(|&at| (!land.sees(from, at), from.distance(at)));
        preview.marks.extend(clearest.map(|to| Mark::Line {
            from,
            to,
            tone: if land.sees(from, to) { Tone::Good } else { Tone::Bad },
        }));
    }
    let seen = aim::sightings(survey, &riflemen, &targets);
    let shelters = seen.iter().flat_map(|seen| land.shelters_between(seen.seen_from, seen.at));
    for (_, piece) in
        shelters.filter(|(shelter, _)| counter.cover.shelters().any(|counted| counted == *shelter))
    {
        let mark = Mark::piece(piece, Tone::Warning);
        if !preview.marks.contains(&mark) {
            preview.marks.push(mark);
        }
    }
    if counter.firers.len() < riflemen.len() {
        let blind = counted(riflemen.len() - counter.firers.len(), "man", "men");
        let is_only_sight =
            riflemen.iter().chain(&targets).all(|&(man, _)| survey.roster.man(man).kind.is_plain());
        let (rule, deed) =
            if is_only_sight { ("TS-14", "see") } else { ("TOY-3", "see, reach or harm") };
        preview.remark(
            Tone::Warning,
            rule,
            format!("{blind} cannot {deed} the target, and will not fire."),
        );
    }
    let standing = counter
        .exposed
        .iter()
        .filter(|&&man| survey.roster.man(man).health() == Health::Fit)
        .count();
    if !counter.firers.is_empty() && standing < targets.len() {
        preview.remark(
            Tone::Warning,
            "TS-16",
            format!(
                "Bullets can hit only {standing} of their {}.",
                counted(targets.len(), "man", "men")
            ),
        );
    }
}

fn describe_bomb(preview: &mut Preview, survey: Survey, bomb: &Bomb, to_land: &Need) {
    let (options, roster) = (survey.options(), survey.roster);
    let (what, rule) = story::bomb_name(roster.man(bomb.thrower).kind);
    preview.sums.push(Sum {
        label: format!("To land the {what}"),
        text: story::need(options, to_land),
        rule,
    });
    let under: Vec<_> = attacked_by_blast(options, roster, bomb).collect();
    let mut covers: Vec<_> = under.iter().map(|&(_, cover)| cover).collect();
    covers.sort_unstable();
    for alike in covers.chunk_by(PartialEq::eq) {
        let label = format!("Then {} in the blast", counted(alike.len(), "man", "men"));
        preview.sums.push(Sum {
            label,
            text: story::need(options, &combat::in_blast(options, alike[0])),
            rule,
        });
    }
    let friends: Vec<_> = under
        .iter()
        .map(|&(man, _)| man)
        .filter(|&man| !roster.are_enemies(roster.man(man).side, roster.man(bomb.thrower).side))
        .collect();
    if !friends.is_empty() {
        preview.remark(
            Tone::Warning,
            rule,
            format!("The blast could hit {} of your own!", counted(friends.len(), "man", "men")),
        );
        preview
            .marks
            .extend(friends.into_iter().map(|figure| Mark::Ring { figure, tone: Tone::Bad }));
    }
}
