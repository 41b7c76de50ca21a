//! Geometry for other renderers.

use crate::geometry::{Kusudama, Split, slice_box};
use crate::gl::floats;
use glam::Vec3;
use wasm_bindgen::prelude::*;

/// Positions, texture coordinates and indices; nothing if there would be too many slices.
#[wasm_bindgen(js_name = sliceBox)]
pub fn export_slices(
    width: f32,
    height: f32,
    depth: f32,
    x: f32,
    y: f32,
    z: f32,
    spacing: f32,
) -> Option<js_sys::Array> {
    let size = Vec3::new(width, height, depth);
    let slices = slice_box(size, Vec3::new(x, y, z), spacing).ok()?;
    Some(export(&[floats(&slices.positions), floats(&slices.tex_coords(size))], &slices.indices))
}

/// Positions, normals, texture coordinates, papers and indices.
#[wasm_bindgen(js_name = kusudamaGeometry)]
pub fn export_kusudama(radius: f32, columns: u32, rows: u32, spikes: f32, is_uniform: bool) -> js_sys::Array {
    let split = if is_uniform { Split::Uniform } else { Split::Alternating };
    let mesh = Kusudama { radius, columns, rows, spikes, split }.mesh();
    export(&[floats(&mesh.positions), floats(&mesh.normals), floats(&mesh.uvs), &mesh.papers], &mesh.indices)
}

fn export(attributes: &[&[f32]], indices: &[u32]) -> js_sys::Array {
    let arrays = js_sys::Array::new();
    for &attribute in attributes {
        arrays.push(&js_sys::Float32Array::from(attribute));
    }
    arrays.push(&js_sys::Uint32Array::from(indices));
    arrays
}
