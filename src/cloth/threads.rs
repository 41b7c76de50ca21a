//! What holds a sheet together against stretch, shear and bending.

use super::lanes::excess;
use super::sheet::{Quad, Sheet};
use glam::{Vec2, Vec4};

/// The share of its error that each kind undoes in a pass. Woven cloth gives on the bias, and hardly at all along
/// its threads.
const STRETCH: f32 = 1.0;
const SHEAR: f32 = 0.24;
const BENDING: f32 = 0.32;
/// With fewer cells along the longer side than this, each has to bend more easily to make the same folds.
const FINE_CELLS: f32 = 64.0;

/// A kind of thread: the column and row of its start, its end and, if it resists bending, the particle after.
type Kind = ([[u8; 2]; 3], f32);
const WARP: Kind = ([[0, 0], [1, 0], [1, 0]], STRETCH);
const WEFT: Kind = ([[0, 0], [0, 1], [0, 1]], STRETCH);
/// The soft kinds take turns, which saves a third of the work.
pub const PASSES: [[Kind; 4]; 2] = [
    [([[0, 0], [1, 0], [2, 0]], BENDING), ([[0, 0], [1, 1], [1, 1]], SHEAR), WARP, WEFT],
    [([[0, 0], [0, 1], [0, 2]], BENDING), ([[1, 0], [0, 1], [0, 1]], SHEAR), WARP, WEFT],
];

struct Thread {
    quads: [usize; 3],
    length_squared: f32,
    stiffness: f32,
}

#[derive(Default)]
pub struct Threads {
    within_bands: Vec<Thread>,
    /// From the last rows of a band to the first of the band below.
    between_bands: Vec<Thread>,
}

impl Threads {
    pub fn new(sheet: &Sheet, kinds: &[Kind]) -> Self {
        let (count, stride) = (sheet.quads.len(), sheet.stride);
        let mut threads = Self::default();
        for &([start, end, last], mut stiffness) in kinds {
            let length = (Vec2::new((start[0] + end[0]).into(), end[1].into()) * sheet.cell).length();
            if end != last {
                let fineness = (sheet.size.max_element() / (FINE_CELLS * length)).min(1.0);
                stiffness *= fineness * fineness * fineness;
            }
            // Every third column at a time, so that no thread waits for the one before it.
            for turn in 0..3 * count {
                let (first, column) = (turn % count, turn % stride);
                if column % 3 != turn / count || column + usize::from(start[0] + last[0]) >= stride {
                    continue;
                }
                let quad = |[column, row]: [u8; 2]| first + usize::from(column) + usize::from(row) * stride;
                let list = if quad(last) < count { &mut threads.within_bands } else { &mut threads.between_bands };
                let quads = [quad(start), quad(end) % count, quad(last) % count];
                list.push(Thread { quads, length_squared: length * length, stiffness });
            }
        }
        threads
    }

    /// `pace` is the tick's length as a share of the longest. A shorter one makes cloth firmer, but no harder to bend.
    pub fn pull(&self, sheet: &mut Sheet, pace: f32) {
        let first_rows = ..2 * sheet.stride;
        pull(&self.within_bands, &mut sheet.quads, pace * pace);
        for quad in &mut sheet.quads[first_rows] {
            *quad = quad.lowered();
        }
        pull(&self.between_bands, &mut sheet.quads, pace * pace);
        for quad in &mut sheet.quads[first_rows] {
            *quad = quad.raised();
        }
    }
}

#[inline(never)]
fn pull(threads: &[Thread], quads: &mut [Quad], bending: f32) {
    for &Thread { quads: [start, end, last], length_squared, stiffness } in threads {
        let (a, b) = (quads[start], quads[end]);
        // Two particles that are held fast must not divide by nothing.
        let lightness = a.lightness + b.lightness + 1e-6;
        let mut span = b.at - a.at;
        let mut on_end = b.lightness;
        if end == last {
            let (over, whole) = excess(span.dot(span), Vec4::splat(length_squared));
            span = span * (over * stiffness / (whole * lightness));
        } else {
            let c = quads[last];
            span = (span - (c.at - b.at)) * (stiffness * bending / (lightness + b.lightness * 3.0 + c.lightness));
            quads[last].at = c.at + span * c.lightness;
            on_end += on_end;
        }
        (quads[start].at, quads[end].at) = (a.at + span * a.lightness, b.at - span * on_end);
    }
}
