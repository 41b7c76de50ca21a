//! A picture printed on cloth that waves in the wind.

use super::{About, Effect, Frame, Motion};
use crate::gl::{Blend, Mesh, Shader, Surface, Wrap, shader};
use crate::math::{clamp, direction, smoothstep};
use crate::options::{Group, PictureSlot, choice, options};
use crate::texture::WHITE;
use core::f32::consts::TAU;
use core::slice;
use glam::{Vec2, Vec3, Vec4};

pub const ABOUT: About = About {
    name: "flag",
    doc: "A picture printed on cloth that waves in the wind.",
    size: [300, 240],
    is_solid: true,
    groups: &[Group::Clock, Group::Camera],
    options: FlagOptions::SPECS,
    defaults: "yaw=-12 pitch=-3",
    presets: &[
        ("classic", "fabric=sheet pole=none light=0 yaw=0 pitch=0 fov=45"),
        ("calm", "wind=0.45"),
        ("gale", "wind=2"),
        ("banner", "pole=top wind=0.8 frequency=0.8 light=1.3 yaw=-20"),
        ("silk", "pole=none amplitude=1.3 frequency=1.3 light=1.5 speed=0.6"),
    ],
};

choice! {
    pub enum Pole { Side = "side", Top = "top", None = "none" }
}

choice! {
    pub enum Fabric { Cloth = "cloth", Sheet = "sheet" }
}

options! {
    pub struct FlagOptions {
        /// The picture, at its own shape; transparent parts are cut out. An `<img>` child does the same.
        src: PictureSlot = "", Subject(1.3);
        /// The cloth's colour, which dyes the picture; unset, white under a picture and red without one.
        color: Option<Vec4> = "", Colors(1);
        /// Wind strength; 0 is still air, in which the flag hangs, and 2 a gale.
        wind: f32 = "1", Number(Plain, 0.0, 2.0);
        /// How deep the waves are; 0 is flat.
        amplitude: f32 = "1", Number(Plain, 0.0, 2.0);
        /// How many waves there are across the cloth.
        frequency: f32 = "1", Number(Plain, 0.25, 3.0);
        /// A pole at the `side`, a rod at the `top` from which it hangs as a banner, or `none`.
        pole: Pole = "side", Choice(Pole::NAMES);
        /// The colour of the pole or rod.
        pole_color: Vec4 = "#b9bcc4", Colors(1);
        /// How strongly light models the folds; 0 is unlit.
        light: f32 = "1", Number(Plain, 0.0, 2.0);
        /// `cloth` is held at the pole and feels the wind; `sheet` ripples evenly and is brighter where nearer.
        fabric: Fabric = "cloth", Choice(Fabric::NAMES);
    }
}

static CLOTH: Shader = shader!("flag.vert", "flag.frag");
static POLE: Shader = shader!("flag-pole.vert", "flag-pole.frag");

const PLAIN_COLOR: Vec4 = Vec4::new(0.86, 0.2, 0.15, 1.0);
/// Device pixels along each cell of the cloth, and the fewest and most cells.
const CELL_PX: f32 = 9.0;
const CELLS: (f32, f32) = (12.0, 72.0);
/// As a share of the cloth's longer side.
const POLE_RADIUS: f32 = 0.011;

#[derive(Default)]
pub struct Flag {
    cells: u32,
    /// The cloth and the pole.
    meshes: Option<(Mesh, Mesh)>,
    outline: Vec<Vec3>,
}

impl Effect for Flag {
    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<Motion> {
        let options = FlagOptions::read(frame.values);
        let FlagOptions { wind, amplitude, frequency, pole, .. } = options;
        let is_sheet = options.fabric == Fabric::Sheet;
        let is_printed = frame.picture(options.src.slot).is_some();
        let print = frame.texture(options.src, slice::from_ref(&WHITE))?;
        let height = if is_printed { print.size().y / print.size().x } else { 2.0 / 3.0 };

        // A banner is a flag turned on its side, so both are held along one edge and fly away from it.
        let (held, length) = if pole == Pole::Top { (1.0, height) } else { (height, 1.0) };
        let sag = if is_sheet || pole == Pole::Top { 0.0 } else { 0.185 * smoothstep(1.0, -0.25, wind) + 0.005 };
        let fly = direction(-sag);
        let radius = POLE_RADIUS * height.max(1.0);
        let rod = match pole {
            Pole::Side => Vec2::new(-held / 2.0 - (-fly.y * length + 0.06).max(0.3 * held), held / 2.0 + 4.5 * radius),
            _ => Vec2::new(-0.5, 0.5) * (held + 9.0 * radius),
        };
        let turn = |point: Vec3| if pole == Pole::Top { Vec3::new(point.y, -point.x, point.z) } else { point };

        let depth = amplitude * if is_sheet { 0.2 } else { 0.12 * length };
        let flutter = if is_sheet { 0.0 } else { 0.03 * amplitude * length };
        self.outline.clear();
        for corner in 0..4 {
            let (side, front) = ((corner & 1) as f32 - 0.5, (corner & 2) as f32 - 1.0);
            let hoist = Vec3::new(-length / 2.0, side * held, if is_sheet { front * depth } else { 0.0 });
            self.outline.push(turn(hoist));
            self.outline.push(turn((hoist.truncate() + fly * length + Vec2::Y * (2.0 * side * flutter)).extend(front * depth)));
            // Sagging cloth bulges past the line from its hoist to its fly.
            self.outline.push(turn(hoist + Vec3::new(fly.x * (0.6 - 0.5 * fly.y), 0.3 * fly.y, front * 0.5 * depth) * length));
            if pole != Pole::None {
                self.outline.push(turn(Vec3::new(-length / 2.0 - 4.0 * radius, rod[corner & 1], front * radius)));
            }
        }
        let view = frame.view(&self.outline, 0.0);

        let width_px = view.scale.y / view.distance * frame.size.y * 0.5 * height.max(1.0);
        // In steps, so that a drag or a resize seldom rebuilds it.
        let cells = (clamp(width_px * frequency.max(1.0) / CELL_PX, CELLS.0, CELLS.1) as u32).div_ceil(12) * 12;
        if self.cells != cells {
            self.meshes = Some((frame.gpu.grid(cells, cells * 2 / 3)?, frame.gpu.grid(8, 13)?));
            self.cells = cells;
        }
        let (cloth_mesh, pole_mesh) = self.meshes.as_ref()?;
        let layout = [held, length, (pole == Pole::Top).into(), options.light];

        if pole != Pole::None {
            frame
                .gpu
                .pass(&POLE, surface, Blend::Solid)?
                .view(&view)
                .vec4("cut", &layout)
                .vec4("rod", &[rod.x, rod.y, radius, 0.0])
                .vec4("uColor", options.pole_color.as_ref())
                .draw(pole_mesh);
        }

        // Turns a second of the broad wave, the ripple across it, the flutter at the fly, and gusts.
        let pace = 0.25 + 0.55 * wind;
        let rates = if is_sheet { [1.0 / TAU, 0.0, 0.0, 0.0] } else { [pace, 1.63 * pace, 2.71 * pace, 0.11] };
        let phases: [f32; 4] = core::array::from_fn(|wheel| TAU * frame.clock.phase(wheel, rates[wheel]));
        let color = options.color.unwrap_or(if is_printed { Vec4::ONE } else { PLAIN_COLOR });
        frame
            .gpu
            .pass(&CLOTH, surface, Blend::Sheet)?
            .view(&view)
            .texture("uTexture", &print, Wrap::Clamp)
            .vec4("cut", &layout)
            .vec4("uTime", &phases)
            .vec4("air", &[fly.x, fly.y, wind, is_sheet.into()])
            .vec4("uFrequency", &[10.0 * frequency, 5.0 * frequency, amplitude, 0.0])
            .vec4("uColor", color.as_ref())
            .draw(cloth_mesh);
        Some(Motion::when(amplitude > 0.0 && (is_sheet || wind > 0.0)))
    }
}
