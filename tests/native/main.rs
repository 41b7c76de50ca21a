//! Seeded property tests of everything that needs no browser, and the flame on a native context.

// A test fails by panicking, in its helpers too.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod camera;
mod cloth;
#[cfg(target_os = "linux")]
mod egl;
#[cfg(target_os = "linux")]
mod flame;
mod kusudama;
mod layers;
mod motion;
mod slicer;
mod texture;

use yuragi::glam::Vec3;

/// The same numbers on every run.
struct Random(u64);

impl Random {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        low + (high - low) * (self.0 >> 40) as f32 / (1 << 24) as f32
    }

    fn whole(&mut self, low: u32, high: u32) -> u32 {
        self.between(low as f32, high as f32 + 0.999) as u32
    }

    fn vector(&mut self, low: f32, high: f32) -> Vec3 {
        Vec3::new(self.between(low, high), self.between(low, high), self.between(low, high))
    }
}
