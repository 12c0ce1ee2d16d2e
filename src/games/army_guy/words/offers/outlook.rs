//! What a move would cost and lead to: the harm to his aim, any flag, and who sees whom from there.

use crate::games::army_guy::rules::combat::{Cover, HIGHEST, Shot};
use crate::games::army_guy::rules::tabletop::landscape::{STRIPS, Stance};
use crate::games::army_guy::rules::tabletop::walk::{self, Walk};
use crate::games::army_guy::rules::tabletop::{SPACING, Survey};
use crate::games::army_guy::rules::troops::INSPIRING_REACH;
use crate::games::army_guy::words::story;
use crate::rules::{Answer, Mark, Preview, Tone};
use crate::scenario::counted;
use crate::table::{Along, Length, Path};

/// For a move that is legal.
pub fn describe(preview: &mut Preview, survey: Survey, walks: &[Walk], answer: &Answer) {
    if let Some(furthest) = walks.iter().max_by_key(|walk| walk::cost(survey, walk)) {
        describe_length(preview, survey, furthest, walks.len(), answer);
        describe_arrival(preview, survey, walks);
        describe_sight(preview, survey, walks);
    }
}

fn describe_length(
    preview: &mut Preview,
    survey: Survey,
    walk: &Walk,
    men: usize,
    answer: &Answer,
) {
    let moved = walk::measure(survey, walk);
    let (kind, pace) =
        (survey.roster.man(walk.man).kind, survey.moves(walk.man).pace_after(moved.distance));
    let [still, moving] = [Shot::plain(kind), Shot { pace, ..Shot::plain(kind) }]
        .map(|shot| shot.need(survey.options(), 0).total());
    let adds = moving - still;
    let who = if men == 1 { "He" } else { "The furthest man" };
    let deed = story::going(survey.rules, &moved);
    let may_shoot = survey.roster.turn > survey.options().quiet_rounds.into();
    let cost = if kind.shots(survey.options()) == 0 || adds == 0 && !kind.is_plain() {
        ".".into()
    } else if may_shoot {
        format!(", so his shots this turn need {adds} more.")
    } else {
        ". Nobody shoots this round, so run if you like.".into()
    };
    preview.remark(
        Tone::Plain,
        if may_shoot { "AG-12" } else { "AG-6" },
        format!("{who} {deed}{cost}"),
    );
    let climbing = moved.distance - walk.path.length();
    if climbing > Length::ZERO {
        preview.remark(
            Tone::Warning,
            "AG-7",
            format!("That includes {} of climbing.", survey.show(climbing)),
        );
    }
    if walk.crawl {
        preview.remark(
            Tone::Good,
            "AG-8",
            "A prone man is hard to hit, but cannot see over a low wall.",
        );
    }
    if let Some(&to) =
        answer.points.last().filter(|&&to| men == 1 && !to.within(SPACING, walk.path.end()))
    {
        preview.marks.push(Mark::Path { points: vec![walk.path.end(), to], tone: Tone::Bad });
        preview.remark(
            Tone::Warning,
            "AG-7",
            "He cannot get all the way there, so he goes as far as he can.",
        );
    }
    if walk.path != Path::at(walk.path.start()) {
        let text = format!("{}: +{adds}", story::distance(survey.rules, &moved));
        preview.marks.push(Mark::Label {
            at: walk.path.point(Along(Along::END.0 / 2)),
            text,
            tone: Tone::Plain,
        });
    }
}

fn describe_arrival(preview: &mut Preview, survey: Survey, walks: &[Walk]) {
    for moved in walks.iter().map(|walk| walk::measure(survey, walk)) {
        let name = survey.rules.name(moved.man);
        match survey.roster.man(moved.man).carries {
            Some(_) if moved.is_home => preview.remark(
                Tone::Good,
                "AG-4",
                format!("{name} brings the flag home, and you win!"),
            ),
            None if moved.at_flag.is_some() => {
                preview.remark(Tone::Good, "AG-4", format!("{name} reaches their flag!"))
            }
            _ => {}
        }
    }
}

/// The best shot that the move opens, and the enemies who would see the movers.
fn describe_sight(preview: &mut Preview, survey: Survey, walks: &[Walk]) {
    let (options, land, roster) = (survey.options(), survey.land(), survey.roster);
    let seen_of =
        |viewer: Stance, target: Stance| land.glimpse(viewer, target, STRIPS).percentage_seen();
    let end_of =
        |man| walks.iter().find(|walk| walk.man == man).map_or(survey.at(man), |it| it.path.end());
    let is_inspired = |man| {
        let mut leaders = roster.inspirers(roster.active()).filter(|&leader| leader != man);
        leaders.any(|leader| {
            end_of(leader).within(INSPIRING_REACH + survey.apart(leader, man), end_of(man))
        })
    };
    let (mut shots, mut watchers) = (Vec::new(), 0);
    for enemy in roster.men_against(roster.active()) {
        let theirs = survey.stance(enemy);
        let mut seen = None;
        for walk in walks {
            let (ours, firer) = (
                survey.stance_at(walk.man, walk.path.end(), walk.crawl),
                roster.man(walk.man).kind,
            );
            let shot = Cover::against(&firer, options, seen_of(ours, theirs)).map(|cover| Shot {
                firer,
                pace: survey.moves(walk.man).pace_after(walk::cost(survey, walk)),
                cover,
                at_prone: roster.man(enemy).is_prone,
                is_inspired: is_inspired(walk.man),
            });
            let gap = ours.at.distance(theirs.at) - survey.apart(walk.man, enemy);
            let shot = shot
                .filter(|_| firer.reaches(options, gap) && firer.can_harm(&roster.man(enemy).kind));
            shots.extend(shot.map(|shot| (shot.need(options, 0).total(), enemy)));
            seen = seen.or_else(|| (seen_of(theirs, ours) > 0.0).then_some(ours.at));
        }
        if let Some(to) = seen {
            preview.marks.push(Mark::Line {
                from: theirs.at.towards(to, theirs.radius),
                to,
                tone: Tone::Warning,
            });
            watchers += 1;
        }
    }
    let him = if walks.len() == 1 { "him" } else { "them" };
    match shots.into_iter().min().filter(|_| roster.turn > options.quiet_rounds.into()) {
        Some((need, _)) if need > HIGHEST => preview.remark(
            Tone::Warning,
            "AG-10",
            format!("That is too fast to hit anyone: the best shot would need {need}."),
        ),
        Some((need, enemy)) => preview.remark(
            Tone::Good,
            "AG-10",
            format!("The best shot from there needs {need}, at {}.", survey.rules.full_name(enemy)),
        ),
        None => {}
    }
    match watchers {
        0 => preview.remark(Tone::Good, "AG-9", format!("No enemy can see {him} there yet.")),
        _ => preview.remark(
            Tone::Warning,
            "AG-9",
            format!("{} can see {him} there.", counted(watchers, "enemy", "enemies")),
        ),
    }
}
