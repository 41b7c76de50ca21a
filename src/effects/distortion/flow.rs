//! How a picture answers the pointer's trail. The corners of a grid move, so a pixel costs no more than at rest.

use crate::frame::Frame;
use crate::geometry::grid_cells;
use crate::gl::Pass;
use crate::options::choice;
use glam::{UVec2, Vec2, Vec4};

choice! {
    pub enum Flow { Liquid = "liquid", Ripple = "ripple", Lens = "lens", Split = "split" }
}

/// In device pixels. A finer grid would show nothing more.
const SMALLEST_CELL: f32 = 5.0;

impl Flow {
    /// Sets the uniforms of `flow.glsl`, and returns the cells that the grid needs each way.
    pub fn set(self, pass: &mut Pass, frame: &Frame) -> UVec2 {
        // Lengths are in sides of a square as large as the box, so a card and a hero look alike.
        let unit_px = (frame.size.x * frame.size.y).sqrt();
        let size = frame.size / unit_px;
        let (mut strokes, mut forces) = (Vec::new(), Vec::new());
        for (puff, path) in frame.puffs(Vec2::ZERO, Vec2::splat(unit_px)).zip(&frame.motion.stir.puffs) {
            let half = 0.5 * path.push * size;
            strokes.push(Vec4::from((puff.at - half, puff.at + half)));
            let strength =
                if self == Self::Liquid { 0.7 * puff.strength() + 0.5 * puff.swing(0.0) } else { puff.strength() };
            forces.push(Vec4::from((puff.push * strength, puff.age, 0.0)));
        }
        pass.set("yuragiFlow", self as i32).set("yuragiBox", size).set("yuragiStrokeCount", strokes.len() as i32);
        if strokes.is_empty() {
            return UVec2::ONE;
        }
        pass.set("yuragiStrokes", &strokes[..]).set("yuragiForces", &forces[..]);
        let cells_per_unit: f32 = if self == Self::Ripple { 110.0 } else { 40.0 };
        let wanted = size * cells_per_unit.min(unit_px / SMALLEST_CELL);
        UVec2::new(grid_cells(wanted.x, 180), grid_cells(wanted.y, 180))
    }
}
