//! A volumetric flame: slices through a box, each shaded from turbulence and a profile, added up.

use super::{About, Effect, Frame, Motion, Patch};
use crate::geometry::{Hull, Rect, Ring, Slices, View, sweep_box};
use crate::gl::{Blend, Mesh, Shader, Surface, Target, Texture, Wrap, shader};
use crate::math::clamp;
use crate::options::{Group, PictureSlot, choice, options};
use crate::texture::profile::Silhouette;
use crate::texture::{noise, profile};
use core::slice;
use glam::{Vec2, Vec3, Vec4};
use std::rc::Rc;

pub const ABOUT: About = About {
    name: "flame",
    doc: "A volumetric flame that can be seen from any side.",
    size: [300, 400],
    is_solid: false,
    groups: &[Group::Clock, Group::Camera],
    options: FlameOptions::SPECS,
    defaults: "pitch=8",
    presets: &[
        ("classic", "size=2,4,2 spacing=0.5 profile=shell tone=clip turbulence=1 swirl=0 pitch=45 distance=7.071 fov=75"),
        ("candle", "size=1.1,4,1.1 spacing=0.12 profile=wick turbulence=0.1 swirl=0.4 intensity=1.3 speed=0.7"),
        ("torch", "size=1.8,4.6,1.8 turbulence=0.7 wind=0.35 intensity=1.3 speed=1.4"),
        ("bonfire", "size=4.2,5,4.2 spacing=0.4 turbulence=1 intensity=0.7 detail=1.5"),
        ("gas", "color=#1f6bff size=1.7,4,1.7 turbulence=0.45 swirl=0.3 intensity=1.4 speed=2"),
        ("spirit", "color=#19c94b swirl=1.5 intensity=0.8 speed=0.6"),
    ],
};

choice! {
    pub enum Quality { Auto = "auto", Exact = "exact" }
}

choice! {
    pub enum Tone { Soft = "soft", Clip = "clip" }
}

options! {
    pub struct FlameOptions {
        /// Recolours the flame, keeping its hot heart; unset, it has the profile's own colours.
        color: Option<Vec4> = "", Colors(1);
        /// Brightness, from dark to white-hot.
        intensity: f32 = "1", Number(Plain, 0.0, 10.0);
        /// How far the flame breaks into tongues; 0 is a smooth drop.
        turbulence: f32 = "0.85", Number(Plain, 0.0, 3.0);
        /// How far it writhes from side to side; 0 burns straight up.
        swirl: f32 = "1", Number(Plain, 0.0, 2.0);
        /// How many tongues there are across it; large values suit a large fire.
        detail: f32 = "1", Number(Plain, 0.25, 3.0);
        /// Bends it along x: to the left below 0, to the right above.
        wind: f32 = "0", Number(Plain, -2.0, 2.0);
        /// The width, height and depth of its box. A deeper flame is brighter.
        size: Vec3 = "2.4 4 2.4", Size(0.1, 10.0);
        /// The distance between slices; small is smoother and costs more.
        spacing: f32 = "0.25", Number(Plain, 0.01, 10.0);
        /// Its colour by radius (left to right) and height (bottom to top).
        profile: PictureSlot = "blaze", Data(profile::NAMES);
        /// Replaces the generated noise: 61 × 61 cells, with the value in red and its slope in green.
        noise: PictureSlot = "", Data(&[]);
        /// What becomes of bright light: `soft` rolls off towards white as film does, `clip` cuts off.
        tone: Tone = "soft", Choice(Tone::NAMES);
        /// `exact` shades every device pixel; `auto` shades as many as the flame has detail for.
        quality: Quality = "auto", Choice(Quality::NAMES);
    }
}

static SLICES: [Shader; 2] = shader!(looping "flame.vert", "flame.frag");
static DEVELOP: Shader = shader!("flame-develop.vert", "flame-develop.frag");

/// Samples across the box that keep a soft profile within 40 dB of exact.
const SAMPLES_ACROSS: f32 = 119.0;
/// The most device pixels between samples before a crisp edge looks stepped.
const WIDEST_STEP: f32 = 3.3;
/// From this spacing up, slices are bright enough to add up in 8 bits without banding.
const FEW_LAYERS: f32 = 0.4;
/// How far `swirl` moves the top of the box, in radii, for a noise value of 1.
const SWIRL: f32 = 0.7;

#[derive(Default)]
pub struct Flame {
    profile: Option<Rc<Texture>>,
    silhouette: Silhouette,
    rings: [Ring; Silhouette::BANDS + 1],
    outline: Vec<Vec3>,
    hull: Hull,
    view: View,
    samples: Vec2,
    slices: Slices,
    /// What `mesh` was cut for, so that a still camera costs no upload.
    sliced_for: [f32; 10],
    mesh: Option<Mesh>,
    light: Option<Target>,
}

impl Effect for Flame {
    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        let options = FlameOptions::read(frame.values);
        let profile = frame.texture(options.profile, &profile::RECIPES)?;
        if !self.profile.as_ref().is_some_and(|known| Rc::ptr_eq(known, &profile)) {
            self.silhouette = Silhouette::of(&profile.bitmap);
            self.sliced_for = Default::default();
            self.profile = Some(profile);
        }
        self.stack_rings(&options);
        self.view = frame.view(&self.outline, 0.0);

        let patch = match options.quality {
            Quality::Auto => frame.patch(self.view.bounds(&self.outline, 0.0), self.density(&options, frame)),
            Quality::Exact => frame.patch(Rect::WHOLE, 1.0),
        };
        self.view.crop(patch.part);
        self.samples = patch.pixels;
        Some(patch)
    }

    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<Motion> {
        let options = FlameOptions::read(frame.values);
        let (gpu, size) = (frame.gpu, options.size);
        self.slice(frame, &options)?;
        let noise = frame.texture(options.noise, slice::from_ref(&noise::FLAME))?;
        // A few layers that need no developing can add up on the canvas itself, which saves a pass.
        let is_plain = options.tone == Tone::Clip && options.color.is_none() && options.spacing >= FEW_LAYERS;
        let light = if is_plain { None } else { Some(Target::reuse(&mut self.light, gpu, self.samples)?) };
        let bright = match (options.quality, options.tone) {
            (Quality::Exact, _) => Vec4::MAX,
            (Quality::Auto, Tone::Clip) => self.silhouette.bright,
            // The soft tone lifts faint light into sight.
            (Quality::Auto, Tone::Soft) => self.silhouette.lit,
        };
        let gain = 1.5 * options.intensity * options.spacing / 0.5;

        gpu.pass(frame.variant(&SLICES), light.map_or(surface, Target::surface), Blend::Add)?
            .view(&self.view)
            .texture("nzw", &noise, Wrap::Repeat)
            .texture("fireProfile", self.profile.as_ref()?, Wrap::Clamp)
            .vec4("time", &frame.clock.drift(noise::MODULUS.into()).to_array())
            .vec4("box", size.extend(0.0).as_ref())
            .vec4("bright", bright.as_ref())
            .vec4("air", &[1.3 * options.turbulence, SWIRL * options.swirl, lean(&options), options.detail])
            .float("gain", gain)
            .draw(self.mesh.as_ref()?);

        if let Some(light) = light {
            gpu.pass(&DEVELOP, surface, Blend::Replace)?
                .texture("light", &light.texture, Wrap::Clamp)
                .float("isTinted", options.color.is_some().into())
                .float("isSoft", (options.tone == Tone::Soft).into())
                .vec4("tint", options.color.unwrap_or_default().as_ref())
                .draw(&*gpu.grid(1, 1)?);
        }
        Some(Motion::when(options.turbulence + options.swirl > 0.0))
    }
}

impl Flame {
    /// Finds rings whose hull holds everything that can be lit.
    fn stack_rings(&mut self, options: &FlameOptions) {
        let (radii, top) = (&self.silhouette.radii, self.silhouette.lit.y);
        let half = options.size * 0.5;
        self.outline.clear();
        for (level, ring) in self.rings.iter_mut().enumerate() {
            let height = top * level as f32 / Silhouette::BANDS as f32;
            // Noise that swirls a point also lifts it past the lit part, which bounds how far light strays.
            let strayed = SWIRL * options.swirl * height * 0.25;
            let radius = radii[level.saturating_sub(1)] + strayed;
            ring.centre = Vec3::new(lean(options) * height * height, 2.0 * height - 1.0, 0.0) * half;
            ring.radii = Vec3::new(half.x * radius, 0.0, half.z * radius);
            ring.outline(&mut self.outline);
        }
    }

    /// Samples along each device pixel.
    fn density(&self, options: &FlameOptions, frame: &Frame) -> f32 {
        let size = options.size;
        // Noise cells are half the box's width, and half its height.
        let finest = (size.x.min(size.z) / options.detail).min(size.y);
        let finest_px = finest * frame.pixels_per_unit(&self.view);
        let sharpness = clamp(self.silhouette.steepness / 20.0, 1.0, 3.0);
        // Many thin slices average each other's detail away.
        let layering = clamp(1.18 - 0.09 / options.spacing, 0.55, 1.0);
        let agitation = ((options.turbulence + 0.25 * options.swirl) / 1.1).max(1.0) * options.intensity.max(1.0).sqrt();
        let enough = SAMPLES_ACROSS * sharpness * layering * agitation.sqrt() / finest_px;
        // The soft tone lifts dim, thin sheets into sight, and on a large screen their edges would show steps.
        let density = if options.tone == Tone::Soft { clamp(1.0 / WIDEST_STEP, 1.3 * enough, 2.4 * enough) } else { enough };
        clamp(density, 0.02, 1.0)
    }

    fn slice(&mut self, frame: &Frame, options: &FlameOptions) -> Option<()> {
        let FlameOptions { size, spacing, swirl, wind, quality, .. } = *options;
        let view = self.view.forward;
        let is_trimmed = quality == Quality::Auto;
        let key = [view.x, view.y, view.z, size.x, size.y, size.z, spacing, swirl, wind, is_trimmed.into()];
        if self.sliced_for == key {
            return Some(());
        }
        self.hull.enclose(&self.rings);
        self.slices.clear();
        // The box widens to hold a flame that leans or swirls out of it.
        let (swirled, leaned) = (1.0 + SWIRL * swirl, lean(options).abs());
        let widened = size * Vec3::new(swirled + leaned, 1.0, swirled);
        let mut keep = |polygon: &[Vec3]| self.slices.push(if is_trimmed { self.hull.clip(polygon) } else { polygon });
        sweep_box(widened, view, spacing, &mut keep).ok()?;

        if self.mesh.is_none() {
            self.mesh = Mesh::new(frame.gpu, 1, 3);
        }
        self.mesh.as_mut()?.fill(&self.slices.positions, &self.slices.indices);
        self.sliced_for = key;
        Some(())
    }
}

/// How far the wind moves the top of the box, in radii.
fn lean(options: &FlameOptions) -> f32 {
    options.wind * options.size.y / options.size.x
}
