//! A volumetric flame in a box of its own: one that a camera circles, or a sheet of them along a wall or a shape.

use super::effect::{About, Effect};
use crate::fire::{Fuel, HEAT, Hearth, air_rhythm, air_shaders, draw_glow, draw_sparks};
use crate::flame::bend::Bend;
use crate::flame::shading::{Shading, headroom, set_tone};
use crate::flame::volume::Volume;
use crate::flame::{FlameOptions, Preset, Quality, Tone, slice_shader};
use crate::frame::{Frame, Patch};
use crate::geometry::{Rect, View};
use crate::gl::{Blend, Precision, Shader, Surface, Target, Texture, Wrap, shader};
use crate::groups::{CameraOptions, ClockOptions, FireOptions, Group, StirOptions};
use crate::math::{clamp, exp};
use crate::motion::Rhythm;
use crate::options::{Given, Value, Values, choice, options, rgb, slot_of};
use crate::texture::{noise, profile};
use glam::{Vec2, Vec3, Vec4};
use std::rc::Rc;

pub const ABOUT: About = About {
    name: "flame",
    doc: "A volumetric flame that can be seen from any side, or burn along a wall, a logo, a headline or a button.",
    size: [300, 400],
    is_solid: false,
    groups: &[Group::Fire, Group::Stir, Group::Clock, Group::Camera],
    options: &[FlameOptions::SPECS, FlameTagOptions::SPECS],
    defaults: "pitch=8",
    presets: || Preset::ALL.iter().map(|&preset| (preset.text(), attributes(preset))).collect(),
};

fn attributes(preset: Preset) -> String {
    let for_tag = match preset {
        Preset::Classic => "pitch=45 distance=7.071 fov=75",
        Preset::Bonfire => "sparks=1 glow=1",
        _ => "",
    };
    let speed = if preset.speed() == 1.0 { String::new() } else { format!("speed={}", preset.speed()) };
    format!("{}{speed} {for_tag}", FlameOptions::from(preset).attributes())
}

choice! {
    pub enum Shape { Drop = "drop", Wall = "wall" }
}

options! {
    pub struct FlameTagOptions after FlameOptions::END => {
        /// One `drop`, or a `wall` along the bottom of the box. A wall or a burning shape faces the visitor, so the
        /// camera and `spacing` do not apply to it, and of `size` only the depth.
        shape: Shape = Shape::Drop, Choice(Shape::NAMES);
        /// Replaces the generated noise: 61 × 61 cells, with the value in red and its slope in green.
        noise: Given = Given(false), Data(&[]);
    }
}

pub const PROFILE: usize = slot_of(FlameOptions::SPECS, "profile");
const NOISE: usize = slot_of(FlameTagOptions::SPECS, "noise");

/// For a flame that nothing bends, which is a tenth quicker.
static STRAIGHT: [Shader; 2] =
    [shader!("flame.vert", "flame.frag", STRAIGHT), shader!("flame.vert", "flame.frag", STRAIGHT, LOOPS)];
/// The same without swirl, anchor or loop, as the original is, which is quicker again.
static PLAIN: Shader = shader!("flame.vert", "flame.frag", STRAIGHT, PLAIN);
static SHEET: [Shader; 2] =
    [shader!("flame-sheet.vert", "flame-sheet.frag"), shader!("flame-sheet.vert", "flame-sheet.frag", LOOPS)];
/// The second is for a flame that has a shape to show or the pointer to answer.
static DEVELOP: [Shader; 2] =
    [shader!("cover.vert", "flame-develop.frag"), shader!("flame-develop.vert", "flame-develop.frag", PLACED)];

/// From this spacing up, slices are bright enough to add up in 8 bits without banding.
const FEW_LAYERS: f32 = 0.4;
/// Up each flame of a sheet.
const SHEET_SAMPLES: f32 = 130.0;
/// The share of the flame's depth that each of a sheet's layers stands for.
const SHEET_THICKNESS: f32 = 0.14;
/// Of the light around a flame that has no colour of its own.
const FIRELIGHT: Vec4 = rgb(0xff7a1a);

#[derive(Default)]
pub struct Flame {
    volume: Volume,
    /// The same without its bend, for the camera to frame.
    upright: Volume,
    hearth: Hearth,
    view: View,
    samples: Vec2,
    light: Option<Target>,
}

impl Effect for Flame {
    fn rhythm(&self, values: &Values) -> Rhythm {
        let options = FlameOptions::read(values);
        air_rhythm(values, options.turbulence + options.swirl > 0.0)
    }

    fn shaders(&self, values: &Values) -> Vec<&'static Shader> {
        let mut shaders = vec![light_shader(values)];
        shaders.extend(air_shaders(values));
        shaders.extend(develop_shader(values));
        shaders.extend(FireOptions::read(values).has_shape().then_some(&HEAT));
        shaders
    }

    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        let options = FlameOptions::read(frame.values);
        let profile = frame.texture(PROFILE, &profile::RECIPES[options.profile as usize])?;
        let is_exact = options.quality == Quality::Exact;
        self.hearth.lay_out(frame, if is_sheet(frame.values) { Fuel::Wall } else { Fuel::Spot }, 1.0, options.wind);

        let density = if self.hearth.fuel == Fuel::Spot {
            self.frame_drop(frame, options, profile);
            self.volume.density(frame.pixels_per_unit(&self.view))
        } else {
            // A calm drop still has its outline, but a calm sheet would be a slab.
            let turbulence = (options.turbulence * FlameOptions::default().turbulence).sqrt();
            self.volume.fit(FlameOptions { turbulence, ..options }, Bend::default(), profile);
            if is_exact {
                1.0
            } else {
                clamp(SHEET_SAMPLES * options.detail.max(1.0) / self.hearth.flame_px.y, 0.25, 1.0)
            }
        };
        let patch = self.hearth.patch(frame);
        self.view.crop(patch.part);
        self.samples = (patch.pixels * density).ceil();

        // Letters and sparks need more pixels than the flame does.
        let is_soft = !self.hearth.is_shape_shown(frame);
        let least = if !is_soft {
            1.0
        } else if FireOptions::read(frame.values).sparks > Some(0.0) {
            0.6
        } else {
            0.0
        };
        Some(Patch { pixels: (patch.pixels * density.max(least)).ceil(), is_soft, ..patch })
    }

    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<()> {
        let (gpu, options, is_drop) = (frame.gpu, self.volume.options, self.hearth.fuel == Fuel::Spot);
        self.hearth.warm(frame)?;
        if is_drop {
            self.volume.slice(&gpu.device, self.view.forward)?;
        }
        let (hearth, noise) = (&self.hearth, frame.texture(NOISE, &noise::FLAME)?);
        let shading =
            Shading { volume: &self.volume, noise: &noise, drift: frame.motion.clock.drift(noise::MODULUS.into()) };
        let develop = develop_shader(frame.values);
        let light = match develop {
            Some(_) => {
                Some(Target::reuse(&mut self.light, &gpu.device, self.samples.min(surface.size), Precision::Sums)?)
            }
            None => None,
        };
        let headroom = light.map_or(1.0, headroom);

        let blend = if is_drop { Blend::Add } else { Blend::Replace };
        let mut pass = gpu.pass(light_shader(frame.values), light.map_or(surface, Target::surface), blend)?;
        if is_drop {
            shading
                .set_light(&mut pass, options.spacing / headroom)?
                .set("toClip", self.view.projection_matrix() * self.view.view_matrix())
                .set("coverage", 1.0)
                .draw(self.volume.mesh.as_ref()?);
        } else {
            hearth
                .set(shading.set_light(&mut pass, SHEET_THICKNESS * options.size.z / headroom)?, frame)?
                .draw(&*gpu.grid(1, 1)?);
        }

        let color = options.color.unwrap_or(FIRELIGHT);
        if let Some((light, develop)) = light.zip(develop) {
            let grid = if frame.is_stirred() { hearth.grid(frame, 20.0)? } else { gpu.grid(1, 1)? };
            let blend = draw_glow(frame, surface, hearth, color * options.intensity.min(1.5))?;
            set_tone(hearth.set(&mut gpu.pass(develop, surface, blend)?, frame)?, &options)
                .texture("light", &light.texture, Wrap::Clamp)
                .set("headroom", headroom)
                .draw(&grid);
        }
        draw_sparks(frame, surface, hearth, color.lerp(Vec4::new(1.0, 1.0, 0.6, 1.0) * color.w, 0.6), color)
    }
}

impl Flame {
    /// Frames the flame as it stands in still air, so that neither wind nor the pointer moves its base or changes its
    /// size, and then bends it within the room that the box has.
    fn frame_drop(&mut self, frame: &Frame, options: FlameOptions, profile: Rc<Texture>) {
        self.upright.fit(options, Bend::default(), profile.clone());
        self.view = frame.view(&self.upright.framing, 0.0);
        let (view, hearth, height) = (&self.view, &mut self.hearth, options.size.y);
        let to_pixels = |part: Rect| part.mapped(frame.size / 2.0, frame.size / 2.0);
        let pixels_per_unit = frame.pixels_per_unit(view);
        hearth.origin = to_pixels(view.bounds(&[Vec3::NEG_Y * height / 2.0], 0.0)).centre();
        hearth.flame_px = Vec2::splat(height * pixels_per_unit);

        let stirred = |y: f32| {
            let puffs = frame.puffs(hearth.origin, hearth.flame_px);
            let swings = puffs
                .map(|puff| puff.push.x * puff.swing(0.25 * y) * exp(-8.0 * puff.at.distance_squared(0.5 * Vec2::Y)));
            view.right * swings.sum::<f32>() * y * y * height * 1.3
        };
        let is_framed = CameraOptions::read(frame.values).distance.is_none();
        let tip_radius = (0.06 + 0.08 * options.swirl + 0.02 * options.intensity) * options.size.x;
        // The flame fills the box's height, so there is little room for a wind that the camera sees blow up or down.
        let level = 1.0 - view.up.x.abs();
        let room = if is_framed { (frame.size.x / 2.0 / pixels_per_unit - tip_radius) * level * level } else { height };
        let bend = Bend::from_fn(stirred).blown(options.lean()).within(clamp(room, 0.1 * options.size.x, height));
        self.volume.fit(options, bend, profile);

        hearth.lean = bend.at(1.0).dot(view.right) / height;
        let bounds =
            if options.quality == Quality::Auto { view.bounds(&self.volume.outline, 0.0) } else { Rect::WHOLE };
        hearth.area = to_pixels(bounds);
    }
}

fn is_sheet(values: &Values) -> bool {
    FlameTagOptions::read(values).shape == Shape::Wall || FireOptions::read(values).has_shape()
}

fn light_shader(values: &Values) -> &'static Shader {
    let loops = ClockOptions::read(values).r#loop.is_some();
    let FlameOptions { wind, swirl, anchor, .. } = FlameOptions::read(values);
    if is_sheet(values) {
        &SHEET[usize::from(loops)]
    } else if wind != 0.0 || StirOptions::read(values).stir.is_some() {
        slice_shader(loops)
    } else if swirl == 0.0 && anchor == 0.0 && !loops {
        &PLAIN
    } else {
        &STRAIGHT[usize::from(loops)]
    }
}

/// `None` for a few layers that need no developing, which can add up on the canvas itself and save a pass.
fn develop_shader(values: &Values) -> Option<&'static Shader> {
    let FlameOptions { tone, color, spacing, .. } = FlameOptions::read(values);
    let is_placed = is_sheet(values) || StirOptions::read(values).stir.is_some();
    let is_plain =
        tone == Tone::Clip && color.is_none() && spacing >= FEW_LAYERS && FireOptions::read(values).glow.is_none();
    (is_placed || !is_plain).then_some(&DEVELOP[usize::from(is_placed)])
}
