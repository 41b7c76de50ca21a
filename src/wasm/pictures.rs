//! The page's pictures, on their way into a scene.

use super::host::Record;
use super::scenes::with_scene;
use crate::gl::Texture;
use crate::texture::Bitmap;
use glam::Vec2;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Raw};

/// Copies a 2D canvas, which holds the picture as `placement` says. False if it may not be read.
#[wasm_bindgen(js_name = addPicture)]
pub fn add_picture(scene: u32, slot: u32, canvas: &HtmlCanvasElement, placement: &Record, has_mipmaps: bool) -> bool {
    let added = with_scene(scene, |scene, context| {
        let (slot, size) = (slot as usize, Vec2::new(canvas.width() as f32, canvas.height() as f32));
        // Each frame of a video goes into the same texture.
        let old = scene.take_picture(slot).map(|picture| picture.texture);
        let texture = match old.filter(|texture| texture.size() == size && texture.bitmap.bytes.is_empty()) {
            Some(texture) => texture,
            None => Rc::new(Texture::empty(&context.gpu.device, size.as_uvec2())?),
        };
        texture.fill_with(|| copy(&context.raw, canvas), has_mipmaps)?;
        scene.add_picture(placement.picture(slot, texture));
        Some(())
    });
    added.flatten().is_some()
}

fn copy(raw: &Raw, canvas: &HtmlCanvasElement) -> Option<()> {
    let (target, format, kind) = (Raw::TEXTURE_2D, Raw::RGBA, Raw::UNSIGNED_BYTE);
    raw.pixel_storei(Raw::UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
    let copied =
        raw.tex_image_2d_with_u32_and_u32_and_html_canvas_element(target, 0, format as i32, format, kind, canvas);
    raw.pixel_storei(Raw::UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
    copied.ok()
}

/// Adds a picture whose RGBA bytes are numbers, which the effect also studies.
#[wasm_bindgen(js_name = addData)]
pub fn add_data(scene: u32, slot: u32, bytes: Vec<u8>, width: u32, height: u32, placement: &Record) -> bool {
    let added = with_scene(scene, |scene, context| {
        scene.take_picture(slot as usize);
        let texture = Texture::of_bitmap(&context.gpu.device, Bitmap { width, height, bytes })?;
        scene.add_picture(placement.picture(slot as usize, Rc::new(texture)));
        Some(())
    });
    added.flatten().is_some()
}

#[wasm_bindgen(js_name = removePicture)]
pub fn remove_picture(scene: u32, slot: u32) {
    with_scene(scene, |scene, _| drop(scene.take_picture(slot as usize)));
}
