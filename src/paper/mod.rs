//! Pages that stand alone, to keep or to print. They need no server and hold no script.

mod ground;
mod look;
mod map;
mod pack;
// The site fetches it only when someone prints. See `typesetter/`.
#[cfg(host)]
mod pdf;
mod report;

pub use pack::{Paper, Part, PrintOrder, campaign_pack, opening_scene, pack, pack_for};
#[cfg(host)]
pub use pdf::{PdfError, typeset};
pub use report::report;
