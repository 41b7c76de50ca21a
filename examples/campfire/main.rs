//! A window with a campfire and two torches among solid things: `cargo run --example campfire`.

// Making a context, and every call to glow, is unsafe.
#![allow(unsafe_code)]

mod blocks;
mod window;

use blocks::Blocks;
use std::f32::consts::TAU;
use std::sync::Arc;
use std::time::Instant;
use window::Fallible;
use yuragi::flame::{Camera, Flame, FlameOptions, Preset};
use yuragi::glam::camera::rh::{proj::opengl::perspective, view::look_at_mat4};
use yuragi::glam::{Mat4, Quat, Vec3};
use yuragi::glow;

const TORCHES: [Vec3; 2] = [Vec3::new(-4.0, 2.0, 0.0), Vec3::new(4.0, 2.0, 0.0)];

fn main() -> Fallible {
    window::run("Yuragi", |gl| Ok(Box::new(camp(gl)?)))
}

/// Gives what draws a frame of this aspect ratio.
fn camp(gl: Arc<glow::Context>) -> Fallible<impl FnMut(f32) -> Fallible> {
    let blocks = Blocks::new(gl.clone())?;
    let campfire = Flame::new(gl, FlameOptions::default())?;
    let torch =
        |place| (campfire.share(Preset::Torch), Mat4::from_translation(place) * Mat4::from_scale(Vec3::splat(0.35)));
    let [left, right] = TORCHES.map(torch);
    let mut flames = [(campfire, Mat4::IDENTITY), left, right];
    let started = Instant::now();

    Ok(move |aspect| {
        let seconds = started.elapsed().as_secs_f64();
        let eye = Quat::from_rotation_y(0.5 + 0.2 * seconds as f32) * Vec3::new(0.0, 3.5, 10.0);
        let camera = Camera::new(look_at_mat4(eye, 1.3 * Vec3::Y, Vec3::Y), perspective(0.7, aspect, 0.1, 100.0));
        for (i, (flame, _)) in flames.iter_mut().enumerate() {
            flame.time = seconds + 23.0 * i as f64;
        }

        blocks.draw(camera.projection * camera.view, flames[0].0.brightness(), solids());
        // Transparent things go after solid ones, farthest first.
        let mut order: Vec<_> = flames.iter_mut().collect();
        order.sort_by(|(_, a), (_, b)| b.w_axis.truncate().distance(eye).total_cmp(&a.w_axis.truncate().distance(eye)));
        for (flame, model) in order {
            flame.draw(*model, &camera)?;
        }
        Ok(())
    })
}

/// The ground, the torches' posts, logs and a ring of stones, each as a unit cube's model matrix.
fn solids() -> impl Iterator<Item = Mat4> {
    let block = |size: Vec3, place: Vec3| Mat4::from_translation(place) * Mat4::from_scale(size);
    let ring = |count: u16, each: Mat4| {
        (0..count).map(move |i| Mat4::from_rotation_y(TAU * f32::from(i) / f32::from(count)) * each)
    };
    let log = Mat4::from_translation(Vec3::new(0.55, 0.35, 0.0)) * Mat4::from_rotation_z(-0.6);
    [block(Vec3::new(40.0, 0.1, 40.0), -0.05 * Vec3::Y)]
        .into_iter()
        .chain(TORCHES.map(|top| block(Vec3::new(0.14, top.y + 0.2, 0.14), top.with_y(top.y / 2.0))))
        .chain(ring(5, log * Mat4::from_scale(Vec3::new(1.3, 0.2, 0.2))))
        .chain(ring(11, block(Vec3::new(0.4, 0.35, 0.55), Vec3::new(1.6, 0.15, 0.0))))
}
