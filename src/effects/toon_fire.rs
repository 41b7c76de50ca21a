//! A cartoon fire: scrolling noise, cut against a field of heat into three flat bands.

use super::{About, Effect, Frame, Motion};
use crate::gl::{Blend, Shader, Surface, Target, Texture, Wrap, shader};
use crate::options::{Group, PictureSlot, choice, options};
use crate::texture::noise;
use core::slice;
use glam::{Vec2, Vec4};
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

static OPEN: Shader = shader!("toon-fire.vert", "toon-fire.frag");
static MASKED: Shader = shader!("toon-fire.vert", "toon-fire-masked.frag");
static HEAT: Shader = shader!("toon-fire.vert", "toon-fire-heat.frag");

/// Seconds in which the noise rises by its own height.
const REPEAT: f64 = 1.0 / 0.6;
/// Texels of the heat field for each flame height. It is smooth, so few will do.
const HEAT_TEXELS: f32 = 40.0;

#[derive(Default)]
pub struct ToonFire {
    /// The heat above a mask, with the mask and the layout that it was drawn for.
    heat: Option<Target>,
    heat_for: Option<(Rc<Texture>, [f32; 3])>,
}

impl Effect for ToonFire {
    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<Motion> {
        let options = ToonFireOptions::read(frame.values);
        let (gpu, size) = (frame.gpu, frame.size);
        let noise = frame.texture(options.noise, slice::from_ref(&noise::TONGUES))?;
        let text = frame.picture(options.text.slot);
        let mask = text.or(frame.picture(options.mask.slot)).map(|picture| &picture.texture);

        // The shaders measure in flame heights, from the middle of the box's bottom edge.
        let mut flame_px = Vec2::splat(options.height * size.y);
        let mut pass;
        if let Some(mask) = mask {
            let shape = mask.size();
            let room = if text.is_some() { 1.5 * shape.y } else { 0.6 * shape.y.min(shape.x) };
            let fit = (size / (shape + room * Vec2::new(0.5, 1.0))).min_element();
            let fit = if text.is_some() { fit.min(1.0) } else { fit };
            flame_px = Vec2::splat(room * fit * options.height);
            let extent = (size / flame_px).extend(0.0).extend(0.0);
            // Whole pixels, so that text stays sharp.
            let corner = Vec2::new(size.x - shape.x * fit, 0.26 * room * fit) / 2.0;
            let placement = Vec4::from((size, -corner.floor())) / Vec4::from((shape, shape)) / fit;

            let layout = [size.x, size.y, flame_px.y];
            if !self.heat_for.as_ref().is_some_and(|(known, was)| Rc::ptr_eq(known, mask) && *was == layout) {
                let texels = (size / flame_px * HEAT_TEXELS).min(size).ceil();
                let heat = Target::reuse(&mut self.heat, gpu, texels)?;
                gpu.pass(&HEAT, heat.surface(), Blend::Replace)?
                    .texture("mask", mask, Wrap::Clamp)
                    .vec4("placement", placement.as_ref())
                    .vec4("extent", extent.as_ref())
                    .draw(&gpu.quad);
                self.heat_for = Some((mask.clone(), layout));
            }
            pass = gpu.pass(&MASKED, surface, Blend::Replace)?;
            pass.texture("mask", mask, Wrap::Clamp)
                .texture("heat", &self.heat.as_ref()?.texture, Wrap::Clamp)
                .vec4("placement", placement.as_ref());
        } else {
            match options.shape {
                Shape::Campfire => flame_px = flame_px.min(Vec2::splat(options.height * 1.1 * size.x)),
                Shape::Stretch => flame_px.x = size.x,
                Shape::Wall => {}
            }
            pass = gpu.pass(&OPEN, surface, Blend::Replace)?;
            pass.vec4("form", &[(options.shape == Shape::Campfire).into(), (options.shape == Shape::Stretch).into(), 0.0, 0.0]);
        }

        let (extent, pixel) = (size / flame_px, Vec2::ONE / flame_px);
        let tile = match (mask, options.shape) {
            (Some(_), _) => Vec2::new(3.9, 4.2),
            (None, Shape::Stretch) => Vec2::ONE,
            (None, _) => Vec2::new(2.5, 2.4),
        };
        let tile = tile * options.scale;
        pass.texture("noiseTex", &noise, Wrap::Repeat)
            .vec4("extent", &[extent.x, extent.y, pixel.x, pixel.y])
            .vec4("grain", &[1.0 / tile.x, 1.0 / tile.y, options.flicker, core::f32::consts::TAU * frame.clock.phase(0, 0.7)])
            .vec4("time", &frame.clock.drift(REPEAT).to_array())
            .vec4("colors", &options.colors)
            .draw(&gpu.quad);
        Some(Motion::Moving)
    }
}
