//! A context, and what it can do.

use glow::HasContext;
use std::sync::Arc;

/// An `Arc`, as that is how other users of glow share their context.
pub(super) type Gl = Arc<glow::Context>;

pub struct Device {
    pub(super) gl: Gl,
    /// OpenGL and not OpenGL ES or WebGL.
    pub(super) is_desktop: bool,
    /// Whether half floats can be drawn to.
    pub(super) has_float_targets: bool,
    /// Whether a program can say that it is still linking.
    pub(super) links_in_parallel: bool,
}

impl Device {
    pub fn new(gl: Arc<glow::Context>) -> Self {
        // WebGL names extensions without the prefix that OpenGL ES has.
        let has = |name: &str| gl.supported_extensions().iter().any(|known| known.ends_with(name));
        let is_desktop = cfg!(not(target_arch = "wasm32")) && !gl.version().is_embedded;
        let has_float_targets = is_desktop || has("EXT_color_buffer_float") || has("EXT_color_buffer_half_float");
        Self {
            is_desktop,
            has_float_targets,
            links_in_parallel: cfg!(target_arch = "wasm32") && has("KHR_parallel_shader_compile"),
            gl,
        }
    }

    /// Whether it has all that the shaders need. glow reads WebGL 2 as OpenGL ES 3.
    pub fn is_recent(&self) -> bool {
        let version = self.gl.version();
        (version.major, version.minor) >= (3, if self.is_desktop { 3 } else { 0 })
    }
}

pub(super) fn switch(gl: &glow::Context, feature: u32, is_on: bool) {
    unsafe { if is_on { gl.enable(feature) } else { gl.disable(feature) } }
}
