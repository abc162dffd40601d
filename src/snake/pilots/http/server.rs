//! Any pilot as a Battlesnake server.
//!
//! Each move is worked out from its request alone, on a thread of its own, so any number of games
//! can be under way and nothing is kept between them.

use std::io::{self, Read};
use std::net::{SocketAddr, TcpListener};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tiny_http::{Header, Method, Response};

use super::api::{self, MAX_BODY, Request};
use super::situation::Situation;
use crate::snake::pilots::{Pilot, PilotError};
use crate::snake::{Heading, Player};

const MOST_REQUESTS_AT_ONCE: usize = 256;
const USUAL_TIMEOUT_MS: u64 = 500;
/// The part of the timeout that is kept for the network, unless that is over half of it.
const LATENCY: Duration = Duration::from_millis(150);

/// A status, and what is wrong with the request.
type Refusal = (u16, String);

/// Listens for the requests of a Battlesnake engine.
pub struct Server {
    http: tiny_http::Server,
    address: SocketAddr,
}

impl Server {
    /// A server on that socket.
    pub fn new(listener: TcpListener) -> io::Result<Server> {
        let address = listener.local_addr()?;
        let http = tiny_http::Server::from_listener(listener, None).map_err(io::Error::other)?;
        Ok(Server { http, address })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Answers with a fresh pilot from `build` for each move, until the socket fails.
    pub fn run<P: Pilot>(&self, build: impl Fn() -> Result<P, PilotError> + Sync) -> io::Error {
        let (busy, build) = (&AtomicUsize::new(0), &build);
        thread::scope(|scope| {
            loop {
                let mut request = match self.http.recv() {
                    Ok(request) => request,
                    Err(error) => return error,
                };
                let received = Instant::now();
                let is_full = busy.fetch_add(1, Relaxed) >= MOST_REQUESTS_AT_ONCE;
                scope.spawn(move || {
                    let answer = match is_full {
                        true => Err((503, "too many requests at once".into())),
                        false => answer(&mut request, received, build),
                    };
                    respond(request, answer);
                    busy.fetch_sub(1, Relaxed);
                });
            }
        })
    }
}

fn respond(request: tiny_http::Request, answer: Result<Value, Refusal>) {
    let (status, body) = match answer {
        Ok(body) => (200, body),
        Err((status, problem)) => (status, json!({"error": problem})),
    };
    let header = Header::from_bytes("Content-Type", "application/json").expect("it is ASCII");
    // An engine that has hung up needs no answer.
    let _ = request.respond(
        Response::from_string(body.to_string()).with_status_code(status).with_header(header),
    );
}

fn answer<P: Pilot>(
    request: &mut tiny_http::Request,
    received: Instant,
    build: impl Fn() -> Result<P, PilotError>,
) -> Result<Value, Refusal> {
    match (request.method(), request.url().split('?').next().unwrap_or_default()) {
        (Method::Get | Method::Head, "/") => Ok(json!({
            "apiversion": "1",
            "author": "pathplay",
            "color": "#7fd645",
            "head": "default",
            "tail": "default",
            "version": env!("CARGO_PKG_VERSION"),
        })),
        (Method::Post, "/start" | "/end") => {
            read::<serde::de::IgnoredAny>(request).map(|_| json!({}))
        }
        (Method::Post, "/move") => {
            let heading = choose(&read(request)?, received, build)?;
            Ok(json!({"move": api::word(heading)}))
        }
        (_, "/" | "/start" | "/move" | "/end") => {
            Err((405, "use GET for /, and POST for the rest".into()))
        }
        _ => Err((404, "the paths are /, /start, /move and /end".into())),
    }
}

fn read<T: serde::de::DeserializeOwned>(request: &mut tiny_http::Request) -> Result<T, Refusal> {
    let too_long = || (413, format!("the body is over the limit of {MAX_BODY} bytes"));
    if request.body_length().is_some_and(|length| length as u64 > MAX_BODY) {
        return Err(too_long());
    }
    let mut body = Vec::new();
    let length = request.as_reader().take(MAX_BODY + 1).read_to_end(&mut body);
    if length.map_err(|error| (400, error.to_string()))? as u64 > MAX_BODY {
        return Err(too_long());
    }
    serde_json::from_slice(&body)
        .map_err(|error| (400, format!("not a Battlesnake request: {error}")))
}

fn choose<P: Pilot>(
    request: &Request,
    received: Instant,
    build: impl Fn() -> Result<P, PilotError>,
) -> Result<Heading, Refusal> {
    let situation =
        Situation::new(request).ok_or((400, "the board or the snake has no cell".into()))?;
    let timeout = request.game.timeout.filter(|&timeout| timeout > 0);
    let timeout = Duration::from_millis(timeout.unwrap_or(USUAL_TIMEOUT_MS));
    let wish = situation.board().and_then(|board| {
        let mut pilot = build().ok()?;
        pilot.set_deadline(received.checked_add(timeout - LATENCY.min(timeout / 2)));
        pilot.steer(&board, Player::One).ok()
    });
    let safe = situation.safe_moves();
    Ok(wish.filter(|wish| safe.contains(wish)).or(safe.first().copied()).unwrap_or(Heading::Up))
}
