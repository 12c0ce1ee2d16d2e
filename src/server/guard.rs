//! Keeps other web pages from driving the server through the user's own browser.

use axum::extract::Request;
use axum::http::header::{
    CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::Response;

use super::Failure;

const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

pub async fn only_our_page(request: Request, next: Next) -> Result<Response, Failure> {
    check(request.headers())?;
    let mut response = next.run(request).await;
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    Ok(response)
}

fn check(headers: &HeaderMap) -> Result<(), Failure> {
    // Another site can point its own name at this machine, but then that name is the Host.
    let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let is_ours = |host: &Authority| {
        ["127.0.0.1", "localhost"].iter().any(|ours| host.host().eq_ignore_ascii_case(ours))
    };
    let Some(host) = host.filter(is_ours) else {
        return Err(Failure::new(
            StatusCode::FORBIDDEN,
            "wrong-host",
            "Tinwar answers only at 127.0.0.1 or localhost.",
        ));
    };
    // Browsers send an Origin with all that could change something or be read. Scripts send none.
    if headers.get(ORIGIN).is_some_and(|origin| *origin != format!("http://{host}")) {
        return Err(Failure::new(
            StatusCode::FORBIDDEN,
            "wrong-origin",
            "Only Tinwar's own page may use this server.",
        ));
    }
    Ok(())
}
