//! Flames in another program's scene. The host saves and restores that program's state around each call, as
//! glow cannot name objects that it did not make.

use super::contexts::{context, link_result};
use super::slots::Slots;
use crate::effects::flame::PROFILE;
use crate::flame::{Camera, Flame, FlameOptions, brightness};
use crate::gl::Texture;
use crate::groups::ClockOptions;
use crate::options::values_from;
use crate::texture::Bitmap;
use glam::{Mat4, Vec2};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

thread_local! {
    static FLAMES: &'static Slots<Flame> = Slots::leaked();
}

fn flames() -> &'static Slots<Flame> {
    FLAMES.with(|flames| *flames)
}

#[wasm_bindgen(js_name = addFlame)]
pub fn add_flame(on: u32) -> Option<u32> {
    Some(flames().add(Flame::on(context(on)?.gpu, FlameOptions::default())))
}

#[wasm_bindgen(js_name = removeFlame)]
pub fn remove_flame(flame: u32) {
    flames().remove(flame);
}

/// Also drops its pictures.
#[wasm_bindgen(js_name = setFlame)]
pub fn set_flame(flame: u32, values: &[f32]) {
    let values = values_from(values);
    flames().with(flame, |flame| {
        (flame.options, flame.loop_seconds) = (FlameOptions::read(&values), ClockOptions::read(&values).r#loop);
        (flame.profile, flame.noise) = (None, None);
    });
}

#[wasm_bindgen(js_name = setFlamePicture)]
pub fn set_flame_picture(flame: u32, slot: u32, bytes: Vec<u8>, width: u32, height: u32) {
    flames().with(flame, |flame| {
        let texture = Texture::of_bitmap(&flame.gpu.device, Bitmap { width, height, bytes }).map(Rc::new);
        *(if slot as usize == PROFILE { &mut flame.profile } else { &mut flame.noise }) = texture;
    });
}

/// Whether its programs are built, or what the compiler said against one.
#[wasm_bindgen(js_name = linkFlame, unchecked_return_type = "boolean | string")]
pub fn link_flame(flame: u32, may_ask: bool) -> JsValue {
    link_result(flames().with(flame, |flame| flame.link(may_ask)))
}

/// `matrices` are the model, the view and the projection. `logarithmic_far` is 0 for an ordinary depth buffer.
#[wasm_bindgen(js_name = shadeFlame)]
pub fn shade_flame(
    flame: u32,
    time: f64,
    matrices: &[f32],
    width: f32,
    height: f32,
    is_linear: bool,
    logarithmic_far: f32,
) {
    let [model, view, projection] = matrices.as_chunks::<16>().0 else { return };
    let [model, view, projection] = [model, view, projection].map(Mat4::from_cols_array);
    let camera =
        Camera { view, projection, is_linear, logarithmic_far: (logarithmic_far > 0.0).then_some(logarithmic_far) };
    flames().with(flame, |flame| {
        flame.time = time;
        flame.shade(model, &camera, Vec2::new(width, height))
    });
}

#[wasm_bindgen(js_name = layFlameOver)]
pub fn lay_flame_over(flame: u32) {
    flames().with(flame, Flame::lay_over);
}

#[wasm_bindgen(js_name = flameBrightness)]
pub fn flame_brightness(values: &[f32], time: f64) -> f32 {
    let values = values_from(values);
    brightness(&FlameOptions::read(&values), time, ClockOptions::read(&values).r#loop)
}
