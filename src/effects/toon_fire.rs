//! A cartoon fire: scrolling noise, cut against a field of heat into three flat bands.

use super::{About, Effect, Frame, Motion, Patch};
use crate::geometry::{Rect, grid_cells};
use crate::gl::{Blend, Shader, Surface, Target, Texture, Wrap, shader};
use crate::options::{Group, PictureSlot, choice, options};
use crate::texture::noise;
use core::f32::consts::TAU;
use core::slice;
use glam::{Vec2, Vec4, Vec4Swizzles};
use std::rc::Rc;

pub const ABOUT: About = About {
    name: "toon-fire",
    doc: "A cartoon fire in three flat colours: a wall, a campfire, or a burning logo or line of text.",
    size: [300, 300],
    is_solid: false,
    groups: &[Group::Clock],
    options: ToonFireOptions::SPECS,
    defaults: "",
    presets: &[
        ("classic", "shape=stretch flicker=0 colors=#ffd21e,#ff7a00,#c81e00"),
        ("wall", "shape=wall"),
        ("embers", "shape=wall height=0.5 colors=#7a1410,#d8391a,#ff9a2e speed=0.6"),
        ("frost", "colors=#2447d6,#2fa8ff,#d6f6ff"),
        ("hex", "colors=#4b1a8f,#b03df0,#9dff6b flicker=1.6 speed=0.8"),
    ],
};

choice! {
    pub enum Shape { Campfire = "campfire", Wall = "wall", Stretch = "stretch" }
}

options! {
    pub struct ToonFireOptions {
        /// The outer, middle and inner band.
        colors: [f32; 12] = "#e8351e #ff8c1a #ffe14d", Colors(3);
        /// One `campfire`, a `wall` along the bottom, or a wall whose flames `stretch` with the box.
        shape: Shape = "campfire", Choice(Shape::NAMES);
        /// How high the flames reach, as a share of the room that they have.
        height: f32 = "1", Number(Plain, 0.1, 1.0);
        /// The size of the tongues; small gives many.
        scale: f32 = "1", Number(Plain, 0.2, 4.0);
        /// How much the tongues curl and change as they rise; 0 scrolls them unchanged.
        flicker: f32 = "1", Number(Plain, 0.0, 2.0);
        /// A picture from whose opaque parts the flames rise, in place of `shape`.
        mask: PictureSlot = "", Picture(1.0);
        /// A line of text that burns, in the tag's CSS font, in place of `mask`. It shrinks to fit the box.
        text: PictureSlot = "", Lettering;
        /// Replaces the generated noise with a tileable picture's red.
        noise: PictureSlot = "", Data(&[]);
    }
}

static OPEN: [Shader; 2] = shader!(looping "toon-fire.vert", "toon-fire.frag");
static MASKED: [Shader; 2] = shader!(looping "toon-fire.vert", "toon-fire-masked.frag");
static HEAT: Shader = shader!("toon-fire.vert", "toon-fire-heat.frag");

/// Seconds in which the noise rises by its own height.
const REPEAT: f64 = 1.0 / 0.6;
/// Texels of the heat field for each flame height. It is smooth, so few will do.
const HEAT_TEXELS: f32 = 40.0;
/// Device pixels along each cell of the grid on which heat and curl are worked out.
const CELL_PX: f32 = 16.0;
/// In flame heights.
const CAMPFIRE_WIDTH: f32 = 0.92;

/// The shaders measure in flame heights, from the middle of the box's bottom edge.
#[derive(Default)]
pub struct ToonFire {
    flame_px: Vec2,
    /// The part of the box that can burn: its bottom left corner (xy) and its size, in flame heights.
    area: Vec4,
    /// The same for the patch, which may be larger.
    window: Vec4,
    /// The mask, and the scale and offset from a place in flame heights to one in it.
    mask: Option<(Rc<Texture>, Vec4)>,
    heat: Option<Target>,
    /// The mask and the area that `heat` was drawn for.
    heat_for: Option<(Rc<Texture>, Vec4, Vec4)>,
}

impl Effect for ToonFire {
    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        let options = ToonFireOptions::read(frame.values);
        let size = frame.size;
        let text = frame.picture(options.text.slot);
        let mut burning = Vec2::new(size.x, options.height * size.y);
        self.flame_px = Vec2::splat(burning.y);
        self.mask = None;

        if let Some(mask) = text.or(frame.picture(options.mask.slot)) {
            let natural = mask.texture.size();
            let room = if text.is_some() { 1.5 * natural.y } else { 0.6 * natural.min_element() };
            let fit = (size / (natural + room * Vec2::new(0.5, 1.03))).min_element();
            let fit = if text.is_some() { fit.min(1.0) } else { fit };
            let (shape, room) = (natural * fit, room * fit);
            // Whole pixels, so that text stays sharp.
            let corner = Vec2::new((size.x - shape.x) / 2.0, 0.16 * room).floor() - Vec2::new(size.x / 2.0, 0.0);
            self.flame_px = Vec2::splat(room * options.height);
            self.mask = Some((mask.texture.clone(), Vec4::from((self.flame_px / shape, -corner / shape))));
            burning = shape + room * Vec2::new(0.6, 1.15);
        } else if options.shape == Shape::Campfire {
            self.flame_px = self.flame_px.min(Vec2::splat(options.height * size.x / CAMPFIRE_WIDTH));
            burning = self.flame_px * Vec2::new(1.2 * CAMPFIRE_WIDTH, 1.0);
        } else if options.shape == Shape::Stretch {
            self.flame_px.x = size.x;
        }

        let reach = burning / size;
        let patch = frame.patch(Rect { min: Vec2::new(-reach.x, -1.0), max: Vec2::new(reach.x, 2.0 * reach.y - 1.0) }, 1.0);
        let corner = (patch.part.min + Vec2::Y) * size / 2.0;
        self.window = Vec4::from((corner / self.flame_px, patch.pixels / self.flame_px));
        let extent = burning.min(size) / self.flame_px;
        self.area = Vec4::new(-extent.x / 2.0, 0.0, extent.x, extent.y);
        Some(patch)
    }

    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<Motion> {
        let options = ToonFireOptions::read(frame.values);
        let (gpu, area, flame_px) = (frame.gpu, self.area, self.flame_px);
        let noise = frame.texture(options.noise, slice::from_ref(&noise::TONGUES))?;

        let mut pass;
        let mut shape = options.shape;
        // One repeat of the noise, in flame heights.
        let mut tile = if shape == Shape::Stretch { Vec2::ONE } else { Vec2::new(2.5, 2.4) };
        if let Some((mask, placement)) = &self.mask {
            let is_current = |(known, was, there): &_| Rc::ptr_eq(known, mask) && (was, there) == (placement, &area);
            if !self.heat_for.as_ref().is_some_and(is_current) {
                let heat = Target::reuse(&mut self.heat, gpu, (area.zw() * flame_px.y.min(HEAT_TEXELS)).ceil())?;
                gpu.pass(&HEAT, heat.surface(), Blend::Replace)?
                    .texture("mask", mask, Wrap::Clamp)
                    .vec4("placement", placement.as_ref())
                    .vec4("area", area.as_ref())
                    .vec4("window", area.as_ref())
                    .draw(&*gpu.grid(1, 1)?);
                self.heat_for = Some((mask.clone(), *placement, area));
            }
            (shape, tile) = (Shape::Wall, Vec2::new(3.9, 4.2));
            pass = gpu.pass(frame.variant(&MASKED), surface, Blend::Replace)?;
            pass.texture("mask", mask, Wrap::Clamp)
                .texture("heat", &self.heat.as_ref()?.texture, Wrap::Clamp)
                .vec4("placement", placement.as_ref());
        } else {
            pass = gpu.pass(frame.variant(&OPEN), surface, Blend::Replace)?;
        }

        let (grain, cells) = (1.0 / (tile * options.scale), area.zw() * flame_px / CELL_PX);
        // Without curl, the heat of a wall is the same all along it.
        let columns = if shape != Shape::Campfire && options.flicker == 0.0 { 1 } else { grid_cells(cells.x) };
        // Pictures run downwards.
        let slope_scale = noise.size() * grain / flame_px / Vec2::new(noise::SLOPE_GAIN, -noise::SLOPE_GAIN);
        pass.texture("noiseTex", noise.derived(gpu, noise::with_slopes)?, Wrap::Repeat)
            .vec4("slopeScale", &[slope_scale.x, slope_scale.y, 0.0, 0.0])
            .vec4("area", area.as_ref())
            .vec4("window", self.window.as_ref())
            .vec4("grain", &[grain.x, grain.y, 1.0 / flame_px.x, 1.0 / flame_px.y])
            .vec4("form", &[(shape == Shape::Campfire).into(), (shape == Shape::Stretch).into(), options.flicker, TAU * frame.clock.phase(0, 0.7)])
            .vec4("time", &frame.clock.drift(REPEAT).to_array())
            .vec4("colors", &options.colors)
            .draw(&*gpu.grid(columns, grid_cells(cells.y))?);
        Some(Motion::Moving)
    }
}
