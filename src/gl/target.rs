//! What a pass draws on.

use super::device::{Device, Gl};
use super::texture::{RGB10_A2, RGBA8, RGBA16F, Texture};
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

    /// A rectangle of it, from its bottom left.
    pub fn part(self, corner: Vec2, size: Vec2) -> Self {
        Self { corner: self.corner + corner, size, ..self }
    }

    pub(super) fn bind(self, gl: &Gl) {
        let (corner, size) = (self.corner.as_ivec2(), self.size.as_ivec2());
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, self.framebuffer);
            gl.viewport(corner.x, corner.y, size.x, size.y);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Precision {
    /// For sums of light, without alpha. Adding many dim layers in 8 bits rounds after each, which bands and
    /// shifts the hue, so it is half floats, or 10 bits where the GPU cannot draw to those.
    Sums,
    /// For linear colours, whose dark levels need half floats too.
    Linear,
    /// For a smooth field from 0 to 1, without alpha: 10 bits, which are quicker to read than floats.
    Field,
    Bytes,
}

/// A texture to draw on.
pub struct Target {
    framebuffer: glow::Framebuffer,
    pub texture: Texture,
    /// False if it holds nothing above 1.
    pub is_float: bool,
}

impl Target {
    /// The target in `kept`, cleared, or a new one there if the size has changed.
    pub fn reuse<'a>(
        kept: &'a mut Option<Self>,
        device: &Device,
        size: Vec2,
        precision: Precision,
    ) -> Option<&'a Self> {
        if kept.as_ref().is_none_or(|target| target.texture.size() != size) {
            *kept = Self::new(device, size, precision);
        }
        kept.as_ref().inspect(|target| target.clear())
    }

    pub(super) fn clear(&self) {
        self.surface().bind(&self.texture.gl);
        // Unlike `clear`, this needs no clear colour, which may be another program's.
        unsafe { self.texture.gl.clear_buffer_f32_slice(glow::COLOR, 0, &[0.0; 4]) };
    }

    pub fn surface(&self) -> Surface {
        Surface { framebuffer: Some(self.framebuffer), corner: Vec2::ZERO, size: self.texture.size() }
    }

    pub(super) fn new(device: &Device, size: Vec2, precision: Precision) -> Option<Self> {
        let (gl, is_float) =
            (&device.gl, device.has_float_targets && matches!(precision, Precision::Sums | Precision::Linear));
        let fixed = if matches!(precision, Precision::Sums | Precision::Field) { RGB10_A2 } else { RGBA8 };
        let texture = Texture::blank(device, size.as_uvec2(), if is_float { RGBA16F } else { fixed })?;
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
