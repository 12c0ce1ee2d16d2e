//! The web server: the page, and the routes under `/api/v1`.

mod campaigns;
mod catalogue;
mod failure;
mod games;
mod guard;
mod hall;
mod lab;
mod odds;
mod page;
mod room;
mod seats;

#[cfg(test)]
mod typescript;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Router, middleware};

use self::failure::Failure;
use self::hall::Hall;
use crate::store::Database;

const USUAL_PORT: u16 = 7420;

/// Listens on this machine only. The usual port gives way to a free one; a chosen port does not.
pub fn listen(port: Option<u16>) -> io::Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind)
}

/// Serves until the process is ended, which loses nothing: every action is already stored.
pub fn serve(listener: TcpListener, database: Database) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
            // Updates are small, and wanted at once.
            stream.set_nodelay(true).ok();
        });
        axum::serve(listener, router(Arc::new(Hall::new(database)))).await
    })
}

fn router(hall: Arc<Hall>) -> Router {
    let api = Router::new()
        .route("/catalogue", get(catalogue::catalogue))
        .route("/scenarios/read", post(catalogue::read_scenario))
        .route("/rules/{rulebook}", get(catalogue::rules))
        .route("/games", get(games::list).post(games::create))
        .route("/games/appraise", post(games::appraise))
        .route("/games/{id}", get(games::show).delete(games::delete))
        .route("/games/{id}/rematch", post(games::rematch))
        .merge(campaigns::routes())
        .route("/seats/{token}", get(seats::show))
        .route("/seats/{token}/live", get(seats::live))
        .route("/seats/{token}/preview", post(seats::preview))
        .route("/seats/{token}/actions", post(seats::act))
        .route("/seats/{token}/undo", post(seats::undo))
        .route("/seats/{token}/undo/consent", post(seats::consent))
        .route("/seats/{token}/concede", post(seats::concede))
        .merge(lab::routes())
        .merge(odds::routes())
        .fallback(async || Failure::not_found("route"));
    Router::new()
        .nest("/api/v1", api)
        .route("/healthz", get("ok"))
        .fallback(get(page::file))
        .layer(middleware::from_fn(guard::only_our_page))
        .with_state(hall)
}

/// Runs rules and storage off the request threads. A panic there fails only its own request.
async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    tokio::task::spawn_blocking(work).await.map_err(Failure::fault)?
}
