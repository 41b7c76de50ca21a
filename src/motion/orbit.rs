//! Turning and zooming a camera by hand, with inertia. Angles are yaw and pitch, in degrees.

use crate::math::{clamp, exp};
use glam::Vec2;

/// Seconds in which a glide loses 63% of its speed.
const GLIDE: f32 = 0.3;
/// Degrees a second.
const FASTEST: f32 = 1200.0;

#[derive(Default)]
pub struct Orbit {
    pub angles: Vec2,
    velocity: Vec2,
    is_held: bool,
    /// The logarithm of the magnification.
    closeness: f32,
}

impl Orbit {
    pub fn zoom(&self) -> f32 {
        exp(self.closeness)
    }

    /// Follows a pointer that turned the camera by `turn` in `seconds`.
    pub fn drag(&mut self, turn: Vec2, seconds: f32) {
        self.is_held = true;
        self.turn(turn);
        // Averaged over about 50 ms, as single pointer events are noisy.
        let seconds = seconds.max(0.002);
        self.velocity += (turn / seconds - self.velocity) * (1.0 - exp(-seconds / 0.05));
        self.velocity = self.velocity.max(Vec2::splat(-FASTEST)).min(Vec2::splat(FASTEST));
    }

    /// Lets go, and turns by a further `turn`: in a glide, or at once and then no more.
    pub fn push(&mut self, turn: Vec2, glides: bool) {
        self.is_held = false;
        if glides {
            self.velocity += turn / GLIDE;
        } else {
            self.turn(turn);
            self.stop();
        }
    }

    pub fn approach(&mut self, amount: f32) {
        self.closeness = clamp(self.closeness + amount, -1.0, 1.4);
    }

    pub fn stop(&mut self) {
        self.velocity = Vec2::ZERO;
    }

    /// Returns whether it is still gliding.
    pub fn advance(&mut self, seconds: f32) -> bool {
        if self.is_held || self.velocity.length() < 0.5 {
            return false;
        }
        // The exact integral, so that the glide is the same at any frame rate.
        let kept = exp(-seconds / GLIDE);
        self.turn(self.velocity * (GLIDE * (1.0 - kept)));
        self.velocity *= kept;
        true
    }

    fn turn(&mut self, turn: Vec2) {
        self.angles += turn;
        self.angles.y = clamp(self.angles.y, -90.0, 90.0);
    }
}
