//! Times the real window under Xvfb with software Vulkan. With `soak`, plays for ten minutes instead.

#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the window tests use the rest")]
#[path = "../tests/it/window/driver.rs"]
mod driver;

#[cfg(target_os = "linux")]
fn main() {
    if std::env::args().any(|argument| argument == "soak") {
        linux::soak()
    } else {
        linux::measure()
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark needs Linux and Xvfb.");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::time::{Duration, Instant};
    use std::{fs, thread};

    use super::driver::{Desk, Game};

    const SAMPLE: Duration = Duration::from_secs(5);

    fn mebibytes(game: &Game, field: &str) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", game.process.id())).unwrap();
        let kibibytes = status.split(field).nth(1).unwrap().split_whitespace().next().unwrap();
        kibibytes.parse::<u64>().unwrap() / 1024
    }

    /// In hundredths of a second, the unit of `/proc`.
    fn cpu_ticks(game: &Game) -> u64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", game.process.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
    }

    fn sample(name: &str, game: &mut Game) {
        game.frames(30);
        let (began, first, mut own) = (Instant::now(), game.frame_count(), Vec::new());
        while began.elapsed() < SAMPLE {
            thread::sleep(Duration::from_millis(50));
            own.push(game.frame().game_ms);
        }
        own.sort_by(f64::total_cmp);
        let rate = (game.frame_count() - first) as f64 / began.elapsed().as_secs_f64();
        let (median, high) = (own[own.len() / 2], own[own.len() * 95 / 100]);
        println!(
            "{name:<42}{rate:>8.0}{median:>12.2}{high:>10.2}{:>10}",
            mebibytes(game, "VmHWM:")
        );
    }

    pub fn measure() {
        let desk = Desk::of_size("1280x720", tempfile::tempdir().unwrap());
        for (name, no_cache) in [("shaders compiled afresh", "true"), ("shaders cached", "false")] {
            desk.open("").frames(30);
            let began = Instant::now();
            let mut game = desk.launch(desk.command("").env("MESA_SHADER_CACHE_DISABLE", no_cache));
            game.see_drawn("Devil 1", |[red, green, _]| red > 150 && green < 90);
            println!("first full picture, {name}: {:.2?}", began.elapsed());
        }

        println!(
            "\n{:<42}{:>8}{:>12}{:>10}{:>10}",
            "scene", "frames/s", "own ms: p50", "p95", "peak MiB"
        );
        for (name, arguments, keys) in [
            ("river, classic", "", "r"),
            ("river, graph open, Auto Move", "", "r g a"),
            (
                "river, 20 + 20, graph open, Auto Move",
                "play river --priests 20 --devils 20 --boat 6",
                "g a",
            ),
            ("snake 18×18, ace, thinking shown", "play snake --pilot ace", "v"),
            ("snake 100×100, ace, thinking shown", "play snake --pilot ace --size 100", "c"),
            ("snake 256×256, cycle, turbo", "play snake --pilot cycle --size 256", "v f"),
            ("path lab", "play snake --lab", "Return"),
        ] {
            let mut game = desk.open(arguments);
            game.keys(keys);
            sample(name, &mut game);
            assert!(game.close().success());
        }
        assert!(
            desk.command(
                "snake run --size 100 --pilot ace --effort 1 --seed 1 --record full.snake"
            )
            .output()
            .unwrap()
            .status
            .success()
        );
        let mut game = desk.open("play snake --replay full.snake");
        game.keys(&format!("End {}space", "Left ".repeat(100)));
        sample("snake 100×100, board full", &mut game);
        game.keys("End Down f");
        sample("snake 100×100, nearly full, turbo", &mut game);
        drop(game);

        println!();
        for pilot in ["ace", "cycle"] {
            let mut game = desk.open(&format!("play snake --size 30 --seed 1 --pilot {pilot}"));
            let (began, first) = (Instant::now(), game.frame_count());
            game.keys("f");
            game.see("Victory");
            let rate = (game.frame_count() - first) as f64 / began.elapsed().as_secs_f64();
            println!(
                "{pilot} fills 30×30 in turbo: {:.1?}, at {rate:.0} frames/s",
                began.elapsed()
            );
        }

        let mut game = desk.open("");
        game.until("rest", |_, frame| frame.resting);
        let (began, first) = (Instant::now(), cpu_ticks(&game));
        thread::sleep(4 * SAMPLE);
        println!(
            "at rest: {:.1}% of a core",
            (cpu_ticks(&game) - first) as f64 / began.elapsed().as_secs_f64()
        );
        let began = Instant::now();
        game.keys("n");
        game.frames(10);
        println!("waking, 13 frames: {:.2?}", began.elapsed());
    }

    pub fn soak() {
        let desk = Desk::of_size("1280x720", tempfile::tempdir().unwrap());
        let mut game = desk.open("play snake --size 30 --pilot ace --effort 1");
        game.keys("f v");
        for minute in 1..=10 {
            let began = Instant::now();
            while began.elapsed() < Duration::from_secs(60) {
                for keys in ["2 r", "e", "b p", "1 r g a", "2 b r"] {
                    game.keys(keys);
                    game.frames(40);
                }
            }
            println!("minute {minute}: {} MiB resident", mebibytes(&game, "VmRSS:"));
        }
        assert!(game.close().success() && !desk.log().contains("ERROR"), "{}", desk.log());
    }
}
