//! The turn's facts, measured on the table.

use super::{Base, CAMP_RADIUS, OnTable, Survey, TREASURE_RADIUS, aim, march};
use crate::army::Men;
use crate::games::ringmail::rules::action;
use crate::games::ringmail::rules::combat::{Clash, Scatter, Shot};
use crate::games::ringmail::rules::objective::TREASURE;
use crate::games::ringmail::rules::troops::Build;
use crate::games::ringmail::rules::turn::{
    Arrivals, Contacts, Missile, Note, Order, Orders, Roster, Stride, Struck, TableFacts, Throw,
    order_of,
};
use crate::rules::{MayWait, StepContext};
use crate::table::{Bounds, CONTACT, Change, FigureId, PieceId, Prop, PropId, SideId};

impl OnTable<'_> {
    pub fn find_contacts(&mut self, roster: &Roster) {
        let survey = self.survey(roster);
        let team = |base: Base| roster.leader_of(survey.side(base.figure));
        let widest = survey.widest();
        let mut touching = Vec::new();
        for one in march::teams(survey).into_iter().flatten().map(|figure| survey.base(figure)) {
            let near =
                survey.table.placement.within(Bounds::at(one.at).grown(widest * 2 + CONTACT));
            let others = near.map(|(figure, _)| survey.base(figure));
            let met = others.filter(|&other| team(other) > team(one) && one.touches(other));
            touching.extend(met.map(|other| [one.figure, other.figure]));
        }
        self.table.touching = touching;
    }
}

impl Survey<'_> {
    /// RM-10
    pub fn clash(self, pair: [FigureId; 2]) -> Clash {
        let [a, b] =
            [(0, 1), (1, 0)].map(|(own, other)| self.has_in_front(pair[own], self.at(pair[other])));
        Clash { kinds: pair.map(|figure| self.kind(figure)), flanking: [a && !b, b && !a] }
    }
}

impl TableFacts for OnTable<'_> {
    fn has_choice(&self, roster: &Roster, side: SideId) -> bool {
        action::with_a_choice(self.survey(roster), side).next().is_some()
    }

    fn throw(
        &mut self,
        roster: &Roster,
        firer: FigureId,
        missile: Missile,
        sealed: &[Orders],
        context: &mut StepContext<Note>,
    ) -> MayWait<Struck> {
        let survey = self.survey(roster);
        let Some(&Order::Throw { at: aim, .. }) =
            order_of(&sealed[survey.side(firer).index()], firer)
        else {
            return Ok(Struck::default());
        };
        let scatter = Scatter::roll(context.dice_for(|| Throw::Scatter(survey.side(firer))))?;
        let track @ (lands, _) = aim::track(survey, survey.base(firer), aim, scatter.pips());
        let (stops, struck) = aim::roll(survey, survey.kind(firer), track);
        context.note(|| Note::Threw { firer, missile, aim, scatter, lands, stops });
        Ok(struck)
    }

    fn near_light(&self, roster: &Roster, caster: FigureId) -> MayWait<Vec<FigureId>> {
        Ok(aim::near_light(self.survey(roster), caster).collect())
    }

    fn shot(&self, roster: &Roster, shooter: FigureId, target: FigureId) -> Shot {
        aim::shot(self.survey(roster), shooter, target)
    }

    fn contacts(&self, roster: &Roster) -> Contacts {
        let survey = self.survey(roster);
        let are_troops =
            |pair: &&[FigureId; 2]| pair.iter().all(|&figure| survey.kind(figure).is_troop());
        // Allies count together, and the side of the first of them has the prize.
        let strongest = |men: Men| {
            let count = |&man: &FigureId| {
                let is_with =
                    |other: &&FigureId| !roster.are_enemies(survey.side(man), survey.side(**other));
                (survey.side(man), men.iter().filter(is_with).count())
            };
            men.iter().rev().map(count).max_by_key(|&(_, count)| count)
        };
        let takers = |engine: Base| {
            let can_take = |&man: &FigureId| survey.kind(man).is_troop() && !survey.is_engaged(man);
            let (side, count) =
                strongest(survey.touching(engine.figure).filter(can_take).collect())?;
            Some((engine.figure, side, count))
        };
        let gates = || survey.land().walls().filter(|wall| wall.is_gate());
        let forcers = |gate: &super::castle::Section| {
            let is_at_it = |man: &Base| {
                man.kind.is_foot()
                    && gates().any(|part| {
                        part.piece == gate.piece && part.is_touched(man.at, man.kind.radius())
                    })
            };
            let men = survey.bases_against(gate.owner).filter(is_at_it).map(|man| man.figure);
            strongest(men.collect()).map(|(side, count)| (gate.piece, side, count))
        };
        let mut gates: Vec<_> = gates().filter_map(forcers).collect();
        gates.dedup_by_key(|&mut (piece, ..)| piece);
        Contacts {
            clashes: self
                .table
                .touching
                .iter()
                .filter(are_troops)
                .map(|&pair| (survey.clash(pair), pair))
                .collect(),
            engines: survey
                .all_bases()
                .filter(|base| !base.kind.is_troop())
                .filter_map(takers)
                .collect(),
            gates,
        }
    }

    fn owner_of(&self, gate: PieceId) -> SideId {
        self.rules.landscape.owner_of(gate)
    }

    fn arrivals(&self, roster: &Roster) -> Arrivals {
        let survey = self.survey(roster);
        let touching = |side, at, radius| {
            survey
                .bases(side)
                .filter(move |base| base.kind.is_troop() && base.reaches(radius + CONTACT, at))
        };
        let finder = |side| {
            let treasure = survey.loose(TREASURE)?;
            let nearest = touching(side, treasure, TREASURE_RADIUS)
                .min_by_key(|base| base.at.distance(treasure));
            nearest.map(|base| base.figure)
        };
        let is_raiding = |&side: &SideId| {
            roster.rival(side).is_some_and(|rival| {
                touching(side, survey.camp(rival), CAMP_RADIUS)
                    .any(|base| !survey.is_engaged(base.figure))
            })
        };
        let at_home = |side| touching(side, survey.camp(side), CAMP_RADIUS).map(|base| base.figure);
        Arrivals {
            at_treasure: roster.sides().filter_map(finder).collect(),
            at_home: roster.sides().flat_map(at_home).collect(),
            raiders: roster.sides().filter(is_raiding).collect(),
        }
    }

    fn march(&mut self, roster: &Roster, orders: &[Orders], context: &mut StepContext<Note>) {
        let walks = march::run(self.survey(roster), roster.acting, |side| &orders[side.index()]);
        context.note(|| Note::Marched {
            sides: roster.acting,
            strides: (walks.iter().filter(|walk| walk.path.points().len() > 1))
                .map(|it| Stride { figure: it.figure, from: it.path.start(), to: it.path.end() })
                .collect(),
        });
        for march::Walk { figure, path, facing } in walks {
            let stays = path.points().len() == 1;
            let change = if stays {
                Change::Face { figure, facing }
            } else {
                Change::Walk { figure, path, facing }
            };
            context.change(&mut self.table.placement, change);
        }
        self.find_contacts(roster);
    }

    fn stand_beside(
        &mut self,
        roster: &Roster,
        figure: FigureId,
        knight: FigureId,
        context: &mut StepContext<Note>,
    ) -> bool {
        let (survey, stand) = (self.survey(roster), self.table.placement.stand(knight));
        let suits = |base: Base| {
            !survey.all_bases().any(|other| base.overlaps(other))
                && !survey.enemies(figure).any(|enemy| base.touches(enemy))
                && survey.land().is_clear(Build::FOOT, stand.at, base.at)
        };
        let at = survey.room_near(Base { at: stand.at, ..survey.base(figure) }, suits);
        at.inspect(|&at| {
            context.change(
                &mut self.table.placement,
                Change::Place { figure, at, facing: stand.facing },
            )
        })
        .is_some()
    }

    fn show(&mut self, roster: &Roster, change: Change, context: &mut StepContext<Note>) {
        let is_capture = matches!(change, Change::Capture { .. });
        context.change(&mut self.table.placement, change);
        if is_capture {
            self.find_contacts(roster);
        }
    }

    fn disengage(&mut self, removed: &[FigureId]) {
        self.table.touching.retain(|pair| !pair.iter().any(|figure| removed.contains(figure)));
    }

    fn show_camps(&mut self, roster: &Roster, context: &mut StepContext<Note>) {
        let camp = |side: SideId| Prop {
            id: PropId(side.0 + u8::from(side.0 >= TREASURE.0)),
            kind: if roster.rival(side).is_some_and(|it| roster.plundered.has(it)) {
                "plundered-camp"
            } else {
                "camp"
            }
            .into(),
            side: Some(side),
            at: self.rules.camps[side.index()],
            carrier: None,
        };
        for prop in roster.sides().map(camp).collect::<Vec<_>>() {
            if self.table.placement.prop(prop.id) != Some(&prop) {
                context.change(&mut self.table.placement, Change::Prop { prop });
            }
        }
    }
}
