//! A sphere whose quads are split along alternating diagonals, with every other vertex pulled out.

use crate::math::direction;
use glam::{Vec2, Vec3};

/// Which diagonal divides each quad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// In turns, like a chessboard, so that the sphere is mirror-symmetric for even `columns`.
    Alternating,
    /// Always the same one, as in most sphere meshes, which look twisted at few faces.
    Uniform,
}

/// The shape of a kusudama.
///
/// ```
/// use yuragi::geometry::Kusudama;
///
/// let mesh = Kusudama { columns: 12, rows: 8, spikes: 0.5, ..Kusudama::default() }.mesh();
///
/// assert_eq!(mesh.indices.len() / 3, 2 * 12 * (8 - 1));
/// let longest = mesh.positions.iter().map(|p| p.length()).fold(0.0, f32::max);
/// assert!((longest - 1.5).abs() < 1e-6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kusudama {
    pub radius: f32,
    /// Quads around the equator, clamped to 3..=[`Self::MAX_SEGMENTS`].
    pub columns: u32,
    /// Quads from pole to pole, clamped to 2..=[`Self::MAX_SEGMENTS`].
    pub rows: u32,
    /// How far the vertices where diagonals meet stand out, in radii. The poles are among them.
    pub spikes: f32,
    pub split: Split,
}

/// A closed surface of triangles that are counter-clockwise from outside. Vertices are repeated along
/// the seam and at the poles, at exactly the same position, to give each its own texture coordinate.
#[derive(Clone, Debug)]
pub struct KusudamaMesh {
    pub positions: Vec<Vec3>,
    /// Unit vectors away from the centre. Spikes look best with flat shading, which needs none.
    pub normals: Vec<Vec3>,
    pub uvs: Vec<Vec2>,
    pub indices: Vec<u32>,
    /// Which of two papers each triangle is folded from, as 0 or 1. They take turns around each spike.
    pub papers: Vec<f32>,
}

impl Default for Kusudama {
    fn default() -> Self {
        Self { radius: 1.0, columns: 10, rows: 10, spikes: 0.0, split: Split::Alternating }
    }
}

impl Kusudama {
    pub const MAX_SEGMENTS: u32 = 2048;

    pub fn mesh(&self) -> KusudamaMesh {
        let columns = self.columns.clamp(3, Self::MAX_SEGMENTS);
        let rows = self.rows.clamp(2, Self::MAX_SEGMENTS);
        let vertices = (2 * columns + (rows - 1) * (columns + 1)) as usize;
        let mut mesh = KusudamaMesh {
            positions: Vec::with_capacity(vertices),
            normals: Vec::with_capacity(vertices),
            uvs: Vec::with_capacity(vertices),
            indices: self.triangles(columns, rows),
            papers: Vec::new(),
        };

        let meridians: Vec<Vec2> = (0..columns).map(|i| direction(i as f32 / columns as f32)).collect();
        for row in 0..rows + 1 {
            let is_pole = row == 0 || row == rows;
            let down = direction(0.5 * row as f32 / rows as f32);
            let (girth, half_step) = if is_pole { (0.0, 0.5) } else { (down.y, 0.0) };
            for column in 0..columns + u32::from(!is_pole) {
                // The seam's second vertex copies the first, which closes the mesh for odd `columns` too.
                let meridian = if column == columns { 0 } else { column };
                let around = meridians[meridian as usize];
                let normal = Vec3::new(around.x * girth, down.x, around.y * girth);
                let is_tip = is_pole || (meridian + row) % 2 == 0;
                let reach = if is_tip { self.radius * (1.0 + self.spikes) } else { self.radius };
                mesh.positions.push(Vec3::new(normal.x * reach, normal.y * reach, normal.z * reach));
                mesh.normals.push(normal);
                let along = (column as f32 + half_step) / columns as f32;
                mesh.uvs.push(Vec2::new(1.0 - along, 1.0 - row as f32 / rows as f32));
            }
        }
        for face in mesh.indices.as_chunks::<3>().0 {
            // By the column that its middle is in, and which half of the quad: neighbours then differ.
            let middle = face.iter().fold(Vec2::ZERO, |sum, &index| sum + mesh.uvs[index as usize]) / 3.0;
            let cell = middle * Vec2::new(columns as f32, rows as f32);
            mesh.papers.push(((cell.x as u32 + (2.0 * cell.y) as u32) % 2) as f32);
        }
        mesh
    }

    fn triangles(&self, columns: u32, rows: u32) -> Vec<u32> {
        let mut triangles = Vec::with_capacity((2 * columns * (rows - 1)) as usize);
        for row in 0..rows {
            // The north pole's row is one vertex short, having no seam.
            let lower_row = (row + 1) * (columns + 1) - 1;
            let upper_row = lower_row.saturating_sub(columns + 1);
            for column in 0..columns {
                let (upper, lower) = (upper_row + column, lower_row + column);
                let flip = u32::from(self.split == Split::Alternating) & (row + column);
                if row > 0 {
                    triangles.push([upper, upper + 1, if row == rows - 1 { lower } else { lower + 1 - flip }]);
                }
                if row < rows - 1 {
                    triangles.push([if row == 0 { upper } else { upper + flip }, lower + 1, lower]);
                }
            }
        }
        triangles.into_flattened()
    }
}
