//! A cartoon fire: scrolling noise, cut against a field of heat into three flat bands.

use super::effect::{About, Effect, written};
use super::frame::{Frame, Patch, Picture};
use crate::groups::{ClockOptions, Group, OWN};
use crate::geometry::{Rect, grid_cells};
use crate::gl::{Blend, Pass, Shader, Surface, Target, Wrap, shader};
use crate::motion::{Rhythm, Wheel};
use crate::options::{Given, Values, choice, options, rgb, slot_of};
use crate::texture::noise;
use core::f32::consts::TAU;
use glam::{Vec2, Vec4};

pub const ABOUT: About = About {
    name: "toon-fire",
    doc: "A cartoon fire in three flat colours: a wall, a campfire, or a burning logo or line of text.",
    size: [300, 300],
    is_solid: false,
    groups: &[Group::Clock],
    options: &[ToonFireOptions::SPECS],
    defaults: "",
    presets: || written(&[
        ("classic", "shape=stretch flicker=0 colors=#ffd21e,#ff7a00,#c81e00"),
        ("wall", "shape=wall"),
        ("embers", "shape=wall height=0.5 colors=#7a1410,#d8391a,#ff9a2e speed=0.6"),
        ("frost", "colors=#2447d6,#2fa8ff,#d6f6ff"),
        ("hex", "colors=#4b1a8f,#b03df0,#9dff6b flicker=1.6 speed=0.8"),
    ]),
};

choice! {
    pub enum Shape { Campfire = "campfire", Wall = "wall", Stretch = "stretch" }
}

options! {
    pub struct ToonFireOptions after OWN => {
        /// The outer, middle and inner band.
        colors: [Vec4; 3] = [rgb(0xe8351e), rgb(0xff8c1a), rgb(0xffe14d)], Colors(3);
        /// One `campfire`, a `wall` along the bottom, or a wall whose flames `stretch` with the box.
        shape: Shape = Shape::Campfire, Choice(Shape::NAMES);
        /// How high the flames reach, as a share of the room that they have.
        height: f32 = 1.0, Number(Plain, 0.1, 1.0);
        /// The size of the tongues; small gives many.
        scale: f32 = 1.0, Number(Plain, 0.2, 4.0);
        /// How much the tongues curl and change as they rise; 0 scrolls them unchanged.
        flicker: f32 = 1.0, Number(Plain, 0.0, 2.0);
        /// A picture from whose opaque parts the flames rise, in place of `shape`.
        mask: Given = Given(false), Picture(1.0);
        /// A line of text that burns, in the tag's CSS font, in place of `mask`. It shrinks to fit the box.
        text: Given = Given(false), Lettering;
        /// Replaces the generated noise with a tileable picture's red.
        noise: Given = Given(false), Data(&[]);
    }
}

const MASK: usize = slot_of(ToonFireOptions::SPECS, "mask");
const TEXT: usize = slot_of(ToonFireOptions::SPECS, "text");
const NOISE: usize = slot_of(ToonFireOptions::SPECS, "noise");

/// Without a loop and with one, so that only a fire that has one pays for it.
static OPEN: [Shader; 2] = [shader!("toon-fire.vert", "toon-fire.frag"), shader!("toon-fire.vert", "toon-fire.frag", LOOPS)];
static MASKED: [Shader; 2] =
    [shader!("toon-fire.vert", "toon-fire.frag", MASKED), shader!("toon-fire.vert", "toon-fire.frag", MASKED, LOOPS)];
static HEAT: Shader = shader!("cover.vert", "toon-fire-heat.frag");

/// Seconds in which the noise rises by its own height.
const REPEAT: f64 = 1.0 / 0.6;
/// Texels of the heat field for each flame height. It is smooth, so few will do.
const HEAT_TEXELS: f32 = 40.0;
/// Device pixels along each cell of the grid on which heat and curl are worked out.
const CELL_PX: f32 = 16.0;
/// In flame heights.
const CAMPFIRE_WIDTH: f32 = 0.92;

/// Of the box that CSS gives a line of text, the share that its flames are tall.
const FLAMES_OVER_TEXT: f32 = 0.46;

/// A rectangle in flame heights, from the middle of the box's bottom edge.
#[derive(Clone, Copy, Default, PartialEq)]
struct Area {
    /// The bottom left.
    corner: Vec2,
    size: Vec2,
}

#[derive(Default)]
pub struct ToonFire {
    flame_px: Vec2,
    /// The part of the box that can burn.
    area: Area,
    /// The patch, which may be larger.
    window: Area,
    mask_area: Area,
    heat: Option<Target>,
    /// The revision of the mask, its area and the fire's that `heat` was drawn for.
    heat_for: (u32, Area, Area),
}

impl Effect for ToonFire {
    fn rhythm(&self, values: &Values) -> Rhythm {
        let mut rhythm = Rhythm { drifts: true, ..Rhythm::default() };
        rhythm.wheels[0] = Wheel::new(if ToonFireOptions::read(values).flicker > 0.0 { 0.7 } else { 0.0 });
        rhythm
    }

    fn shaders(&self, values: &Values) -> Vec<&'static Shader> {
        let ToonFireOptions { mask, text, .. } = ToonFireOptions::read(values);
        if mask.0 || text.0 { vec![&HEAT, &MASKED[loops(values)]] } else { vec![&OPEN[loops(values)]] }
    }

    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        let options = ToonFireOptions::read(frame.values);
        let size = frame.size;
        let mut burning = Vec2::new(size.x, options.height * size.y);
        self.flame_px = Vec2::splat(burning.y);

        let laid_out = frame.picture(TEXT).map(|text| lay_out_text(text, size));
        if let Some((mask_px, room)) = laid_out.or(frame.picture(MASK).map(|mask| lay_out_mask(mask, size))) {
            self.flame_px = Vec2::splat(room * options.height);
            self.mask_area = Area { corner: mask_px.corner / self.flame_px, size: mask_px.size / self.flame_px };
            let far = mask_px.corner.abs().max(mask_px.corner + mask_px.size);
            burning = Vec2::new(2.0 * far.x + 0.6 * room, far.y + room);
        } else if options.shape == Shape::Campfire {
            self.flame_px = self.flame_px.min(Vec2::splat(options.height * size.x / CAMPFIRE_WIDTH));
            burning = self.flame_px * Vec2::new(1.2 * CAMPFIRE_WIDTH, 1.0);
        } else if options.shape == Shape::Stretch {
            self.flame_px.x = size.x;
        }

        let reach = burning / size;
        let patch = frame.patch(Rect { min: Vec2::new(-reach.x, -1.0), max: Vec2::new(reach.x, 2.0 * reach.y - 1.0) });
        let corner = (patch.part.min + Vec2::Y) * size / 2.0;
        self.window = Area { corner: corner / self.flame_px, size: patch.pixels / self.flame_px };
        let extent = burning.min(size) / self.flame_px;
        self.area = Area { corner: Vec2::new(-extent.x / 2.0, 0.0), size: extent };
        Some(patch)
    }

    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<()> {
        let options = ToonFireOptions::read(frame.values);
        let (gpu, clock) = (frame.gpu, &frame.motion.clock);
        let noise = frame.texture(NOISE, &noise::TONGUES)?;

        let mut pass;
        let mut shape = options.shape;
        // One repeat of the noise, in flame heights.
        let mut tile = if shape == Shape::Stretch { Vec2::ONE } else { Vec2::new(2.5, 2.4) };
        if let Some(mask) = frame.picture(TEXT).or(frame.picture(MASK)) {
            self.warm(frame, mask)?;
            (shape, tile) = (Shape::Wall, Vec2::new(3.9, 4.2));
            pass = gpu.pass(&MASKED[loops(frame.values)], surface, Blend::Replace)?;
            self.place_mask(&mut pass, mask).texture("heat", &self.heat.as_ref()?.texture, Wrap::Clamp);
        } else {
            pass = gpu.pass(&OPEN[loops(frame.values)], surface, Blend::Replace)?;
        }

        let (drift, cells) = (clock.drift(REPEAT), self.area.size * self.flame_px / CELL_PX);
        // Without curl, the heat of a wall is the same all along it.
        let columns = if shape != Shape::Campfire && options.flicker == 0.0 { 1 } else { grid_cells(cells.x) };
        pass.texture("noiseTexture", &noise, Wrap::Repeat)
            .set("areaCorner", self.area.corner)
            .set("areaSize", self.area.size)
            .set("windowCorner", self.window.corner)
            .set("windowSize", self.window.size)
            .set("grain", 1.0 / (tile * options.scale))
            .set("isCampfire", shape == Shape::Campfire)
            .set("isStretched", shape == Shape::Stretch)
            .set("flicker", options.flicker)
            .set("curlPhase", TAU * clock.phase(0) as f32)
            .set("scrolls", drift.scrolls)
            .set("scrollWeights", drift.weights)
            .set("colors", &options.colors[..])
            .draw(&*gpu.grid(columns, grid_cells(cells.y))?);
        Some(())
    }
}

impl ToonFire {
    /// Draws the heat that rises from the mask, unless that is done.
    fn warm(&mut self, frame: &Frame, mask: &Picture) -> Option<()> {
        let wanted = (mask.revision, self.mask_area, self.area);
        if self.heat_for != wanted {
            let texels = (self.area.size * self.flame_px.y.min(HEAT_TEXELS)).ceil();
            let surface = Target::reuse(&mut self.heat, &frame.gpu.device, texels)?.surface();
            self.place_mask(&mut frame.gpu.pass(&HEAT, surface, Blend::Replace)?, mask)
                .set("areaCorner", self.area.corner)
                .set("areaSize", self.area.size)
                .draw(&*frame.gpu.grid(1, 1)?);
            self.heat_for = wanted;
        }
        Some(())
    }

    fn place_mask<'a>(&self, pass: &'a mut Pass, mask: &Picture) -> &'a mut Pass {
        let Area { corner, size } = self.mask_area;
        pass.texture("mask", &mask.texture, Wrap::Clamp).set("maskScale", 1.0 / size).set("maskOffset", -corner / size)
    }
}

fn loops(values: &Values) -> usize {
    ClockOptions::read(values).r#loop.is_some().into()
}

/// Where a mask goes in a box of `size`, and how tall its flames are, in pixels.
fn lay_out_mask(mask: &Picture, size: Vec2) -> (Area, f32) {
    let natural = mask.texture.size();
    let room = 0.6 * natural.min_element();
    let fit = (size / (natural + room * Vec2::new(0.5, 1.03))).min_element();
    (on_whole_pixels(Vec2::new(-natural.x / 2.0, 0.16 * room) * fit, natural * fit, size), room * fit)
}

/// The same for text, which stays where CSS sets it unless the box is too small for that.
fn lay_out_text(text: &Picture, size: Vec2) -> (Area, f32) {
    let natural = text.texture.size();
    let line = natural * text.scale;
    // The box is in whole pixels, so it can be a little smaller than the line that sized it.
    let fit = ((size + 1.0) / line).min_element().min(1.0);
    let top_left = -text.offset * natural;
    let corner = Vec2::new(top_left.x - line.x / 2.0, line.y - top_left.y - natural.y);
    (on_whole_pixels(corner * fit, natural * fit, size), FLAMES_OVER_TEXT * line.y * fit)
}

/// Keeps edges sharp.
fn on_whole_pixels(corner: Vec2, size: Vec2, box_size: Vec2) -> Area {
    let origin = Vec2::new(box_size.x / 2.0, 0.0);
    Area { corner: (corner + origin + 0.5).floor() - origin, size }
}
