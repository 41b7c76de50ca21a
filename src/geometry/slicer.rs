//! Cuts a box into view-aligned slices by sweeping a ring of active edges through it.

use glam::Vec3;

/// The most planes that one sweep cuts.
pub const MAX_SLICES: u32 = 100_000;

/// Corners are numbered by three bits, one an axis, set on the side away from the viewer. These are
/// the six ways along edges from the farthest corner to the nearest, in order around the box.
/// Neighbours share their first edge or their last, so a ring of one edge from each way grows by a
/// split when a shared first edge ends, and shrinks by a merge when a shared last edge begins.
const WAYS: [[usize; 4]; 6] = [[7, 6, 2, 0], [7, 6, 4, 0], [7, 5, 4, 0], [7, 5, 1, 0], [7, 3, 1, 0], [7, 3, 2, 0]];

/// Why a box cannot be sliced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SliceError {
    /// A side or the spacing is not a positive finite number, or the view has no direction.
    Degenerate,
    /// The spacing would cut more than [`MAX_SLICES`] slices.
    TooManySlices,
}

impl core::fmt::Display for SliceError {
    fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
        match self {
            Self::Degenerate => write!(formatter, "size and spacing must be positive, and view not zero"),
            Self::TooManySlices => write!(formatter, "more than {MAX_SLICES} slices; widen the spacing"),
        }
    }
}

impl core::error::Error for SliceError {}

/// Convex polygons as one indexed triangle list.
#[derive(Clone, Debug, Default)]
pub struct Slices {
    pub positions: Vec<Vec3>,
    pub indices: Vec<u32>,
}

impl Slices {
    /// Empties the list and keeps its memory.
    pub fn clear(&mut self) {
        self.positions.clear();
        self.indices.clear();
    }

    /// Adds a convex polygon as a fan.
    pub fn push(&mut self, polygon: &[Vec3]) {
        let first = self.positions.len() as u32;
        self.positions.extend_from_slice(polygon);
        for corner in first + 2..self.positions.len() as u32 {
            self.indices.extend_from_slice(&[first, corner - 1, corner]);
        }
    }

    /// Each position's place in a box of this size, from 0 to 1 along each side.
    pub fn tex_coords(&self, size: Vec3) -> Vec<Vec3> {
        self.positions.iter().map(|&position| position / size + 0.5).collect()
    }
}

/// Cuts a box centred on the origin by every plane `p · view = k · spacing` that meets it, farthest
/// first. A plane that only touches the nearest side is left out. Triangles face the viewer.
///
/// ```
/// use yuragi::{geometry::slice_box, glam::Vec3};
///
/// let size = Vec3::new(2.0, 4.0, 2.0);
/// let slices = slice_box(size, Vec3::NEG_Z, 0.5)?;
///
/// // Four rectangles, at z = -1, -0.5, 0 and 0.5.
/// assert_eq!(slices.indices.len(), 4 * 6);
/// assert_eq!(slices.positions[0].z, -1.0);
/// assert_eq!(slices.tex_coords(size)[0].z, 0.0);
/// # Ok::<(), yuragi::geometry::SliceError>(())
/// ```
pub fn slice_box(size: Vec3, view: Vec3, spacing: f32) -> Result<Slices, SliceError> {
    let mut slices = Slices::default();
    sweep_box(size, view, spacing, &mut |polygon| slices.push(polygon))?;
    Ok(slices)
}

/// As [`slice_box`], but hands each polygon of 3 to 6 corners to `visit` and allocates nothing.
pub fn sweep_box(size: Vec3, view: Vec3, spacing: f32, visit: &mut dyn FnMut(&[Vec3])) -> Result<(), SliceError> {
    let view = view * (1.0 / view.length());
    let lengths = [size.x, size.y, size.z, spacing, view.length()];
    if !lengths.iter().all(|&length| length > 0.0 && length.is_finite()) {
        return Err(SliceError::Degenerate);
    }

    let farthest = (size * 0.5).copysign(view);
    let mut corners = [Vec3::ZERO; 8];
    // In spacings, so that the planes are at whole numbers.
    let mut depths = [0.0; 8];
    for (bits, (corner, depth)) in corners.iter_mut().zip(&mut depths).enumerate() {
        let side = |axis: usize| if bits & axis == 0 { -1.0 } else { 1.0 };
        *corner = farthest * Vec3::new(side(1), side(2), side(4));
        *depth = snap(corner.dot(view) / spacing);
    }
    if depths[7] > (MAX_SLICES / 2) as f32 {
        return Err(SliceError::TooManySlices);
    }

    // Each axis that is mirrored to put corner 7 farthest reverses the ring.
    let backwards = farthest.signum().element_product() > 0.0;
    let mut active = [0; 6];
    let mut plane = depths[7].floor();
    while plane > depths[0] {
        // An edge expires once the plane reaches its end. That includes edges lying in the plane, so
        // a view along an axis never divides by a zero depth.
        for (way, step) in WAYS.iter().zip(&mut active) {
            while *step < 2 && depths[way[*step + 1]] >= plane {
                *step += 1;
            }
        }

        let edge = |i: usize| {
            let way = if backwards { 5 - i % 6 } else { i % 6 };
            (WAYS[way][active[way]], WAYS[way][active[way] + 1])
        };
        let mut polygon = [Vec3::ZERO; 6];
        let mut count = 0;
        for i in 0..6 {
            let (start, end) = edge(i);
            if (start, end) != edge(i + 1) {
                let share = (depths[start] - plane) / (depths[start] - depths[end]);
                polygon[count] = corners[start] + (corners[end] - corners[start]) * share;
                count += 1;
            }
        }
        visit(&polygon[..count]);
        plane -= 1.0;
    }
    Ok(())
}

/// Keeps rounding from moving a corner off a plane that it lies on, as 0.3 / 0.1 would.
fn snap(depth: f32) -> f32 {
    let whole = (depth + 0.5).floor();
    if (depth - whole).abs() < depth.abs() * 4.0 * f32::EPSILON { whole } else { depth }
}
