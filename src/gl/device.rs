//! A context, and what it can do.

use glow::HasContext;
use std::sync::Arc;

/// An `Arc`, as that is how other users of glow share their context.
pub(super) type Gl = Arc<glow::Context>;

pub struct Device {
    pub(super) gl: Gl,
    /// Whether half floats can be drawn to.
    pub(super) has_float_targets: bool,
    /// Whether a program can say that it is still linking.
    pub(super) links_in_parallel: bool,
}

impl Device {
    pub fn new(gl: Arc<glow::Context>) -> Self {
        // WebGL names extensions without the prefix that OpenGL ES has.
        let has = |name: &str| gl.supported_extensions().iter().any(|known| known.ends_with(name));
        let has_float_targets = has("EXT_color_buffer_float") || has("EXT_color_buffer_half_float");
        Self { has_float_targets, links_in_parallel: has("KHR_parallel_shader_compile"), gl }
    }
}
