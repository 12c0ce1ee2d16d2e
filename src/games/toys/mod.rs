//! People's own toys, in every game.

pub mod any;
