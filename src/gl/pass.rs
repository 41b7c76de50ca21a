//! One draw call: its state, its uniforms and its textures.

use super::device::switch;
use super::mesh::{Mesh, floats};
use super::program::Program;
use super::target::Surface;
use super::texture::{Texture, Wrap};
use core::ops::Range;
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4};
use glow::HasContext;
use std::rc::Rc;

/// How a draw meets what is there. Every pass sets all of it, so none leaks into the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Blend {
    Replace,
    Add,
    /// With premultiplied alpha.
    Over,
    /// Hidden by what is nearer, and over the rest with premultiplied alpha.
    Sheet,
    /// An opaque closed surface: hidden by what is nearer, and without its back faces.
    Solid,
}

/// What a uniform can hold.
pub trait Uniform {
    fn send(self, gl: &glow::Context, location: Option<&glow::UniformLocation>);
}

/// One to four numbers, for a uniform whose type is known only when the page runs.
pub struct Numbers<'a> {
    pub numbers: &'a [f32],
    pub is_whole: bool,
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
    Numbers<'_>: |gl, location, value| match (value.numbers, value.is_whole) {
        (&[x], false) => gl.uniform_1_f32(location, x),
        (&[x, y], false) => gl.uniform_2_f32(location, x, y),
        (&[x, y, z], false) => gl.uniform_3_f32(location, x, y, z),
        (&[x], true) => gl.uniform_1_i32(location, x as i32),
        (&[x, y], true) => gl.uniform_2_i32(location, x as i32, y as i32),
        (&[x, y, z], true) => gl.uniform_3_i32(location, x as i32, y as i32, z as i32),
        (&[x, y, z, w], true) => gl.uniform_4_i32(location, x as i32, y as i32, z as i32, w as i32),
        (numbers, _) => gl.uniform_4_f32_slice(location, numbers),
    };
    Mat3: |gl, location, value| gl.uniform_matrix_3_f32_slice(location, false, value.as_ref());
    Mat4: |gl, location, value| gl.uniform_matrix_4_f32_slice(location, false, value.as_ref());
}

pub struct Pass {
    program: Rc<Program>,
    textures: u32,
}

impl Pass {
    /// Leaves the surface and the blending as they are.
    pub(super) fn new(program: Rc<Program>) -> Self {
        unsafe { program.gl.use_program(Some(program.handle)) };
        Self { program, textures: 0 }
    }

    /// Sends the draws from here on to `surface`.
    pub fn onto(&mut self, surface: Surface) -> &mut Self {
        surface.bind(&self.program.gl);
        self
    }

    pub(super) fn blend(&mut self, blend: Blend) {
        let gl = &self.program.gl;
        unsafe { gl.blend_func(glow::ONE, if blend == Blend::Add { glow::ONE } else { glow::ONE_MINUS_SRC_ALPHA }) };
        switch(gl, glow::BLEND, matches!(blend, Blend::Add | Blend::Over | Blend::Sheet));
        switch(gl, glow::DEPTH_TEST, matches!(blend, Blend::Sheet | Blend::Solid));
        switch(gl, glow::CULL_FACE, blend == Blend::Solid);
    }

    pub fn set(&mut self, name: &str, value: impl Uniform) -> &mut Self {
        value.send(&self.program.gl, self.program.location(name).as_ref());
        self
    }

    pub fn texture(&mut self, name: &str, texture: &Texture, wrap: Wrap) -> &mut Self {
        let unit = self.textures;
        self.textures += 1;
        texture.bind(unit, wrap);
        self.set(name, unit as i32)
    }

    pub fn draw(&mut self, mesh: &Mesh) {
        mesh.draw(0..mesh.index_count);
    }

    /// For a shader that makes its vertices from their numbers alone. Any `mesh` will do.
    pub fn draw_triangles(&mut self, count: i32, mesh: &Mesh) {
        mesh.bind();
        unsafe { self.program.gl.draw_arrays(glow::TRIANGLES, 0, 3 * count) }
    }

    pub fn draw_part(&mut self, mesh: &Mesh, indices: Range<usize>) {
        mesh.draw(indices);
    }
}
