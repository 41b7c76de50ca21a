//! Four vectors side by side. All is inlined, since a build for size would make each operation a call.

use core::ops::{Add, Mul, Sub};
use glam::{Vec3, Vec4};

#[derive(Clone, Copy, Default)]
pub struct Lanes {
    pub x: Vec4,
    pub y: Vec4,
    pub z: Vec4,
}

impl Lanes {
    #[inline(always)]
    pub fn splat(vector: Vec3) -> Self {
        Self { x: Vec4::splat(vector.x), y: Vec4::splat(vector.y), z: Vec4::splat(vector.z) }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Vec3 {
        Vec3::new(self.x.as_ref()[lane % 4], self.y.as_ref()[lane % 4], self.z.as_ref()[lane % 4])
    }

    pub fn set(&mut self, lane: usize, vector: Vec3) {
        (self.x.as_mut()[lane % 4], self.y.as_mut()[lane % 4], self.z.as_mut()[lane % 4]) = vector.into();
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> Vec4 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self {
            x: self.y * other.z - self.z * other.y,
            y: self.z * other.x - self.x * other.z,
            z: self.x * other.y - self.y * other.x,
        }
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl Sub for Lanes {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }
}

impl Mul<Vec4> for Lanes {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: Vec4) -> Self {
        Self { x: self.x * scale, y: self.y * scale, z: self.z * scale }
    }
}

/// The share by which a length is over the `wanted` one, from the squares of both, as a fraction that is yet to be
/// divided. It needs no square root, is close near 0, and never overshoots.
#[inline(always)]
pub fn excess(squared: Vec4, wanted: Vec4) -> (Vec4, Vec4) {
    (squared - wanted, squared * 1.5 + wanted * 0.5)
}

/// Two parabolas that pass for a sine, of an angle in whole turns.
#[inline(always)]
pub fn wave(turns: Vec4) -> Vec4 {
    let from_middle = Vec4::splat(0.5) - turns.fract_gl();
    from_middle * (Vec4::splat(8.0) - from_middle.abs() * 16.0)
}
