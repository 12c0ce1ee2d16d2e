//! How the computer plays, and what is done for a person who asks to have the rest done.

pub mod fire;
pub mod hint;
pub mod random;
mod scout;
pub mod sergeant;
pub mod set_up;
