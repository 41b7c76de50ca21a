//! One draw call: its state, its uniforms and its textures.

use super::mesh::{Mesh, floats};
use super::program::Program;
use super::target::Surface;
use super::texture::{Texture, Wrap};
use glam::{Mat4, Vec2, Vec3, Vec4};
use glow::HasContext;
use std::rc::Rc;

/// How a draw meets what is there. Every pass sets all of it, so none leaks into the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Blend {
    Replace,
    Add,
    /// Hidden by what is nearer, and over the rest with premultiplied alpha.
    Sheet,
    /// An opaque closed surface: hidden by what is nearer, and without its back faces.
    Solid,
}

/// What a uniform can hold.
pub trait Uniform {
    fn send(self, gl: &glow::Context, location: Option<&glow::UniformLocation>);
}

macro_rules! uniforms {
    ($($type:ty: |$gl:ident, $location:ident, $value:ident| $send:expr;)+) => {$(
        impl Uniform for $type {
            fn send(self, $gl: &glow::Context, $location: Option<&glow::UniformLocation>) {
                let $value = self;
                unsafe { $send }
            }
        }
    )+};
}

uniforms! {
    bool: |gl, location, value| gl.uniform_1_i32(location, value.into());
    i32: |gl, location, value| gl.uniform_1_i32(location, value);
    f32: |gl, location, value| gl.uniform_1_f32(location, value);
    Vec2: |gl, location, value| gl.uniform_2_f32(location, value.x, value.y);
    Vec3: |gl, location, value| gl.uniform_3_f32(location, value.x, value.y, value.z);
    Vec4: |gl, location, value| gl.uniform_4_f32_slice(location, value.as_ref());
    &[Vec4]: |gl, location, value| gl.uniform_4_f32_slice(location, floats(value));
    Mat4: |gl, location, value| gl.uniform_matrix_4_f32_slice(location, false, value.as_ref());
}

pub struct Pass {
    program: Rc<Program>,
    textures: u32,
}

impl Pass {
    pub(super) fn new(program: Rc<Program>, surface: Surface, blend: Blend) -> Self {
        let gl = &program.gl;
        let switches = [
            (glow::BLEND, matches!(blend, Blend::Add | Blend::Sheet)),
            (glow::DEPTH_TEST, matches!(blend, Blend::Sheet | Blend::Solid)),
            (glow::CULL_FACE, blend == Blend::Solid),
        ];
        surface.bind(gl);
        unsafe {
            gl.use_program(Some(program.handle));
            gl.blend_func(glow::ONE, if blend == Blend::Add { glow::ONE } else { glow::ONE_MINUS_SRC_ALPHA });
            for (feature, is_on) in switches {
                if is_on { gl.enable(feature) } else { gl.disable(feature) }
            }
        }
        Self { program, textures: 0 }
    }

    pub fn set(&mut self, name: &'static str, value: impl Uniform) -> &mut Self {
        value.send(&self.program.gl, self.program.location(name).as_ref());
        self
    }

    pub fn texture(&mut self, name: &'static str, texture: &Texture, wrap: Wrap) -> &mut Self {
        let unit = self.textures;
        self.textures += 1;
        texture.bind(unit, wrap);
        self.set(name, unit as i32)
    }

    pub fn draw(&mut self, mesh: &Mesh) {
        mesh.draw();
    }
}
