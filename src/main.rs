//! The `tinwar` command.

fn main() -> std::process::ExitCode {
    tinwar::run_command_line()
}
