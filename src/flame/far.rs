//! A flame of few pixels in a scene: one draw, with no mesh and no target of its own, so that a hundred cost
//! what their pixels do.

use super::shading::{Shading, set_tone};
use super::sight::{Sight, set_plane};
use super::volume::Volume;
use crate::geometry::Rect;
use crate::gl::{Gpu, Shader, shader};
use crate::math::mix;

pub static FAR: [Shader; 2] =
    [shader!("flame-far.vert", "flame-far.frag"), shader!("flame-far.vert", "flame-far.frag", LOOPS)];

/// Past this, shading at low resolution pays for its extra passes.
const MOST_PIXELS: f32 = 3000.0;
const MOST_SLICES: f32 = 6.0;

pub struct Far {
    bounds: Rect,
    nearest: f32,
    farthest: f32,
}

impl Far {
    /// `None` for a flame that is too large for this, or that reaches past the camera's near or far plane.
    pub fn of(volume: &Volume, sight: &Sight, bounds: Rect) -> Option<Self> {
        let farthest_along = |way| volume.outline.iter().map(|point| point.dot(way)).fold(f32::MIN, f32::max);
        let (nearest, farthest) = (-farthest_along(-sight.forward), farthest_along(sight.forward));
        // A corner of a large flame at the edge of the viewport is few pixels too, but must not change its look.
        let pixels = (bounds.half_size() * sight.viewport).element_product();
        let height_px = volume.options.size.max_element() * sight.pixels_per_unit(0.0);
        let is_small = pixels <= MOST_PIXELS && height_px * height_px <= 4.0 * MOST_PIXELS;
        (is_small && sight.shows(nearest) && sight.shows(farthest)).then_some(Self { bounds, nearest, farthest })
    }

    /// Draws into whatever is bound.
    pub fn draw(&self, gpu: &Gpu, shading: &Shading, sight: &Sight, loops: bool) -> Option<()> {
        let Self { bounds, nearest, farthest } = *self;
        let options = &shading.volume.options;
        let spacing = options.spacing.max((farthest - nearest) / MOST_SLICES);
        let first = (nearest / spacing).ceil();
        let mut pass = gpu.bare_pass(&FAR[usize::from(loops)])?;
        shading.set_light(&mut pass, spacing)?;
        set_tone(sight.set_planes(&mut pass), options);
        set_plane(&mut pass, bounds, mix(nearest, farthest, 0.25))
            .set("isLinear", sight.is_linear)
            .set("firstDepth", first * spacing)
            .set("spacing", spacing)
            .set("sliceCount", ((farthest / spacing).floor() - first) as i32 + 1)
            .draw(&*gpu.grid(1, 1)?);
        Some(())
    }
}
