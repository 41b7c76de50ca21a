//! What a pass draws on.

use super::device::{Device, Gl};
use super::texture::{RGB10_A2, RGBA16F, Texture};
use glam::Vec2;
use glow::HasContext;

/// A rectangle of pixels to draw on.
#[derive(Clone, Copy)]
pub struct Surface {
    pub(super) framebuffer: Option<glow::Framebuffer>,
    /// The bottom left.
    pub(super) corner: Vec2,
    pub size: Vec2,
}

impl Surface {
    /// `corner` is the bottom left.
    pub fn on_canvas(corner: Vec2, size: Vec2) -> Self {
        Self { framebuffer: None, corner, size }
    }

    pub(super) fn bind(self, gl: &Gl) {
        let (corner, size) = (self.corner.as_ivec2(), self.size.as_ivec2());
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, self.framebuffer);
            gl.viewport(corner.x, corner.y, size.x, size.y);
        }
    }
}

/// A texture to draw colours on, without alpha. Adding many dim layers in 8 bits rounds after each, which
/// bands and shifts the hue, so it has half floats, or 10 bits where the GPU cannot draw to those.
pub struct Target {
    framebuffer: glow::Framebuffer,
    pub texture: Texture,
    /// False if it holds nothing above 1.
    pub is_float: bool,
}

impl Target {
    /// The target in `kept`, cleared, or a new one there if the size has changed.
    pub fn reuse<'a>(kept: &'a mut Option<Self>, device: &Device, size: Vec2) -> Option<&'a Self> {
        if kept.as_ref().is_none_or(|target| target.texture.size() != size) {
            *kept = Self::new(device, size);
        }
        let target = kept.as_ref()?;
        target.surface().bind(&device.gl);
        unsafe { device.gl.clear(glow::COLOR_BUFFER_BIT) };
        Some(target)
    }

    pub fn surface(&self) -> Surface {
        Surface { framebuffer: Some(self.framebuffer), corner: Vec2::ZERO, size: self.texture.size() }
    }

    fn new(device: &Device, size: Vec2) -> Option<Self> {
        let (gl, is_float) = (&device.gl, device.has_float_targets);
        let texture = Texture::blank(device, size.as_uvec2(), if is_float { RGBA16F } else { RGB10_A2 })?;
        unsafe {
            let framebuffer = gl.create_framebuffer().ok()?;
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            let handle = Some(texture.handle);
            gl.framebuffer_texture_2d(glow::FRAMEBUFFER, glow::COLOR_ATTACHMENT0, glow::TEXTURE_2D, handle, 0);
            Some(Self { framebuffer, texture, is_float })
        }
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        unsafe { self.texture.gl.delete_framebuffer(self.framebuffer) }
    }
}
