//! Runs the real binary on a private X server with software Vulkan, and works its mouse and keys.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde::Deserialize;
use tempfile::TempDir;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, ImageFormat};

const PATIENCE: Duration = Duration::from_secs(120);

/// Software rendering takes every core, so windows open one at a time.
static TURN: Mutex<()> = Mutex::new(());

/// A display, and a home folder for the game.
pub struct Desk {
    server: Child,
    display: String,
    pub home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desk {
    pub fn new() -> Self {
        Self::of_size("1920x1200", tempfile::tempdir().unwrap())
    }

    pub fn of_size(size: &str, home: TempDir) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                &format!("{size}x24"),
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is needed; scripts/test installs it");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { server, display: format!(":{number}"), home, _turn: turn }
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pathplay"));
        command.args(shlex::split(arguments).unwrap()).current_dir(&self.home);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("WGPU_ADAPTER_NAME", "llvmpipe");
        command.env("LANGUAGE", "en_US").env("WINIT_X11_SCALE_FACTOR", "1").env_remove("RUST_LOG");
        command.envs(
            ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"]
                .map(|name| (name, self.home.path())),
        );
        command
    }

    pub fn open(&self, arguments: &str) -> Game<'_> {
        self.launch(&mut self.command(arguments))
    }

    pub fn launch(&self, command: &mut Command) -> Game<'_> {
        let mut game = self.start(command);
        game.window =
            self.xdotool("search --sync --onlyvisible --name ^Pathplay").trim().parse().unwrap();
        self.xdotool(&format!("windowfocus --sync {}", game.window));
        game
    }

    /// Runs it until it draws, without looking for its window.
    pub fn start(&self, command: &mut Command) -> Game<'_> {
        let log = fs::File::create(self.home.path().join("log")).unwrap();
        let mut process = command
            .env("PATHPLAY_INSPECT", "1")
            .stdout(Stdio::piped())
            .stderr(log)
            .spawn()
            .unwrap();
        let (latest, output) = (
            Arc::new(Mutex::new((0, String::new()))),
            BufReader::new(process.stdout.take().unwrap()),
        );
        let shared = Arc::clone(&latest);
        thread::spawn(move || {
            (1..)
                .zip(output.lines().map_while(Result::ok))
                .for_each(|line| *shared.lock().unwrap() = line)
        });
        let mut game = Game { desk: self, process, latest, window: 0 };
        game.frames(3);
        game
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let mut command = Command::new("xdotool");
        let output = command.args(arguments.split(' ')).env("DISPLAY", &self.display).output();
        let output = output.expect("xdotool is needed; scripts/test installs it");
        assert!(output.status.success(), "xdotool {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap()
    }

    pub fn folder(&self) -> &Path {
        self.home.path()
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        // Asked rather than killed, so that it removes its socket.
        let _ = Command::new("kill").arg(self.server.id().to_string()).status();
        let _ = self.server.wait();
    }
}

/// What the game says that one frame shows.
#[derive(Deserialize)]
pub struct Frame {
    pub game_ms: f64,
    pub size: [f32; 2],
    pub resting: bool,
    pub widgets: Vec<Widget>,
    pub things: Vec<Thing>,
}

#[derive(Debug, Deserialize)]
pub struct Widget {
    pub name: Option<String>,
    pub text: Option<String>,
    pub rect: [f32; 4],
    pub clipped: bool,
    pub button: bool,
    pub focused: bool,
}

#[derive(Deserialize)]
pub struct Thing {
    pub name: String,
    pub at: [f32; 2],
    pub world: [f32; 3],
}

impl Frame {
    pub fn texts(&self) -> Vec<&str> {
        self.widgets.iter().filter_map(|widget| widget.text.as_deref()).collect()
    }

    pub fn says(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    pub fn thing(&self, name: &str) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.name == name)
    }

    /// Where a 3D thing, a button's label or a named widget is.
    pub fn find(&self, name: &str) -> Option<[f32; 2]> {
        let is_it = |widget: &&Widget| {
            widget.name.as_deref() == Some(name)
                || widget.button && widget.text.as_deref() == Some(name)
        };
        let middle =
            |widget: &Widget| [0, 1].map(|axis| widget.rect[axis].midpoint(widget.rect[axis + 2]));
        self.thing(name).map(|thing| thing.at).or(self.widgets.iter().find(is_it).map(middle))
    }
}

pub struct Game<'a> {
    desk: &'a Desk,
    pub process: Child,
    latest: Arc<Mutex<(u64, String)>>,
    pub window: u32,
}

impl Game<'_> {
    pub fn frame_count(&self) -> u64 {
        self.latest.lock().unwrap().0
    }

    pub fn frame(&self) -> Frame {
        let line = self.latest.lock().unwrap().1.clone();
        serde_json::from_str(&line).unwrap()
    }

    /// Waits for this many more frames.
    pub fn frames(&mut self, count: u64) {
        let (target, deadline) = (self.frame_count() + count, Instant::now() + PATIENCE);
        while self.frame_count() < target {
            let is_alive = self.process.try_wait().unwrap().is_none() && Instant::now() < deadline;
            assert!(is_alive, "the game stopped drawing:\n{}", self.desk.log());
            thread::sleep(Duration::from_millis(2));
        }
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut condition: impl FnMut(&Self, &Frame) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self, &self.frame()) {
            assert!(Instant::now() < deadline, "never saw {what}, only {:?}", self.frame().texts());
            self.frames(1);
        }
    }

    #[track_caller]
    pub fn see(&mut self, words: &str) {
        self.until(words, |_, frame| frame.says(words));
    }

    /// Waits for something to be on screen and to keep still, and says where.
    #[track_caller]
    pub fn locate(&mut self, name: &str) -> [f32; 2] {
        let (mut last, mut still) = ([f32::MAX; 2], 0);
        self.until(name, |_, frame| {
            let now = frame.find(name).unwrap_or([f32::NAN; 2]);
            still = if (now[0] - last[0]).hypot(now[1] - last[1]) < 0.4 { still + 1 } else { 0 };
            last = now;
            still >= 4
        });
        last
    }

    pub fn point(&mut self, [x, y]: [f32; 2]) {
        self.input(&format!("mousemove --window {} {x:.0} {y:.0}", self.window));
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let at = self.locate(name);
        self.click_at(at);
    }

    /// Moves and clicks within one frame, as a quick hand does on a slow machine.
    pub fn click_at(&mut self, [x, y]: [f32; 2]) {
        self.input(&format!("mousemove --window {} {x:.0} {y:.0} click 1", self.window));
        self.frames(1);
    }

    pub fn drag(&mut self, from: [f32; 2], to: [f32; 2]) {
        self.point(from);
        self.input("mousedown 1");
        self.point([from[0].midpoint(to[0]), from[1].midpoint(to[1])]);
        self.point(to);
        self.input("mouseup 1");
    }

    pub fn keys(&mut self, keys: &str) {
        keys.split(' ').for_each(|key| self.input(&format!("key {key}")));
    }

    /// Sends an event, and waits until the game has had it.
    pub fn input(&mut self, command: &str) {
        self.desk.xdotool(command);
        self.frames(3);
    }

    /// The red, green and blue of the square of pixels within `reach` of a point.
    pub fn pixels(&self, [x, y]: [f32; 2], reach: u16) -> Vec<[u8; 3]> {
        let (server, _) = x11rb::connect(Some(&self.desk.display)).unwrap();
        let (left, top, side) = (x as i16 - reach as i16, y as i16 - reach as i16, 2 * reach + 1);
        let image = server
            .get_image(ImageFormat::Z_PIXMAP, self.window, left, top, side, side, !0)
            .unwrap();
        image.reply().unwrap().data.chunks(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect()
    }

    /// Waits until a thing is drawn, in a colour that passes `test`.
    #[track_caller]
    pub fn see_drawn(&mut self, name: &str, test: fn([u8; 3]) -> bool) {
        self.until(&format!("{name} drawn"), |game, frame| {
            frame.find(name).is_some_and(|at| {
                game.pixels(at, 8).into_iter().filter(|&pixel| test(pixel)).count() > 25
            })
        });
    }

    /// Presses the window's close button.
    pub fn close(mut self) -> ExitStatus {
        let (server, _) = x11rb::connect(Some(&self.desk.display)).unwrap();
        let atom =
            |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let request = ClientMessageEvent::new(
            32,
            self.window,
            atom("WM_PROTOCOLS"),
            [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0],
        );
        server
            .send_event(false, self.window, EventMask::NO_EVENT, request)
            .unwrap()
            .check()
            .unwrap();
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.process.try_wait().unwrap() {
                return status;
            }
            assert!(Instant::now() < deadline, "the game did not close");
            thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
