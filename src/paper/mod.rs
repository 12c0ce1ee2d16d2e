//! Pages that stand alone, to keep or to print. They need no server and hold no script.

mod ground;
mod look;
mod map;
mod pack;
mod report;

pub use pack::{Paper, Part, PrintOrder, campaign_pack, opening_scene, pack, pack_for};
pub use report::report;
