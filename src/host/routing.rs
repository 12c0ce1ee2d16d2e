//! Hands each HTTP request to its function in `api`, off the request threads.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, RawPathParams, RawQuery, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, MethodRouter, on};
use mime_guess::{Mime, mime};

use super::threads::{ACTIONS, Crew, ODDS, STARTS};
use super::{Server, off_thread};
use crate::api::{self, Reply, Request, Route, UnreadBody};
use crate::format::save;

pub fn routes() -> Router<Arc<Server>> {
    let add = |router: Router<_>, route: Route<Server>| router.route(route.path, handler(route));
    api::routes().into_iter().fold(Router::new(), add)
}

fn handler(Route { method, path, answer }: Route<Server>) -> MethodRouter<Arc<Server>> {
    let crew = crew_for(&method, path);
    let handle = move |State(server): State<Arc<Server>>,
                       names: RawPathParams,
                       RawQuery(query): RawQuery,
                       headers: HeaderMap,
                       body: Result<Bytes, BytesRejection>| async move {
        let work = move || {
            let request = Request {
                names: names.iter().map(|(_, name)| name.into()).collect(),
                query: query.as_deref().unwrap_or_default(),
                is_json: is_json(&headers),
                body: body.as_deref().map_err(unread),
            };
            answer(&server, &request)
        };
        match crew {
            Some(crew) => crew.run(work).await,
            None => off_thread(work).await,
        }
    };
    let handler = on(MethodFilter::try_from(method).expect("routes use the usual methods"), handle);
    if path == "/import" { handler.layer(DefaultBodyLimit::max(save::MOST_BYTES)) } else { handler }
}

fn crew_for(method: &Method, path: &str) -> Option<&'static Crew> {
    match path {
        "/seats/{token}/actions" => Some(&ACTIONS),
        "/games" if method == Method::POST => Some(&STARTS),
        _ => path.starts_with("/odds/{game}/{question}").then_some(&ODDS),
    }
}

fn is_json(headers: &HeaderMap) -> bool {
    let said = headers.get(CONTENT_TYPE).and_then(|it| it.to_str().ok()?.parse::<Mime>().ok());
    said.is_some_and(|it| {
        it.type_() == mime::APPLICATION && it.suffix().unwrap_or(it.subtype()) == mime::JSON
    })
}

fn unread(rejection: &BytesRejection) -> UnreadBody {
    match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => UnreadBody::TooLarge,
        _ => UnreadBody::CutShort,
    }
}

impl IntoResponse for Reply {
    fn into_response(self) -> Response {
        let Some(content_type) = self.content_type else { return self.status.into_response() };
        let mut response = (self.status, [(CONTENT_TYPE, content_type)], self.body).into_response();
        if self.is_file {
            response
                .headers_mut()
                .insert(CONTENT_DISPOSITION, HeaderValue::from_static("attachment"));
        }
        response
    }
}
