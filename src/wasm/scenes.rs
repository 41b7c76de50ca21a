//! Setting, moving and drawing a scene.

use super::contexts::{Context, context, link_result};
use super::host::Record;
use super::slots::Slots;
use crate::gl::Surface;
use crate::options::values_from;
use crate::scene::Scene;
use glam::Vec2;
use wasm_bindgen::prelude::*;

thread_local! {
    static SCENES: &'static Slots<(Scene, Context)> = Slots::leaked();
}

#[inline(never)]
fn scenes() -> &'static Slots<(Scene, Context)> {
    SCENES.with(|scenes| *scenes)
}

pub fn with_scene<T>(scene: u32, act: impl FnOnce(&mut Scene, &Context) -> T) -> Option<T> {
    scenes().with(scene, |(scene, context)| act(scene, context))
}

/// `effect` is a place in the registry.
#[wasm_bindgen(js_name = addScene)]
pub fn add_scene(on: u32, effect: u32) -> Option<u32> {
    Some(scenes().add((Scene::new(effect as usize)?, context(on)?)))
}

#[wasm_bindgen(js_name = removeScene)]
pub fn remove_scene(scene: u32) {
    scenes().remove(scene);
}

#[wasm_bindgen(js_name = setValues)]
pub fn set_values(scene: u32, values: &[f32]) {
    with_scene(scene, |scene, _| scene.set_values(values_from(values)));
}

#[wasm_bindgen(js_name = readPose)]
pub fn read_pose(scene: u32, into: &Record) {
    with_scene(scene, |scene, _| {
        into.set_pose(scene.motion.pose());
        #[cfg(feature = "flag")]
        into.set_floats("cloth", scene.effect.state());
    });
}

#[wasm_bindgen(js_name = setPose)]
pub fn set_pose(scene: u32, pose: &Record) {
    with_scene(scene, |scene, _| {
        scene.motion.set_pose(pose.pose());
        #[cfg(feature = "flag")]
        scene.effect.set_state(&pose.floats("cloth"));
    });
}

#[wasm_bindgen(js_name = naturalLoop)]
pub fn natural_loop(scene: u32) -> f32 {
    with_scene(scene, |scene, _| scene.rhythm().natural_loop()).unwrap_or_default()
}

#[wasm_bindgen]
pub fn skip(scene: u32, seconds: f64) {
    with_scene(scene, |scene, _| {
        scene.motion.clock.advance(seconds);
        #[cfg(feature = "flag")]
        scene.effect.set_state(&[]);
    });
}

#[wasm_bindgen]
pub fn drag(scene: u32, yaw: f32, pitch: f32, seconds: f32) {
    with_scene(scene, |scene, _| scene.motion.orbit.drag(Vec2::new(yaw, pitch), seconds));
}

/// The pointer has moved by (`dx`, `dy`) to (`x`, `y`), as shares of the box from its bottom left.
#[wasm_bindgen]
pub fn stir(scene: u32, x: f32, y: f32, dx: f32, dy: f32) {
    with_scene(scene, |scene, _| scene.motion.stir.push(Vec2::new(x, y), Vec2::new(dx, dy)));
}

/// Whether the pointer is on cloth that it can hold, which a press then does. (`x`, `y`) is as for [`stir`].
#[cfg(feature = "flag")]
#[wasm_bindgen]
pub fn point(scene: u32, x: f32, y: f32, is_pressed: bool) -> bool {
    with_scene(scene, |scene, _| scene.effect.point(Vec2::new(x, y) * 2.0 - 1.0, is_pressed)).unwrap_or_default()
}

/// Ends a drag, and turns further by these angles.
#[wasm_bindgen]
pub fn push(scene: u32, yaw: f32, pitch: f32, glides: bool) {
    with_scene(scene, |scene, _| scene.motion.orbit.push(Vec2::new(yaw, pitch), glides));
}

#[cfg(feature = "distortion")]
#[wasm_bindgen(js_name = showSlide)]
pub fn show_slide(scene: u32, slide: u32, backwards: bool) {
    with_scene(scene, |scene, _| scene.motion.slides.show(slide, backwards));
}

/// Returns whether the picture will go on changing.
#[wasm_bindgen]
pub fn advance(scene: u32, seconds: f64, is_page_playing: bool, is_calm: bool) -> bool {
    with_scene(scene, |scene, _| {
        scene.motion.slides.only_fades = is_calm;
        scene.advance(seconds, is_page_playing)
    })
    .unwrap_or_default()
}

/// Whether its programs are built, or what the compiler said against one.
#[wasm_bindgen(unchecked_return_type = "boolean | string")]
pub fn link(scene: u32, may_ask: bool) -> JsValue {
    link_result(with_scene(scene, |scene, context| scene.link(&context.gpu, may_ask)))
}

/// Writes what the next draw will cover into `patch`; false if it cannot be drawn.
#[wasm_bindgen]
pub fn plan(scene: u32, width: f32, height: f32, may_crop: bool, patch: &Record) -> bool {
    let planned = with_scene(scene, |scene, context| scene.plan(&context.gpu, Vec2::new(width, height), may_crop));
    planned.flatten().map(|planned| patch.set_patch(planned)).is_some()
}

/// Makes the whole canvas that the scene draws on transparent.
#[wasm_bindgen]
pub fn clear(scene: u32) {
    with_scene(scene, |_, context| context.gpu.clear());
}

/// Draws the planned patch on this part of the canvas.
#[wasm_bindgen]
pub fn draw(scene: u32, left: f32, bottom: f32, width: f32, height: f32) -> bool {
    let surface = Surface::on_canvas(Vec2::new(left, bottom), Vec2::new(width, height));
    with_scene(scene, |scene, context| scene.draw(&context.gpu, surface)).flatten().is_some()
}

#[cfg(any(feature = "flag", feature = "kusudama"))]
#[wasm_bindgen(js_name = drawMultisampled)]
pub fn draw_multisampled(scene: u32, width: f32, height: f32) -> bool {
    let size = Vec2::new(width, height);
    with_scene(scene, |scene, context| scene.draw_multisampled(&context.gpu, size)).flatten().is_some()
}
