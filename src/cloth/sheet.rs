//! A cloth's particles, in fours.
//!
//! The rows are cut into four bands, and a quad holds the same place in each. A thread then joins a whole quad to
//! a whole quad, and no two lanes touch one particle. Rows past the last are ghosts, too light to move the rest.

use super::lanes::{Lanes, wave};
use glam::{UVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

/// The lightness of a ghost.
const GHOST: f32 = 1e9;
/// How many pleats a new sheet is nudged into, and how far in a tick, as a share of the way out.
const PLEATS: f32 = 3.5;
const NUDGE: f32 = 8e-4;

/// What threads pull on.
#[derive(Clone, Copy, Default)]
pub struct Quad {
    pub at: Lanes,
    /// One over the mass; 0 is held fast.
    pub lightness: Vec4,
}

impl Quad {
    /// Gives each lane the band below it.
    #[inline(always)]
    pub fn lowered(self) -> Self {
        let Lanes { x, y, z } = self.at;
        Self { at: Lanes { x: x.yzwx(), y: y.yzwx(), z: z.yzwx() }, lightness: self.lightness.yzwx() }
    }

    #[inline(always)]
    pub fn raised(self) -> Self {
        let Lanes { x, y, z } = self.at;
        Self { at: Lanes { x: x.wxyz(), y: y.wxyz(), z: z.wxyz() }, lightness: self.lightness.wxyz() }
    }
}

/// The rest of what is known of a quad. It is kept apart, so that the quads of a flag fit in the fastest cache.
#[derive(Clone, Copy, Default)]
pub struct Course {
    /// Where it was a tick ago.
    pub before: Lanes,
    /// How far gravity and the air move it in a tick.
    pub push: Lanes,
    /// Its place in the flat cloth.
    pub home_x: Vec4,
    pub home_y: Vec4,
}

/// At first it is flat, with its top left corner at the origin. Particles count row by row from there.
pub struct Sheet {
    pub quads: Vec<Quad>,
    pub courses: Vec<Course>,
    /// Of particles that are not ghosts.
    pub count: usize,
    /// Quads in a row.
    pub stride: usize,
    /// The sides of a cell.
    pub cell: Vec2,
    pub size: Vec2,
}

impl Sheet {
    /// A particle's weight is 1, unless `weights` gives it less for being cut out.
    pub fn new(size: Vec2, cells: UVec2, weights: &[f32]) -> Self {
        let (stride, rows, cell) = (cells.x as usize + 1, cells.y as usize + 1, size / cells.as_vec2());
        // There is at least one ghost, which parts the last row from the first.
        let band = (rows / 4 + 1).max(4);
        let (mut quads, mut courses) = (Vec::new(), Vec::new());
        for index in 0..band * stride {
            let row = Vec4::new(0.0, 1.0, 2.0, 3.0) * band as f32 + (index / stride) as f32;
            let (home_x, home_y) = (Vec4::splat((index % stride) as f32 * cell.x), row * -cell.y);
            let mut quad = Quad { at: Lanes { x: home_x, y: home_y, z: Vec4::ZERO }, lightness: Vec4::ZERO };
            for (lane, lightness) in quad.lightness.as_mut().iter_mut().enumerate() {
                let particle = lane * band * stride + index;
                if particle >= stride * rows {
                    *lightness = GHOST;
                } else if index % stride > 0 {
                    *lightness = 1.0 / weights.get(particle).unwrap_or(&1.0);
                }
            }
            // Perfectly flat, it could never buckle. This starts pleats that fan out from the top corner.
            let fan = home_x / (home_x - home_y + 1e-6);
            let before = Lanes { z: wave(fan * PLEATS) * home_x * NUDGE, ..quad.at };
            quads.push(quad);
            courses.push(Course { before, push: Lanes::default(), home_x, home_y });
        }
        Self { quads, courses, count: stride * rows, stride, cell, size }
    }

    /// A particle's quad and lane.
    pub fn place(&self, particle: usize) -> (usize, usize) {
        (particle % self.quads.len(), particle / self.quads.len() % 4)
    }

    /// Whether a particle is free to move, and is not cut out.
    pub fn is_cloth(&self, particle: usize) -> bool {
        let (index, lane) = self.place(particle);
        self.quads[index].lightness.as_ref()[lane] == 1.0
    }

    /// Where a particle is, and how far it went in the last tick.
    pub fn get(&self, particle: usize) -> (Vec3, Vec3) {
        let (index, lane) = self.place(particle);
        let at = self.quads[index].at;
        (at.get(lane), (at - self.courses[index].before).get(lane))
    }

    pub fn set(&mut self, particle: usize, at: Vec3, travel: Vec3) {
        let (index, lane) = self.place(particle);
        self.quads[index].at.set(lane, at);
        self.courses[index].before.set(lane, at - travel);
    }

    /// Puts the particles at rest at these points, of three numbers each.
    pub fn lay(&mut self, points: &[f32]) {
        for (particle, &point) in (0..self.count).zip(points.as_chunks().0) {
            let point = Vec3::from(point);
            if point.length() < self.size.x + self.size.y {
                self.set(particle, point, Vec3::ZERO);
            }
        }
    }

    /// Lists a vector for each particle, from those for each quad.
    pub fn gather(&self, list: &mut Vec<Vec3>, of_quad: &dyn Fn(usize) -> Lanes) {
        list.resize(self.count, Vec3::ZERO);
        for index in 0..self.quads.len() {
            let lanes = of_quad(index);
            for lane in 0..4 {
                if let Some(vector) = list.get_mut(lane * self.quads.len() + index) {
                    *vector = lanes.get(lane);
                }
            }
        }
    }

    /// Towards the front, and as long as the four cells around each particle are large.
    #[inline(never)]
    pub fn normals(&self, index: usize) -> Lanes {
        let (quads, stride, column) = (&self.quads[..], self.stride, index % self.stride);
        let here = quads[index].at;
        let left = quads[index - usize::from(column > 0)].at;
        let right = quads[index + usize::from(column + 1 < stride)].at;
        let above = if index >= stride { quads[index - stride] } else { quads[quads.len() - stride + column].raised() };
        let below = if index + stride < quads.len() { quads[index + stride] } else { quads[column].lowered() };
        let (has_above, has_below) = (is_real(above.lightness), is_real(below.lightness));
        (right - left).cross((above.at - here) * has_above - (below.at - here) * has_below)
    }
}

/// 0 for a ghost, and otherwise 1.
#[inline(always)]
fn is_real(lightness: Vec4) -> Vec4 {
    (Vec4::splat(GHOST) - lightness).min(Vec4::ONE)
}
