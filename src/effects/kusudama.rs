//! A folded paper ball: a mirror-symmetric sphere with flat faces and spikes.

use super::{About, Effect, Frame, Motion, Patch};
use crate::geometry::{self, Split, View};
use crate::gl::{Blend, Mesh, Shader, Surface, Wrap, shader};
use crate::math::direction;
use crate::options::{Group, PictureSlot, choice, options};
use crate::texture::WHITE;
use core::slice;
use glam::{Vec2, Vec3};

pub const ABOUT: About = About {
    name: "kusudama",
    doc: "A spiky folded-paper ball, mirror-symmetric even at few faces.",
    size: [300, 300],
    is_solid: true,
    groups: &[Group::Clock, Group::Camera],
    options: KusudamaOptions::SPECS,
    defaults: "pitch=18",
    presets: &[
        ("classic", "columns=10 rows=10 spikes=0 pulse=0 wireframe=true colors=#f4f1ea,#f4f1ea,#23305f"),
        ("flower", "spikes=0.4 colors=#f06292,#fbd3de,#7a1f3d"),
        ("star", "columns=8 rows=4 spikes=-0.55 pulse=0.1 colors=#ffc83d,#f59e1c,#5b2c06"),
        ("urchin", "columns=32 rows=16 spikes=-0.4 pulse=0.5 colors=#6f5bff,#2bd4d9,#ffffff"),
        ("gem", "columns=12 rows=7 spikes=0.04 pulse=0 colors=#19b38a,#5fdcb4,#ffffff"),
        ("lantern", "columns=20 rows=12 spikes=0.12 pulse=0.5 wireframe=true colors=#faf1df,#f7d9a8,#c5361f"),
    ],
};

choice! {
    pub enum Diagonals { Alternating = "alternating", Uniform = "uniform" }
}

options! {
    pub struct KusudamaOptions {
        /// Quads around the equator; an even number is mirror-symmetric.
        columns: u32 = "16", Number(Count, 3.0, 128.0);
        /// Quads from pole to pole.
        rows: u32 = "8", Number(Count, 2.0, 128.0);
        /// How far every other vertex moves, in radii. Below 0 it sinks and leaves points between, as on a
        /// star; above 0 it rises and folds the faces into cups, as on a flower ball.
        spikes: f32 = "-0.36", Number(Plain, -0.8, 3.0);
        /// How far the spikes draw back as they breathe; 0 holds them still and 1 flattens them.
        pulse: f32 = "0.2", Number(Plain, 0.0, 1.0);
        /// Degrees a second around the vertical axis.
        spin: f32 = "15", Number(Degrees, -720.0, 720.0);
        /// The two papers, which take turns around each spike, and the wireframe.
        colors: [f32; 12] = "#e8452c #f5dfba #1e2a63", Colors(3);
        /// A picture wrapped around it in place of the two papers, as a world map is around a globe.
        texture: PictureSlot = "", Picture(3.0);
        /// Draws the edges.
        wireframe: bool = "false", Boolean;
        /// How quads are divided; `uniform` is the ordinary, lopsided way, for comparison.
        split: Diagonals = "alternating", Choice(Diagonals::NAMES);
    }
}

static SHADER: Shader = shader!("kusudama.vert", "kusudama.frag");

/// Breaths a second.
const PULSE_RATE: f32 = 0.25;

#[derive(Default)]
pub struct Kusudama {
    mesh: Option<(geometry::Kusudama, Mesh)>,
    view: View,
    pixels: Vec2,
}

impl Effect for Kusudama {
    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        let reach = 1.0 + KusudamaOptions::read(frame.values).spikes.max(0.0);
        self.view = frame.view(&[Vec3::ZERO], reach);
        let patch = frame.patch(self.view.bounds(&[Vec3::ZERO], reach), 1.0);
        self.view.crop(patch.part);
        self.pixels = patch.pixels;
        Some(patch)
    }

    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<Motion> {
        let options = KusudamaOptions::read(frame.values);
        let KusudamaOptions { columns, rows, spikes, pulse, spin, .. } = options;
        let split = if options.split == Diagonals::Uniform { Split::Uniform } else { Split::Alternating };
        let shape = geometry::Kusudama { radius: 1.0, columns, rows, spikes: 1.0, split };
        if self.mesh.as_ref().is_none_or(|(built, _)| *built != shape) {
            let mut mesh = Mesh::new(frame.gpu, 4, 4)?;
            let (vertices, indices) = faceted(&shape);
            mesh.fill(&vertices, &indices);
            self.mesh = Some((shape, mesh));
        }

        let is_printed = frame.picture(options.texture.slot).is_some();
        let print = frame.texture(options.texture, slice::from_ref(&WHITE))?;
        // Plain paper looks the same every two columns, so a loop needs no whole turn.
        let symmetry = if is_printed || columns % 2 == 1 || frame.clock.period.is_none() { 1 } else { columns / 2 } as f32;
        let turn = direction(frame.clock.phase(0, symmetry * spin / 360.0) / symmetry);
        let line_px = 0.8 + 0.001 * frame.size.min_element();
        let breath = 0.5 - 0.5 * direction(frame.clock.phase(1, PULSE_RATE)).x;

        frame
            .gpu
            .pass(&SHADER, surface, Blend::Solid)?
            .view(&self.view)
            .texture("print", &print, Wrap::Repeat)
            .vec4("pose", &[turn.x, turn.y, spikes * (1.0 - pulse * breath), is_printed.into()])
            .vec4("screen", &[self.pixels.x / 2.0, self.pixels.y / 2.0, options.wireframe.into(), line_px])
            .vec4("colors", &options.colors)
            .draw(&self.mesh.as_ref()?.1);
        Some(Motion::when(spin != 0.0 || pulse * spikes != 0.0))
    }
}

/// Each vertex carries its whole face, from which the shader finds the normal and the distance to the
/// edges while the spikes move. Its columns are the three corners, its own first, then its texture
/// coordinate, its place in the face, and which paper the face has.
fn faceted(shape: &geometry::Kusudama) -> (Vec<[f32; 16]>, Vec<u32>) {
    let mesh = shape.mesh();
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for face in mesh.indices.as_chunks::<3>().0 {
        // By the column that its middle is in, and which half of the quad: neighbours then differ.
        let middle = face.iter().fold(Vec2::ZERO, |sum, &index| sum + mesh.uvs[index as usize]) / 3.0;
        let cell = middle * Vec2::new(shape.columns as f32, shape.rows as f32);
        let paper = ((cell.x as u32 + (2.0 * cell.y) as u32) % 2) as f32;
        for first in 0..3 {
            let mut vertex = [0.0; 16];
            for (corner, column) in vertex.as_chunks_mut::<4>().0.iter_mut().enumerate() {
                let index = face[(first + corner) % 3] as usize;
                let (position, uv) = (mesh.positions[index], mesh.uvs[index]);
                *column = if corner < 3 { position.extend(0.0).to_array() } else { [uv.x, uv.y, first as f32, paper] };
            }
            indices.push(vertices.len() as u32);
            vertices.push(vertex);
        }
    }
    (vertices, indices)
}
