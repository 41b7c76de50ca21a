//! One picture flows into the next, led by a displacement map or by the page's own shader.

mod flow;

use super::effect::{About, Effect, written};
use crate::frame::{Frame, SLIDE_SLOTS};
use crate::geometry::grid_cells;
use crate::gl::{Blend, Pass, Shader, Surface, Wrap, shader};
use crate::groups::{Group, OWN, StirOptions};
use crate::math::direction;
use crate::options::{Text, Values, options, slot_of};
use crate::texture::WHITE;
use crate::texture::maps::{self, Map};
use crate::transition;
use flow::Flow;
use glam::{UVec2, Vec2, Vec4};

pub const ABOUT: About = About {
    name: "distortion",
    doc: "A picture that flows under the pointer, or several that flow into each other on hover or as a slideshow.",
    size: [300, 200],
    is_solid: false,
    groups: &[Group::Slides, Group::Stir],
    options: &[DistortionOptions::SPECS],
    defaults: "",
    presets: || {
        written(&[
            ("classic", "roughness=0.4 warp=1 softness=0 sweep=0.2"),
            ("liquid", "map=waves warp=0.08 roughness=0.6 direction=90"),
            ("ripple", "map=ripple warp=0.08 roughness=1 sweep=0 flow=ripple"),
            ("blinds", "map=blinds roughness=0.9 softness=0.6 sweep=0.5 duration=1.2 flow=split"),
            ("glass", "map=cells warp=0.08 roughness=0.8 sweep=0.8 softness=0.7 direction=35 flow=lens"),
            ("gentle", "strength=0.3 roughness=0.1 sweep=0.1 duration=0.8"),
        ])
    },
};

options! {
    pub struct DistortionOptions after OWN => {
        /// The displacement map: where its red is low, the picture changes first. A `shader` reads it through any
        /// sampler of its own.
        map: Map = Map::Clouds, Data(Map::NAMES);
        /// How far the pictures slide and swell; 0 is a dissolve.
        strength: f32 = 1.0, Number(Plain, 0.0, 4.0);
        /// How much the pictures bend where they change; 0 moves each as a whole, which keeps a face true.
        warp: f32 = 0.0, Number(Plain, 0.0, 1.0);
        /// How much the map holds the change back; 0 is an even wipe and 1 follows the map closely.
        roughness: f32 = 0.5, Number(Plain, 0.0, 1.0);
        /// 0 is a late change with a sharp edge, and 1 a soft one that starts at once.
        softness: f32 = 1.0, Number(Plain, 0.0, 1.0);
        /// How much the change travels across the box; at 0 it is everywhere at once.
        sweep: f32 = 1.3, Number(Plain, 0.0, 2.0);
        /// Where the change heads, clockwise from the right.
        direction: f32 = 0.0, Number(Degrees, -360.0, 360.0);
        /// How `stir` looks: a trail in a liquid, rings on water, a lens, or colours that come apart.
        flow: Flow = Flow::Liquid, Choice(Flow::NAMES);
        /// A transition in the gl-transitions format, in place of the built-in one. A slide's `data-shader` wins.
        shader: Text = Text, Shader;
        /// Values for the uniforms of `shader`, in place of the defaults in its comments.
        uniforms: Text = Text, Uniforms;
    }
}

const MAP: usize = slot_of(DistortionOptions::SPECS, "map");

static CHANGE: Shader = shader!("distortion.vert", "distortion.frag");
/// Reads the map at the corners of a grid, in place of each pixel.
static SMOOTH: Shader = shader!("distortion.vert", "distortion.frag", SMOOTH);
static STIRRED: Shader = shader!("distortion.vert", "distortion.frag", STIRRED);
static LONE: Shader = shader!("distortion-lone.vert", "distortion-lone.frag");

/// Each way: over two for the finest wisp of the clouds.
const SMOOTH_CELLS: u16 = 48;
/// In device pixels. Smaller triangles would cost more than their pixels do.
const SMOOTH_CELL_PX: f32 = 8.0;

#[derive(Default)]
pub struct Distortion;

impl Effect for Distortion {
    fn shaders(&self, values: &Values) -> Vec<&'static Shader> {
        let can_be_stirred = StirOptions::read(values).stir.is_some_and(|stir| stir > 0.0);
        let plain = if is_smooth(values) { &SMOOTH } else { &CHANGE };
        if can_be_stirred { vec![plain, &STIRRED, &LONE] } else { vec![plain] }
    }

    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<()> {
        let options = DistortionOptions::read(frame.values);
        let slides = &frame.motion.slides;
        let [from, to] = slides.pair.map(|slide| frame.picture(SLIDE_SLOTS + slide as usize));
        let is_between = slides.progress > 0.0 && slides.progress < 1.0;
        let own =
            transition::leading_to(frame.transitions, slides.pair[1]).filter(|_| is_between && !slides.only_fades);
        let is_lone = frame.is_stirred() && !is_between;
        let is_smooth = is_smooth(frame.values) && !frame.is_stirred() && own.is_none();

        // Ahead of the pass, since making a texture binds it.
        let blank = frame.gpu.generated(&WHITE)?;
        let map = frame.texture(MAP, &maps::RECIPES[options.map as usize])?;
        let mut pass = match own {
            Some(own) => own.pass(surface, &map),
            None if is_lone => frame.gpu.pass(&LONE, surface, Blend::Replace)?,
            None => {
                let unstirred = if is_smooth { &SMOOTH } else { &CHANGE };
                let mut pass =
                    frame.gpu.pass(if frame.is_stirred() { &STIRRED } else { unstirred }, surface, Blend::Replace)?;
                set_change(pass.texture("map", &map, Wrap::Clamp), options, slides.only_fades);
                pass
            }
        };

        // A lone picture shows by itself. Only the warm-up has none, and nobody sees that.
        let first = if is_lone && slides.progress > 0.0 { to.or(from) } else { from.or(to) };
        // Only a picture that bends or flows is read past its edge.
        let wrap = if options.warp > 0.0 || frame.is_stirred() { Wrap::Mirror } else { Wrap::Clamp };
        for (picture, pixels, placement) in
            [(first, "yuragiFirst", "yuragiFirstPlacement"), (to.or(from), "yuragiSecond", "yuragiSecondPlacement")]
        {
            pass.texture(pixels, picture.map_or(&blank, |picture| &picture.texture), wrap)
                .set(placement, picture.map_or(Vec4::ZERO, |picture| Vec4::from((picture.scale, picture.offset))));
        }
        pass.set("progress", slides.progress).set("ratio", frame.size.x / frame.size.y).set("yuragiPixels", frame.size);
        let cells = if is_smooth { smooth_cells(frame.size) } else { options.flow.set(&mut pass, frame) };
        pass.draw(&*frame.gpu.grid(cells.x, cells.y)?);
        Some(())
    }
}

/// A soft change through the generated clouds has no detail that a grid would miss.
fn is_smooth(values: &Values) -> bool {
    let DistortionOptions { warp, softness, .. } = DistortionOptions::read(values);
    values[MAP] == f32::from(Map::Clouds as u8) && warp == 0.0 && softness > 0.5
}

fn smooth_cells(size: Vec2) -> UVec2 {
    UVec2::new(grid_cells(size.x / SMOOTH_CELL_PX, SMOOTH_CELLS), grid_cells(size.y / SMOOTH_CELL_PX, SMOOTH_CELLS))
}

fn set_change(pass: &mut Pass, options: DistortionOptions, only_fades: bool) {
    let fade = DistortionOptions { strength: 0.0, roughness: 0.0, sweep: 0.0, ..options };
    let DistortionOptions { strength, warp, roughness, softness, sweep, .. } = if only_fades { fade } else { options };
    pass.set("heading", direction(options.direction / 360.0))
        .set("strength", strength)
        .set("warp", warp)
        .set("roughness", roughness)
        .set("softness", softness)
        .set("sweep", sweep)
        .set("onlyFades", only_fades);
}
