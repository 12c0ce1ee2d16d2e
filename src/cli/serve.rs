use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::server;
use crate::store::Database;

/// Serves the table on 127.0.0.1, and opens it in your browser
#[derive(clap::Args)]
pub struct Serve {
    /// The port to listen on [default: 7420, or a free one if that is busy]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Where games are kept [default: "tinwar" in your data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Does not open the browser
    #[arg(long)]
    no_open: bool,
}

impl Serve {
    pub fn run(self) -> Result<String> {
        tracing_subscriber::fmt().with_writer(std::io::stderr).init();
        let folder = self.data_dir.or_else(|| Some(dirs::data_dir()?.join("tinwar")));
        let folder = folder.context("you have no data folder; name one with --data-dir")?;
        let database = Database::open(&folder)
            .with_context(|| format!("cannot keep games in {}", folder.display()))?;
        let listener = server::listen(self.port)
            .with_context(|| format!("cannot listen on port {}", self.port.unwrap_or_default()))?;
        let address = format!("http://{}", listener.local_addr()?);
        super::print(&format!("Tinwar is at {address}\n"))?;
        eprintln!("Games are kept in {}. Press Ctrl+C to stop.", folder.display());
        if !self.no_open && open::that_detached(&address).is_err() {
            eprintln!("No browser would open, so open that address yourself.");
        }
        server::serve(listener, database)?;
        Ok(String::new())
    }
}
