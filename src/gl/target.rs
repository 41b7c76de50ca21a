use super::texture::{RGBA8, RGBA16F};
use super::{Gl, Gpu, Texture};
use crate::texture::Bitmap;
use glam::{UVec2, Vec2};
use glow::HasContext;

/// A rectangle of pixels to draw on: a part of the canvas, or a [`Target`].
#[derive(Clone, Copy)]
pub struct Surface<'a> {
    target: Option<&'a Target>,
    corner: Vec2,
    size: Vec2,
}

impl Surface<'_> {
    /// `corner` is the bottom left.
    pub fn on_canvas(corner: Vec2, size: Vec2) -> Self {
        Self { target: None, corner, size }
    }

    pub(super) fn bind(self, gl: &Gl) {
        let (corner, size) = (self.corner.as_ivec2(), self.size.as_ivec2());
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, self.target.map(|target| target.framebuffer));
            gl.viewport(corner.x, corner.y, size.x, size.y);
        }
    }
}

/// A texture to draw on. It has half floats where the GPU can draw to them, because adding many dim
/// layers in 8 bits rounds after each, which bands and shifts the hue.
pub struct Target {
    framebuffer: glow::Framebuffer,
    pub texture: Texture,
}

impl Target {
    /// The target in `kept`, cleared, or a new one there if the size has changed.
    pub fn reuse<'a>(kept: &'a mut Option<Self>, gpu: &Gpu, size: Vec2) -> Option<&'a Self> {
        if kept.as_ref().is_none_or(|target| target.texture.size() != size) {
            *kept = Self::new(gpu, size.as_uvec2());
        }
        let target = kept.as_ref()?;
        target.surface().bind(&gpu.gl);
        unsafe { gpu.gl.clear(glow::COLOR_BUFFER_BIT) };
        Some(target)
    }

    pub fn surface(&self) -> Surface<'_> {
        Surface { target: Some(self), corner: Vec2::ZERO, size: self.texture.size() }
    }

    fn new(gpu: &Gpu, size: UVec2) -> Option<Self> {
        let texture = Texture::create(gpu, Bitmap { width: size.x, height: size.y, bytes: Vec::new() })?;
        texture.fill(gpu, if gpu.has_float_targets { RGBA16F } else { RGBA8 }, None);
        unsafe {
            let framebuffer = gpu.gl.create_framebuffer().ok()?;
            gpu.gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            gpu.gl.framebuffer_texture_2d(
                glow::FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                glow::TEXTURE_2D,
                Some(texture.handle),
                0,
            );
            Some(Self { framebuffer, texture })
        }
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        unsafe { self.texture.gl.delete_framebuffer(self.framebuffer) }
    }
}
