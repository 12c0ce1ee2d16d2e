//! Pages that stand alone, to keep or to print. They need no server and hold no script.

mod ground;
mod look;
mod map;
mod report;

pub use report::report;
