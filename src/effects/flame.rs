//! A volumetric flame: slices through a box, each shaded from turbulence and a profile, added up.

use super::effect::{About, Effect};
use super::frame::{Frame, Patch};
use super::groups::{ClockOptions, Group, OWN};
use crate::geometry::{Hull, Rect, Ring, Slices, View, sweep_box};
use crate::gl::{Blend, Mesh, Shader, Surface, Target, Texture, Wrap, shader};
use crate::math::{clamp, mix, pow};
use crate::motion::Rhythm;
use crate::options::{Given, Values, choice, options, slot_of};
use crate::texture::noise;
use crate::texture::profile::{self, Profile, Silhouette};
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
    pub struct FlameOptions after OWN => {
        /// Recolours the flame, keeping its hot heart; unset, it has the profile's own colours.
        color: Option<Vec4> = None, Colors(1);
        /// Brightness, from dark to white-hot.
        intensity: f32 = 1.0, Number(Plain, 0.0, 10.0);
        /// How far the flame breaks into tongues; 0 is a smooth drop.
        turbulence: f32 = 0.85, Number(Plain, 0.0, 3.0);
        /// How far it writhes from side to side; 0 burns straight up.
        swirl: f32 = 1.0, Number(Plain, 0.0, 2.0);
        /// How many tongues there are across it; large values suit a large fire.
        detail: f32 = 1.0, Number(Plain, 0.25, 3.0);
        /// Bends it along x: to the left below 0, to the right above.
        wind: f32 = 0.0, Number(Plain, -2.0, 2.0);
        /// The width, height and depth of its box. A deeper flame is brighter.
        size: Vec3 = Vec3::new(2.4, 4.0, 2.4), Size(0.1, 10.0);
        /// The distance between slices; small is smoother and costs more. A flame has at most 96.
        spacing: f32 = 0.25, Number(Plain, 0.01, 10.0);
        /// Its colour by radius (left to right) and height (bottom to top).
        profile: Profile = Profile::Blaze, Data(Profile::NAMES);
        /// Replaces the generated noise: 61 × 61 cells, with the value in red and its slope in green.
        noise: Given = Given(false), Data(&[]);
        /// What becomes of bright light: `soft` rolls off towards white as film does, `clip` cuts off.
        tone: Tone = Tone::Soft, Choice(Tone::NAMES);
        /// `exact` shades every device pixel; `auto` shades as many as the flame has detail for.
        quality: Quality = Quality::Auto, Choice(Quality::NAMES);
    }
}

const PROFILE: usize = slot_of(FlameOptions::SPECS, "profile");
const NOISE: usize = slot_of(FlameOptions::SPECS, "noise");

/// Without a loop and with one, so that only a flame that has one pays for it.
static SLICES: [Shader; 2] = [shader!("flame.vert", "flame.frag"), shader!("flame.vert", "flame.frag", LOOPS)];
static DEVELOP: Shader = shader!("cover.vert", "flame-develop.frag");

/// Along the box's diagonal. More would look the same, and could stop a page for seconds.
const MOST_SLICES: f32 = 96.0;
/// The most light that a target without floats holds. The soft tone is white well below it.
const HEADROOM: f32 = 4.0;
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
    sliced_for: Option<(Vec3, FlameOptions)>,
    mesh: Option<Mesh>,
    light: Option<Target>,
}

impl Effect for Flame {
    fn rhythm(&self, values: &Values) -> Rhythm {
        let options = read(values);
        Rhythm { drifts: options.turbulence + options.swirl > 0.0, ..Rhythm::default() }
    }

    fn shaders(&self, values: &Values) -> Vec<&'static Shader> {
        if is_plain(&read(values)) { vec![slices(values)] } else { vec![slices(values), &DEVELOP] }
    }

    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        let options = read(frame.values);
        let profile = frame.texture(PROFILE, &profile::RECIPES[options.profile as usize])?;
        if !self.profile.as_ref().is_some_and(|known| Rc::ptr_eq(known, &profile)) {
            self.silhouette = Silhouette::of(&profile.bitmap);
            self.sliced_for = None;
            self.profile = Some(profile);
        }
        self.stack_rings(&options);
        self.view = frame.view(&self.outline, 0.0);

        let (bounds, density) = match options.quality {
            Quality::Auto => (self.view.bounds(&self.outline, 0.0), self.density(&options, frame)),
            Quality::Exact => (Rect::WHOLE, 1.0),
        };
        let patch = frame.patch(bounds);
        self.view.crop(patch.part);
        self.samples = (patch.pixels * density).ceil();
        Some(Patch { pixels: self.samples, is_soft: true, ..patch })
    }

    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<()> {
        let (gpu, options) = (frame.gpu, read(frame.values));
        self.slice(frame, &options)?;
        let noise = frame.texture(NOISE, &noise::FLAME)?;
        let samples = self.samples.min(surface.size);
        let light = if is_plain(&options) { None } else { Some(Target::reuse(&mut self.light, &gpu.device, samples)?) };
        let headroom = if light.is_some_and(|light| !light.is_float) { HEADROOM } else { 1.0 };
        let bright = match (options.quality, options.tone) {
            (Quality::Exact, _) => Vec3::MAX,
            (Quality::Auto, Tone::Clip) => self.silhouette.bright,
            // The soft tone lifts faint light into sight.
            (Quality::Auto, Tone::Soft) => self.silhouette.lit,
        };
        let drift = frame.motion.clock.drift(noise::MODULUS.into());

        gpu.pass(slices(frame.values), light.map_or(surface, Target::surface), Blend::Add)?
            .set("view", self.view.view_matrix())
            .set("projection", self.view.projection_matrix())
            .texture("noiseTexture", &noise, Wrap::Repeat)
            .texture("profile", self.profile.as_ref()?, Wrap::Clamp)
            .set("scrolls", drift.scrolls)
            .set("scrollWeights", drift.weights)
            .set("size", options.size)
            .set("bright", bright)
            .set("turbulence", 1.3 * options.turbulence)
            .set("swirl", SWIRL * options.swirl)
            .set("lean", lean(&options))
            .set("detail", options.detail)
            .set("gain", 1.5 * options.intensity * options.spacing / 0.5 / headroom)
            .draw(self.mesh.as_ref()?);

        if let Some(light) = light {
            let tint = Tint::of(options.color.unwrap_or(Vec4::ONE));
            gpu.pass(&DEVELOP, surface, Blend::Replace)?
                .texture("light", &light.texture, Wrap::Clamp)
                .set("headroom", headroom)
                .set("isTinted", options.color.is_some())
                .set("isSoft", options.tone == Tone::Soft)
                .set("hue", tint.hue)
                .set("bodyBrightness", tint.body)
                .set("heartBrightness", tint.heart)
                .draw(&*gpu.grid(1, 1)?);
        }
        Some(())
    }
}

/// A colour, as the light that burns in it and how bright the result is.
struct Tint {
    hue: Vec3,
    body: f32,
    heart: f32,
}

impl Tint {
    fn of(color: Vec4) -> Self {
        let rgb = color.truncate() / color.w.max(1e-3) + 1e-3;
        let body = rgb.max_element().min(1.0);
        // Deepened, since the tone curve will pale it again. The floor lets any hue burn to white.
        let hue = color.w * ((rgb / rgb.max_element()).map(|level| pow(level, 1.7)) + 0.03);
        // A deep colour still has a hot heart, and a dark grey has none.
        Self { hue, body, heart: (2.0 * body - rgb.min_element()).max(body).min(1.0) }
    }
}

fn read(values: &Values) -> FlameOptions {
    let options = FlameOptions::read(values);
    FlameOptions { spacing: options.spacing.max(options.size.length() / MOST_SLICES), ..options }
}

fn slices(values: &Values) -> &'static Shader {
    &SLICES[usize::from(ClockOptions::read(values).r#loop.is_some())]
}

/// A few layers that need no developing can add up on the canvas itself, which saves a pass.
fn is_plain(options: &FlameOptions) -> bool {
    options.tone == Tone::Clip && options.color.is_none() && options.spacing >= FEW_LAYERS
}

impl Flame {
    /// Finds rings whose hull holds everything that can be lit.
    fn stack_rings(&mut self, options: &FlameOptions) {
        let (radii, top) = (&self.silhouette.radii, self.silhouette.lit.y);
        let half = options.size * 0.5;
        // Noise that swirls a point also lifts it past the lit part, so with turbulence light strays less far.
        let stray = mix(0.8, 0.25, (options.turbulence / 0.85).min(1.0));
        self.outline.clear();
        for (level, ring) in self.rings.iter_mut().enumerate() {
            let height = top * level as f32 / Silhouette::BANDS as f32;
            let strayed = SWIRL * options.swirl * height * stray;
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
        let FlameOptions { size, spacing, swirl, quality, .. } = *options;
        let view = self.view.forward;
        let is_trimmed = quality == Quality::Auto;
        let key = Some((view, *options));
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
            self.mesh = Mesh::new(&frame.gpu.device, 1, 3);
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
