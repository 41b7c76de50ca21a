//! One picture flows into the next, led by a displacement map.

use super::{About, Effect, Frame, Motion, SLIDE_SLOTS};
use crate::gl::{Blend, Shader, Surface, Wrap, shader};
use crate::math::direction;
use crate::options::{Group, PictureSlot, options};
use crate::texture::maps;

pub const ABOUT: About = About {
    name: "distortion",
    doc: "Pictures that flow into each other, on hover or as a slideshow.",
    size: [300, 200],
    is_solid: false,
    groups: &[Group::Slides],
    options: DistortionOptions::SPECS,
    defaults: "",
    presets: &[
        ("classic", "roughness=0.4"),
        ("liquid", "map=waves strength=1.6 direction=90"),
        ("ripple", "map=ripple strength=0.6 roughness=1"),
        ("blinds", "map=blinds duration=1.2"),
        ("glass", "map=cells strength=1.4 roughness=0.8 direction=35"),
        ("gentle", "strength=0.25 duration=0.8"),
    ],
};

options! {
    pub struct DistortionOptions {
        /// The displacement map: where its red is low, the picture changes first.
        map: PictureSlot = "clouds", Data(maps::NAMES);
        /// How far the pictures slide and swell; 0 is a dissolve.
        strength: f32 = "1", Number(Plain, 0.0, 4.0);
        /// How much the map holds the change back; 0 is an even wipe and 1 follows the map closely.
        roughness: f32 = "0.6", Number(Plain, 0.0, 1.0);
        /// Where the change heads, clockwise from the right.
        direction: f32 = "0", Number(Degrees, -360.0, 360.0);
    }
}

static SHADER: Shader = shader!("distortion.vert", "distortion.frag");

#[derive(Default)]
pub struct Distortion;

impl Effect for Distortion {
    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<Motion> {
        let options = DistortionOptions::read(frame.values);
        let heading = direction(options.direction / 360.0);
        let motion = f32::from(!frame.slides.only_fades);
        let map = frame.texture(options.map, &maps::RECIPES)?;
        let slide = |side: usize| frame.picture(SLIDE_SLOTS + frame.slides.pair[side] as usize);
        // A lone or broken picture leaves the other one to show.
        let Some(first) = slide(0).or(slide(1)) else { return Some(Motion::Still) };
        let second = slide(1).unwrap_or(first);

        frame
            .gpu
            .pass(&SHADER, surface, Blend::Replace)?
            .texture("uDisp", &map, Wrap::Clamp)
            .texture("uTexture0", &first.texture, Wrap::Mirror)
            .texture("uTexture1", &second.texture, Wrap::Mirror)
            .vec4("placements", [first.placement, second.placement].as_flattened())
            .vec4("flow", &[heading.x, heading.y, options.strength * motion, options.roughness])
            .float("motion", motion)
            .float("uTrans", frame.slides.progress)
            .draw(&*frame.gpu.grid(1, 1)?);
        Some(Motion::Still)
    }
}
