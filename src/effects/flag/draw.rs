//! Draws a flag. The fabrics differ only in where the vertex shader finds the surface.

use super::options::{BACK, Fabric, FlagOptions, Pole, SRC};
use super::rig::{HEAD, Rig, STANDOFF};
use crate::frame::Frame;
use crate::geometry::{View, grid_cells};
use crate::gl::{Blend, Pass, Shader, Surface, Texture, Wrap, shader};
use crate::groups::ClockOptions;
use crate::math::smoothstep;
use crate::options::rgb;
use crate::texture::WHITE;
use core::f32::consts::TAU;
use glam::{Vec2, Vec3, Vec4};

pub static POLE: Shader = shader!("flag-pole.vert", "flag-pole.frag");
/// Without the detail and the back, which cost time even where they are switched off.
static PLAIN: Shader = shader!("flag.vert", "flag.frag");
static FINE: Shader = shader!("flag.vert", "flag.frag", FINE);
static SIMULATED: Shader = shader!("flag.vert", "flag.frag", FINE, SIMULATED);

const PLAIN_COLOR: Vec4 = Vec4::new(0.86, 0.2, 0.15, 1.0);
const POLE_COLOR: Vec4 = rgb(0xb9bcc4);
const ROPE_COLOR: Vec4 = Vec4::new(0.8, 0.77, 0.7, 1.0);
/// Device pixels along each cell of the mesh, and from one thread of the weave to the next.
const CELL_PX: f32 = 13.0;
const THREAD_PX: f32 = 3.7;
/// The thinnest that a pole is drawn, and the thinnest that has a halyard, as radii in device pixels.
const THINNEST_POLE_PX: f32 = 0.55;
const THICK_POLE_PX: f32 = 2.2;

pub fn cloth_shader(options: &FlagOptions, is_large: bool) -> &'static Shader {
    match options.fabric {
        Fabric::Simulated => &SIMULATED,
        fabric if options.back.0 || (is_large && fabric == Fabric::Cloth) => &FINE,
        _ => &PLAIN,
    }
}

/// Whether the pointer blows on simulated cloth. When that is paused, the shader ripples it as it does the other
/// fabrics, so that it comes back exactly.
pub fn is_blown(frame: &Frame) -> bool {
    FlagOptions::read(frame.values).fabric == Fabric::Simulated && !ClockOptions::read(frame.values).paused
}

/// A rig as the camera sees it.
#[derive(Default)]
pub struct Shot {
    pub rig: Rig,
    /// In the rig's space.
    pub view: View,
    /// Device pixels along a unit of that space, and where its origin is seen.
    pub unit_px: f32,
    pub origin_px: Vec2,
}

impl Shot {
    pub fn draw_pole(&self, frame: &Frame, surface: Surface, options: &FlagOptions) -> Option<()> {
        if options.pole == Pole::None {
            return Some(());
        }
        let rig = &self.rig;
        let radius = rig.pole_radius.max(THINNEST_POLE_PX / self.unit_px);
        let is_thick = radius * self.unit_px > THICK_POLE_PX;
        let mesh = frame.gpu.grid(if is_thick { 14 } else { 6 }, 23)?;
        let mut pass = self.begin(frame, &POLE, surface, Blend::Solid)?;
        let mut rod = |foot: Vec3, top: Vec3, radius: f32, has_finial: Vec2, paint: Vec4| {
            pass.set("foot", foot).set("top", top).set("radius", radius).set("hasFinial", has_finial);
            pass.set("paint", paint).draw(&mesh);
        };
        rod(
            rig.foot,
            rig.top,
            radius,
            Vec2::new(options.is_banner().into(), 1.0),
            options.pole_color.unwrap_or(POLE_COLOR),
        );
        if options.pole == Pole::Side && is_thick {
            // It runs from the cap down the flag's edge, and nears the pole towards its cleat.
            let cap = rig.top + Vec3::new(STANDOFF - 0.2, 1.4 - HEAD, 0.0) * radius;
            rod(rig.foot + Vec3::X * (1.5 * radius), cap, 0.2 * radius, Vec2::ZERO, ROPE_COLOR);
        }
        Some(())
    }

    /// Simulated cloth has `particles`, and a scale from those to the rig's space.
    pub fn draw_cloth(
        &self,
        frame: &Frame,
        surface: Surface,
        options: &FlagOptions,
        particles: Option<(&Texture, f32)>,
    ) -> Option<()> {
        let (rig, is_sheet) = (&self.rig, options.fabric == Fabric::Sheet);
        let cloth_px = self.unit_px * rig.scale;
        let longer_px = cloth_px * rig.size.max_element();
        let detail = if is_sheet { 0.0 } else { smoothstep(260.0, 480.0, longer_px) };
        // Making a texture binds it, so not in the middle of a pass.
        let picture = frame.texture(SRC, &WHITE)?;
        let mut pass = self.begin(frame, cloth_shader(options, detail > 0.0), surface, Blend::Sheet)?;
        if let Some((particles, _)) = particles {
            pass.texture("particles", particles, Wrap::Clamp);
        }
        if is_blown(frame) {
            pass.set("puffCount", 0);
        } else {
            frame.set_stir(&mut pass, self.origin_px, Vec2::splat(self.unit_px));
        }

        let plain = if frame.picture(SRC).is_some() { Vec4::ONE } else { PLAIN_COLOR };
        let cells = grid_cells(longer_px * options.frequency.max(1.0) / CELL_PX, 72);
        pass.texture("picture", &picture, Wrap::Clamp)
            .texture("backPicture", frame.picture(BACK).map_or(&picture, |back| &back.texture), Wrap::Clamp)
            .set("hasBack", options.back.0)
            .set("dye", options.color.unwrap_or(plain))
            .set("origin", rig.origin)
            .set("scale", particles.map_or(rig.scale, |(_, scale)| scale))
            .set("clothSize", rig.size)
            .set("isBanner", options.is_banner())
            .set("isReversed", options.is_reversed())
            .set("isSheet", is_sheet)
            .set("phases", frame.motion.clock.turns() * TAU)
            .set("frequency", Vec2::new(10.0, 5.0) * options.frequency)
            .set("amplitude", options.amplitude)
            .set("wind", options.wind)
            .set("sag", TAU * rig.sag)
            .set("light", options.light)
            .set("detail", detail)
            .set("threads", cloth_px / THREAD_PX)
            .draw(&*frame.gpu.grid(cells, cells * 2 / 3)?);
        Some(())
    }

    fn begin(&self, frame: &Frame, shader: &'static Shader, surface: Surface, blend: Blend) -> Option<Pass> {
        let mut pass = frame.gpu.pass(shader, surface, blend)?;
        pass.set("view", self.view.view_matrix()).set("projection", self.view.projection_matrix());
        Some(pass)
    }
}
