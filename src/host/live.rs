//! A socket that keeps one device up to date, and notices when the device has gone.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use tokio::time::{interval_at, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::connections::ConnectedDevice;
use super::limits::Caller;
use super::web_socket::{self, Upgrade, WebSocket};
use super::{Failure, Server};

/// A sleeping tablet closes nothing, so each socket is pinged this often.
const PULSE: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
/// How long a device has to hear why its socket is closing.
const PARTING: Duration = Duration::from_secs(2);
/// The link no longer works, so there is no use in trying it again.
const SEAT_GONE: CloseCode = CloseCode::Library(4404);

pub fn serve(server: Arc<Server>, upgrade: Upgrade, device: ConnectedDevice) -> Response {
    upgrade.accept(async move |mut socket| {
        if let Some((code, reason)) = keep_posted(&server, &device, &mut socket).await {
            drop(device);
            timeout(PARTING, part(socket, CloseFrame { code, reason: reason.into() })).await.ok();
        }
    })
}

/// Hanging up with bytes unread resets the connection, and the device may never learn why. So this
/// reads on until the device has closed too (RFC 6455, 7.1.1).
async fn part(mut socket: WebSocket, farewell: CloseFrame) {
    let is_readable = farewell.code != CloseCode::Size;
    socket.send(Message::Close(Some(farewell))).await.ok();
    while let Some(Ok(_)) = socket.next().await {}
    if !is_readable {
        std::future::pending().await
    }
}

/// Gives the code and reason for closing, unless the device has gone.
async fn keep_posted(
    server: &Server,
    ConnectedDevice { connections, token, feed }: &ConnectedDevice,
    socket: &mut WebSocket,
) -> Option<(CloseCode, &'static str)> {
    let mut heard_at = Instant::now();
    let mut pulse = interval_at((heard_at + PULSE).into(), PULSE);
    loop {
        let message = tokio::select! {
            biased;
            heard = socket.next() => {
                let Ok(heard) = heard? else { return Some((CloseCode::Size, "bad-message")) };
                heard_at = Instant::now();
                if server.rates.charge(Caller::Seat(token.clone()), heard_at).is_err() {
                    return Some((CloseCode::Policy, "too-fast"));
                }
                // A page cannot see pings, so it has one of its own.
                match heard {
                    Message::Text(text) if text == "ping" => Message::text("pong"),
                    Message::Close(_) => {
                        // The answer to it is sent, and nothing may follow that.
                        timeout(PARTING, socket.flush()).await.ok();
                        return None;
                    }
                    _ => continue,
                }
            }
            _ = pulse.tick() => {
                (heard_at.elapsed() < LONGEST_SILENCE).then_some(Message::Ping(Default::default()))?
            }
            // Last, since the computer can change a game faster than this can be written.
            written = feed.next() => {
                // Asked last, so that nothing written after a handover goes to the old device.
                let is_gone = written.as_ref().is_err_and(Failure::is_no_seat);
                if is_gone || !connections.has_seat(token) {
                    return Some((SEAT_GONE, "seat-gone"));
                }
                let Ok(text) = written else { return Some((CloseCode::Error, "fault")) };
                Message::text(text)
            }
        };
        timeout(LONGEST_SILENCE, web_socket::send(socket, message)).await.ok()?.ok()?;
    }
}
