//! How bright a flame is from moment to moment.

use super::options::FlameOptions;
use crate::math::{clamp, fract};
use crate::motion::Drift;
use crate::texture::noise::{self, MODULUS};
use glam::Vec2;

/// Of the noise's size.
const AVERAGE: f32 = 0.245;
/// Places in the middle sheet of the box, where most of the light is: x from -1 to 1, and y from 0 to 1.
const PROBES: [Vec2; 3] = [Vec2::new(-0.3, 0.35), Vec2::new(0.05, 0.5), Vec2::new(0.35, 0.3)];

/// How bright a flame with these options is at `time`: about `intensity`, and flickering with its tongues, as it
/// reads the same noise. Multiply a light's intensity by it.
pub fn brightness(options: &FlameOptions, time: f64, loop_seconds: Option<f32>) -> f32 {
    let Drift { scrolls, weights } = Drift::at(time, loop_seconds, MODULUS.into());
    let mut lift = 0.0;
    for probe in PROBES {
        for frequency in [1.0, 2.0, 4.0, 8.0] {
            let wrapped =
                |cells: f32, scroll: f32| fract(f64::from(frequency * (cells / MODULUS as f32 - scroll))) as f32;
            let at = |scroll| {
                (noise::FLAME.texel)(wrapped(probe.x * options.detail, 0.0), wrapped(2.0 * probe.y, scroll))[0]
            };
            let value = weights.dot(2.0 * Vec2::new(at(scrolls.x), at(scrolls.y)) - 1.0);
            // Fine noise counts for more than it does in the picture, since the eye sees it in the light.
            lift += (value.abs() - AVERAGE) / frequency.sqrt() / PROBES.len() as f32;
        }
    }
    options.intensity * clamp(1.0 - lift * (0.25 * options.swirl + options.turbulence).min(1.5), 0.3, 1.7)
}
