//! A flame's cross-section: its colour by radius (u) and height (v).

use super::recipe::{Bitmap, Recipe};
use crate::math::{exp, mix, smoothstep};
use crate::options::choice;
use glam::Vec3;

choice! {
    /// A built-in cross-section of a flame.
    pub enum Profile {
        /// A bright sheet of burning gas around a glowing heart.
        Blaze = "blaze",
        /// A candle's blue cup and bright tip.
        Wick = "wick",
        /// The dim, hollow shell of the classic flame.
        Shell = "shell",
    }
}

pub static RECIPES: [Recipe; Profile::NAMES.len()] = [
    Recipe { width: 64, height: 128, texel: blaze },
    Recipe { width: 64, height: 128, texel: wick },
    Recipe { width: 64, height: 128, texel: shell },
];

fn bell(offset: f32, width: f32) -> f32 {
    exp(-(offset * offset) / (width * width))
}

/// The radius of a drop that is `widest` at height `belly`, round at `base` and pointed at `tip`.
fn teardrop(height: f32, base: f32, belly: f32, tip: f32, widest: f32) -> f32 {
    if height < belly {
        let below = (belly - height) / (belly - base);
        widest * (1.0 - below * below).max(0.0).sqrt()
    } else {
        let above = (height - belly) / (tip - belly);
        widest * (1.0 - above * above)
    }
}

/// A bright sheet, as of burning gas, around a glowing heart.
fn blaze(radius: f32, height: f32) -> [f32; 3] {
    let inside = teardrop(height, 0.0, 0.42, 0.99, 0.72) - radius;
    let sheet = smoothstep(0.02, 0.16, inside) * (0.17 + 0.34 * bell(inside - 0.15, 0.08));
    let heart = smoothstep(0.08, 0.62, inside) * smoothstep(0.95, 0.0, height);
    let glow = sheet * smoothstep(-0.1, 0.3, height) * mix(0.85, 1.0, smoothstep(1.0, 0.5, height)) + 0.8 * heart;
    [glow, glow * (0.23 + 0.1 * heart), glow * (0.008 + 0.1 * heart)]
}

/// A candle's flame: a blue cup, a dim heart and a bright tip.
fn wick(radius: f32, height: f32) -> [f32; 3] {
    let inside = teardrop(height, 0.02, 0.3, 0.98, 0.8) - radius;
    let glow = smoothstep(0.0, 0.3, inside) * smoothstep(0.1, 0.5, height + 0.25 * radius);
    let cup = bell(inside - 0.08, 0.06) * smoothstep(0.3, 0.08, height) * smoothstep(0.02, 0.08, height);
    [glow + 0.02 * cup, 0.32 * glow + 0.06 * cup, 0.05 * glow + 0.25 * cup]
}

/// The article's look: a soft dim shell around a dark core, red at the base and yellow at the tip.
fn shell(radius: f32, height: f32) -> [f32; 3] {
    let ridge = teardrop(height, 0.05, 0.34, 0.83, 0.7).max(0.0);
    let beyond = (height - 0.83).max(0.05 - height).max(0.0);
    let glow = 0.35 * bell(radius - ridge, mix(0.12, 0.26, height)) * bell(beyond, 0.07);
    [glow, glow * mix(0.25, 0.9, height), 0.0]
}

/// Where a flame with some profile can be lit. Turbulence only ever raises the height that is looked
/// up, so a point is dark unless the profile is lit at its radius, at its height or above.
#[derive(Default)]
pub struct Silhouette {
    /// The widest lit radius in or above each equal band of the lit height.
    pub radii: [f32; Self::BANDS],
    /// The greatest radius (x), height (y) and height + radius / 2 (z) that is lit at all,
    pub lit: Vec3,
    /// and that is more than faint.
    pub bright: Vec3,
    /// How fast brightness changes over radius and height, relative to itself, as a root mean square.
    pub steepness: f32,
}

impl Silhouette {
    pub const BANDS: usize = 16;
    /// Of 255.
    const FAINT: f32 = 9.0;

    pub fn of(profile: &Bitmap) -> Self {
        let (width, height) = (profile.width as usize, profile.height as usize);
        let brightness = |texel: usize| match profile.bytes.get(4 * texel..) {
            Some(&[red, green, blue, ..]) => f32::from(red.max(green).max(blue)),
            // A browser may keep a picture's pixels from scripts. Any of them could then be lit.
            _ => 255.0,
        };

        let mut silhouette = Self::default();
        let (mut light, mut change) = (1.0, 0.0);
        for row in 0..height {
            for column in 0..width {
                let texel = row * width + column;
                let here = brightness(texel);
                let across = (here - brightness(texel - column.min(1))) * width as f32;
                let down = (here - brightness(texel - row.min(1) * width)) * height as f32;
                light += here * here;
                change += across * across + down * down;
                if here == 0.0 {
                    continue;
                }

                // Filtering spreads a texel to its neighbours' centres, and the last column to the box's corners.
                let level = (((height - row) as f32 + 0.5) / height as f32).min(1.0);
                let radius = if column + 1 == width { 1.42 } else { (column as f32 + 1.5) / width as f32 };
                let reach = Vec3::new(radius, level, level + radius / 2.0);
                silhouette.lit = silhouette.lit.max(reach);
                if here > Self::FAINT {
                    silhouette.bright = silhouette.bright.max(reach);
                }
                // Rows come from the top, so the lit height is already known.
                let band = (level / silhouette.lit.y * Self::BANDS as f32) as usize;
                let widest = &mut silhouette.radii[band.min(Self::BANDS - 1)];
                *widest = widest.max(radius);
            }
        }
        for band in (1..Self::BANDS).rev() {
            silhouette.radii[band - 1] = silhouette.radii[band - 1].max(silhouette.radii[band]);
        }
        silhouette.steepness = (change / light).sqrt();
        silhouette
    }
}
