//! A flat grid for a vertex shader to bend.

use crate::math::clamp;
use glam::Vec3;

/// Positions over the unit square of the xy plane, and their triangles, counter-clockwise from +z.
pub fn grid(columns: u32, rows: u32) -> (Vec<Vec3>, Vec<u32>) {
    let (mut positions, mut indices) = (Vec::new(), Vec::new());
    for row in 0..rows + 1 {
        for column in 0..columns + 1 {
            let here = positions.len() as u32;
            let above = here + columns + 1;
            positions.push(Vec3::new(column as f32 / columns as f32, row as f32 / rows as f32, 0.0));
            if column < columns && row < rows {
                indices.extend_from_slice(&[here, here + 1, above, here + 1, above + 1, above]);
            }
        }
    }
    (positions, indices)
}

/// About this many cells along a side, from a few sizes, so that effects share their grids.
pub fn grid_cells(wanted: f32, most: u16) -> u32 {
    (clamp(wanted, 1.0, most.into()) as u32).div_ceil(12) * 12
}
