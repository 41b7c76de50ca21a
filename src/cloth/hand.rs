//! A hand that is known only by a line of sight through it, as a pointer is.

use super::sheet::Sheet;
use glam::Vec3;

/// How near a particle has to be to the line, in the cloth's longer sides.
const REACH: f32 = 0.04;
/// The most that it moves a particle in a tick, in cells.
const STRENGTH: f32 = 0.5;

#[derive(Clone, Copy, Default)]
pub struct Hand {
    pub eye: Vec3,
    /// Of unit length.
    pub sight: Vec3,
    /// The number of the particle that it holds; 0 is none, since the pole has that one.
    pub held: f32,
}

impl Hand {
    /// The particle that it would take hold of.
    pub(super) fn pick(&self, sheet: &Sheet) -> usize {
        let (mut nearest, mut picked) = (REACH * sheet.size.max_element(), 0);
        for particle in (0..sheet.count).filter(|&particle| sheet.is_cloth(particle)) {
            let point = sheet.get(particle).0;
            let distance = self.nearest_to(point).distance(point);
            if distance < nearest {
                (nearest, picked) = (distance, particle);
            }
        }
        picked
    }

    /// Draws its particle towards the line, no further than the cloth reaches.
    pub(super) fn pull(&self, sheet: &mut Sheet) {
        let held = self.held as usize;
        if !sheet.is_cloth(held) {
            return;
        }
        let ((index, lane), at) = (sheet.place(held), sheet.get(held).0);
        let (anchor, reach) = (Vec3::Y * sheet.courses[index].home_y[lane], sheet.courses[index].home_x[lane]);
        let target = anchor + (self.nearest_to(at) - anchor).clamp_length_max(reach);
        let most = STRENGTH * sheet.cell.x;
        sheet.set(held, at + (target - at) * (most / (most + target.distance(at))), Vec3::ZERO);
    }

    fn nearest_to(&self, point: Vec3) -> Vec3 {
        self.eye + self.sight * (point - self.eye).dot(self.sight)
    }
}
