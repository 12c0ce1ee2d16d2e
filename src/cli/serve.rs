use std::net::Ipv4Addr;

use anyhow::{Context, Result};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::saved::DataFolder;
use super::stopping;
use crate::host::{self, Endpoint};

/// Serves the table on 127.0.0.1, and opens it in your browser
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tinwar serve --port 8000 --no-open\n  tinwar serve --lan")]
pub struct Serve {
    /// The port to listen on [default: 7420, or a free one if that is busy]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[command(flatten)]
    folder: DataFolder,
    /// Does not open the browser
    #[arg(long)]
    no_open: bool,
    /// Lets other devices on your network join, by links that the page shows
    #[arg(long)]
    lan: bool,
}

impl Serve {
    pub fn run(self) -> Result<String> {
        let (folder, database) = (self.folder.path()?, self.folder.open()?);
        let key = self.lan.then(|| Endpoint::key_in(&folder)).transpose();
        let key =
            key.with_context(|| format!("cannot keep the host's key in {}", folder.display()))?;
        let (endpoint, listener) = Endpoint::open(self.port, key)
            .with_context(|| format!("cannot listen on port {}", self.port.unwrap_or_default()))?;
        let address = endpoint.hosts_link(Ipv4Addr::LOCALHOST);
        let abroad = if self.lan { from_other_devices(&endpoint)? } else { String::new() };
        super::print(&format!("Tinwar is at {address}\n{abroad}"))?;
        eprintln!("Games are kept in {}. Press Ctrl+C to stop.", folder.display());
        if !self.no_open && open::that_detached(&address).is_err() {
            eprintln!("No browser would open, so open that address yourself.");
        }
        host::serve(endpoint, listener, database, stopping::was_asked)?;
        Ok(String::new())
    }
}

fn from_other_devices(endpoint: &Endpoint) -> Result<String> {
    let links: Vec<_> =
        endpoint.addresses().into_iter().map(|it| endpoint.hosts_link(it)).collect();
    let Some(likeliest) = links.first() else {
        return Ok("This computer is on no network yet, so no other device can join.\n".into());
    };
    // Most terminals print light on dark.
    let code = QrCode::new(likeliest).map_err(anyhow::Error::msg)?;
    let code = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    Ok(format!(
        "To be the host from another device, open {}\n\n{code}\n\n\
         Keep these links to yourself: they can open and delete every game.\n\
         For the players' links, start a battle and press Invite.\n",
        links.join("\n  or ")
    ))
}
