//! Where in its box a fire burns, and on what. Its shaders measure in flame heights, from its `origin`.

use crate::frame::{Frame, Patch, Picture};
use crate::geometry::{Rect, grid_cells};
use crate::gl::{Blend, Mesh, Pass, Precision, Shader, Target, Wrap, shader};
use crate::groups::FireOptions;
use crate::math::clamp;
use crate::options::slot_of;
use crate::texture::WHITE;
use glam::Vec2;
use std::rc::Rc;

pub static HEAT: Shader = shader!("cover.vert", "fire-heat.frag");

/// The host draws the children that burn as it draws `text`.
const INK: usize = slot_of(FireOptions::SPECS, "text");
const MASK: usize = slot_of(FireOptions::SPECS, "mask");

/// Texels of the heat field for each flame height. It is smooth, so few will do.
const HEAT_TEXELS: f32 = 40.0;
/// How far flames and glow reach past a shape, in flame heights: to each side and below, and above.
const MARGIN: [Vec2; 2] = [Vec2::new(0.6, 0.45), Vec2::new(0.6, 1.15)];

/// As `fire-warmth.glsl` numbers them.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fuel {
    /// A single fire, from one spot.
    #[default]
    Spot,
    /// The whole bottom edge.
    Wall,
    /// The opaque parts of a picture: a mask, text, or the tag's children.
    Shape,
}

#[derive(Default)]
pub struct Hearth {
    pub fuel: Fuel,
    /// In device pixels, from the bottom left of the box.
    pub origin: Vec2,
    pub flame_px: Vec2,
    /// How far the wind moves the top of a flame.
    pub lean: f32,
    /// What can burn, in device pixels.
    pub area: Rect,
    /// What is drawn, which may be more.
    window: Rect,
    shape: Rect,
    heat: Option<Target>,
    /// The revision of the shape, and the layout, that `heat` was drawn for.
    heat_for: (u32, Rect, Rect, Vec2, f32),
}

impl Hearth {
    /// Lays out the fuel that the options give, with flames `height` as tall as there is room for. Without a
    /// shape, it is a spot or a wall as the effect says, standing on the middle of the bottom edge.
    pub fn lay_out(&mut self, frame: &Frame, otherwise: Fuel, height: f32, wind: f32) {
        let size = frame.size;
        let laid_out = match (frame.picture(INK), frame.picture(MASK)) {
            (Some(ink), _) => Some(lay_out_ink(ink, size)),
            (None, mask) => mask.map(|mask| lay_out_mask(mask, size)),
        };
        let room = laid_out.map_or(size.y, |(_, room)| room);
        self.fuel = if laid_out.is_some() { Fuel::Shape } else { otherwise };
        (self.origin, self.flame_px) = (Vec2::new(size.x / 2.0, 0.0), Vec2::splat((room * height).max(1.0)));
        (self.lean, self.area) = (0.3 * wind, Rect { min: Vec2::ZERO, max: Vec2::new(size.x, self.flame_px.y) });
        if let Some((shape, _)) = laid_out {
            let [below, above] = MARGIN.map(|margin| (margin + Vec2::X * self.lean.abs()) * self.flame_px);
            self.shape = shape;
            self.area = Rect { min: (shape.min - below).max(Vec2::ZERO), max: (shape.max + above).min(size) };
        }
    }

    /// The patch that holds `area`, and whatever reaches past it.
    pub fn patch(&mut self, frame: &Frame) -> Patch {
        let FireOptions { sparks, glow, .. } = FireOptions::read(frame.values);
        let spreads = sparks > Some(0.0) || glow > Some(0.0) || frame.is_stirred();
        if spreads && self.fuel == Fuel::Spot {
            let reach = Vec2::new(self.flame_px.y, f32::INFINITY);
            let Rect { min, max } = Rect { min: self.origin - reach, max: self.origin + reach }.union(self.area);
            self.area = Rect { min: min.max(Vec2::ZERO), max: max.min(frame.size) };
        }
        let patch = frame.patch(self.area.mapped(2.0 / frame.size, Vec2::NEG_ONE));
        self.window = patch.part.mapped(frame.size / 2.0, frame.size / 2.0);
        patch
    }

    /// Draws the heat that rises from a shape, unless that is done.
    pub fn warm(&mut self, frame: &Frame) -> Option<()> {
        let Some(picture) = self.picture(frame) else { return Some(()) };
        let wanted = (picture.revision, self.shape, self.area, self.flame_px, self.lean);
        if self.heat_for != wanted {
            let texels =
                ((self.area.max - self.area.min) * (HEAT_TEXELS / self.flame_px.y).min(1.0)).ceil().max(Vec2::ONE);
            let surface = Target::reuse(&mut self.heat, &frame.gpu.device, texels, Precision::Field)?.surface();
            self.set_shape(&mut frame.gpu.pass(&HEAT, surface, Blend::Replace)?, frame)?.draw(&*frame.gpu.grid(1, 1)?);
            self.heat_for = wanted;
        }
        Some(())
    }

    /// Sets the uniforms of `fire-place.glsl`, `fire-warmth.glsl`, `fire-shape.glsl` and `stir.glsl`.
    pub fn set<'a>(&self, pass: &'a mut Pass, frame: &Frame) -> Option<&'a mut Pass> {
        let blank = frame.gpu.generated(&WHITE)?;
        let heat = self.heat.as_ref().map_or(&*blank, |heat| &heat.texture);
        let window = self.in_flame_heights(self.window);
        frame.set_stir(pass, self.origin, self.flame_px);
        self.set_shape(pass, frame)?
            .texture("heat", heat, Wrap::Clamp)
            .set("fuel", self.fuel as i32)
            .set("isShapeShown", self.is_shape_shown(frame))
            .set("windowCorner", window.min)
            .set("windowSize", window.max - window.min);
        Some(pass)
    }

    /// What is burnt through `burn` shows by itself.
    pub fn is_shape_shown(&self, frame: &Frame) -> bool {
        self.fuel == Fuel::Shape && !FireOptions::read(frame.values).burn
    }

    /// A grid over the area, with this many cells to a flame height where the pixels allow.
    pub fn grid(&self, frame: &Frame, cells: f32) -> Option<Rc<Mesh>> {
        let cells = (self.area.max - self.area.min) / (self.flame_px / cells).max(Vec2::splat(9.0));
        frame.gpu.grid(grid_cells(cells.x, 240), grid_cells(cells.y, 72))
    }

    pub fn in_flame_heights(&self, pixels: Rect) -> Rect {
        pixels.mapped(1.0 / self.flame_px, -self.origin / self.flame_px)
    }

    fn picture<'a>(&self, frame: &'a Frame) -> Option<&'a Picture> {
        frame.picture(INK).or(frame.picture(MASK))
    }

    fn set_shape<'a>(&self, pass: &'a mut Pass, frame: &Frame) -> Option<&'a mut Pass> {
        let (area, shape) = (self.in_flame_heights(self.area), self.in_flame_heights(self.shape));
        let texture =
            self.picture(frame).map_or_else(|| frame.gpu.generated(&WHITE), |picture| Some(picture.texture.clone()))?;
        pass.texture("shape", &texture, Wrap::Clamp)
            .set("shapeCorner", shape.min)
            .set("shapeSize", shape.max - shape.min)
            .set("areaCorner", area.min)
            .set("areaSize", area.max - area.min)
            .set("lean", self.lean);
        Some(pass)
    }
}

/// Where a mask goes in a box of `size`, and how tall its flames are, in pixels.
fn lay_out_mask(mask: &Picture, size: Vec2) -> (Rect, f32) {
    let natural = mask.texture.size();
    // Flames take the room that there is, as far as a thing of that size could feed them.
    let spare = size.y / size.x * natural.x - natural.y;
    let flames = clamp(spare, 0.6 * natural.min_element(), 0.6 * natural.max_element());
    let fit = (size / (natural + flames * Vec2::new(0.5, 1.2))).min_element();
    let (shape, below) = (natural * fit, 0.16 * flames * fit);
    let room = (size.y - below - shape.y).min(1.25 * flames * fit);
    (on_whole_pixels(Vec2::new((size.x - shape.x) / 2.0, below), shape), room)
}

/// The same for ink, which stays where CSS put it unless the box is too small for that.
fn lay_out_ink(ink: &Picture, size: Vec2) -> (Rect, f32) {
    let natural = ink.laid_out_size / ink.scale;
    // The box is in whole pixels, so it can be a little smaller than the line that sized it.
    let fit = ((size + 1.0) / ink.laid_out_size).min_element().min(1.0);
    let top_left = -ink.offset * natural;
    let corner = Vec2::new(top_left.x - ink.laid_out_size.x / 2.0, ink.laid_out_size.y - top_left.y - natural.y);
    (on_whole_pixels(corner * fit + Vec2::X * size.x / 2.0, natural * fit), ink.room * fit)
}

/// Keeps edges sharp.
fn on_whole_pixels(corner: Vec2, size: Vec2) -> Rect {
    let min = (corner + 0.5).floor();
    Rect { min, max: min + size }
}
