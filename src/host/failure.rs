//! Failures as the routes answer them: the status, and the refusal as the body.

use axum::body::to_bytes;
use axum::extract::rejection::QueryRejection;
use axum::extract::{FromRequestParts, Query};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

use super::store::DatabaseError;
use crate::api::Reply;
use crate::session::{Failure, StoreError};

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        Reply::from(self).into_response()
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

impl From<DatabaseError> for Failure {
    fn from(error: DatabaseError) -> Self {
        StoreError::from(error).into()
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
