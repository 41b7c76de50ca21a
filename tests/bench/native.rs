//! `cargo bench`: the native flame beside the original method, through EGL, on the first GPU or else in software.

#![allow(unsafe_code, clippy::expect_used, clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../native/egl.rs"]
mod egl;

use egl::{Canvas, GLES, Renderer};
use std::time::{Duration, Instant};
use yuragi::flame::{Camera, Flame, FlameOptions, Preset};
use yuragi::geometry::slice_box;
use yuragi::gl::{Device, Gpu, Mesh, Shader, Wrap};
use yuragi::glam::camera::rh::{proj::opengl, view::look_at_mat4};
use yuragi::glam::{Mat4, Vec3};
use yuragi::glow::{self, HasContext};
use yuragi::texture::{noise, profile};

static ORIGINAL: Shader = Shader {
    vertex: include_str!("../../shaders/original-flame.vert"),
    fragment: include_str!("../../shaders/original-flame.frag"),
    defines: "",
};
const EYE: Vec3 = Vec3::new(3.7, 1.55, 4.45);
/// Frames between two waits for the GPU, so that the wait itself is little of the time.
const BATCH: u32 = 10;

fn main() {
    for (i, (size, spacing)) in [([512, 512], 0.5), ([1920, 1080], 0.5), ([1920, 1080], 0.125)].into_iter().enumerate()
    {
        let canvas = Canvas::of(GLES, Renderer::Fastest, size);
        if i == 0 {
            println!("{}", unsafe { canvas.gl.get_parameter_string(glow::RENDERER) });
        }
        let projection = opengl::perspective(45f32.to_radians(), size[0] as f32 / size[1] as f32, 0.1, 100.0);
        let camera = Camera::new(look_at_mat4(EYE, Vec3::ZERO, Vec3::Y), projection);
        let options = FlameOptions { spacing, ..Preset::Classic.into() };

        let (theirs, their_pixels) = measure(&canvas, original(&canvas, &camera, &options));
        let mut flame = Flame::new(canvas.gl.clone(), options).unwrap();
        let (ours, our_pixels) = measure(&canvas, |time| {
            flame.time = time.into();
            flame.draw(Mat4::from_translation(Vec3::NEG_Y * options.size.y / 2.0), &camera).unwrap();
        });
        let ([width, height], likeness) = (size, decibels(&their_pixels, &our_pixels));
        println!(
            "| {width} × {height}, spacing {spacing} ({likeness:.1} dB) | {theirs:.2} ms | {ours:.2} ms | {:.1}× |",
            theirs / ours
        );
    }
}

fn original(canvas: &Canvas, camera: &Camera, options: &FlameOptions) -> impl FnMut(f32) {
    let gpu = Gpu::new(Device::new(canvas.gl.clone()));
    let slices = slice_box(options.size, -EYE.normalize(), options.spacing).unwrap();
    let mut mesh = Mesh::new(&gpu.device, 1, 3).unwrap();
    mesh.fill(&slices.positions, &slices.indices);
    let [noise, profile] =
        [&noise::FLAME, &profile::RECIPES[options.profile as usize]].map(|recipe| gpu.generated(recipe).unwrap());
    let (to_clip, gain) = (camera.projection * camera.view, 3.0 * options.spacing);
    move |time| {
        unsafe {
            canvas.gl.enable(glow::BLEND);
            canvas.gl.blend_func(glow::ONE, glow::ONE);
        }
        gpu.bare_pass(&ORIGINAL)
            .unwrap()
            .texture("noiseTexture", &noise, Wrap::Repeat)
            .texture("profile", &profile, Wrap::Clamp)
            .set("toClip", to_clip)
            .set("gain", gain)
            .set("time", time)
            .draw(&mesh);
    }
}

/// Milliseconds a frame, and the picture at one time.
fn measure(canvas: &Canvas, mut draw: impl FnMut(f32)) -> (f64, Vec<[u8; 4]>) {
    let mut frame = |time| {
        canvas.clear(1.0);
        draw(time);
    };
    frame(7.0);
    let pixels = canvas.pixels();
    let (started, mut frames) = (Instant::now(), 0);
    while started.elapsed() < Duration::from_secs(2) {
        (frames..frames + BATCH).for_each(|count| frame(count as f32 / 60.0));
        frames += BATCH;
        unsafe { canvas.gl.finish() };
    }
    (1000.0 * started.elapsed().as_secs_f64() / f64::from(frames), pixels)
}

/// Peak signal to noise, over the pixels that are lit in either picture.
fn decibels(one: &[[u8; 4]], other: &[[u8; 4]]) -> f64 {
    let lit = one.iter().zip(other).filter(|(a, b)| a[..3].iter().chain(&b[..3]).any(|&level| level > 4));
    let squares: Vec<f64> = lit.flat_map(|(a, b)| (0..3).map(|i| f64::from(a[i].abs_diff(b[i])).powi(2))).collect();
    10.0 * (255.0 * 255.0 * squares.len() as f64 / squares.iter().sum::<f64>()).log10()
}
