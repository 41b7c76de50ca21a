//! A flame of many pixels in a scene. It is shaded off screen at low resolution, where the scene's depth cannot
//! be read, and then laid over the scene as a few planes, each of which solid things can hide.

use super::options::Quality;
use super::shading::{Shading, headroom, set_tone};
use super::sight::{Sight, set_plane};
use crate::geometry::Rect;
use crate::gl::{Gpu, Precision, Shader, Target, Wrap, shader};
use core::ops::Range;
use glam::{Mat4, Vec2};
use std::rc::Rc;

/// Without a loop and with one, so that only a flame that has one pays for it.
static SLICES: [Shader; 2] = [shader!("flame.vert", "flame.frag"), shader!("flame.vert", "flame.frag", LOOPS)];
/// For an sRGB target and for a linear one.
pub static SPLIT: [Shader; 2] =
    [shader!("cover.vert", "flame-layers.frag"), shader!("cover.vert", "flame-layers.frag", LINEAR)];
pub static LAYER: Shader = shader!("flame-layer.vert", "flame-layer.frag");

pub fn slice_shader(loops: bool) -> &'static Shader {
    &SLICES[usize::from(loops)]
}

/// Each costs a pass over the flame's pixels, and makes the steps where a solid thing cuts it smaller.
const MOST_LAYERS: usize = 4;
/// Of the samples that a tag would take each way. A scene has more to look at than the flame.
const DENSITY: f32 = 0.55;
/// Of a tile, so that all of them fit a texture that every device has.
const LONGEST_SIDE: f32 = 1022.0;

/// Neighbouring slices.
struct Slab {
    indices: Range<usize>,
    /// Of its middle, so that a solid thing that cuts the flame hides its fair share.
    depth: f32,
    bounds: Rect,
}

pub struct Layers {
    target: Rc<Target>,
    /// Nearest first, as their tiles are from the left.
    slabs: Vec<Slab>,
    /// The part of the viewport that each tile shows, and its pixels. A tile has a margin of one more all round.
    bounds: Rect,
    samples: Vec2,
}

impl Layers {
    /// Leaves a target of its own bound. `None` if nothing of the flame is in sight.
    pub fn shade(gpu: &Gpu, shading: &Shading, sight: &Sight, loops: bool) -> Option<Self> {
        let volume = shading.volume;
        let slabs = slabs_of(shading, sight);
        let bounds = slabs.iter().map(|slab| slab.bounds).reduce(Rect::union)?;
        let pixels_per_unit = sight.pixels_per_unit(slabs[slabs.len() / 2].depth);
        let is_exact = volume.options.quality == Quality::Exact;
        let density = if is_exact { 1.0 } else { DENSITY * volume.density(pixels_per_unit) };
        let samples = (bounds.half_size() * sight.viewport * density).ceil().min(Vec2::splat(LONGEST_SIDE));
        let tile = samples + 2.0;
        let atlas = tile * Vec2::new(slabs.len() as f32, 1.0);

        let reach = bounds.half_size() * tile / samples;
        let crop = Mat4::from_scale(reach.recip().extend(1.0)) * Mat4::from_translation(-bounds.centre().extend(0.0));
        let light = gpu.scratch(0, atlas, Precision::Sums)?;
        let mut pass = gpu.bare_pass(slice_shader(loops))?;
        shading
            .set_light(&mut pass, volume.options.spacing / headroom(&light))?
            .set("toClip", crop * sight.to_clip)
            .set("coverage", 0.0);
        for (i, slab) in slabs.iter().enumerate() {
            let surface = light.surface().part(Vec2::new(i as f32 * tile.x, 0.0), tile);
            pass.onto(surface).draw_part(volume.mesh.as_ref()?, slab.indices.clone());
        }

        let target = gpu.scratch(1, atlas, if sight.is_linear { Precision::Linear } else { Precision::Bytes })?;
        set_tone(&mut gpu.bare_pass(&SPLIT[usize::from(sight.is_linear)])?, &volume.options)
            .onto(target.surface().part(Vec2::ZERO, atlas))
            .texture("light", &light.texture, Wrap::Clamp)
            .set("headroom", headroom(&light))
            .set("tileWidth", tile.x as i32)
            .set("tileCount", slabs.len() as i32)
            .draw(&*gpu.grid(1, 1)?);
        Some(Self { target, slabs, bounds, samples })
    }

    /// Draws into whatever is bound.
    pub fn lay_over(&self, gpu: &Gpu, sight: &Sight) -> Option<()> {
        let (mut pass, quad) = (gpu.bare_pass(&LAYER)?, gpu.grid(1, 1)?);
        let texture = &self.target.texture;
        sight.set_planes(&mut pass).texture("layers", texture, Wrap::Clamp);
        let texels_per_unit = self.samples / (self.bounds.max - self.bounds.min);
        for (i, Slab { depth, bounds, .. }) in self.slabs.iter().enumerate() {
            let origin = Vec2::new(i as f32 * (self.samples.x + 2.0), 0.0) + 1.0;
            set_plane(&mut pass, *bounds, *depth)
                .set("tileCorner", (origin + (bounds.min - self.bounds.min) * texels_per_unit) / texture.size())
                .set("tileSpan", (bounds.max - bounds.min) * texels_per_unit / texture.size())
                .draw(&quad);
        }
        Some(())
    }
}

/// The slices that are in sight, in a few slabs of equal depth, nearest first.
fn slabs_of(shading: &Shading, sight: &Sight) -> Vec<Slab> {
    let (slices, spacing) = (&shading.volume.slices, shading.volume.options.spacing);
    let corner = |index: &u32| slices.positions[*index as usize];
    // The triangles of a fan all start from its first corner.
    let fans = slices.indices.as_chunks::<3>().0.chunk_by(|one, next| one[0] == next[0]);
    let mut end = slices.indices.len();
    let mut seen = Vec::new();
    for fan in fans.rev().map(<[_]>::as_flattened) {
        let (indices, depth) = (end - fan.len()..end, corner(&fan[0]).dot(sight.forward));
        end = indices.start;
        if let Some(bounds) = sight.bounds(fan.iter().map(corner)).filter(|_| sight.shows(depth)) {
            // A little nearer, so that a slice that lies in a wall does not fight it.
            let nearer = depth - 0.1 * spacing;
            seen.push(Slab { indices, depth: if sight.shows(nearer) { nearer } else { depth }, bounds });
        }
    }

    let count = seen.len();
    let mut slabs: Vec<Slab> = Vec::new();
    for (i, slice) in seen.into_iter().enumerate() {
        // The nearer slabs are the thinner, since the first light makes the most difference to the picture.
        let starts_slab = slabs.len() * count < (i + 1) * MOST_LAYERS.min(count);
        match slabs.last_mut().filter(|_| !starts_slab) {
            Some(slab) => {
                (slab.indices.start, slab.bounds) = (slice.indices.start, slab.bounds.union(slice.bounds));
                slab.depth += 0.5 * spacing;
            }
            None => slabs.push(slice),
        }
    }
    slabs
}
