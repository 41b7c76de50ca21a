//! The only code that calls GL. Each object owns its handle and its context, and frees itself on drop.
//! What can fail gives `None`, which in practice means that the context was lost.

// glow marks every call unsafe because it trusts handles. Here none outlives or leaves its context.
#![allow(unsafe_code)]

mod device;
mod gpu;
mod host_state;
mod mesh;
mod multisample;
mod pass;
mod program;
#[cfg(feature = "distortion")]
mod shared;
mod target;
mod texture;

pub use device::Device;
pub use gpu::Gpu;
pub use host_state::HostState;
pub use mesh::{Mesh, floats};
pub use multisample::Multisample;
pub use pass::{Blend, Numbers, Pass};
pub(crate) use program::shader;
pub use program::{Link, Shader};
#[cfg(feature = "distortion")]
pub use shared::SharedProgram;
pub use target::{Precision, Surface, Target};
pub use texture::{Texture, Wrap};
