//! A volumetric flame among the solid things of your own 3D scene, on OpenGL 3.3, OpenGL ES 3 or WebGL 2.
//!
//! ```no_run
//! use std::sync::Arc;
//! use yuragi::flame::{Camera, Flame, FlameOptions, Preset};
//! use yuragi::glam::{Mat4, Vec3};
//!
//! # fn scene(gl: Arc<yuragi::glow::Context>, view: Mat4, projection: Mat4) -> Result<(), yuragi::flame::Error> {
//! let mut campfire = Flame::new(gl, FlameOptions::default())?;
//! let mut torch = campfire.share(FlameOptions { wind: 0.0, ..Preset::Torch.into() });
//!
//! // In each frame, after the solid things and with the depth test on, farthest first:
//! let camera = Camera::new(view, projection);
//! for (flame, place) in [(&mut torch, Vec3::new(3.0, 2.0, -4.0)), (&mut campfire, Vec3::ZERO)] {
//!     flame.time += 1.0 / 60.0;
//!     flame.draw(Mat4::from_translation(place), &camera)?;
//! }
//! # Ok(())
//! # }
//! ```

pub(crate) mod bend;
mod far;
mod flicker;
mod guest;
mod layers;
mod options;
pub(crate) mod shading;
mod sight;
pub(crate) mod volume;

pub use crate::texture::profile::Profile;
pub use flicker::brightness;
pub use guest::{Error, Flame};
pub(crate) use layers::slice_shader;
pub use options::{FlameOptions, Preset, Quality, Tone};
pub use sight::Camera;
