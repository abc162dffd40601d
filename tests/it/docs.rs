//! The manual: every command that it shows runs, and every link leads somewhere.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<_> =
        docs.filter(|path| path.extension().is_some_and(|end| end == "md")).collect();
    pages.push(root().join("README.md"));
    pages
}

/// The `pathplay` lines of a page's `sh` blocks.
pub fn commands(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    blocks
        .flat_map(str::lines)
        .filter(|line| line.starts_with("pathplay"))
        .map(str::to_owned)
        .collect()
}

pub fn opens_window(command: &str) -> bool {
    matches!(shlex::split(command).unwrap().get(1).map(String::as_str), None | Some("play"))
}

/// An empty folder, but for a copy of the examples.
pub fn scratch_folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("examples")).unwrap();
    for entry in fs::read_dir(root().join("examples"))
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_file())
    {
        fs::copy(entry.path(), folder.path().join("examples").join(entry.file_name())).unwrap();
    }
    folder
}

/// Runs a line in a shell, and expects status 0 unless its comment says `exits N`.
#[cfg(unix)]
pub fn run_in(folder: &Path, command: &str) {
    let binaries = Path::new(env!("CARGO_BIN_EXE_pathplay")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let expected = command.split_once("# exits ").map_or(0, |(_, rest)| rest[..1].parse().unwrap());
    let output = std::process::Command::new("bash")
        .args(["-o", "pipefail", "-c", command])
        .env("PATH", path)
        .current_dir(folder)
        .output()
        .unwrap();
    assert_eq!(
        output.status.code(),
        Some(expected),
        "{command}\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

/// The window tests run the commands that open a window.
#[cfg(unix)]
#[test]
fn every_command_shown_runs() {
    let mut count = 0;
    for page in pages() {
        let folder = scratch_folder();
        for command in commands(&page).iter().filter(|command| !opens_window(command)) {
            if command.contains("snake watch") {
                watch_in_terminal(folder.path(), command);
            } else {
                run_in(folder.path(), command);
            }
            count += 1;
        }
    }
    assert!(count > 20, "only {count} commands were found");
}

/// Waits for the terminal view to draw, and quits it.
#[cfg(unix)]
fn watch_in_terminal(folder: &Path, command: &str) {
    use std::io::{Read, Write};
    let size = portable_pty::PtySize { rows: 50, cols: 120, ..Default::default() };
    let terminal = portable_pty::native_pty_system().openpty(size).unwrap();
    let mut builder = portable_pty::CommandBuilder::new(env!("CARGO_BIN_EXE_pathplay"));
    builder.args(&shlex::split(command).unwrap()[1..]);
    builder.cwd(folder);
    let mut child = terminal.slave.spawn_command(builder).unwrap();
    drop(terminal.slave);
    let (mut screen, mut keys) =
        (terminal.master.try_clone_reader().unwrap(), terminal.master.take_writer().unwrap());
    screen.read_exact(&mut [0; 200]).unwrap();
    keys.write_all(b"q").unwrap();
    // Reading ends with an error, not an end of file, when the other side closes.
    let _ = screen.read_to_end(&mut Vec::new());
    assert!(child.wait().unwrap().success(), "{command}");
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let exists =
                target.starts_with("https://") || page.parent().unwrap().join(target).exists();
            assert!(exists, "{} links to {target}", page.display());
        }
    }
}
