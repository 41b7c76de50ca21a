//! The curve along which a flame is bent, after Fuller et al.: its base stays, and each part above lags behind.

use crate::math::{ease_within, exp};
use glam::{Mat3, Mat4, Vec3};

/// Seconds by which each third of a moving flame lags behind the one below it.
const LAG: f32 = 0.06;

/// A cubic Bézier curve from the base. The columns are how far its other three control points are from a straight
/// flame's, in the flame's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bend(pub Mat3);

impl Default for Bend {
    fn default() -> Self {
        Self(Mat3::ZERO)
    }
}

impl Bend {
    /// `offset` gives each control point's from its height, a third to 1.
    pub fn from_fn(offset: impl Fn(f32) -> Vec3) -> Self {
        Self(Mat3::from_cols(offset(1.0 / 3.0), offset(2.0 / 3.0), offset(1.0)))
    }

    /// With a wind that moves the top this far along x, and lower parts by the square of their height.
    pub fn blown(self, top: f32) -> Self {
        Self(self.0 + Mat3::from_cols(Vec3::ZERO, Vec3::X * top / 3.0, Vec3::X * top))
    }

    /// Eased so that it stays within `room`.
    pub fn within(self, room: f32) -> Self {
        Self(self.0 * (ease_within(self.reach(), room) / self.reach().max(1e-9)))
    }

    /// No point of it is farther from straight.
    pub fn reach(self) -> f32 {
        self.0.x_axis.length().max(self.0.y_axis.length()).max(self.0.z_axis.length())
    }

    /// At a height from 0 to 1.
    pub fn at(self, y: f32) -> Vec3 {
        let below = 1.0 - y;
        self.0 * (y * Vec3::new(3.0 * below * below, 3.0 * below * y, y * y))
    }
}

/// Where a flame has lately been in the world.
#[derive(Default)]
pub struct Trail {
    time: Option<f64>,
    base: Vec3,
    /// From the base to where each third still is.
    lags: [Vec3; 3],
}

impl Trail {
    /// Follows a flame of this `height` that stands on `model` at `time`. A leap, in place or in time, leaves no trail.
    pub fn follow(&mut self, model: Mat4, time: f64, height: f32) -> Bend {
        let seconds = self.time.replace(time).map_or(f32::MAX, |last| (time - last).abs() as f32);
        let base = model.w_axis.truncate();
        let moved = base - core::mem::replace(&mut self.base, base);
        let to_own = Mat3::from_mat4(model).inverse();
        if !(seconds < 0.5 && (to_own * moved).length() < 2.0 * height) {
            self.lags = Default::default();
        } else if seconds > 0.0 {
            // Each relaxes towards where it would be at this speed, which is the same at any frame rate.
            for (third, lag) in self.lags.iter_mut().enumerate() {
                let delay = LAG * [0.3, 1.4, 3.0][third];
                *lag = (-moved / seconds * delay).lerp(*lag, exp(-seconds / delay));
            }
        }
        let [low, middle, top] = self.lags.map(|lag| (to_own * lag).with_y(0.0));
        let bend = Bend(Mat3::from_cols(low, middle, top));
        // An end to it, so that a flame at rest is not sliced again.
        if bend.reach() > 1e-3 * height { bend.within(0.8 * height) } else { Bend::default() }
    }
}
