//! Keeps the folds of a sheet apart.

use super::sheet::Sheet;
use glam::Vec3;

/// In cells. Thinner, a particle could slip between four others.
const THICKNESS: f32 = 1.3;
/// The side of a bin, in thicknesses of the cloth.
const BIN: f32 = 2.2;
/// Bins that are far apart share an entry.
const BINS: usize = 4096;
/// The share of an overlap that is undone in each tick. A push in place of that speed would strain the threads.
const FIRMNESS: f32 = 0.3;

/// Particles are sorted into bins, and meet only the others in their own. The bins shift each time, so a pair that
/// a wall parts now is found in a moment, at an eighth of the cost of looking next door.
#[derive(Default)]
pub struct Contacts {
    /// One more than the last particle in each bin.
    bins: Vec<usize>,
    /// Likewise, for the one before each particle.
    earlier: Vec<usize>,
    shift: Vec3,
}

impl Contacts {
    /// `points` are the sheet's particles.
    #[inline(never)]
    pub fn part(&mut self, sheet: &mut Sheet, points: &[Vec3]) {
        let thickness = THICKNESS * sheet.cell.x.min(sheet.cell.y);
        // Steps that spread evenly through a cube.
        self.shift += Vec3::new(0.819, 0.671, 0.55);
        self.shift -= self.shift.floor();
        self.bins.clear();
        self.bins.resize(BINS, 0);
        self.earlier.resize(points.len(), 0);

        for (particle, &Vec3 { x, y, z }) in points.iter().enumerate() {
            let along = |at: f32, shift: f32| (at / (BIN * thickness) + shift).floor();
            let bin = along(x, self.shift.x) + 47.0 * along(y, self.shift.y) + 1129.0 * along(z, self.shift.z);
            let mut link = core::mem::replace(&mut self.bins[bin as i32 as usize % BINS], particle + 1);
            self.earlier[particle] = link;
            while let Some(other) = points.get(link.wrapping_sub(1)) {
                let (apart, gap) = (particle + 1 - link, Vec3 { x: x - other.x, y: y - other.y, z: z - other.z });
                let is_neighbour = (apart == 1) | (apart + 1).wrapping_sub(sheet.stride).le(&2);
                if (gap.x * gap.x + gap.y * gap.y + gap.z * gap.z < thickness * thickness) & !is_neighbour {
                    separate(sheet, [particle, link - 1], thickness);
                }
                link = self.earlier[link - 1];
            }
        }
    }
}

/// Has two particles go on together, but drift apart.
#[inline(never)]
fn separate(sheet: &mut Sheet, [one, other]: [usize; 2], thickness: f32) {
    if sheet.is_cloth(one) && sheet.is_cloth(other) {
        let ((a, travel_a), (b, travel_b)) = (sheet.get(one), sheet.get(other));
        let shove = (a - b) * (0.5 * FIRMNESS * (thickness / (a.distance(b) + 1e-9) - 1.0));
        let travel = (travel_a + travel_b) * 0.5;
        sheet.set(one, a, travel + shove);
        sheet.set(other, b, travel - shove);
    }
}
