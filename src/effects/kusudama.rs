//! A folded paper ball: a mirror-symmetric sphere with flat faces and spikes.

use super::effect::{About, Effect, written};
use crate::frame::{Frame, Patch};
use crate::geometry::{self, Rect, Split, View};
use crate::gl::{Blend, Mesh, Shader, Surface, Wrap, shader};
use crate::groups::{Group, OWN};
use crate::math::direction;
use crate::motion::{Rhythm, Wheel};
use crate::options::{Given, Values, choice, options, rgb, slot_of};
use crate::texture::WHITE;
use glam::{Vec3, Vec4};

pub const ABOUT: About = About {
    name: "kusudama",
    doc: "A spiky folded-paper ball, mirror-symmetric even at few faces.",
    size: [300, 300],
    is_solid: true,
    groups: &[Group::Stir, Group::Clock, Group::Camera],
    options: &[KusudamaOptions::SPECS],
    defaults: "pitch=18",
    presets: || {
        written(&[
            ("classic", "columns=10 rows=10 spikes=0 pulse=0 wireframe=true colors=#f4f1ea,#f4f1ea,#23305f"),
            ("flower", "spikes=0.4 colors=#f06292,#fbd3de,#7a1f3d"),
            ("star", "columns=8 rows=4 spikes=-0.55 pulse=0.1 colors=#ffc83d,#f59e1c,#5b2c06"),
            ("urchin", "columns=32 rows=16 spikes=-0.4 pulse=0.5 colors=#6f5bff,#2bd4d9,#ffffff"),
            ("gem", "columns=12 rows=7 spikes=0.04 pulse=0 colors=#19b38a,#5fdcb4,#ffffff"),
            ("lantern", "columns=20 rows=12 spikes=0.12 pulse=0.5 wireframe=true colors=#faf1df,#f7d9a8,#c5361f"),
        ])
    },
};

choice! {
    pub enum Diagonals { Alternating = "alternating", Uniform = "uniform" }
}

options! {
    pub struct KusudamaOptions after OWN => {
        /// Quads around the equator; an even number is mirror-symmetric.
        columns: u32 = 16, Number(Count, 3.0, 128.0);
        /// Quads from pole to pole.
        rows: u32 = 8, Number(Count, 2.0, 128.0);
        /// How far every other vertex moves, in radii. Below 0 it sinks and leaves points between, as on a
        /// star; above 0 it rises and folds the faces into cups, as on a flower ball.
        spikes: f32 = -0.36, Number(Plain, -0.8, 3.0);
        /// How far the spikes draw back as they breathe; 0 holds them still and 1 flattens them.
        pulse: f32 = 0.2, Number(Plain, 0.0, 1.0);
        /// Degrees a second around the vertical axis.
        spin: f32 = 15.0, Number(Degrees, -720.0, 720.0);
        /// The two papers, which take turns around each spike, and the wireframe.
        colors: [Vec4; 3] = [rgb(0xe8452c), rgb(0xf5dfba), rgb(0x1e2a63)], Colors(3);
        /// A picture wrapped around it as a world map is around a globe, with its middle to the front. The papers
        /// show where it is transparent.
        texture: Given = Given(false), Picture(3.0);
        /// Draws the edges.
        wireframe: bool = false, Boolean;
        /// How quads are divided; `uniform` is the ordinary, lopsided way, for comparison.
        split: Diagonals = Diagonals::Alternating, Choice(Diagonals::NAMES);
    }
}

const TEXTURE: usize = slot_of(KusudamaOptions::SPECS, "texture");

static SHADER: Shader = shader!("kusudama.vert", "kusudama.frag");

/// Its wheels.
const SPIN: usize = 0;
const BREATH: usize = 1;
/// Breaths a second.
const PULSE_RATE: f32 = 0.25;

#[derive(Default)]
pub struct Kusudama {
    mesh: Option<(geometry::Kusudama, Mesh)>,
    view: View,
    /// Around its spikes, in device pixels.
    ball: Rect,
}

impl Effect for Kusudama {
    fn rhythm(&self, values: &Values) -> Rhythm {
        let KusudamaOptions { columns, spikes, pulse, spin, texture: Given(is_printed), .. } =
            KusudamaOptions::read(values);
        let mut rhythm = Rhythm::default();
        // Plain paper looks the same every two columns.
        rhythm.wheels[SPIN] =
            Wheel::new(spin / 360.0).symmetric(if is_printed || columns % 2 == 1 { 1 } else { columns / 2 });
        rhythm.wheels[BREATH] = Wheel::new(if pulse * spikes == 0.0 { 0.0 } else { PULSE_RATE });
        rhythm
    }

    fn shaders(&self, _: &Values) -> Vec<&'static Shader> {
        vec![&SHADER]
    }

    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        let reach = 1.0 + KusudamaOptions::read(frame.values).spikes.max(0.0);
        self.view = frame.view(&[Vec3::ZERO], reach);
        let stirred = if frame.is_stirred() { 1.5 } else { 1.01 };
        let patch = frame.patch(self.view.bounds(&[Vec3::ZERO], stirred * reach));
        self.ball = self.view.bounds(&[Vec3::ZERO], reach).mapped(frame.size / 2.0, frame.size / 2.0);
        self.view.crop(patch.part);
        Some(patch)
    }

    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<()> {
        let options = KusudamaOptions::read(frame.values);
        let KusudamaOptions { columns, rows, spikes, pulse, .. } = options;
        let split = if options.split == Diagonals::Uniform { Split::Uniform } else { Split::Alternating };
        let shape = geometry::Kusudama { radius: 1.0, columns, rows, spikes: 1.0, split };
        if self.mesh.as_ref().is_none_or(|(built, _)| *built != shape) {
            let mut mesh = Mesh::new(&frame.gpu.device, 4, 4)?;
            let (vertices, indices) = faceted(&shape);
            mesh.fill(&vertices, &indices);
            self.mesh = Some((shape, mesh));
        }

        let wheel = |wheel| direction(frame.motion.clock.phase(wheel) as f32);
        let breath = 0.5 - 0.5 * wheel(BREATH).x;
        let mut pass = frame.gpu.pass(&SHADER, surface, Blend::Solid)?;
        frame.set_stir(&mut pass, self.ball.centre(), 2.0 * self.ball.half_size());
        pass.set("reach", 1.0 + spikes.max(0.0))
            .set("view", self.view.view_matrix())
            .set("projection", self.view.projection_matrix())
            .texture("picture", &*frame.texture(TEXTURE, &WHITE)?, Wrap::Repeat)
            .set("isPrinted", frame.picture(TEXTURE).is_some())
            .set("spin", wheel(SPIN))
            .set("spikes", spikes * (1.0 - pulse * breath))
            .set("halfSizePx", surface.size / 2.0)
            .set("linePx", if options.wireframe { 0.8 + 0.001 * frame.size.min_element() } else { 0.0 })
            .set("colors", &options.colors[..])
            .draw(&self.mesh.as_ref()?.1);
        Some(())
    }
}

/// Vertices that each carry their whole face, as the vertex shader lists them.
fn faceted(shape: &geometry::Kusudama) -> (Vec<[Vec4; 4]>, Vec<u32>) {
    let mesh = shape.mesh();
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for (face, &paper) in mesh.indices.as_chunks::<3>().0.iter().zip(&mesh.papers) {
        for first in 0..3 {
            let corner = |step: usize| mesh.positions[face[(first + step) % 3] as usize].extend(first as f32);
            let surface = mesh.uvs[face[first] as usize].extend(paper).extend(0.0);
            indices.push(vertices.len() as u32);
            vertices.push([corner(0), corner(1), corner(2), surface]);
        }
    }
    (vertices, indices)
}
