//! Why a request was not carried out: a status, and a refusal in words.

use std::fmt::Display;

use http::StatusCode;

use super::StoreError;
use crate::format::save::SaveError;
use crate::rules::Refusal;
use crate::scenario::ScenarioError;

#[derive(Debug)]
pub struct Failure {
    /// The page is answered with the same statuses by any host.
    pub status: StatusCode,
    pub refusal: Refusal,
}

impl Failure {
    pub fn new(status: StatusCode, code: &'static str, text: impl Into<String>) -> Self {
        Self { status, refusal: Refusal::new(code, text) }
    }

    pub fn bad_request(text: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-request", text)
    }

    pub fn not_found(what: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found", format!("There is no such {what}."))
    }

    pub fn no_seat() -> Self {
        let text = "This link no longer works. Ask the host for a new one.";
        Self::new(StatusCode::NOT_FOUND, "seat-gone", text)
    }

    pub fn is_no_seat(&self) -> bool {
        self.refusal.code == Self::no_seat().refusal.code
    }

    pub fn not_your_side() -> Self {
        Self::new(StatusCode::FORBIDDEN, "not-your-side", "You do not command that side.")
    }

    /// Something that is no fault of the caller's.
    pub fn fault(error: impl Display) -> Self {
        tracing::error!("{error}");
        Self::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            "fault",
            format!("Tinwar could not do that: {error}"),
        )
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self { status: StatusCode::CONFLICT, refusal }
    }
}

impl From<ScenarioError> for Failure {
    fn from(error: ScenarioError) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-scenario", error.to_string())
    }
}

impl From<SaveError> for Failure {
    fn from(why: SaveError) -> Self {
        let code = if matches!(why, SaveError::OnlyReplay) { "only-replay" } else { "damaged" };
        Refusal::new(code, format!("That cannot be opened: {why}.")).into()
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        if let StoreError::Save(why) = error {
            return why.into();
        }
        tracing::error!("{error}");
        Self::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "storage",
            format!("The saved games could not be used, so nothing has changed: {error}."),
        )
    }
}
