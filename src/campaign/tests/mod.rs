//! RM-24 to RM-26 with scripted dice. Every expected number is worked out from the book's tables.

mod buying;
mod keeping;
mod results;

use serde_json::{Value, json};

use super::{Campaign, Report};
use crate::chance::Typed;
use crate::games::ringmail::Kind;
use crate::rules::Refusal;
use crate::table::SideId;

const LION: SideId = SideId(0);
const FALCON: SideId = SideId(1);

/// Between two people, unless `changes` say otherwise.
fn campaign(changes: Value) -> Campaign {
    let mut charter = json!({"name": "Border War", "sides": commanded_by(["person"; 2])});
    charter.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Campaign::new(serde_json::from_value(charter).unwrap(), 1).unwrap()
}

fn commanded_by([lion, falcon]: [&str; 2]) -> Value {
    json!([{"name": "Lion", "commander": lion}, {"name": "Falcon", "commander": falcon}])
}

/// At its first battle. Each side has paid 14 points for one of each: the Lion's archer, infantryman,
/// cavalryman and engine are figures 0 to 3, and the Falcon's are 4 to 7.
fn skirmishing(changes: Value) -> Campaign {
    let mut campaign = campaign(changes);
    for side in SideId::BOTH {
        campaign.buy(side, json!({"archer": 1, "infantry": 1, "cavalry": 1, "engine": 1})).unwrap();
    }
    campaign.begin(1).unwrap();
    campaign
}

fn report(report: Value) -> Report {
    serde_json::from_value(report).unwrap()
}

impl Campaign {
    fn buy(&mut self, side: SideId, figures: Value) -> Result<(), Refusal> {
        self.order(self.battles.len() + 1, side, &serde_json::from_value(figures).unwrap())
    }

    /// Settles the latest battle. The figures in `rolls` are removed, and roll those faces.
    fn ends(&mut self, result: Value, rolls: &[(u32, [u8; 2])]) {
        let mut report = report(result);
        let removed = rolls.iter().map(|(figure, _)| json!({"figure": figure}));
        report.removed = serde_json::from_value(removed.collect()).unwrap();
        let faces_of = |id| rolls.iter().find(|roll| roll.0 == id).map_or([1, 1], |roll| roll.1);
        let fielded = self.battles.last().unwrap().fielded.iter().flatten();
        let faces: Vec<_> = fielded.flat_map(|figure| faces_of(figure.id)).collect();
        let mut dice = Typed::new(&faces);
        self.settle_with(self.battles.len(), report, false, &mut dice).unwrap();
        assert!(dice.fitted());
    }

    /// Begins the next battle and settles it, with nobody removed.
    fn fight(&mut self, result: Value) {
        self.begin(self.battles.len() + 1).unwrap();
        self.ends(result, &[]);
    }

    fn ids(&self, side: SideId) -> Vec<u32> {
        self.forces[side.index()].figures.iter().map(|figure| figure.id).collect()
    }

    fn savings(&self) -> [u32; 2] {
        self.forces.each_ref().map(|force| force.savings)
    }

    /// Engines, archers, cavalry and infantry, counting those on order.
    fn mixture(&self, side: SideId) -> [usize; 4] {
        let army = self.forces[side.index()].army(&self.options());
        [
            Kind::named("engine"),
            Kind::named("archer"),
            Kind::named("cavalry"),
            Kind::named("infantry"),
        ]
        .map(|kind| army.like(kind))
    }

    fn shown(&self) -> Value {
        json!(self.view("id"))
    }

    /// The code of a refusal, which must have changed nothing.
    fn refuses(&mut self, deed: impl FnOnce(&mut Self) -> Result<(), Refusal>) -> &'static str {
        let before = self.clone();
        let code = deed(self).unwrap_err().code;
        assert_eq!(*self, before);
        code
    }
}
