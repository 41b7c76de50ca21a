//! A page's own shaders, on their way into a scene. No `slide` means the one for every slide.

use super::contexts::link_result;
use super::scenes::with_scene;
use crate::transition::{Setting, Transition};
use wasm_bindgen::prelude::*;

/// Takes the place of the one before, with no uniforms set. Without `code`, it only removes that.
#[wasm_bindgen(js_name = setTransition)]
pub fn set_transition(scene: u32, slide: Option<u32>, code: &str, is_modern: bool) {
    with_scene(scene, |scene, context| {
        // First, so that a program that both use lives on.
        let new = if code.is_empty() { None } else { Transition::new(&context.gpu, slide, code, is_modern) };
        scene.transitions.retain(|old| old.slide != slide);
        scene.transitions.extend(new);
    });
}

/// Of the transition that was set last.
#[wasm_bindgen(js_name = setUniform)]
pub fn set_uniform(scene: u32, name: String, numbers: Vec<f32>, is_whole: bool) {
    let setting = Setting { name, numbers, is_whole };
    with_scene(scene, |scene, _| scene.transitions.last_mut().map(|last| last.settings.push(setting)));
}

/// Whether its program is built, or what the compiler said against it.
#[wasm_bindgen(js_name = linkTransition, unchecked_return_type = "boolean | string")]
pub fn link_transition(scene: u32, slide: Option<u32>, may_ask: bool) -> JsValue {
    let link = with_scene(scene, |scene, _| {
        scene.transitions.iter().find(|transition| transition.slide == slide).map(|found| found.link(may_ask))
    });
    link_result(link.flatten())
}
