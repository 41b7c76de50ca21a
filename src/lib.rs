//! The Rust side of Yuragi, five WebGL effects for web pages. Four parts of it are for other Rust programs,
//! native or wasm:
//!
//! - [`flame`] draws a volumetric flame into your own 3D scene, on your [`glow::Context`].
//! - [`cloth`] simulates a flag in the wind.
//! - [`geometry::slice_box`] cuts a box into view-aligned slices for volume rendering.
//! - [`geometry::Kusudama`] builds a mirror-symmetric spiky sphere.
//!
//! Each effect is a feature, and all are on by default. The crate exports nothing from a wasm module unless you
//! turn on one of the `export-` features, which are for Yuragi's own package.

// Some helpers serve only some of the effects, or only the exports.
#![cfg_attr(
    not(all(feature = "export-tags", feature = "export-guest", feature = "flag")),
    allow(dead_code, unused_imports, unused_macros)
)]

#[cfg(any(feature = "flag", feature = "export-cloth"))]
pub mod cloth;
#[cfg(feature = "flame")]
pub mod flame;
pub mod geometry;
mod math;

// The rest serves the web package and its build, and is no stable interface.
#[doc(hidden)]
pub mod effects;
#[cfg(any(feature = "flame", feature = "toon-fire"))]
#[doc(hidden)]
pub mod fire;
#[doc(hidden)]
pub mod frame;
#[doc(hidden)]
pub mod gl;
#[doc(hidden)]
pub mod groups;
#[doc(hidden)]
pub mod motion;
#[doc(hidden)]
pub mod options;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod texture;
#[cfg(feature = "distortion")]
#[doc(hidden)]
pub mod transition;
#[cfg(all(target_arch = "wasm32", any(feature = "export-tags", feature = "export-guest", feature = "export-cloth")))]
mod wasm;

pub use {glam, glow};

#[cfg(all(doctest, feature = "flame"))]
#[doc = include_str!("../docs/scenes.md")]
struct SnippetsOfTheDocs;
