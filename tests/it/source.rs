//! Rules about the source that no compiler checks.

use std::collections::{BTreeMap, BTreeSet};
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

type ModulePath = Vec<String>;

/// The paths of one `use` tree.
fn expand(tree: &str) -> Vec<ModulePath> {
    let split = |path: &str| -> ModulePath {
        let path = path.split(" as ").next().unwrap();
        path.split("::").map(str::trim).filter(|part| !part.is_empty()).map(Into::into).collect()
    };
    let Some((stem, group)) = tree.split_once('{') else { return vec![split(tree)] };
    let mut depth = 0;
    let branches = group.trim_end().strip_suffix('}').unwrap().split(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        letter == ',' && depth == 0
    });
    branches.flat_map(expand).map(|rest| [split(stem), rest].concat()).collect()
}

/// What each module imports, as paths from the crate's root.
fn imports() -> BTreeMap<ModulePath, Vec<ModulePath>> {
    let mut imports = BTreeMap::new();
    for (path, code) in files(&root().join("src")) {
        let name = path.strip_prefix(root().join("src")).unwrap().with_extension("");
        let parts = name.iter().map(|part| part.to_str().unwrap().to_owned());
        let module = Vec::from_iter(parts.filter(|part| part != "mod" && part != "lib"));
        let statements = code.split(';').filter_map(|statement| {
            let (before, tree) = statement.rsplit_once("use ")?;
            (before.is_empty() || before.ends_with([' ', ']', '}'])).then_some(tree)
        });
        let trees = statements.filter(|tree| !tree.contains(['"', '(', '=']));
        let absolute = trees.flat_map(expand).map(|path| {
            let mut whole = module.clone();
            for part in path {
                match &*part {
                    "crate" => whole.clear(),
                    "super" => drop(whole.pop()),
                    "self" => {}
                    _ => whole.push(part),
                }
            }
            whole
        });
        imports.insert(module.clone(), absolute.collect());
    }
    imports
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    let imports = imports();
    let mut edges = BTreeSet::new();
    for (module, paths) in &imports {
        for path in paths {
            let shared = module.iter().zip(path).take_while(|(a, b)| a == b).count();
            let (Some(_), Some(name)) = (module.get(shared), path.get(shared)) else { continue };
            // A name may be the parent's, passed on from one of its other children.
            let parent = &module[..shared];
            let passed_on = imports[parent].iter().find(|path| {
                path.starts_with(parent) && path.len() > shared + 1 && path.last() == Some(name)
            });
            let target = [path, passed_on.unwrap_or(path)].map(|path| path[..=shared].to_vec());
            let target = target.into_iter().find(|target| imports.contains_key(target));
            let source = module[..=shared].to_vec();
            edges.extend(target.filter(|target| *target != source).map(|target| (source, target)));
        }
    }
    assert!(edges.len() > 200, "only {} imports were understood", edges.len());
    // What is left after every loose end has been trimmed lies on a circle.
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|edge| edge.0 == *to) && before.iter().any(|edge| edge.1 == *from)
        });
        if edges.len() == before.len() {
            break;
        }
    }
    let named = edges.iter().map(|(from, to)| format!("{} -> {}", from.join("/"), to.join("/")));
    assert_eq!(Vec::from_iter(named), [""; 0]);
}

#[test]
fn the_core_knows_no_screen_and_no_command_line() {
    for (path, code) in files(&root().join("src")) {
        let is_core =
            !["cli", "game"].iter().any(|top| path.starts_with(root().join("src").join(top)));
        for library in ["clap::", "bevy::", "crossterm::"] {
            assert!(!is_core || !code.contains(library), "{} uses {library}", path.display());
        }
    }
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
