//! A picture printed on cloth that waves in the wind.

use super::effect::{About, Effect, written};
use crate::frame::{Frame, Patch};
use crate::groups::{Group, OWN};
use crate::geometry::{View, grid_cells};
use crate::gl::{Blend, Pass, Shader, Surface, Wrap, shader};
use crate::math::{direction, mix, smoothstep, turns};
use crate::motion::{Rhythm, Wheel};
use crate::options::{Given, Values, choice, options, rgb, slot_of};
use crate::texture::WHITE;
use core::f32::consts::TAU;
use glam::{Vec2, Vec3, Vec4};

pub const ABOUT: About = About {
    name: "flag",
    doc: "A picture printed on cloth that waves in the wind.",
    size: [300, 240],
    is_solid: true,
    groups: &[Group::Clock, Group::Camera],
    options: &[FlagOptions::SPECS],
    defaults: "yaw=-12 pitch=-3",
    presets: || written(&[
        ("classic", "fabric=sheet pole=none light=0 yaw=0 pitch=0 fov=45"),
        ("calm", "wind=0.45"),
        ("gale", "wind=2"),
        ("banner", "pole=top wind=0.8 frequency=0.8 light=1.3 yaw=-20"),
        ("silk", "pole=none amplitude=1.3 frequency=1.3 light=1.5 speed=0.6"),
    ]),
};

choice! {
    pub enum Pole { Side = "side", Top = "top", None = "none" }
}

choice! {
    pub enum Fabric { Cloth = "cloth", Sheet = "sheet" }
}

options! {
    pub struct FlagOptions after OWN => {
        /// The picture, at its own shape; transparent parts are cut out. An `<img>` child does the same.
        src: Given = Given(false), Subject(1.0);
        /// The cloth's colour, which dyes the picture; unset, white under a picture and red without one.
        color: Option<Vec4> = None, Colors(1);
        /// Wind strength; 0 is still air, in which the flag hangs, and 2 a gale.
        wind: f32 = 1.0, Number(Plain, 0.0, 2.0);
        /// How deep the waves are; 0 is flat.
        amplitude: f32 = 1.0, Number(Plain, 0.0, 2.0);
        /// How many waves there are across the cloth.
        frequency: f32 = 1.0, Number(Plain, 0.25, 3.0);
        /// A pole at the `side`, a rod at the `top` from which it hangs as a banner, or `none`.
        pole: Pole = Pole::Side, Choice(Pole::NAMES);
        /// The colour of the pole or rod.
        pole_color: Vec4 = rgb(0xb9bcc4), Colors(1);
        /// How strongly light models the folds; 0 is unlit.
        light: f32 = 1.0, Number(Plain, 0.0, 2.0);
        /// `cloth` is held at the pole and feels the wind; `sheet` ripples evenly and is brighter where nearer.
        fabric: Fabric = Fabric::Cloth, Choice(Fabric::NAMES);
    }
}

const SRC: usize = slot_of(FlagOptions::SPECS, "src");

static CLOTH: Shader = shader!("flag.vert", "flag.frag");
static POLE: Shader = shader!("flag-pole.vert", "flag-pole.frag");

const PLAIN_COLOR: Vec4 = Vec4::new(0.86, 0.2, 0.15, 1.0);
/// Device pixels along each cell of the cloth.
const CELL_PX: f32 = 14.0;
/// As a share of the cloth's longer side.
const POLE_RADIUS: f32 = 0.011;

#[derive(Default)]
pub struct Flag {
    rig: Rig,
    outline: Vec<Vec3>,
    view: View,
    /// Along the cloth's longer side.
    cells: f32,
}

/// Where the cloth and its pole are. A banner is a flag turned on its side, so here both are held along
/// y and fly along x.
#[derive(Default)]
struct Rig {
    held: f32,
    length: f32,
    /// How far the top edge falls from level as the wind drops, in turns.
    sag: f32,
    /// Where the pole starts and ends.
    pole: [f32; 2],
    pole_radius: f32,
}

impl Rig {
    fn new(options: &FlagOptions, height: f32) -> Self {
        let is_banner = options.pole == Pole::Top;
        let (held, length) = if is_banner { (1.0, height) } else { (height, 1.0) };
        let sags = !is_banner && options.fabric == Fabric::Cloth;
        let sag = if sags { 0.215 * smoothstep(1.0, -0.2, options.wind) + 0.005 } else { 0.0 };
        let pole_radius = POLE_RADIUS * height.max(1.0);
        let top = held / 2.0 + 4.5 * pole_radius;
        let mut rig = Self { held, length, sag, pole: [-top, top], pole_radius };
        if !is_banner {
            rig.pole[0] = (held / 2.0 + rig.hung(1.0, 1.0).y - 0.06).min(-0.8 * held);
        }
        rig
    }

    /// Where the shader hangs a point of still cloth, from the top of the hoist. The point is given as shares of
    /// the way out and down.
    fn hung(&self, out: f32, down: f32) -> Vec2 {
        let reach = Vec2::new(out * self.length, -down * self.held);
        direction(-self.sag * (1.0 + 4.0 * turns(reach)) * (0.7 + 0.3 * out)).rotate(reach)
    }

    /// Points whose hull holds the flag at every moment.
    fn outline(&self, options: &FlagOptions, points: &mut Vec<Vec3>) {
        let Self { held, length, sag, pole, pole_radius } = *self;
        let (hoist_depth, depth, flutter) = match options.fabric {
            Fabric::Sheet => (0.2, 0.2, 0.0),
            Fabric::Cloth => (0.0, 0.13 * length, 0.04 * length),
        };
        let mut add = |x: f32, y: f32, z: f32| {
            let x = x - length / 2.0;
            points.push(if options.pole == Pole::Top { Vec3::new(y, -x, z) } else { Vec3::new(x, y, z) });
        };
        // The corners of a box around each of four points along the top edge and the bottom edge.
        for corner in 0..32 {
            let sign = |bit: usize| (corner >> bit & 1) as f32 * 2.0 - 1.0;
            let out = (corner >> 3) as f32 / 3.0;
            let freedom = out * (1.5 - 0.5 * out);
            let still = self.hung(out, 0.5 - sign(0) / 2.0);
            let pleats = still.length() * sag * (0.1 + 1.4 * sag * options.amplitude);
            add(
                still.x + sign(1) * pleats,
                still.y + held / 2.0 + sign(0) * (freedom * flutter * options.amplitude + 0.3 * pleats),
                sign(2) * (mix(hoist_depth, depth, freedom) * options.amplitude + pleats),
            );
            if options.pole != Pole::None && corner < 8 {
                add((2.5 * sign(1) - 1.0) * pole_radius, pole[corner & 1], 2.5 * sign(2) * pole_radius);
            }
        }
    }
}

impl Effect for Flag {
    /// The broad wave, the ripple across it, the flutter at the fly, and gusts.
    fn rhythm(&self, values: &Values) -> Rhythm {
        let FlagOptions { wind, amplitude, fabric, .. } = FlagOptions::read(values);
        let pace = 0.25 + 0.55 * wind;
        let [broad, ripple, flutter, gusts] = match fabric {
            Fabric::Sheet if amplitude > 0.0 => [1.0 / TAU, 0.0, 0.0, 0.0],
            Fabric::Cloth if amplitude * wind > 0.0 => [pace, 1.63 * pace, 2.71 * pace, 0.11],
            _ => [0.0; 4],
        }
        .map(Wheel::new);
        Rhythm { wheels: [broad, ripple, flutter, gusts.slight()], drifts: false }
    }

    fn shaders(&self, _: &Values) -> Vec<&'static Shader> {
        vec![&CLOTH, &POLE]
    }

    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        let options = FlagOptions::read(frame.values);
        let shape = frame.picture(SRC).map_or(Vec2::new(3.0, 2.0), |print| print.texture.size());
        let height = shape.y / shape.x;
        self.rig = Rig::new(&options, height);
        self.outline.clear();
        self.rig.outline(&options, &mut self.outline);
        self.view = frame.view(&self.outline, 0.0);
        self.cells = frame.pixels_per_unit(&self.view) * height.max(1.0) * options.frequency.max(1.0) / CELL_PX;

        let patch = frame.patch(self.view.bounds(&self.outline, 0.5 * self.rig.pole_radius));
        self.view.crop(patch.part);
        Some(patch)
    }

    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<()> {
        let options = FlagOptions::read(frame.values);
        let Rig { held, length, sag, pole: [foot, top], pole_radius } = self.rig;
        let begin = |shader, blend| -> Option<Pass> {
            let mut pass = frame.gpu.pass(shader, surface, blend)?;
            pass.set("view", self.view.view_matrix())
                .set("projection", self.view.projection_matrix())
                .set("clothSize", Vec2::new(length, held))
                .set("isBanner", options.pole == Pole::Top);
            Some(pass)
        };

        if options.pole != Pole::None {
            begin(&POLE, Blend::Solid)?
                .set("foot", foot)
                .set("top", top)
                .set("radius", pole_radius)
                .set("paint", options.pole_color)
                .draw(&*frame.gpu.grid(12, 13)?);
        }

        let picture = frame.texture(SRC, &WHITE)?;
        let plain = if frame.picture(SRC).is_some() { Vec4::ONE } else { PLAIN_COLOR };
        let cells = grid_cells(self.cells, 72);
        let mut cloth = begin(&CLOTH, Blend::Sheet)?;
        for (wheel, name) in ["broadPhase", "ripplePhase", "flutterPhase", "gustPhase"].into_iter().enumerate() {
            cloth.set(name, TAU * frame.motion.clock.phase(wheel) as f32);
        }
        cloth
            .texture("picture", &picture, Wrap::Clamp)
            .set("dye", options.color.unwrap_or(plain))
            .set("frequency", Vec2::new(10.0, 5.0) * options.frequency)
            .set("amplitude", options.amplitude)
            .set("wind", options.wind)
            .set("light", options.light)
            .set("sag", TAU * sag)
            .set("isSheet", options.fabric == Fabric::Sheet)
            .draw(&*frame.gpu.grid(cells, cells * 2 / 3)?);
        Some(())
    }
}
