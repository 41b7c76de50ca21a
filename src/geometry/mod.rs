//! Shapes and cameras. Nothing here touches GL or the DOM.

mod camera;
mod grid;
mod hull;
mod kusudama;
mod slicer;

pub use camera::{Camera, Rect, View};
pub use grid::{grid, grid_cells};
pub use hull::{Hull, Ring};
pub use kusudama::{Kusudama, KusudamaMesh, Split};
pub use slicer::{MAX_SLICES, SliceError, Slices, slice_box, sweep_box};
