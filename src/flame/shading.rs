//! The uniforms of `flame-light.glsl` and `flame-tone.glsl`.

use super::options::{FlameOptions, Quality, Tone};
use super::volume::Volume;
use crate::gl::{Pass, Target, Texture, Wrap};
use crate::math::{clamp, pow};
use crate::motion::Drift;
use glam::{Mat3, Vec3, Vec4};

/// The most light that a target without floats holds. The soft tone is white well below it.
const HEADROOM: f32 = 4.0;

/// All that decides the light at a point of a flame, and its colour on screen.
pub struct Shading<'a> {
    pub volume: &'a Volume,
    pub noise: &'a Texture,
    pub drift: Drift,
}

/// The light that a 1 in this target stands for.
pub fn headroom(target: &Target) -> f32 {
    if target.is_float { 1.0 } else { HEADROOM }
}

impl Shading<'_> {
    /// `thickness` is the depth that each sample stands for, over the headroom of its target.
    pub fn set_light<'a>(&self, pass: &'a mut Pass, thickness: f32) -> Option<&'a mut Pass> {
        let Volume { options, bend, silhouette, profile, .. } = self.volume;
        let bright = match (options.quality, options.tone) {
            (Quality::Exact, _) => Vec3::MAX,
            (Quality::Auto, Tone::Clip) => silhouette.bright,
            // The soft tone lifts faint light into sight.
            (Quality::Auto, Tone::Soft) => silhouette.lit,
        };
        pass.texture("noiseTexture", self.noise, Wrap::Repeat)
            .texture("profile", profile.as_ref()?, Wrap::Clamp)
            .set("scrolls", self.drift.scrolls)
            .set("scrollWeights", self.drift.weights)
            .set("size", options.size)
            .set("bright", bright)
            .set("lit", if options.quality == Quality::Exact { Vec3::MAX } else { silhouette.lit })
            .set("turbulence", 1.3 * options.turbulence)
            .set("swirl", options.sway())
            .set("bend", Mat3::from_diagonal(2.0 / options.size) * bend.0)
            .set("anchor", options.anchor)
            .set("reach", options.reach())
            .set("detail", options.detail)
            .set("gain", 3.0 * options.intensity * thickness);
        Some(pass)
    }
}

pub fn set_tone<'a>(pass: &'a mut Pass, options: &FlameOptions) -> &'a mut Pass {
    let tint = Tint::of(options.color.unwrap_or(Vec4::ONE));
    pass.set("isTinted", options.color.is_some())
        .set("isSoft", options.tone == Tone::Soft)
        .set("hue", tint.hue)
        .set("bodyBrightness", tint.body)
        .set("heartBrightness", tint.heart)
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
        let hue = (rgb / rgb.max_element()).map(|level| pow(level, 1.7)) + 0.03;
        // Green looks far brighter than red, and at the same strength would burn out into one flat shape.
        let hue = hue * color.w / clamp(0.4 + 1.6 * hue.y, 1.0, 1.8);
        // A deep colour still has a hot heart, and a dark grey has none.
        Self { hue, body, heart: (2.0 * body - rgb.min_element()).max(body).min(1.0) }
    }
}
