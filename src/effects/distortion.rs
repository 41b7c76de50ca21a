//! One picture flows into the next, led by a displacement map.

use super::effect::{About, Effect, written};
use crate::frame::{Frame, SLIDE_SLOTS};
use crate::groups::{Group, OWN};
use crate::gl::{Blend, Shader, Surface, Wrap, shader};
use crate::math::direction;
use crate::options::{Values, options, slot_of};
use crate::texture::WHITE;
use crate::texture::maps::{self, Map};

pub const ABOUT: About = About {
    name: "distortion",
    doc: "Pictures that flow into each other, on hover or as a slideshow.",
    size: [300, 200],
    is_solid: false,
    groups: &[Group::Slides],
    options: &[DistortionOptions::SPECS],
    defaults: "",
    presets: || written(&[
        ("classic", "roughness=0.4"),
        ("liquid", "map=waves strength=1.6 direction=90"),
        ("ripple", "map=ripple strength=0.6 roughness=1"),
        ("blinds", "map=blinds duration=1.2"),
        ("glass", "map=cells strength=1.4 roughness=0.8 direction=35"),
        ("gentle", "strength=0.25 duration=0.8"),
    ]),
};

options! {
    pub struct DistortionOptions after OWN => {
        /// The displacement map: where its red is low, the picture changes first.
        map: Map = Map::Clouds, Data(Map::NAMES);
        /// How far the pictures slide and swell; 0 is a dissolve.
        strength: f32 = 1.0, Number(Plain, 0.0, 4.0);
        /// How much the map holds the change back; 0 is an even wipe and 1 follows the map closely.
        roughness: f32 = 0.6, Number(Plain, 0.0, 1.0);
        /// Where the change heads, clockwise from the right.
        direction: f32 = 0.0, Number(Degrees, -360.0, 360.0);
    }
}

const MAP: usize = slot_of(DistortionOptions::SPECS, "map");

static SHADER: Shader = shader!("distortion.vert", "distortion.frag");

#[derive(Default)]
pub struct Distortion;

impl Effect for Distortion {
    fn shaders(&self, _: &Values) -> Vec<&'static Shader> {
        vec![&SHADER]
    }

    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<()> {
        let options = DistortionOptions::read(frame.values);
        let slides = &frame.motion.slides;
        let map = frame.texture(MAP, &maps::RECIPES[options.map as usize])?;
        let [from, to] = slides.pair.map(|slide| frame.picture(SLIDE_SLOTS + slide as usize));
        // A lone picture shows by itself. Only the warm-up has none, and nobody sees that.
        let blank = frame.gpu.generated(&WHITE)?;
        let [first, second] = [from.or(to), to.or(from)].map(|slide| {
            slide.map_or((&blank, Default::default()), |slide| (&slide.texture, [slide.scale, slide.offset]))
        });

        frame
            .gpu
            .pass(&SHADER, surface, Blend::Replace)?
            .texture("map", &map, Wrap::Clamp)
            .texture("first", first.0, Wrap::Mirror)
            .texture("second", second.0, Wrap::Mirror)
            .set("firstPlacement.scale", first.1[0])
            .set("firstPlacement.offset", first.1[1])
            .set("secondPlacement.scale", second.1[0])
            .set("secondPlacement.offset", second.1[1])
            .set("heading", direction(options.direction / 360.0))
            .set("strength", if slides.only_fades { 0.0 } else { options.strength })
            .set("roughness", options.roughness)
            .set("onlyFades", slides.only_fades)
            .set("progress", slides.progress)
            .draw(&*frame.gpu.grid(1, 1)?);
        Some(())
    }
}
