//! Opening a WebSocket, and sending text on it with no buffer left behind.
//!
//! axum's own socket keeps a buffer as long as its longest message, and does not give up its stream.
//! That was a tenth of a live game's memory.

use axum::body::Body;
use axum::extract::FromRequestParts;
use axum::http::header::{
    CONNECTION, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE,
};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use futures_util::SinkExt;
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::Failure;
use super::limits::MOST_MESSAGE_BYTES;

pub type WebSocket = WebSocketStream<TokioIo<Upgraded>>;

/// A request for a socket (RFC 6455, 4.2.1).
pub struct Upgrade {
    accept_key: String,
    connection: OnUpgrade,
}

impl<State: Sync> FromRequestParts<State> for Upgrade {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, _: &State) -> Result<Self, Failure> {
        let lists = |name, word| {
            let values = request.headers.get_all(name).iter().filter_map(|it| it.to_str().ok());
            values.flat_map(|it| it.split(',')).any(|it| it.trim().eq_ignore_ascii_case(word))
        };
        let is_asked = request.method == Method::GET
            && lists(CONNECTION, "upgrade")
            && lists(UPGRADE, "websocket")
            && lists(SEC_WEBSOCKET_VERSION, "13");
        match (request.headers.get(SEC_WEBSOCKET_KEY), request.extensions.remove()) {
            (Some(key), Some(connection)) if is_asked => {
                Ok(Self { accept_key: derive_accept_key(key.as_bytes()), connection })
            }
            _ => Err(Failure::bad_request(
                "This route takes only an upgrade to a WebSocket, of version 13.",
            )),
        }
    }
}

impl Upgrade {
    /// `serve` is given the socket once the response has gone out.
    pub fn accept<Serving: Future<Output = ()> + Send>(
        self,
        serve: impl FnOnce(WebSocket) -> Serving + Send + 'static,
    ) -> Response {
        let Self { accept_key, connection } = self;
        let limits = WebSocketConfig::default()
            .read_buffer_size(MOST_MESSAGE_BYTES)
            .max_frame_size(Some(MOST_MESSAGE_BYTES))
            .max_message_size(Some(MOST_MESSAGE_BYTES));
        tokio::spawn(async move {
            let Ok(stream) = connection.await.map(TokioIo::new) else { return };
            serve(WebSocket::from_raw_socket(stream, Role::Server, Some(limits)).await).await;
        });
        let headers = [(CONNECTION, "upgrade"), (UPGRADE, "websocket")];
        let key = [(SEC_WEBSOCKET_ACCEPT, accept_key)];
        (StatusCode::SWITCHING_PROTOCOLS, headers, key, Body::empty()).into_response()
    }
}

/// If this is cancelled, the socket is of no more use: half a frame may have gone.
pub async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Error> {
    let Message::Text(text) = message else { return socket.send(message).await };
    // Any answer to a ping must be out of the way.
    socket.flush().await?;
    let frame = Frame::message(text, OpCode::Data(Data::Text), true);
    let mut bytes = Vec::with_capacity(frame.len());
    frame.format(&mut bytes)?;
    Ok(socket.get_mut().write_all(&bytes).await?)
}
