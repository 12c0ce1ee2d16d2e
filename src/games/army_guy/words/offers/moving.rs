//! Moving a man or a whole unit: what is offered, and what a tap on the table means.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{ghosts, man_offer, outlook};
use crate::games::army_guy::rules::action::Action;
use crate::games::army_guy::rules::tabletop::walk::{self, Walk};
use crate::games::army_guy::rules::tabletop::{BASE, SPACING, Survey, ride};
use crate::rules::{
    Answer, Gesture, Mark, Offer, Preview, Prompt, Refusal, Setting, Spot, Tone, man_id, unit_id,
};
use crate::table::{FigureId, Length, Point, Posts, UnitId, huddle};

const GAIT: &str = "gait";
const PASSENGERS: &str = "passengers";

/// The fastest that he will go. A tap that is further off is cut short.
#[derive(Clone, Copy, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Gait {
    #[strum(message = "Crawl")]
    Crawl,
    #[strum(message = "Step")]
    Step,
    #[strum(message = "Walk")]
    Walk,
    #[strum(message = "Run")]
    Run,
}

impl Gait {
    fn most(self, survey: Survey, man: FigureId) -> Length {
        let moves = survey.moves(man);
        [moves.crawl, moves.short, moves.walk, moves.run][self as usize].min(walk::limit(
            survey,
            man,
            self == Self::Crawl,
        ))
    }
}

/// TOY-8
#[derive(Clone, Copy, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Passengers {
    #[strum(message = "Take them along")]
    Take,
    #[strum(message = "Leave them")]
    Leave,
}

pub fn prompt(survey: Survey) -> Prompt {
    let units = survey
        .rules
        .layout
        .units_of(survey.roster.active())
        .filter(|&unit| unmoved(survey, unit).len() > 1);
    let men = survey.roster.unmoved().map(|man| offer_for_man(survey, man));
    Prompt {
        text: "Tap a man to move him, or move a whole team at once.".into(),
        offers: units.map(|unit| offer_for_unit(survey, unit)).chain(men).collect(),
        finish: Some("Finish moving".into()),
        ..Prompt::default()
    }
}

fn unmoved(survey: Survey, unit: UnitId) -> Vec<FigureId> {
    survey.roster.unmoved().filter(|&man| survey.roster.man(man).unit == unit).collect()
}

fn middle(survey: Survey, men: &[FigureId]) -> Point {
    Point::middle(men.iter().map(|&man| survey.at(man))).unwrap_or_default()
}

fn fastest(survey: Survey, men: &[FigureId]) -> FigureId {
    men.iter().copied().max_by_key(|&man| survey.moves(man).run).unwrap_or_default()
}

fn offer_for_unit(survey: Survey, unit: UnitId) -> Offer {
    let name = &survey.rules.layout.units[unit.index()].name;
    let text = format!("Tap where {name} should go, or tap one man to move him alone.");
    let men = unmoved(survey, unit);
    Offer {
        unit: Some(unit),
        marks: bands(survey, fastest(survey, &men), middle(survey, &men)),
        ..Offer::new(unit_id(unit), name, Gesture::Move, text, "Move")
    }
}

fn offer_for_man(survey: Survey, id: FigureId) -> Offer {
    let (man, here) = (survey.roster.man(id), survey.at(id));
    let spot = |label: &str, at| Spot { label: label.into(), detail: String::new(), at };
    let errand = match man.carries {
        Some(_) => survey.home(man.side).map(|home| spot("Run for home", home)),
        None => survey
            .loose_flags(man.side)
            .map(|(_, at)| at)
            .min_by_key(|at| at.distance(here))
            .map(|flag| spot("To their flag", flag)),
    };
    Offer {
        marks: bands(survey, id, here),
        spots: (man.kind.can_lie_down())
            .then(|| spot(if man.is_prone { "Stand up" } else { "Lie down" }, here))
            .into_iter()
            .chain(errand)
            .collect(),
        ..man_offer(
            survey,
            id,
            Gesture::Move,
            format!("Tap where {} should go.", survey.rules.name(id)),
            "Move",
        )
    }
}

/// AG-12's bands, as a tape measure would sweep them.
fn bands(survey: Survey, man: FigureId, at: Point) -> Vec<Mark> {
    let band = |gait: Gait| {
        let most = gait.most(survey, man);
        let text = format!("+{}", survey.moves(man).pace_after(most).adds(survey.options()));
        let label = Mark::Label {
            at: at.towards(survey.rules.layout.size.centre(), most),
            text,
            tone: Tone::Faint,
        };
        [Mark::disc(at, most, if gait == Gait::Run { Tone::Good } else { Tone::Faint }), label]
    };
    [Gait::Run, Gait::Walk, Gait::Step].into_iter().flat_map(band).collect()
}

fn movers(survey: Survey, answer: &Answer) -> Vec<FigureId> {
    let is_meant = |&man: &FigureId| {
        answer.offer == man_id(man) || answer.offer == unit_id(survey.roster.man(man).unit)
    };
    survey.roster.unmoved().filter(is_meant).collect()
}

/// A man who is sent to where he already stands means to lie down.
fn gait(survey: Survey, answer: &Answer) -> Result<Gait, Refusal> {
    let lies_down = |&man: &FigureId| {
        survey.roster.man(man).kind.can_lie_down()
            && !survey.roster.man(man).is_prone
            && answer.points == [survey.at(man)]
    };
    let unasked =
        if movers(survey, answer).iter().all(lies_down) { Gait::Crawl } else { Gait::Run };
    Ok(answer.chosen(GAIT)?.unwrap_or(unasked))
}

pub fn interpret(survey: Survey, answer: &Answer) -> Result<Action, Refusal> {
    let mut men = movers(survey, answer);
    if men.is_empty() {
        return Err(Refusal::not_offered());
    }
    let (gait, goal, count) = (gait(survey, answer)?, answer.point()?, men.len());
    let narrowest = men.iter().map(|&man| survey.radius(man)).min().unwrap_or_default();
    let takes_passengers = answer.chosen(PASSENGERS)?;
    let mut places: Vec<_> = huddle(
        count,
        SPACING - BASE + narrowest * 2,
        middle(survey, &men).to(goal).normalize_or(glam::DVec2::Y),
    );
    // Carriers go first. Then those in front do, and leave room for those behind.
    men.sort_by_key(|&man| {
        (survey.roster.man(man).kind.seats() == 0, survey.at(man).distance(goal))
    });
    let (mut walks, mut ends) = (Vec::new(), Posts::new());
    for man in men {
        if ends.iter().any(|&(passenger, _)| passenger == man) {
            continue;
        }
        let offset = middle(survey, &movers(survey, answer)).to(survey.at(man));
        let nearest = (0..places.len())
            .min_by(|&a, &b| places[a].distance(offset).total_cmp(&places[b].distance(offset)));
        let own = goal.shifted(nearest.map(|place| places.swap_remove(place)).unwrap_or_default());
        let stops = |last| [&answer.points[..answer.points.len() - 1], &[last]].concat();
        let path = match answer.handles.get(&man_id(man)).filter(|_| count > 1) {
            // A man who is dragged goes just there, and is refused if that is too far.
            Some(&to) => walk::way(survey, man, &stops(to), &ends),
            None => walk::way(survey, man, &stops(own), &ends)
                .and_then(|way| walk::as_far_as(survey, man, &way, gait.most(survey, man), &ends)),
        };
        let path = path.ok_or_else(|| {
            Refusal::by("AG-7", "no-way", "There is no way to get there. Try another spot.")
        })?;
        ends.push((man, path.end()));
        let crawl = gait == Gait::Crawl && survey.roster.man(man).kind.can_lie_down();
        let walk = Walk::on_foot(man, path, crawl);
        // Unasked, they ride only further than they would walk.
        let is_far = walk.path.length() > survey.options().walk;
        if walk.path.length() > Length::ZERO
            && takes_passengers.map_or(is_far, |it: Passengers| it == Passengers::Take)
        {
            walks.extend(ride::passengers(survey, &walk, &mut ends));
        }
        // AG-12: a standing man who gets nowhere has not moved, and keeps his aim.
        if crawl || survey.roster.man(man).is_prone || walk.path.length() > Length::ZERO {
            walks.push(walk);
        }
    }
    walks.sort_unstable_by_key(|walk| walk.man);
    Ok(Action::Move { walks })
}

pub fn preview(survey: Survey, walks: &[Walk], answer: &Answer, is_legal: bool) -> Preview {
    let mut preview =
        ghosts(survey, &walks.iter().map(|walk| (walk.man, walk.path.end())).collect::<Posts>());
    for (mark, walk) in preview.marks.iter_mut().zip(walks) {
        if let Mark::Ghost { pose, .. } = mark {
            *pose = Some(walk.pose());
        }
    }
    preview.marks.splice(..0, walks.iter().map(|walk| Mark::path(&walk.path, Tone::Plain)));
    let men = movers(survey, answer);
    let can_crawl = men.iter().any(|&man| survey.roster.man(man).kind.can_lie_down());
    let gaits = || Gait::VARIANTS.iter().copied().filter(|&gait| can_crawl || gait != Gait::Crawl);
    let limits = gaits()
        .map(|gait| {
            format!(
                "{} {}",
                <&str>::from(gait),
                survey.show(gait.most(survey, fastest(survey, &men)))
            )
        })
        .collect::<Vec<_>>()
        .join(", ");
    let chosen = gait(survey, answer).unwrap_or(Gait::Run);
    preview
        .settings
        .push(Setting { detail: limits, ..Setting::among(GAIT, "How far", gaits(), chosen) });
    if men
        .iter()
        .any(|&carrier| survey.roster.unmoved().any(|man| ride::can_board(survey, man, carrier)))
    {
        let has_riders = walks.iter().any(|walk| walk.rides.is_some());
        let chosen = if has_riders { Passengers::Take } else { Passengers::Leave };
        preview.settings.push(Setting::of(PASSENGERS, "Passengers", chosen));
    }
    if walks.len() == 1 || men.len() == 1 {
        // One man is moved by his destination.
        preview.handles.clear();
    }
    if is_legal {
        outlook::describe(&mut preview, survey, walks, answer);
    }
    preview
}
