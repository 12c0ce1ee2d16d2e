//! Checking every id inside a value of any type, so that no game need list where it keeps them.

use serde::Serialize;
use serde_content::{Data, Number, Serializer, Value};

use super::{Unplayable, require};
use crate::army::Marks;
use crate::rules::Scenario;

pub fn check_ids<M: Marks>(
    scenario: &Scenario<M>,
    value: &impl Serialize,
) -> Result<(), Unplayable> {
    let Scenario { layout, muster, mission, .. } = scenario;
    // By the names of their types: the least number that is too big.
    let limits = [
        ("SideId", layout.sides.len()),
        ("Sides", 1 << layout.sides.len()),
        ("UnitId", muster.units.len()),
        ("FigureId", muster.men.len()),
        ("PieceId", layout.terrain.len()),
        ("AreaId", mission.areas().len()),
    ];
    let fit = Serializer::new().serialize(value).is_ok_and(|value| fits(&value, &limits));
    require(fit, "it names a side, a unit, a figure or a place that is not in the battle")
}

fn fits(value: &Value, limits: &[(&str, usize)]) -> bool {
    let fits = |value| fits(value, limits);
    let (name, data) = match value {
        Value::Seq(values) | Value::Tuple(values) => return values.iter().all(fits),
        Value::Map(entries) => return entries.iter().all(|(key, value)| fits(key) && fits(value)),
        Value::Option(Some(value)) => return fits(value),
        Value::Struct(it) => (&it.name, &it.data),
        Value::Enum(it) => (&it.name, &it.data),
        _ => return true,
    };
    let is_below_limit = |id: usize| limits.iter().all(|&(of, limit)| of != name || id < limit);
    match data {
        &Data::NewType { value: Value::Number(Number::U8(id)) } => is_below_limit(id.into()),
        &Data::NewType { value: Value::Number(Number::U16(id)) } => is_below_limit(id.into()),
        Data::NewType { value } => fits(value),
        Data::Tuple { values } => values.iter().all(fits),
        Data::Struct { fields } => fields.iter().all(|(_, value)| fits(value)),
        Data::Unit => true,
    }
}
