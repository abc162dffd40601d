//! The Battlesnake API from both sides, on loopback.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Child, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use pathplay::snake::{Identity, PilotOptions, PilotSpec};
use serde_json::{Value, json};
use tiny_http::{Header, Response};

use super::*;

/// A server that answers `/move` as it is told to, and keeps every request.
struct Mock {
    url: String,
    heard: Arc<Mutex<Vec<(String, Value)>>>,
}

impl Mock {
    fn new(answer: impl Fn(tiny_http::Request) + Send + 'static) -> Mock {
        let server = tiny_http::Server::http("127.0.0.1:0").unwrap();
        let mock = Mock { url: format!("http://{}", server.server_addr()), heard: Arc::default() };
        let heard = mock.heard.clone();
        thread::spawn(move || {
            for mut request in server.incoming_requests() {
                let body = serde_json::from_reader(request.as_reader()).unwrap_or_default();
                heard.lock().unwrap().push((request.url().to_owned(), body));
                match request.url() {
                    "/move" => answer(request),
                    _ => say(request, r##"{"author": "An\u001b[2Jn\u202e", "color": "#FF7043"}"##),
                }
            }
        });
        mock
    }

    fn paths(&self) -> Vec<String> {
        self.heard.lock().unwrap().iter().map(|(path, _)| path.clone()).collect()
    }
}

fn say(request: tiny_http::Request, body: &str) {
    // The client may have given up.
    let _ = request.respond(Response::from_string(body));
}

/// `snake serve`, until it is dropped.
struct Served {
    child: Child,
    url: String,
}

impl Served {
    fn start(options: &str) -> Served {
        let mut command = std::process::Command::new(PATHPLAY);
        command.args(["snake", "serve", "--port", "0"]).args(options.split_whitespace());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Served { url: line.rsplit(' ').next().unwrap().to_owned(), child }
    }

    fn post(&self, path: &str, body: &str) -> (u16, Value) {
        let agent = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .build()
            .new_agent();
        let mut response = agent.post(format!("{}{path}", self.url)).send(body).unwrap();
        (
            response.status().as_u16(),
            serde_json::from_reader(response.body_mut().as_reader()).unwrap(),
        )
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn request(ruleset: &str, side: i32, bodies: &[&[(i32, i32)]], hazards: &[(i32, i32)]) -> String {
    let points =
        |cells: &[(i32, i32)]| Vec::from_iter(cells.iter().map(|(x, y)| json!({"x": x, "y": y})));
    let snakes =
        Vec::from_iter(bodies.iter().map(|body| json!({"health": 50, "body": points(body)})));
    let board = json!({"width": side, "height": side, "food": [], "hazards": points(hazards), "snakes": snakes});
    json!({"game": {"ruleset": {"name": ruleset}, "timeout": 100}, "board": board, "you": snakes[0]}).to_string()
}

#[test]
fn a_server_hears_the_api_with_y_upward_and_no_proxy_does() {
    let (mock, proxy) = (Mock::new(|request| say(request, r#"{"move": "up"}"#)), Mock::new(drop));
    let options = "run --rules battlesnake --start corner --seed 1 --bot-timeout 30 --rival cycle";
    let mut run = snake(".", &format!("{options} --pilot {}", mock.url));
    run.env("ALL_PROXY", &proxy.url)
        .env("http_proxy", &proxy.url)
        .env_remove("NO_PROXY")
        .env_remove("no_proxy");
    let result = json(&mut run);
    assert_eq!([&result["cause"], &result["steps"]], [&json!("wall"), &json!(2)]);
    assert_eq!(mock.paths(), ["/", "/start", "/move", "/move", "/end"]);
    assert_eq!(proxy.paths(), [""; 0]);

    let second = mock.heard.lock().unwrap()[3].1.clone();
    let second: battlesnake_game_types::wire_representation::Game =
        serde_json::from_value(second).unwrap();
    let body = Vec::from_iter(second.you.body.iter().map(|point| (point.x, point.y)));
    assert_eq!((second.turn, second.you.health, second.game.timeout), (1, 99, 30_000));
    assert_eq!(body, [(1, 10), (1, 9), (1, 9)]);
}

#[test]
fn a_servers_name_and_colour_are_kept_as_plain_text() {
    let spec: PilotSpec = Mock::new(drop).url.parse().unwrap();
    let options = PilotOptions { server_timeout: Duration::from_secs(30), ..Default::default() };
    let identity = Identity { name: "An[2Jn".into(), colour: Some([0xff, 0x70, 0x43]) };
    assert_eq!(spec.build(&options).unwrap().identity(), Some(identity));
}

#[test]
fn a_dead_slow_or_garbled_server_gets_a_message_and_the_default_move() {
    let elsewhere = Mock::new(|request| say(request, r#"{"move": "down"}"#));
    let location = Header::from_bytes("Location", format!("{}/move", elsewhere.url)).unwrap();
    let redirect = move |request: tiny_http::Request| {
        request.respond(Response::empty(302).with_header(location.clone())).unwrap();
    };
    let unanswered = Mutex::new(Vec::new());
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (url, seconds, words) in [
        (format!("http://{closed}"), 30.0, "could not be reached"),
        (
            Mock::new(move |request| unanswered.lock().unwrap().push(request)).url,
            0.1,
            "no answer in 100 ms",
        ),
        (
            Mock::new(|request| say(request, "\x1b[2J")).url,
            30.0,
            r#"answered "\u{1b}[2J", which is not a move"#,
        ),
        (Mock::new(|request| say(request, &" ".repeat(2 << 20))).url, 30.0, "over 1048576 bytes"),
        (Mock::new(redirect).url, 30.0, "status 302, and no redirect is followed"),
    ] {
        let mut run =
            snake(".", &format!("run --size 4 --seed 1 --bot-timeout {seconds} --pilot {url}"));
        let run = run.assert().success().stdout(predicates::str::starts_with("crashed at move 2"));
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.contains(words) && message.contains("went right by default"), "{message}");
    }
    assert_eq!(elsewhere.paths(), [""; 0]);
}

#[test]
fn served_on_loopback_a_pilot_plays_the_same_games_several_at_once() {
    let served = Served::start("--effort 2");
    assert!(served.url.starts_with("http://127.0.0.1:"));
    let results = |name: &str| {
        let options = "--rules battlesnake --size 7 --games 6 --threads 3 --bot-timeout 30";
        let row =
            &json(&mut snake(".", &format!("duel {options} --pilot {name} --pilot ace:1")))[0];
        ["won", "lost", "mean_steps"].map(|field| row[field].clone())
    };
    assert_eq!(results(&served.url), results("ace:2"));
}

#[test]
fn bad_requests_get_a_4xx_and_the_server_goes_on() {
    let served = Served::start("");
    let good = request("standard", 11, &[&[(0, 0), (1, 0), (2, 0)]], &[]);
    for (path, body, status) in [
        ("/move", "{", 400),
        ("/start", "not json", 400),
        ("/move", "{}", 400),
        ("/move", &request("standard", 11, &[&[]], &[]), 400),
        ("/move", &(good.clone() + &" ".repeat(1 << 20)), 413),
        ("/elsewhere", &good, 404),
    ] {
        assert_eq!(served.post(path, body).0, status, "{path} {body:.20}");
    }
    assert_eq!(served.post("/move", &good), (200, json!({"move": "up"})));
}

#[test]
fn unknown_rules_and_boards_still_get_the_one_safe_move() {
    let served = Served::start("--effort 5");
    let (me, far): (&[_], &[_]) = (&[(0, 0), (1, 0), (2, 0)], &[(8, 8); 3]);
    let crowd: &[&[_]] = &[me, far, &[(5, 5); 3], &[(6, 6); 3], &[(7, 7); 3], &[(9, 9); 3]];
    let hemmed: &[&[_]] = &[me, &[(0, 1), (0, 2), (0, 3)], &[(0, 10), (0, 9), (0, 8)]];
    for (body, safe) in [
        (request("constrictor", 11, &[me, far], &[]), "up"),
        (request("new-in-2030", 11, crowd, &[]), "up"),
        (request("standard", 5000, &[me, far], &[]), "up"),
        (request("standard", 256, crowd, &[]), "up"),
        (request("standard", 11, &[me, &[(4, 4), (9, 9), (i32::MAX, i32::MIN)]], &[]), "up"),
        (request("royale", 11, &[&[(1, 0), (1, 1), (1, 2)], far], &[(2, 0)]), "left"),
        (request("wrapped", 11, hemmed, &[]), "left"),
    ] {
        assert_eq!(served.post("/move", &body), (200, json!({"move": safe})), "{body}");
    }
}
