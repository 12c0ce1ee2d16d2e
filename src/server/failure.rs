//! Errors as the routes answer them: a status, and a refusal as the body.

use std::fmt::Display;

use axum::Json;
use axum::body::to_bytes;
use axum::extract::rejection::{JsonRejection, QueryRejection};
use axum::extract::{FromRequest, FromRequestParts, Query};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

use crate::game::Refusal;
use crate::scenario::ScenarioError;
use crate::store::StoreError;
use crate::store::save::SaveError;

#[derive(Debug)]
pub struct Failure {
    status: StatusCode,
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

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, Json(self.refusal)).into_response()
    }
}

/// Gives a refusal for a body to what axum turns away itself, such as a wrong method.
pub async fn in_words(response: Response) -> Response {
    let is_json = response.headers().get(CONTENT_TYPE).is_some_and(|it| it == "application/json");
    if is_json || !response.status().is_client_error() {
        return response;
    }
    let status = response.status();
    let said = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    let text = match status {
        StatusCode::METHOD_NOT_ALLOWED => "This route does not take that method.".into(),
        _ => String::from_utf8_lossy(&said),
    };
    Failure::new(status, "bad-request", text).into_response()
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

impl From<JsonRejection> for Failure {
    fn from(rejection: JsonRejection) -> Self {
        if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE {
            let text = "That is too large: a request may be 2 MiB from the host, or else 256 KiB.";
            return Self::new(rejection.status(), "too-large", text);
        }
        Self::new(rejection.status(), "bad-request", rejection.body_text())
    }
}

impl From<QueryRejection> for Failure {
    fn from(rejection: QueryRejection) -> Self {
        Self::bad_request(rejection.body_text())
    }
}

/// A query, which if it is malformed fails like anything else.
#[derive(FromRequestParts)]
#[from_request(via(Query), rejection(Failure))]
pub struct Queried<T>(pub T);

/// A JSON body, which if it is malformed fails like anything else.
#[derive(FromRequest)]
#[from_request(via(Json), rejection(Failure))]
pub struct Body<T>(pub T);
