//! The declarations of the effects, in the shape of `Description` in `tools/describe.ts`.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use yuragi::effects::{ABOUT, About};
use yuragi::frame::SLIDE_SLOTS;
use yuragi::groups::TagOptions;
use yuragi::options::{Kind, Spec};

pub fn effects() -> Result<Value> {
    let effects = ABOUT.iter().map(effect).collect::<Result<Vec<_>>>()?;
    Ok(json!({ "slideSlots": SLIDE_SLOTS, "effects": effects }))
}

fn effect(about: &About) -> Result<Value> {
    let mut groups = Vec::from_iter(about.options.iter().map(|&specs| ("own".to_owned(), specs)));
    groups.extend(about.groups.iter().map(|group| (format!("{group:?}").to_lowercase(), group.specs())));
    groups.push(("tag".to_owned(), TagOptions::SPECS));

    let mut options = Vec::new();
    for (group, specs) in groups {
        for spec in specs {
            options.push(option(spec, &group).with_context(|| format!("{} {}", about.name, spec.name))?);
        }
    }
    let presets = (about.presets)().into_iter().map(|(name, text)| Ok(json!([name, attributes(&text, &options)?])));
    Ok(json!({
        "name": about.name,
        "doc": about.doc,
        "size": about.size,
        "isSolid": about.is_solid,
        "defaults": attributes(about.defaults, &options)?,
        "presets": presets.collect::<Result<Vec<_>>>()?,
        "options": options,
    }))
}

fn option(spec: &Spec, group: &str) -> Result<Value> {
    let unit = |unit| format!("{unit:?}").to_lowercase();
    let (slots, mut described) = match &spec.kind {
        Kind::Number(of, min, max) => (1, json!({ "kind": "number", "unit": unit(of), "min": min, "max": max })),
        Kind::Switch(of, min, max, on) => {
            (1, json!({ "kind": "number", "unit": unit(of), "min": min, "max": max, "on": on }))
        }
        Kind::Size(min, max) => (3, json!({ "kind": "size", "min": min, "max": max })),
        Kind::Boolean => (1, json!({ "kind": "boolean" })),
        Kind::Choice(names) => (1, json!({ "kind": "choice", "names": names })),
        Kind::Colors(count) => (4 * count, json!({ "kind": "colors", "count": count })),
        Kind::Data(names) => (1, json!({ "kind": "data", "names": names })),
        Kind::Picture(scale) => (1, json!({ "kind": "picture", "scale": scale })),
        Kind::PictureOr(names, scale) => (1, json!({ "kind": "picture", "names": names, "scale": scale })),
        Kind::Subject(scale) => (1, json!({ "kind": "subject", "scale": scale })),
        Kind::Lettering => (1, json!({ "kind": "lettering" })),
        Kind::Shader => (1, json!({ "kind": "shader" })),
        Kind::Uniforms => (1, json!({ "kind": "uniforms" })),
        Kind::Words => (1, json!({ "kind": "text" })),
        Kind::Url => (1, json!({ "kind": "url" })),
    };
    ensure!(slots == spec.slots, "its kind gives {slots} numbers but its type reads {}", spec.slots);
    described["name"] = json!(spec.name.trim_start_matches("r#").replace('_', "-"));
    described["doc"] = json!(spec.doc.trim());
    described["default"] = json!((spec.default)());
    described["slot"] = json!(spec.slot);
    described["group"] = json!(group);
    Ok(described)
}

/// Reads `name=value` pairs, and refuses a name that the effect lacks.
fn attributes(text: &str, options: &[Value]) -> Result<Value> {
    let mut attributes = json!({});
    for pair in text.split_whitespace() {
        let (name, value) = pair.split_once('=').with_context(|| format!("`{pair}` has no value"))?;
        ensure!(options.iter().any(|option| option["name"] == name), "`{pair}` names no option");
        attributes[name] = json!(value.replace(',', " "));
    }
    Ok(attributes)
}
