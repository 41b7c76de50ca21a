//! Five WebGL effects for web pages, and the geometry behind them.
//!
//! Two parts are useful without a browser: [`geometry::slice_box`] cuts a box into view-aligned
//! slices for volume rendering, and [`geometry::Kusudama`] builds a mirror-symmetric spiky sphere.

pub mod geometry;
mod math;

// The rest serves the web package and its build, and is no stable interface.
#[doc(hidden)]
pub mod effects;
#[doc(hidden)]
pub mod gl;
#[doc(hidden)]
pub mod motion;
#[doc(hidden)]
pub mod options;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod texture;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use glam;
