//! A convex hull around a stack of horizontal rings, for trimming slices to where a flame can be.

use crate::math::direction;
use glam::Vec3;

const SIDES: usize = 8;
/// How steeply each tier of faces looks upwards.
const TILTS: [f32; 3] = [0.0, 0.3, 0.75];

/// A horizontal ellipse.
#[derive(Clone, Copy, Default)]
pub struct Ring {
    pub centre: Vec3,
    /// Half its width along x and z; y is 0.
    pub radii: Vec3,
}

impl Ring {
    /// Adds the corners of a polygon that encloses the ring.
    pub fn outline(&self, points: &mut Vec<Vec3>) {
        const CORNER_OVER_SIDE: f32 = 1.083;
        points.extend((0..SIDES).map(|side| self.centre + self.radii * outwards(side) * CORNER_OVER_SIDE));
    }
}

fn outwards(side: usize) -> Vec3 {
    let flat = direction(side as f32 / SIDES as f32);
    Vec3::new(flat.x, 0.0, flat.y)
}

/// Keeps its buffers, so that fitting and clipping stop allocating after the first use.
#[derive(Default)]
pub struct Hull {
    /// Each face's outward normal, and the largest `point · normal` inside.
    faces: Vec<(Vec3, f32)>,
    polygon: Vec<Vec3>,
    clipped: Vec<Vec3>,
}

impl Hull {
    pub fn enclose(&mut self, rings: &[Ring]) {
        self.faces.clear();
        let mut add = |normal: Vec3| {
            let reach = |ring: &Ring| ring.centre.dot(normal) + (ring.radii * normal).length();
            self.faces.push((normal, rings.iter().map(reach).fold(f32::MIN, f32::max)));
        };
        add(Vec3::Y);
        for side in 0..SIDES {
            for tilt in TILTS {
                add(outwards(side).with_y(tilt));
            }
        }
    }

    /// The part of a convex polygon that is inside; empty if none is.
    pub fn clip(&mut self, polygon: &[Vec3]) -> &[Vec3] {
        self.polygon.clear();
        self.polygon.extend_from_slice(polygon);
        for &(normal, limit) in &self.faces {
            let Some(&(mut previous)) = self.polygon.last() else { break };
            self.clipped.clear();
            for &corner in &self.polygon {
                let (before, after) = (previous.dot(normal) - limit, corner.dot(normal) - limit);
                if (before > 0.0) != (after > 0.0) {
                    self.clipped.push(previous + (corner - previous) * (before / (before - after)));
                }
                if after <= 0.0 {
                    self.clipped.push(corner);
                }
                previous = corner;
            }
            core::mem::swap(&mut self.polygon, &mut self.clipped);
        }
        &self.polygon
    }
}
