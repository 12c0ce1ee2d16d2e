//! The host's routes for seating people: a link and a QR code for each seat.

use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::routing::get;
use axum::{Json, Router};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Serialize;
use ts_rs::TS;

use super::failure::Queried;
use super::{Failure, Server, guard, off_thread};
use crate::session::Seat;
use crate::table::SideId;

/// What a page needs to know before it shows anything.
#[derive(Serialize, TS)]
pub struct Welcome {
    /// The caller may use the host's routes.
    host: bool,
    /// Other devices can reach the server.
    lan: bool,
}

#[derive(Serialize, TS)]
pub struct Invitations {
    /// The one that the links use: 127.0.0.1 if there is no other.
    address: Ipv4Addr,
    /// This machine's, on the networks that it serves.
    addresses: Vec<Ipv4Addr>,
    seats: Vec<Invitation>,
}

#[derive(Serialize, TS)]
struct Invitation {
    /// None, for the watchers.
    sides: Vec<SideId>,
    link: String,
    /// The link's QR code, as an SVG file.
    qr: String,
}

#[derive(serde::Deserialize)]
struct Network {
    address: Option<Ipv4Addr>,
}

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/welcome", get(welcome))
        .route("/games/{id}/invitations", get(to_game))
        .route("/campaigns/{id}/invitations", get(to_campaign))
}

async fn welcome(State(server): State<Arc<Server>>, headers: HeaderMap) -> Json<Welcome> {
    Json(Welcome { host: guard::is_host(&server, &headers), lan: server.endpoint.is_open_to_lan() })
}

async fn to_game(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    Queried(network): Queried<Network>,
) -> Result<Json<Invitations>, Failure> {
    off_thread(move || invite(&server, network, "seat", &server.game(&id)?.connections.seats()))
        .await
}

async fn to_campaign(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    Queried(network): Queried<Network>,
) -> Result<Json<Invitations>, Failure> {
    off_thread(move || invite(&server, network, "army", &server.campaign_connections(&id)?.seats()))
        .await
}

fn invite(
    server: &Server,
    network: Network,
    screen: &str,
    seats: &[Seat],
) -> Result<Json<Invitations>, Failure> {
    let addresses = server.endpoint.addresses();
    let chosen = network.address.filter(|address| addresses.contains(address));
    let address = chosen.or(addresses.first().copied()).unwrap_or(Ipv4Addr::LOCALHOST);
    let invitation = |Seat { token, sides, .. }| {
        let link = server.endpoint.link(address, &format!("{screen}/{token}"));
        let qr = QrCode::new(&link).map_err(Failure::fault)?.render::<svg::Color>().build();
        Ok(Invitation { sides, link, qr })
    };
    let seats = seats.iter().cloned().map(invitation).collect::<Result<_, Failure>>()?;
    Ok(Json(Invitations { address, addresses, seats }))
}
