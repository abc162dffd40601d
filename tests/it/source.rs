//! Rules about the source that no compiler checks.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every file below a folder, with its code less the comments.
fn files(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files(&path));
        } else {
            let text = fs::read_to_string(&path).unwrap();
            found.push((path, text.lines().filter_map(|line| line.split("//").next()).collect()));
        }
    }
    found
}

/// The order of ties in an unstable sort may change with the compiler, and a seed's game with it.
#[test]
fn no_pilot_sorts_unstably() {
    for (path, code) in files(&root().join("src/snake/pilots")) {
        assert!(!code.contains("_unstable"), "{}", path.display());
    }
}

/// With its edges reversed, `smoothstep` is undefined on Metal, SPIR-V and GLSL ES.
#[test]
fn every_smoothstep_has_its_edges_in_order() {
    let code =
        String::from_iter(files(&root().join("assets/shaders")).into_iter().map(|file| file.1));
    let calls = Vec::from_iter(code.split("smoothstep(").skip(1));
    assert!(!calls.is_empty());
    for call in calls {
        let edges = Vec::from_iter(call.split(',').take(2).map(|edge| edge.trim().parse::<f32>()));
        assert!(matches!(edges[..], [Ok(low), Ok(high)] if low < high), "{edges:?}");
    }
}
