//! Where the server listens, by which names it may be called, and who is its host.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::Path;

use subtle::ConstantTimeEq;
use tokio::net::TcpSocket;

use super::SystemEntropy;
use super::store::privacy::{self, KEY_FILE};
use crate::session::Entropy;

const USUAL_PORT: u16 = 7420;
/// macOS and Windows let one server have a port on 127.0.0.1 while another has it on every address.
const SHARES_PORTS: bool = !cfg!(target_os = "linux");

#[derive(Clone)]
pub struct Endpoint {
    port: u16,
    /// There is a key only if other devices can reach the server.
    key: Option<String>,
}

impl Endpoint {
    /// Listens on this machine only, or with a key on its networks too. The usual port gives way
    /// to a free one; a chosen port does not.
    pub fn open(port: Option<u16>, key: Option<String>) -> io::Result<(Self, TcpListener)> {
        let address = if key.is_some() { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let bind = |port| {
            let _twin =
                (port != 0 && SHARES_PORTS).then(|| hold_twin(address, port)).transpose()?;
            TcpListener::bind((address, port))
        };
        let listener = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind)?;
        Ok((Self { port: listener.local_addr()?.port(), key }, listener))
    }

    /// The key is kept with the games, so that the host's link outlasts a restart.
    pub fn key_in(folder: &Path) -> io::Result<String> {
        let (file, fresh) = (folder.join(KEY_FILE), SystemEntropy.token());
        let is_key = |key: &str| {
            key.len() == fresh.len() && key.bytes().all(|digit| digit.is_ascii_hexdigit())
        };
        match fs::read_to_string(&file) {
            Ok(kept) if is_key(kept.trim()) => return Ok(kept.trim().into()),
            Ok(kept) if !kept.is_empty() => {
                let why = format!("{KEY_FILE} is damaged; delete it, and a new key is made");
                return Err(io::Error::other(why));
            }
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        privacy::create_file(&file)?.write_all(fresh.as_bytes())?;
        Ok(fresh)
    }

    pub fn is_open_to_lan(&self) -> bool {
        self.key.is_some()
    }

    /// The caller's address proves nothing: a proxy or another user's program may be on this machine.
    pub fn is_host(&self, offered: Option<&[u8]>) -> bool {
        self.key.as_ref().is_none_or(|key| key.as_bytes().ct_eq(offered.unwrap_or_default()).into())
    }

    /// Where other devices can reach the server, the likeliest first. They change as a laptop travels.
    pub fn addresses(&self) -> Vec<Ipv4Addr> {
        if !self.is_open_to_lan() {
            return Vec::new();
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let mut found: Vec<_> = (interfaces.iter().filter(|it| !it.is_loopback()))
            .filter_map(|it| match it.ip() {
                IpAddr::V4(ip) => Some((!it.is_oper_up(), it.is_p2p(), unlikeliness(ip), ip)),
                IpAddr::V6(_) => None,
            })
            .collect();
        found.sort_unstable();
        found.into_iter().map(|(.., ip)| ip).collect()
    }

    /// `page` is one of the page's own addresses, such as `seat/TOKEN`. It follows a `#`, so a
    /// browser never sends it anywhere.
    pub fn link(&self, address: Ipv4Addr, page: &str) -> String {
        format!("http://{address}:{}/#/{page}", self.port)
    }

    pub fn hosts_link(&self, address: Ipv4Addr) -> String {
        match &self.key {
            Some(key) => self.link(address, &format!("host/{key}")),
            None => format!("http://{address}:{}", self.port),
        }
    }
}

/// Takes the port on the address that a Tinwar with the other setting of `--lan` would have, which
/// fails if one has it. It does not listen, so nothing can connect and no firewall asks about it.
fn hold_twin(address: Ipv4Addr, port: u16) -> io::Result<TcpSocket> {
    let twin = if address.is_loopback() { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let socket = TcpSocket::new_v4()?;
    // As for any listener, or the last run's closing connections would seem to be a server.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind((twin, port).into())?;
    Ok(socket)
}

/// Home routers give out 192.168 and 10. Containers and virtual machines mostly have 172.
fn unlikeliness(address: Ipv4Addr) -> u8 {
    match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        [169, 254, ..] => 3,
        _ => 2,
    }
}

#[test]
fn a_port_is_busy_if_a_server_has_it_on_the_twin_address() {
    let local = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = local.local_addr().unwrap().port();
    let refused = hold_twin(Ipv4Addr::UNSPECIFIED, port).unwrap_err();
    assert_eq!(refused.kind(), ErrorKind::AddrInUse);

    // Holding the twin does not stand in the way of the server's own address.
    let twin = hold_twin(Ipv4Addr::LOCALHOST, 0).unwrap();
    TcpListener::bind((Ipv4Addr::LOCALHOST, twin.local_addr().unwrap().port())).unwrap();
}
