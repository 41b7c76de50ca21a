//! No module of the crate needs, however indirectly, one that needs it.

use std::collections::BTreeMap;
use std::{fs, path::Path};

/// Each file's module path and code.
fn modules(folder: &Path, parent: &str, found: &mut BTreeMap<String, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = if ["mod", "lib"].contains(&name) { parent.to_owned() } else { format!("{parent}::{name}") };
        if path.is_dir() {
            modules(&path, &module, found);
        } else {
            found.insert(module, fs::read_to_string(path).unwrap());
        }
    }
}

#[test]
fn modules_form_no_cycle() {
    let mut sources = BTreeMap::new();
    modules(Path::new("src"), "crate", &mut sources);
    let needs_of = |module: &String| {
        let parent = module.rsplit_once("::").map_or("", |(parent, _)| parent);
        let used = sources[module].lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("use "));
        let paths: Vec<_> = used.map(|path| path.replacen("super", parent, 1).replace(';', "::")).collect();
        let named = |path: &String| sources.keys().rfind(|known| path.starts_with(&format!("{known}::")));
        let children = sources.keys().filter(|other| other.starts_with(&format!("{module}::")));
        paths.iter().filter_map(named).chain(children).collect::<Vec<_>>()
    };

    let mut left: BTreeMap<_, _> = sources.keys().map(|module| (module, needs_of(module))).collect();
    assert!(left.values().flatten().count() > 100);
    while let Some(&free) = left.keys().find(|module| left[*module].iter().all(|need| !left.contains_key(need))) {
        left.remove(free);
    }
    assert!(left.is_empty(), "these are in or above a cycle: {:?}", left.keys());
}
