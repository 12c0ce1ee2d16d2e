//! The characters in which the computer commands real toys.

use serde::Serialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use ts_rs::TS;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, EnumMessage, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Character {
    /// The computer comes at you, and charges when it can. You move its toys.
    #[strum(message = "Bold")]
    Bold,
    /// The computer keeps to cover, and likes you to come to it. You move its toys.
    #[strum(message = "Careful")]
    Careful,
    /// The computer lies in wait, and picks on your weakest. You move its toys.
    #[strum(message = "Sly")]
    Sly,
}
