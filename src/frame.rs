//! Everything that an effect may know while it draws.

use crate::geometry::{Camera, Rect, View};
use crate::gl::{Gpu, Pass, Texture};
use crate::groups::{CameraOptions, StirOptions};
use crate::motion::{Motion, PUFFS, Puff};
use crate::options::Values;
use crate::texture::Recipe;
#[cfg(feature = "distortion")]
use crate::transition::Transition;
use glam::{Vec2, Vec3, Vec4};
use std::rc::Rc;

/// Slide `n` is the picture in slot `SLIDE_SLOTS + n`, past those of the options.
pub const SLIDE_SLOTS: usize = size_of::<Values>() / size_of::<f32>();

/// A picture from the page.
pub struct Picture {
    pub slot: usize,
    pub texture: Rc<Texture>,
    /// Differs after each upload, so that what an effect derives from a picture can tell that it is stale.
    pub revision: u32,
    /// From a place in the box that it was laid out for, 0 to 1 from the top left, to one in the texture.
    pub scale: Vec2,
    pub offset: Vec2,
    /// For ink: that box, and how tall its flames are, in device pixels.
    pub laid_out_size: Vec2,
    pub room: f32,
}

/// The part of the box that an effect draws, and the pixels that the host stretches over it.
#[derive(Clone, Copy)]
pub struct Patch {
    pub part: Rect,
    pub pixels: Vec2,
    /// Whether it has no sharp edges, so that fewer pixels are the best way to catch up with late frames.
    pub is_soft: bool,
}

/// A patch has whole blocks of this many device pixels, so that a drag seldom resizes the canvas.
const BLOCK: f32 = 8.0;

pub struct Frame<'a> {
    pub gpu: &'a Gpu,
    pub values: &'a Values,
    pub pictures: &'a [Picture],
    #[cfg(feature = "distortion")]
    pub transitions: &'a [Transition],
    pub motion: &'a Motion,
    /// The box, in device pixels.
    pub size: Vec2,
    /// False where a patch must be the whole box, as in a canvas that the page lays out.
    pub may_crop: bool,
}

impl Frame<'_> {
    pub fn picture(&self, slot: usize) -> Option<&Picture> {
        self.pictures.iter().find(|picture| picture.slot == slot)
    }

    /// The page's picture in a slot, or else a generated one.
    pub fn texture(&self, slot: usize, otherwise: &'static Recipe) -> Option<Rc<Texture>> {
        match self.picture(slot) {
            Some(picture) => Some(picture.texture.clone()),
            None => self.gpu.generated(otherwise),
        }
    }

    /// The least patch that holds `bounds`. All that is left out is neither cleared, copied nor composited.
    pub fn patch(&self, bounds: Rect) -> Patch {
        let (mut first, mut last) = (Vec2::ZERO, self.size);
        if self.may_crop {
            // In whole device pixels, since the browser would otherwise round the canvas out of place.
            let blocks = self.size * (0.5 / BLOCK);
            first = (((bounds.min + 1.0) * blocks).floor() * BLOCK).min(self.size - 1.0).max(Vec2::ZERO);
            last = (((bounds.max + 1.0) * blocks).ceil() * BLOCK).max(first + 1.0).min(self.size);
        }
        let part = Rect { min: first / self.size * 2.0 - 1.0, max: last / self.size * 2.0 - 1.0 };
        Patch { part, pixels: last - first, is_soft: false }
    }

    pub fn is_stirred(&self) -> bool {
        self.puffs(Vec2::ZERO, Vec2::ONE).next().is_some()
    }

    /// The pointer's trail as strongly as `stir` says, measured from `origin` in units of `unit_px`, both in device
    /// pixels. A push is eased to under half a unit, so that no flick throws an effect out of its box.
    pub fn puffs(&self, origin: Vec2, unit_px: Vec2) -> impl Iterator<Item = Puff> {
        let strength = StirOptions::read(self.values).stir.unwrap_or(0.0);
        self.motion.stir.puffs.iter().take(if strength > 0.0 { PUFFS } else { 0 }).map(move |puff| {
            let push = puff.push * self.size / unit_px;
            let eased = push * (1.6 * strength / (1.0 + 4.0 * push.length()));
            Puff { at: (puff.at * self.size - origin) / unit_px, push: eased, age: puff.age }
        })
    }

    /// Sets the uniforms of `stir.glsl` from those puffs.
    pub fn set_stir(&self, pass: &mut Pass, origin: Vec2, unit_px: Vec2) {
        let puffs: Vec<_> =
            self.puffs(origin, unit_px).map(|puff| Vec4::from((puff.at, puff.push * puff.strength()))).collect();
        pass.set("puffCount", puffs.len() as i32);
        if !puffs.is_empty() {
            pass.set("puffs", &puffs[..]);
        }
    }

    /// Device pixels along a unit of length at the origin, in a view that is not cropped.
    pub fn pixels_per_unit(&self, view: &View) -> f32 {
        view.scale.y / view.distance * self.size.y * 0.5
    }

    /// The camera's view of a shape that lies within `padding` of the hull of `outline`.
    pub fn view(&self, outline: &[Vec3], padding: f32) -> View {
        let CameraOptions { yaw, pitch, distance, fov, .. } = CameraOptions::read(self.values);
        let orbit = &self.motion.orbit;
        let camera = Camera { angles: orbit.angles, rest: Vec2::new(yaw, pitch), distance, fov, zoom: orbit.zoom };
        camera.view(self.size.x / self.size.y, outline, padding)
    }
}
