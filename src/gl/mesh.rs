//! Triangles on the GPU.

use super::device::{Device, Gl};
use core::ops::Range;
use glow::HasContext;

/// Types that are nothing but 32-bit numbers, without padding.
pub trait Plain: sealed::Sealed {}
impl<T: sealed::Sealed> Plain for T {}

mod sealed {
    pub trait Sealed {}
    impl Sealed for u32 {}
    impl Sealed for f32 {}
    impl Sealed for glam::Vec2 {}
    impl Sealed for glam::Vec3 {}
    impl Sealed for glam::Vec4 {}
    impl Sealed for [glam::Vec4; 4] {}
}

/// Vectors as one run of numbers, without a copy.
pub fn floats(items: &[impl Plain]) -> &[f32] {
    unsafe { core::slice::from_raw_parts(items.as_ptr().cast(), size_of_val(items) / 4) }
}

pub(super) fn bytes(items: &[impl Plain]) -> &[u8] {
    unsafe { core::slice::from_raw_parts(items.as_ptr().cast(), size_of_val(items)) }
}

/// Indexed triangles. A vertex's vectors go to the shader's locations 0, 1 and so on.
pub struct Mesh {
    gl: Gl,
    layout: glow::VertexArray,
    vertices: glow::Buffer,
    indices: glow::Buffer,
    pub(super) index_count: usize,
}

impl Mesh {
    /// An empty mesh whose vertices are `columns` vectors of `floats` numbers each.
    pub fn new(device: &Device, columns: i32, floats: i32) -> Option<Self> {
        let gl = &device.gl;
        unsafe {
            let layout = gl.create_vertex_array().ok()?;
            let (vertices, indices) = (gl.create_buffer().ok()?, gl.create_buffer().ok()?);
            gl.bind_vertex_array(Some(layout));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(vertices));
            gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(indices));
            for column in 0..columns {
                let (stride, offset) = (4 * floats * columns, 4 * floats * column);
                gl.enable_vertex_attrib_array(column as u32);
                gl.vertex_attrib_pointer_f32(column as u32, floats, glow::FLOAT, false, stride, offset);
            }
            Some(Self { gl: gl.clone(), layout, vertices, indices, index_count: 0 })
        }
    }

    pub fn fill(&mut self, vertices: &[impl Plain], indices: &[u32]) {
        self.fill_bytes(bytes(vertices), indices);
    }

    fn fill_bytes(&mut self, vertices: &[u8], indices: &[u32]) {
        self.index_count = indices.len();
        unsafe {
            self.gl.bind_vertex_array(Some(self.layout));
            self.gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.vertices));
            self.gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, vertices, glow::STATIC_DRAW);
            self.gl.buffer_data_u8_slice(glow::ELEMENT_ARRAY_BUFFER, bytes(indices), glow::STATIC_DRAW);
        }
    }

    pub(super) fn bind(&self) {
        unsafe { self.gl.bind_vertex_array(Some(self.layout)) }
    }

    pub(super) fn draw(&self, indices: Range<usize>) {
        self.bind();
        unsafe {
            self.gl.draw_elements(glow::TRIANGLES, indices.len() as i32, glow::UNSIGNED_INT, 4 * indices.start as i32);
        }
    }
}

impl Drop for Mesh {
    fn drop(&mut self) {
        unsafe {
            self.gl.delete_vertex_array(self.layout);
            self.gl.delete_buffer(self.vertices);
            self.gl.delete_buffer(self.indices);
        }
    }
}
