//! Where a flame can be lit, and its slices. The box is centred on the origin.

use super::bend::Bend;
use super::options::{FlameOptions, Quality, Tone};
use crate::geometry::{Hull, Ring, Slices, sweep_box};
use crate::gl::{Device, Mesh, Texture};
use crate::math::{clamp, mix};
use crate::texture::profile::Silhouette;
use glam::Vec3;
use std::rc::Rc;

/// Samples across the box that keep a soft profile within 40 dB of exact.
const SAMPLES_ACROSS: f32 = 109.0;
/// The most device pixels between samples before a crisp edge looks stepped.
const WIDEST_STEP: f32 = 3.3;

#[derive(Default)]
pub struct Volume {
    pub options: FlameOptions,
    pub bend: Bend,
    pub profile: Option<Rc<Texture>>,
    pub silhouette: Silhouette,
    /// Points whose hull holds everything that can be lit.
    pub outline: Vec<Vec3>,
    /// The same but narrow at the base, as an anchored flame is, so that it stands on the bottom of its picture.
    pub framing: Vec<Vec3>,
    /// Farthest first.
    pub slices: Slices,
    pub mesh: Option<Mesh>,
    hull: Hull,
    /// The direction that `mesh` was cut along, so that a still camera costs no upload.
    sliced_along: Option<Vec3>,
}

impl Volume {
    pub fn fit(&mut self, options: FlameOptions, bend: Bend, profile: Rc<Texture>) {
        let options = options.with_bounded_work();
        if !self.profile.as_ref().is_some_and(|known| Rc::ptr_eq(known, &profile)) {
            self.silhouette = Silhouette::of(&profile.bitmap);
            self.profile = Some(profile);
        } else if options == self.options && bend == self.bend {
            return;
        }
        (self.options, self.bend, self.sliced_along) = (options, bend, None);

        let (radii, lit) = (&self.silhouette.radii, self.silhouette.lit.y);
        let (half, reach) = (options.size * 0.5, options.reach());
        // Noise that swirls a point also lifts it past the lit part, so with turbulence light strays less far.
        let stray = options.sway() * mix(0.8, 0.25, (options.turbulence / 0.85).min(1.0));
        let rings: [Ring; Silhouette::BANDS + 1] = core::array::from_fn(|level| {
            let height = (lit / reach).min(1.0) * level as f32 / Silhouette::BANDS as f32;
            let band = (level_at(height, reach) / lit.max(1e-3) * Silhouette::BANDS as f32 + 0.01) as usize;
            let radius = radii[band.clamp(1, Silhouette::BANDS) - 1] + stray * height;
            let centre = bend.at(height) + Vec3::Y * (2.0 * height - 1.0) * half.y;
            Ring { centre, radii: Vec3::new(half.x * radius, 0.0, half.z * radius) }
        });
        self.hull.enclose(&rings);
        self.outline.clear();
        self.framing.clear();
        for (level, ring) in rings.iter().enumerate() {
            ring.outline(&mut self.outline);
            let narrowing = mix(1.0, (0.2 + 0.5 * level as f32).min(1.0), options.anchor);
            Ring { radii: ring.radii * narrowing, ..*ring }.outline(&mut self.framing);
        }
    }

    /// Samples along each device pixel, where a unit of length has this many of those.
    pub fn density(&self, pixels_per_unit: f32) -> f32 {
        let FlameOptions { size, spacing, detail, turbulence, swirl, intensity, tone, quality, .. } = self.options;
        if quality == Quality::Exact {
            return 1.0;
        }
        // Noise cells are half the box's width, and half its height.
        let finest_px = (size.x.min(size.z) / detail).min(size.y) * pixels_per_unit;
        let sharpness = clamp(self.silhouette.steepness / 20.0, 1.0, 3.0);
        // Many thin slices average each other's detail away.
        let layering = clamp(1.33 - 0.15 / spacing, 0.55, 1.0);
        let agitation =
            ((turbulence + 0.25 * swirl) / 1.1).max(1.0) * (intensity * spacing.max(0.5) / 0.5).max(1.0).sqrt();
        let enough = SAMPLES_ACROSS * sharpness * layering * mix(agitation.sqrt(), agitation, 0.5) / finest_px;
        // The soft tone lifts dim, thin sheets into sight, and on a large screen their edges would show steps.
        let density = if tone == Tone::Soft { clamp(1.0 / WIDEST_STEP, 1.3 * enough, 2.4 * enough) } else { enough };
        clamp(density, 0.02, 1.0)
    }

    /// Cuts it across `forward`, unless that is done.
    pub fn slice(&mut self, device: &Device, forward: Vec3) -> Option<()> {
        if self.sliced_along == Some(forward) {
            return Some(());
        }
        let Self { options, bend, slices, hull, .. } = self;
        let is_trimmed = options.quality == Quality::Auto;
        // The box widens to hold a flame that leans or swirls out of it.
        let swirled = 1.0 + options.sway();
        let widened = options.size * Vec3::new(swirled, 1.0, swirled) + Vec3::new(2.0, 0.0, 2.0) * bend.reach();
        slices.clear();
        let mut keep = |polygon: &[Vec3]| slices.push(if is_trimmed { hull.clip(polygon) } else { polygon });
        sweep_box(widened, forward, options.spacing, &mut keep).ok()?;

        if self.mesh.is_none() {
            self.mesh = Mesh::new(device, 1, 3);
        }
        self.mesh.as_mut()?.fill(&self.slices.positions, &self.slices.indices);
        self.sliced_along = Some(forward);
        Some(())
    }
}

/// The height in the profile that this height in the box reads before turbulence, as in `flame-light.glsl`.
fn level_at(height: f32, reach: f32) -> f32 {
    let cubed = height * height * height;
    mix(cubed * cubed, height, reach)
}
