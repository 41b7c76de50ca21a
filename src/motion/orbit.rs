//! Turning and zooming a camera by hand, with inertia. Angles are yaw and pitch, in degrees.

use crate::math::{clamp, exp};
use glam::Vec2;

/// Seconds in which a glide loses 63% of its speed.
const GLIDE: f32 = 0.3;
/// Degrees a second.
const FASTEST: f32 = 1200.0;

pub struct Orbit {
    pub angles: Vec2,
    /// The magnification.
    pub zoom: f32,
    velocity: Vec2,
    is_held: bool,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { angles: Vec2::ZERO, zoom: 1.0, velocity: Vec2::ZERO, is_held: false }
    }
}

impl Orbit {
    /// Other angles end a glide.
    pub fn place(&mut self, angles: Vec2, zoom: f32) {
        if angles != self.angles {
            self.velocity = Vec2::ZERO;
        }
        (self.angles, self.zoom) = (angles, clamp(zoom, 0.37, 4.0));
        self.turn(Vec2::ZERO);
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
            self.velocity = Vec2::ZERO;
        }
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
