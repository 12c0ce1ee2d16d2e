//! Every request passes here first. A route is the host's unless its path says otherwise, so a new
//! one is safe without a thought.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::connect_info::Connected;
use axum::extract::{ConnectInfo, DefaultBodyLimit, MatchedPath, Request, State};
use axum::http::header::{
    AUTHORIZATION, CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::serve::IncomingStream;
use tokio::net::TcpListener;

use super::failure::in_words;
use super::limits::{Caller, MOST_GUEST_BYTES};
use super::{API, Failure, Server, off_thread};

const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

/// The first words of the routes that anyone may use. None of them touches a stored game.
const PUBLIC: [&str; 7] =
    ["healthz", "welcome", "catalogue", "rules", "odds", "odds-forms", "print"];

/// Whose a route is.
enum Whose {
    Anyone,
    Seat,
    CampaignSeat,
    Host,
}

/// The addresses at the two ends of a connection.
#[derive(Clone)]
pub struct Addresses {
    ours: Option<IpAddr>,
    theirs: IpAddr,
}

impl Connected<IncomingStream<'_, TcpListener>> for Addresses {
    fn connect_info(stream: IncomingStream<'_, TcpListener>) -> Self {
        // Updates are small, and wanted at once.
        stream.io().set_nodelay(true).ok();
        let ours = stream.io().local_addr().ok().map(|address| address.ip());
        Self { ours, theirs: stream.remote_addr().ip() }
    }
}

pub async fn guard(
    State(server): State<Arc<Server>>,
    ConnectInfo(ends): ConnectInfo<Addresses>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match admit(server, &ends, request).await {
        Ok(request) => in_words(next.run(request).await).await,
        Err(failure) => failure.into_response(),
    };
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
        (CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn admit(
    server: Arc<Server>,
    ends: &Addresses,
    mut request: Request,
) -> Result<Request, Failure> {
    check_page(&server, ends, request.headers())?;
    let is_host = is_host(&server, request.headers());
    let charge = |caller| server.rates.charge(caller, Instant::now());
    let visitor = if is_host { Caller::Host } else { Caller::Stranger(ends.theirs) };
    let token = words(request.uri().path()).nth(1).unwrap_or_default().to_owned();
    let opener = Arc::clone(&server);
    match whose(&request) {
        Whose::Host => {
            charge(visitor)?;
            let text =
                "Only the host can do that. Open the link that Tinwar printed when it started.";
            let refusal = || Failure::new(StatusCode::FORBIDDEN, "host-only", text);
            return is_host.then_some(request).ok_or_else(refusal);
        }
        Whose::Anyone => charge(visitor)?,
        Whose::Seat => {
            let seat = if let Some(seat) = server.open_seat(&token) {
                charge(Caller::Seat(token))?;
                seat
            } else {
                charge(visitor)?;
                off_thread(move || opener.seat(&token)).await?
            };
            request.extensions_mut().insert(seat);
        }
        Whose::CampaignSeat => {
            charge(visitor)?;
            let seat = off_thread(move || opener.campaign_seat(&token)).await?;
            request.extensions_mut().insert(seat);
        }
    }
    DefaultBodyLimit::max(MOST_GUEST_BYTES).apply(&mut request);
    Ok(request)
}

pub fn is_host(server: &Server, headers: &HeaderMap) -> bool {
    let offered = headers.get(AUTHORIZATION).map(HeaderValue::as_bytes);
    server.endpoint.is_host(offered.and_then(|offered| offered.strip_prefix(b"Bearer ")))
}

/// It goes by the route that was matched, however the caller spelled its path.
fn whose(request: &Request) -> Whose {
    // What matches no route is one of the page's files, or nothing.
    let Some(route) = request.extensions().get::<MatchedPath>() else { return Whose::Anyone };
    let mut words = words(route.as_str());
    match (words.next(), words.next()) {
        (Some("seats"), Some("{token}")) => Whose::Seat,
        (Some("campaign-seats"), Some("{token}")) => Whose::CampaignSeat,
        (Some(first), _) if PUBLIC.contains(&first) => Whose::Anyone,
        _ => Whose::Host,
    }
}

fn words(path: &str) -> impl Iterator<Item = &str> {
    path.strip_prefix(API).unwrap_or(path).split('/').skip(1)
}

/// Keeps other web pages from driving the server through a player's own browser.
fn check_page(server: &Server, ends: &Addresses, headers: &HeaderMap) -> Result<(), Failure> {
    // Another site can point its own name at this machine, but then that name is the Host.
    let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let is_ours = |host: &Authority| {
        ["127.0.0.1", "localhost"].iter().any(|ours| host.host().eq_ignore_ascii_case(ours))
            || ends.ours.is_some_and(|ours| host.host().parse() == Ok(ours))
    };
    let Some(host) = host.filter(is_ours) else {
        let text = if server.endpoint.is_open_to_lan() {
            "Tinwar answers only at the addresses in its links."
        } else {
            "Tinwar answers only at 127.0.0.1 or localhost."
        };
        return Err(Failure::new(StatusCode::FORBIDDEN, "wrong-host", text));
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
