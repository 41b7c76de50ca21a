//! Everything that an effect may know while it draws.

use crate::geometry::{Camera, Rect, View};
use crate::gl::{Gpu, Shader, Texture};
use crate::motion::{Clock, Orbit, Slides};
use crate::options::{CameraOptions, PictureSlot, Values};
use crate::texture::Recipe;
use glam::{Vec2, Vec3};
use std::rc::Rc;

/// Slide `n` is the picture in slot `SLIDE_SLOTS + n`, past those of the options.
pub const SLIDE_SLOTS: usize = size_of::<Values>() / size_of::<f32>();

/// A picture from the page.
pub struct Picture {
    pub slot: usize,
    pub texture: Rc<Texture>,
    /// For a slide, the scale and offset from a place in the box to one in the texture.
    pub placement: [f32; 4],
}

/// The part of the box that an effect draws, and the pixels that the host stretches over it.
#[derive(Clone, Copy)]
pub struct Patch {
    pub part: Rect,
    pub pixels: Vec2,
}

/// A patch has whole blocks of this many device pixels, so that a drag seldom resizes the canvas.
const BLOCK: f32 = 8.0;

pub struct Frame<'a> {
    pub gpu: &'a Gpu,
    pub values: &'a Values,
    pub pictures: &'a [Picture],
    pub clock: &'a Clock,
    pub orbit: &'a Orbit,
    pub slides: &'a Slides,
    /// The box, in device pixels.
    pub size: Vec2,
    /// False in a canvas that the page lays out, where a patch must be the whole box.
    pub may_crop: bool,
}

impl Frame<'_> {
    pub fn picture(&self, slot: usize) -> Option<&Picture> {
        self.pictures.iter().find(|picture| picture.slot == slot)
    }

    /// The page's picture for an option, or else the generated one that it names.
    pub fn texture(&self, option: PictureSlot, recipes: &'static [Recipe]) -> Option<Rc<Texture>> {
        match self.picture(option.slot) {
            Some(picture) => Some(picture.texture.clone()),
            None => self.gpu.generated(recipes.get(option.built_in).or(recipes.first())?),
        }
    }

    /// The one of a `looping` pair that suits the clock.
    pub fn variant(&self, pair: &'static [Shader; 2]) -> &'static Shader {
        &pair[usize::from(self.clock.period.is_some())]
    }

    /// The least patch that holds `bounds`, with `density` pixels along each device pixel. All that is
    /// left out is neither cleared, copied nor composited.
    pub fn patch(&self, bounds: Rect, density: f32) -> Patch {
        let (mut first, mut last) = (Vec2::ZERO, self.size);
        if self.may_crop {
            // In whole device pixels, since the browser would otherwise round the canvas out of place.
            let blocks = self.size * (0.5 / BLOCK);
            first = (((bounds.min + 1.0) * blocks).floor() * BLOCK).min(self.size - 1.0).max(Vec2::ZERO);
            last = (((bounds.max + 1.0) * blocks).ceil() * BLOCK).max(first + 1.0).min(self.size);
        }
        let part = Rect { min: first / self.size * 2.0 - 1.0, max: last / self.size * 2.0 - 1.0 };
        Patch { part, pixels: ((last - first) * density).ceil() }
    }

    /// Device pixels along a unit of length at the origin, in a view that is not cropped.
    pub fn pixels_per_unit(&self, view: &View) -> f32 {
        view.scale.y / view.distance * self.size.y * 0.5
    }

    /// The camera's view of a shape that lies within `padding` of the hull of `outline`.
    pub fn view(&self, outline: &[Vec3], padding: f32) -> View {
        let CameraOptions { yaw, pitch, distance, fov, .. } = CameraOptions::read(self.values);
        let camera =
            Camera { angles: self.orbit.angles, rest: Vec2::new(yaw, pitch), distance, fov, zoom: self.orbit.zoom() };
        camera.view(self.size.x / self.size.y, outline, padding)
    }
}
