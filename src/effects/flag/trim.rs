//! The options that a flag follows smoothly, as a hand on its halyard or a change in the weather would.

use super::options::FlagOptions;
use crate::math::clamp;

/// For each, its least and greatest value, and about the most that it changes in a second.
const LIMITS: [[f32; 3]; 5] =
    [[0.0, 1.0, 0.6], [0.0, 2.0, 1.5], [-360.0, 360.0, 150.0], [0.0, 2.0, 3.0], [0.25, 3.0, 4.0]];

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Trim(pub [f32; 5]);

impl Trim {
    pub fn of(options: &FlagOptions) -> Self {
        Self([options.hoist, options.wind, options.wind_direction, options.amplitude, options.frequency])
    }

    /// A pose can hold any numbers.
    pub fn clamped(mut numbers: [f32; 5]) -> Self {
        for (number, &[least, most, _]) in numbers.iter_mut().zip(&LIMITS) {
            *number = clamp(*number, least, most);
        }
        Self(numbers)
    }

    pub fn apply(self, options: &mut FlagOptions) {
        [options.hoist, options.wind, options.wind_direction, options.amplitude, options.frequency] = self.0;
    }

    /// It slows as it nears `wanted`, and gets there exactly.
    pub fn approach(&mut self, wanted: Self, seconds: f32) {
        for ((now, &wanted), &[.., pace]) in self.0.iter_mut().zip(&wanted.0).zip(&LIMITS) {
            let step = seconds * clamp(4.0 * (wanted - *now).abs(), 0.05 * pace, pace);
            *now = clamp(wanted, *now - step, *now + step);
        }
    }
}
