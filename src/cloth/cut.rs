//! The weights of a cloth that is cut to a shape.

use glam::UVec2;

/// Of what is cut out, which still has to carry any piece that is joined to nothing.
const LEAST_WEIGHT: f32 = 0.02;

/// One for each particle. `shape` is a square of RGBA pixels that is black where the cloth is cut out, or is empty.
pub fn weights(cells: UVec2, shape: &[u8]) -> Vec<f32> {
    let side = (shape.len() / 4).isqrt();
    let nearest = |place: u32, cells: u32| (place as f32 / cells as f32 * (side as f32 - 1.0) + 0.5) as usize;
    let weight_at = |column, row| {
        let level = shape.get(4 * (nearest(row, cells.y) * side + nearest(column, cells.x)));
        if level.is_none_or(|&level| level > 32) { 1.0 } else { LEAST_WEIGHT }
    };
    (0..=cells.y).flat_map(|row| (0..=cells.x).map(move |column| weight_at(column, row))).collect()
}
