//! `pathplay snake serve`.

use std::io::{self, Write};
use std::net::TcpListener;

use anyhow::Context;

use crate::snake::{Effort, PilotOptions, PilotSpec, Server};

const EXAMPLES: &str = "\
Examples:
  pathplay snake serve
  pathplay snake serve --effort 5 --port 8001";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// ace, five-step or cycle
    #[arg(long, value_name = "NAME", default_value_t)]
    pilot: PilotSpec,
    /// How hard `ace` thinks, from 1 to 5, within each game's timeout
    #[arg(long, value_name = "1-5", default_value_t)]
    effort: Effort,
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8000)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: String,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let Args { pilot, effort, port, host } = args;
    anyhow::ensure!(!pilot.is_bot(), "only a built-in pilot can be served, and {pilot} is a bot");
    let server = TcpListener::bind((host.as_str(), *port)).and_then(Server::new);
    let server = server.with_context(|| format!("cannot listen on {host:?}, port {port}"))?;
    writeln!(io::stdout(), "serving {pilot} at http://{}", server.address())?;
    let options = PilotOptions { effort: *effort, ..PilotOptions::default() };
    Err(server.run(|| pilot.build(&options))).context("the server has stopped")
}
