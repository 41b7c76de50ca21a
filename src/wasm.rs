//! The only exports. A number that names no context or scene makes a call do nothing.

use crate::effects::Picture;
use crate::geometry::{Kusudama, Split, slice_box};
use crate::gl::{Gpu, Texture, floats};
use crate::scene::Scene;
use crate::stage::Stage;
use crate::texture::Bitmap;
use core::cell::{RefCell, RefMut};
use glam::{UVec2, Vec2, Vec3};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext};

thread_local! {
    // Leaked, since it lives as long as the page.
    static STAGE: &'static RefCell<Stage> = Box::leak(Box::new(RefCell::new(Stage::EMPTY)));
}

#[inline(never)]
fn stage() -> RefMut<'static, Stage> {
    STAGE.with(|stage| stage.borrow_mut())
}

fn with_scene<T>(scene: usize, act: impl FnOnce(&mut Scene) -> T) -> Option<T> {
    stage().scenes.get(scene).map(act)
}

fn with_both<T>(gpu: usize, scene: usize, act: impl FnOnce(&Gpu, &mut Scene) -> Option<T>) -> Option<T> {
    let Stage { gpus, scenes } = &mut *stage();
    act(gpus.get(gpu)?, scenes.get(scene)?)
}

/// Only a debug build has panic messages. In a release a panic is a bare trap, which the host reports.
#[cfg(debug_assertions)]
#[wasm_bindgen(start, private)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(js_name = addGpu)]
pub fn add_gpu(context: WebGl2RenderingContext) -> Option<usize> {
    Some(stage().gpus.add(Gpu::new(context)?))
}

#[wasm_bindgen(js_name = removeGpu)]
pub fn remove_gpu(gpu: usize) {
    stage().gpus.remove(gpu);
}

#[wasm_bindgen]
pub fn clear(gpu: usize) {
    if let Some(gpu) = stage().gpus.get(gpu) {
        gpu.clear();
    }
}

#[wasm_bindgen(js_name = addScene)]
pub fn add_scene(effect: usize) -> Option<usize> {
    Some(stage().scenes.add(Scene::new(effect)?))
}

#[wasm_bindgen(js_name = removeScene)]
pub fn remove_scene(scene: usize) {
    stage().scenes.remove(scene);
}

#[wasm_bindgen]
pub fn release(scene: usize) {
    with_scene(scene, Scene::release);
}

#[wasm_bindgen(js_name = setValue)]
pub fn set_value(scene: usize, slot: usize, value: f32) {
    with_scene(scene, |scene| scene.set_value(slot, value));
}

/// Uploads a picture from `bytes` if there are any, and else from `canvas`. False if it may not be read.
#[wasm_bindgen(js_name = addPicture)]
#[expect(clippy::too_many_arguments, reason = "a struct would need a JS class")]
pub fn add_picture(
    gpu: usize,
    scene: usize,
    slot: usize,
    canvas: &HtmlCanvasElement,
    bytes: Vec<u8>,
    width: u32,
    height: u32,
    scale_x: f32,
    scale_y: f32,
    offset_x: f32,
    offset_y: f32,
) -> bool {
    with_both(gpu, scene, |gpu, scene| {
        let texture = if bytes.is_empty() {
            // Slides are drawn at their own size, so they need no mipmaps.
            Texture::of_canvas(gpu, canvas, UVec2::new(width, height), slot < crate::effects::SLIDE_SLOTS)
        } else {
            Texture::of_bitmap(gpu, Bitmap { width, height, bytes })
        };
        scene.add_picture(Picture {
            slot,
            texture: Rc::new(texture?),
            placement: [scale_x, scale_y, offset_x, offset_y],
        });
        Some(())
    })
    .is_some()
}

#[wasm_bindgen(js_name = removePicture)]
pub fn remove_picture(scene: usize, slot: usize) {
    with_scene(scene, |scene| scene.remove_picture(slot));
}

/// Reads what moves by itself: time, yaw, pitch, progress, and the two slides that are showing.
#[wasm_bindgen(js_name = readLive)]
pub fn read_live(scene: usize, which: usize) -> f64 {
    with_scene(scene, |Scene { clock, orbit, slides, .. }| match which {
        0 => clock.time(),
        1 => orbit.angles.x.into(),
        2 => orbit.angles.y.into(),
        3 => slides.progress.into(),
        _ => slides.pair[which & 1].into(),
    })
    .unwrap_or_default()
}

/// Sets the time, the yaw or the pitch.
#[wasm_bindgen(js_name = writeLive)]
pub fn write_live(scene: usize, which: usize, value: f64) {
    with_scene(scene, |Scene { clock, orbit, .. }| {
        match which {
            0 => return clock.seek(value),
            1 => orbit.angles.x = value as f32,
            _ => orbit.angles.y = value as f32,
        }
        orbit.stop();
    });
}

#[wasm_bindgen]
pub fn drag(scene: usize, yaw: f32, pitch: f32, seconds: f32) {
    with_scene(scene, |scene| scene.orbit.drag(Vec2::new(yaw, pitch), seconds));
}

/// Ends a drag, turns further by these angles and zooms.
#[wasm_bindgen]
pub fn push(scene: usize, yaw: f32, pitch: f32, closer: f32, glides: bool) {
    with_scene(scene, |scene| {
        scene.orbit.push(Vec2::new(yaw, pitch), glides);
        scene.orbit.approach(closer);
    });
}

#[wasm_bindgen(js_name = holdSlides)]
pub fn hold_slides(scene: usize, first: u32, second: u32, progress: f32) {
    with_scene(scene, |scene| scene.slides.hold([first, second], progress));
}

#[wasm_bindgen(js_name = showSlide)]
pub fn show_slide(scene: usize, slide: u32, backwards: bool) {
    with_scene(scene, |scene| scene.slides.show(slide, backwards));
}

#[wasm_bindgen]
pub fn advance(scene: usize, seconds: f64, is_page_playing: bool, is_calm: bool) -> bool {
    with_scene(scene, |scene| {
        scene.slides.only_fades = is_calm;
        scene.advance(seconds, is_page_playing)
    })
    .unwrap_or_default()
}

/// The next draw's width and height in pixels, then its left, top, width and height as shares of the
/// box. Nothing if it cannot be drawn.
#[wasm_bindgen]
pub fn plan(gpu: usize, scene: usize, width: f32, height: f32, may_crop: bool) -> Option<js_sys::Float32Array> {
    let patch = with_both(gpu, scene, |gpu, scene| scene.plan(gpu, Vec2::new(width, height), may_crop))?;
    let (left, top, span) = (0.5 + 0.5 * patch.part.min.x, 0.5 - 0.5 * patch.part.max.y, patch.part.half_size());
    Some([patch.pixels.x, patch.pixels.y, left, top, span.x, span.y].as_slice().into())
}

#[wasm_bindgen]
pub fn draw(gpu: usize, scene: usize, left: f32, bottom: f32) -> bool {
    with_both(gpu, scene, |gpu, scene| scene.draw(gpu, Vec2::new(left, bottom))).is_some()
}

/// Positions, texture coordinates and indices; nothing if there would be too many slices.
#[wasm_bindgen(js_name = sliceBox)]
pub fn export_slices(
    width: f32,
    height: f32,
    depth: f32,
    x: f32,
    y: f32,
    z: f32,
    spacing: f32,
) -> Option<js_sys::Array> {
    let size = Vec3::new(width, height, depth);
    let slices = slice_box(size, Vec3::new(x, y, z), spacing).ok()?;
    Some(export(&[floats(&slices.positions), floats(&slices.tex_coords(size))], &slices.indices))
}

/// Positions, normals, texture coordinates and indices.
#[wasm_bindgen(js_name = kusudamaGeometry)]
pub fn export_kusudama(radius: f32, columns: u32, rows: u32, spikes: f32, is_uniform: bool) -> js_sys::Array {
    let split = if is_uniform { Split::Uniform } else { Split::Alternating };
    let mesh = Kusudama { radius, columns, rows, spikes, split }.mesh();
    export(&[floats(&mesh.positions), floats(&mesh.normals), floats(&mesh.uvs)], &mesh.indices)
}

fn export(attributes: &[&[f32]], indices: &[u32]) -> js_sys::Array {
    let arrays = js_sys::Array::new();
    for &attribute in attributes {
        arrays.push(&js_sys::Float32Array::from(attribute));
    }
    arrays.push(&js_sys::Uint32Array::from(indices));
    arrays
}
