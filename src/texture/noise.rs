//! Tileable noise.

use super::recipe::Recipe;
use crate::math::{fade, mix};

/// Lattice cells along each side of [`FLAME`], and the modulus of its hash.
pub const MODULUS: u32 = 61;

/// Olano's modified noise: 2D gradient noise in red and its slope along z in green, from which a
/// shader makes 3D noise in two reads.
pub static FLAME: Recipe = Recipe { width: 256, height: 256, texel: modified };

/// Rounded cells with sharp ridges between them, which a threshold turns into pointed tongues. Green
/// holds what red's 8 bits round off, or the tongues' edges would wobble on a large screen.
pub static TONGUES: Recipe = Recipe {
    width: 320,
    height: 128,
    texel: |u, v| {
        // Squared, a cell has a broad top, so a hole in the fire opens fast and never lingers as a speck.
        let level = 255.0 * (0.92 - 1.5 * cells(u, v, 13, 5)).max(0.0);
        [level.floor() / 255.0, level - level.floor(), 0.0]
    },
};

fn modified(u: f32, v: f32) -> [f32; 3] {
    let square = |n: u32| n * n % MODULUS;
    let (x, y) = (u * MODULUS as f32, v * MODULUS as f32);
    let (column, row) = (x as u32, y as u32);
    let (x, y) = (x - column as f32, y - row as f32);
    let (right, up) = (fade(x), fade(y));
    let (mut value, mut slope) = (0.0, 0.0);
    for corner in 0..4 {
        let (a, b) = (corner & 1, corner >> 1);
        let hash = square(column + a + square(7 * (row + b)));
        let sign = |bit: u32| if hash & bit == 0 { 1.0 } else { -1.0 };
        let weight = if a == 0 { 1.0 - right } else { right } * if b == 0 { 1.0 - up } else { up };
        value += weight * (sign(1) * (x - a as f32) + sign(2) * (y - b as f32));
        slope -= weight * sign(8);
    }
    [0.5 + value / 2.0, 0.5 + slope / 2.0, 0.0]
}

/// A number from 0 to 1 for each point of a lattice.
pub fn random(x: u32, y: u32) -> f32 {
    let mixed = (x * 374 + y * 66_829 + 11).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8) as f32 / (1 << 24) as f32
}

/// Value noise from 0 to 1, with `count` cells along each side of the unit square.
pub fn smooth(u: f32, v: f32, count: u32) -> f32 {
    let (x, y) = (u * count as f32, v * count as f32);
    let (column, row) = (x as u32, y as u32);
    let along = |row: u32| {
        mix(random(column % count, row % count), random((column + 1) % count, row % count), fade(x - column as f32))
    };
    mix(along(row), along(row + 1), fade(y - row as f32))
}

/// The squared distance, in cells, to the nearest of `columns` × `rows` scattered points. Ridges are
/// slightly rounded, so that a magnified texture shows no texels along them.
pub fn cells(u: f32, v: f32, columns: u32, rows: u32) -> f32 {
    // Shifted by one repeat, so that no neighbour is negative.
    let (x, y) = ((u + 1.0) * columns as f32, (v + 1.0) * rows as f32);
    let mut nearness = 0.0;
    for row in y as u32 - 1..y as u32 + 2 {
        for column in x as u32 - 1..x as u32 + 2 {
            let scatter = random(column % columns, row % rows);
            let dx = column as f32 + 0.2 + 0.6 * scatter - x;
            let dy = row as f32 + 0.2 + 0.6 * (scatter * 256.0 - (scatter * 256.0).floor()) - y;
            let squared = dx * dx + dy * dy + 0.001;
            let eighth = (squared * squared) * (squared * squared);
            nearness += 1.0 / (eighth * eighth);
        }
    }
    1.0 / nearness.sqrt().sqrt().sqrt()
}
