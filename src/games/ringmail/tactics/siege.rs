//! What the sergeant does about castle walls, from inside or out.

use crate::games::ringmail::rules::action;
use crate::games::ringmail::rules::tabletop::castle::Section;
use crate::games::ringmail::rules::tabletop::{Base, Survey, plan};
use crate::games::ringmail::rules::troops::{Build, INCH};
use crate::games::ringmail::rules::turn::{Missile, Order, Orders};
use crate::table::{FigureId, Point, SideId};

pub struct Siege<'a> {
    survey: Survey<'a>,
    side: SideId,
    /// The middle of the enemy's troops.
    enemy: Point,
}

impl<'a> Siege<'a> {
    /// There is none on a table with no castle, or for a side that can walk to its enemy and is not a garrison.
    pub fn of(survey: Survey<'a>, side: SideId) -> Option<Self> {
        survey.land().walls().next()?;
        let foes = || survey.bases_against(side).filter(|base| base.kind.is_troop());
        let enemy = Point::middle(foes().map(|base| base.at))?;
        let scout = survey.bases(side).find(|base| base.kind.is_troop())?.at;
        let is_shut =
            || foes().take(3).all(|foe| survey.land().route(Build::FOOT, scout, foe.at).is_none());
        (survey.is_besieged(side) || is_shut()).then_some(Self { survey, side, enemy })
    }

    fn is_garrison(&self) -> bool {
        self.survey.is_besieged(self.side)
    }

    /// A garrison fights only those who have got inside.
    pub fn can_reach(&self, enemy: Base) -> bool {
        let camp = self.survey.camp(self.side);
        self.is_garrison()
            && !self
                .survey
                .land()
                .all
                .castle
                .iter()
                .any(|wall| wall.battlement.is_crossed(camp, enemy.at))
    }

    /// Orders for those whom the walls concern. The rest fight as they would in the field.
    pub fn orders(&self, figures: &[FigureId]) -> Orders {
        let survey = self.survey;
        let foot: Vec<_> =
            figures.iter().copied().filter(|&figure| survey.kind(figure).is_foot()).collect();
        let gates = survey.land().walls().filter(|wall| wall.is_gate());
        let ours =
            Point::middle(figures.iter().map(|&figure| survey.at(figure))).unwrap_or_default();
        match gates.min_by_key(|gate| gate.middle().distance(ours)) {
            _ if self.is_garrison() => self.man_the_walls(&foot),
            Some(gate) if !survey.roster.are_enemies(gate.owner, self.side) => {
                self.sally(&foot, gate)
            }
            gate => self.besiege(figures, &foot, gate),
        }
    }

    fn go(&self, posts: Vec<(FigureId, Point)>) -> Orders {
        posts.into_iter().map(|(figure, at)| (figure, plan::go(self.survey, figure, at))).collect()
    }

    /// RM-18: from a wall any of them can shoot, and nobody can shoot back but archers.
    fn man_the_walls(&self, foot: &[FigureId]) -> Orders {
        let gaps = self
            .survey
            .land()
            .all
            .castle
            .iter()
            .filter(|wall| self.survey.land().breached.contains(&wall.piece));
        let threat = gaps
            .map(Section::middle)
            .min_by_key(|gap| gap.distance(self.enemy))
            .unwrap_or(self.enemy);
        self.go(plan::parapet(self.survey, foot, threat))
    }

    fn sally(&self, foot: &[FigureId], gate: &Section) -> Orders {
        let nearest =
            foot.iter().min_by_key(|&&figure| self.survey.at(figure).distance(gate.middle()));
        let order = |&figure: &FigureId| {
            let at_hand = action::gates_at_hand(self.survey, self.survey.base(figure)).next();
            let walk = || plan::go(self.survey, figure, gate.before(gate.body.shape.rim()));
            (figure, at_hand.map_or_else(walk, |gate| Order::OpenGate { gate: gate.piece }))
        };
        nearest.map(order).into_iter().collect()
    }

    /// The foot go for the gate at once, since to wait is to be shot at for longer. The horse keep out of bowshot.
    fn besiege(&self, figures: &[FigureId], foot: &[FigureId], gate: Option<&Section>) -> Orders {
        let (survey, options) = (self.survey, self.survey.options());
        let weak_spots = || {
            survey
                .land()
                .walls()
                .filter(|wall| wall.can_fall() && survey.roster.are_enemies(wall.owner, self.side))
        };
        let infantry: Vec<_> =
            foot.iter().copied().filter(|&figure| !survey.kind(figure).shoots()).collect();
        let forcers = if infantry.len() < options.takers.into() { foot } else { &infantry };
        let mut orders =
            gate.map_or_else(Orders::new, |gate| self.go(plan::at_the_gate(survey, forcers, gate)));
        for &figure in figures {
            let man = survey.base(figure);
            let target = weak_spots()
                .map(Section::middle)
                .min_by_key(|spot| spot.distance(man.at))
                .unwrap_or(self.enemy);
            let keep_off = match man.kind {
                kind if !kind.is_troop() => kind.throws(options, Missile::Stone).1.scaled(0.4),
                kind if kind.shoots() && kind.is_foot() => kind.bow_range(options).scaled(0.7),
                kind if kind.is_easy_mark() => options.bow_range + INCH * 2,
                _ => INCH * 3,
            };
            let nearest = survey.land().walls().map(|wall| wall.body.shape.distance(man.at)).min();
            let step = (nearest.unwrap_or_default() - keep_off).min(survey.allowance(figure));
            if orders.iter().all(|&(other, _)| other != figure) {
                let walk = || plan::go(survey, figure, man.at.towards(target, step));
                orders.push((figure, if step > INCH { walk() } else { Order::Hold }));
            }
        }
        orders
    }
}
