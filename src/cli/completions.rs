use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

/// Prints a script with which your shell completes commands and flags
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    tinwar completions bash > ~/.local/share/bash-completion/completions/tinwar\n  \
    tinwar completions fish > ~/.config/fish/completions/tinwar.fish")]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<String> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::Tinwar::command(), "tinwar", &mut script);
        Ok(String::from_utf8(script)?)
    }
}
