//! Drawing in the middle of another program's frame.

use super::device::{Device, Gl, switch};
use super::target::Surface;
use glam::{IVec4, Vec2, Vec4Swizzles};
use glow::HasContext;

/// What a guest needs on or off. Depth and stencil tests stay as the host has them.
const FEATURES: [(u32, bool); 3] = [(glow::BLEND, true), (glow::CULL_FACE, false), (glow::SCISSOR_TEST, false)];
const BLENDING: [u32; 6] = [
    glow::BLEND_SRC_RGB,
    glow::BLEND_DST_RGB,
    glow::BLEND_SRC_ALPHA,
    glow::BLEND_DST_ALPHA,
    glow::BLEND_EQUATION_RGB,
    glow::BLEND_EQUATION_ALPHA,
];

/// While it lives, draws lay premultiplied colour over what is there and write no depth. Dropping it puts the
/// host's target and settings back.
pub struct HostState {
    gl: Gl,
    surface: Surface,
    features: [bool; 3],
    blending: [u32; 6],
    writes_depth: bool,
    unpack_alignment: i32,
}

impl HostState {
    pub fn borrow(device: &Device) -> Self {
        let (gl, mut viewport) = (&device.gl, IVec4::ZERO);
        unsafe {
            gl.get_parameter_i32_slice(glow::VIEWPORT, viewport.as_mut());
            let framebuffer = gl.get_parameter_framebuffer(glow::DRAW_FRAMEBUFFER_BINDING);
            let state = Self {
                gl: gl.clone(),
                surface: Surface { framebuffer, corner: viewport.xy().as_vec2(), size: viewport.zw().as_vec2() },
                features: FEATURES.map(|(feature, _)| gl.is_enabled(feature)),
                blending: BLENDING.map(|name| gl.get_parameter_i32(name) as u32),
                writes_depth: gl.get_parameter_bool(glow::DEPTH_WRITEMASK),
                unpack_alignment: gl.get_parameter_i32(glow::UNPACK_ALIGNMENT),
            };
            FEATURES.into_iter().for_each(|(feature, is_on)| switch(gl, feature, is_on));
            gl.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
            gl.blend_equation(glow::FUNC_ADD);
            gl.depth_mask(false);
            state
        }
    }

    /// Of the host's viewport, in pixels.
    pub fn size(&self) -> Vec2 {
        self.surface.size
    }

    /// Goes back to the host's target and scissor, after passes of the guest's own.
    pub fn return_to_target(&self) {
        self.surface.bind(&self.gl);
        let [.., is_scissored] = self.features;
        switch(&self.gl, glow::SCISSOR_TEST, is_scissored);
    }
}

impl Drop for HostState {
    fn drop(&mut self) {
        let (gl, [source, target, source_alpha, target_alpha, equation, alpha_equation]) = (&self.gl, self.blending);
        self.surface.bind(gl);
        FEATURES.into_iter().zip(self.features).for_each(|((feature, _), was_on)| switch(gl, feature, was_on));
        unsafe {
            gl.blend_func_separate(source, target, source_alpha, target_alpha);
            gl.blend_equation_separate(equation, alpha_equation);
            gl.depth_mask(self.writes_depth);
            gl.pixel_store_i32(glow::UNPACK_ALIGNMENT, self.unpack_alignment);
            // So that the host's next `bind_buffer` cannot change a mesh of the guest's.
            gl.bind_vertex_array(None);
            gl.active_texture(glow::TEXTURE0);
        }
    }
}
