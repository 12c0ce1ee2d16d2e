//! The host on a computer: SQLite, the page, and the routes and sockets under `/api/v1`.
//!
//! The routes themselves are `api`'s, and the rules about seats and undo are the session's.

mod connections;
mod endpoint;
mod entropy;
mod failure;
mod feed;
mod guard;
mod invitations;
mod lab;
mod library;
mod limits;
mod live;
mod open_campaigns;
mod page;
mod routing;
mod server;
mod shared_game;
mod sockets;
pub mod store;
mod threads;
mod web_socket;

#[cfg(test)]
mod fixture;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod typescript;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::routing::get;
use axum::{Router, middleware};

pub use self::endpoint::Endpoint;
pub use self::entropy::SystemEntropy;
use self::server::Server;
use self::store::Database;
use self::threads::off_thread;
use crate::session::Failure;

const API: &str = "/api/v1";

/// How soon a request to stop is noticed.
const GLANCE: Duration = Duration::from_millis(50);
/// After so long with no write, the database's file is made whole, in case the end is not a clean one.
const LULL: Duration = Duration::from_secs(2);

/// Serves until it is to stop, and then leaves the database as one whole file. An action that is
/// under way is either stored or never acknowledged.
pub fn serve(
    endpoint: Endpoint,
    listener: TcpListener,
    database: Database,
    is_to_stop: impl Fn() -> bool,
) -> anyhow::Result<()> {
    listener.set_nonblocking(true)?;
    // Each connection is an open file, and a process may start with leave for as few as 256.
    rlimit::increase_nofile_limit(u64::MAX).ok();
    let (runtime, server) =
        (tokio::runtime::Runtime::new()?, Arc::new(Server::new(endpoint, database)));
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let service =
        router(Arc::clone(&server)).into_make_service_with_connect_info::<guard::Addresses>();
    runtime.spawn(Arc::clone(&server).keep_tidy());
    runtime.spawn(axum::serve(listener, service).into_future());
    tend(&server.database, is_to_stop);
    // The computer may be deep in thought, and is not waited for.
    runtime.shutdown_background();
    Ok(server.database.close()?)
}

/// Empties the database's log at each lull in play.
fn tend(database: &Database, is_to_stop: impl Fn() -> bool) {
    let (mut writes, mut due) = (database.writes(), Some(Instant::now() + LULL));
    while !is_to_stop() {
        std::thread::sleep(GLANCE);
        let latest = database.writes();
        if latest != writes {
            (writes, due) = (latest, Some(Instant::now() + LULL));
        } else if due.take_if(|due| *due <= Instant::now()).is_some() {
            // If it fails, the log still has every step.
            database.empty_log().ok();
        }
    }
}

/// `guard` knows from a route's path whose it is: a seat's, anyone's, or else the host's.
fn router(server: Arc<Server>) -> Router {
    let api = routing::routes()
        .merge(invitations::routes())
        .route("/seats/{token}/live", get(sockets::at_game))
        .route("/campaign-seats/{token}/live", get(sockets::at_campaign))
        .fallback(async || Failure::not_found("route"));
    Router::new()
        .nest(API, api)
        .route("/healthz", get("ok"))
        .fallback(get(page::file))
        .layer(middleware::from_fn_with_state(Arc::clone(&server), guard::guard))
        .with_state(server)
}
