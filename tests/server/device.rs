//! A device on a seat's socket.

use std::net::TcpStream;
use std::time::Duration;

use serde_json::Value;
use tungstenite::{Message, WebSocket};

use crate::harness::Server;

pub struct Device(pub WebSocket<TcpStream>);

impl Device {
    /// `route` is a seat's, at a game or a campaign.
    pub fn at(server: &Server, route: &str) -> Self {
        Self::try_at(server, &format!("{route}/live")).unwrap()
    }

    /// A refusal gives its status.
    pub fn try_at(server: &Server, route: &str) -> Result<Self, u16> {
        let stream = TcpStream::connect(&server.host).unwrap();
        // Only so that a broken test ends.
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        match tungstenite::client(format!("ws://{}/api/v1{route}", server.host), stream) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    /// The first message from now on that is as wanted.
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                let news = serde_json::from_str(&text).unwrap_or(text.as_str().into());
                if is_wanted(&news) {
                    return news;
                }
            }
        }
    }

    /// Reads until the server closes the socket, and gives its code.
    pub fn closing_code(&mut self) -> u16 {
        loop {
            if let Message::Close(frame) = self.0.read().unwrap() {
                return frame.unwrap().code.into();
            }
        }
    }
}
