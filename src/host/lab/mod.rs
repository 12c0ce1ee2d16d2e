//! The lab's routes, all under `/lab`: its jobs, replays of their battles, and house rules.

pub mod house_rules;
pub mod jobs;
mod question;
mod runner;

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Extension, Router};

use self::runner::JobRunner;
use super::Server;

pub fn routes() -> Router<Arc<Server>> {
    let lab = Router::new()
        .route("/dials", post(jobs::variables))
        .route("/jobs", post(jobs::start))
        .route("/jobs/{id}", get(jobs::show))
        .route("/jobs/{id}/stop", post(jobs::stop))
        .route("/jobs/{id}/battles.csv", get(jobs::csv_writer))
        .route("/replays", post(jobs::replay))
        .route(
            "/house-rules",
            get(house_rules::list)
                .post(house_rules::add)
                .put(house_rules::keep)
                .delete(house_rules::delete),
        )
        .route("/house-rules/file", get(house_rules::download).post(house_rules::upload))
        .layer(Extension(Arc::new(JobRunner::default())));
    Router::new().nest("/lab", lab)
}
