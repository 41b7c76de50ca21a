//! Depth and smooth edges for a canvas that has neither. A canvas keeps the context of its first effect.

use super::device::{Device, Gl};
use super::target::Surface;
use glam::Vec2;
use glow::HasContext;

/// Every OpenGL ES 3 device has this many.
const SAMPLES: i32 = 4;

pub struct Multisample {
    gl: Gl,
    framebuffer: glow::Framebuffer,
    buffers: [glow::Renderbuffer; 2],
    size: Vec2,
}

impl Multisample {
    pub fn new(device: &Device) -> Option<Self> {
        let gl = &device.gl;
        unsafe {
            let buffers = [gl.create_renderbuffer().ok()?, gl.create_renderbuffer().ok()?];
            Some(Self { gl: gl.clone(), framebuffer: gl.create_framebuffer().ok()?, buffers, size: Vec2::ZERO })
        }
    }

    /// A cleared surface of this size.
    pub fn begin(&mut self, size: Vec2) -> Surface {
        let (gl, pixels) = (&self.gl, size.as_ivec2());
        let surface = Surface { framebuffer: Some(self.framebuffer), corner: Vec2::ZERO, size };
        surface.bind(gl);
        let kinds = [(glow::RGBA8, glow::COLOR_ATTACHMENT0), (glow::DEPTH_COMPONENT24, glow::DEPTH_ATTACHMENT)];
        unsafe {
            if core::mem::replace(&mut self.size, size) != size {
                for (buffer, (format, attachment)) in self.buffers.into_iter().zip(kinds) {
                    gl.bind_renderbuffer(glow::RENDERBUFFER, Some(buffer));
                    gl.renderbuffer_storage_multisample(glow::RENDERBUFFER, SAMPLES, format, pixels.x, pixels.y);
                    gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, attachment, glow::RENDERBUFFER, Some(buffer));
                }
            }
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        }
        surface
    }

    /// Copies what was just drawn on it to the bottom left of the canvas.
    pub fn resolve(&self) {
        let (right, top) = self.size.as_ivec2().into();
        unsafe {
            self.gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, None);
            self.gl.blit_framebuffer(0, 0, right, top, 0, 0, right, top, glow::COLOR_BUFFER_BIT, glow::NEAREST);
        }
    }
}

impl Drop for Multisample {
    fn drop(&mut self) {
        unsafe { self.gl.delete_framebuffer(self.framebuffer) }
        for buffer in self.buffers {
            unsafe { self.gl.delete_renderbuffer(buffer) }
        }
    }
}
