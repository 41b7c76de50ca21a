//! A cartoon fire: tongues that curl, pinch off and rise, cut from a field of heat in three flat bands.

use super::effect::{About, Effect, written};
use crate::fire::{Fuel, HEAT, Hearth, air_rhythm, air_shaders, draw_glow, draw_sparks};
use crate::frame::{Frame, Patch};
use crate::gl::{Shader, Surface, Wrap, shader};
use crate::groups::{ClockOptions, FireOptions, Group, OWN};
use crate::math::ease_within;
use crate::motion::{Rhythm, Wheel};
use crate::options::{Given, Values, choice, options, rgb, slot_of};
use crate::texture::noise;
use core::f32::consts::TAU;
use glam::{Vec2, Vec4};

pub const ABOUT: About = About {
    name: "toon-fire",
    doc: "A cartoon fire in three flat colours: a wall, a campfire, or a burning logo, headline or button.",
    size: [300, 300],
    is_solid: false,
    groups: &[Group::Fire, Group::Stir, Group::Clock],
    options: &[ToonFireOptions::SPECS],
    defaults: "",
    presets: || {
        written(&[
            ("classic", "shape=stretch flicker=0 colors=#ffd21e,#ff7a00,#c81e00"),
            ("wall", "shape=wall"),
            ("embers", "shape=wall height=0.5 colors=#7a1410,#d8391a,#ff9a2e speed=0.6 sparks=1 glow=1"),
            ("frost", "colors=#2447d6,#2fa8ff,#d6f6ff"),
            ("hex", "colors=#4b1a8f,#b03df0,#9dff6b flicker=1.6 speed=0.8 sparks=1"),
        ])
    },
};

choice! {
    pub enum Shape { Campfire = "campfire", Wall = "wall", Stretch = "stretch" }
}

options! {
    pub struct ToonFireOptions after OWN => {
        /// The outer, middle and inner band.
        colors: [Vec4; 3] = [rgb(0xe8351e), rgb(0xff8c1a), rgb(0xffe14d)], Colors(3);
        /// One `campfire`, a `wall` along the bottom, or the source article's wall, whose flames `stretch` with the box.
        shape: Shape = Shape::Campfire, Choice(Shape::NAMES);
        /// How high the flames reach, as a share of the room that they have.
        height: f32 = 1.0, Number(Plain, 0.1, 1.0);
        /// The size of the tongues; small gives many.
        scale: f32 = 1.0, Number(Plain, 0.2, 4.0);
        /// How much the tongues curl as they rise; 0 sends them straight up.
        flicker: f32 = 1.0, Number(Plain, 0.0, 2.0);
        /// Bends it: to the left below 0, to the right above.
        wind: f32 = 0.0, Number(Plain, -2.0, 2.0);
        /// Replaces the generated noise, which bites into the tongues, with a tileable picture's red.
        noise: Given = Given(false), Data(&[]);
    }
}

const NOISE: usize = slot_of(ToonFireOptions::SPECS, "noise");

/// Without a loop and with one, so that only a fire that has one pays for it.
macro_rules! bands {
    ($($defines:tt)+) => {
        [
            shader!("toon-fire.vert", "toon-fire.frag", $($defines)+),
            shader!("toon-fire.vert", "toon-fire.frag", $($defines)+, LOOPS),
        ]
    };
}
/// For each [`Fuel`].
static TONGUES: [[Shader; 2]; 3] = [bands!(FUEL = spot), bands!(FUEL = wall), bands!(FUEL = shaped)];
static STRETCHED: [Shader; 2] = bands!(FUEL = wall, STRETCHED);

/// Seconds in which the noise rises by its own height.
const REPEAT: f64 = 1.0 / 0.6;
/// In flame heights.
const CAMPFIRE_WIDTH: f32 = 0.92;

#[derive(Default)]
pub struct ToonFire {
    hearth: Hearth,
}

impl Effect for ToonFire {
    fn rhythm(&self, values: &Values) -> Rhythm {
        let mut rhythm = air_rhythm(values, true);
        let is_steady = is_stretched(values) && ToonFireOptions::read(values).flicker == 0.0;
        rhythm.wheels[0] = Wheel::new(if is_steady { 0.0 } else { 0.5 });
        rhythm
    }

    fn shaders(&self, values: &Values) -> Vec<&'static Shader> {
        let has_shape = FireOptions::read(values).has_shape();
        let fuel = if has_shape { Fuel::Shape } else { plain_fuel(values) };
        air_shaders(values).chain(has_shape.then_some(&HEAT)).chain([bands(values, fuel)]).collect()
    }

    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        let ToonFireOptions { height, wind, .. } = ToonFireOptions::read(frame.values);
        let (hearth, size) = (&mut self.hearth, frame.size);
        hearth.lay_out(frame, plain_fuel(frame.values), height, wind);
        if hearth.fuel == Fuel::Spot {
            let flame_px = hearth.flame_px.y.min(height * size.x / CAMPFIRE_WIDTH);
            hearth.flame_px = Vec2::splat(flame_px);
            hearth.lean = ease_within(1.5 * hearth.lean, size.x / 2.0 / flame_px - 0.12);
            let half_width = flame_px * (0.55 + hearth.lean.abs());
            hearth.area.min.x = (hearth.origin.x - half_width).max(0.0);
            hearth.area.max = Vec2::new(hearth.origin.x + half_width, flame_px).min(size);
        } else if is_stretched(frame.values) {
            hearth.flame_px.x = size.x;
        }
        Some(hearth.patch(frame))
    }

    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<()> {
        let ToonFireOptions { colors, scale, flicker, .. } = ToonFireOptions::read(frame.values);
        let (hearth, clock) = (&mut self.hearth, &frame.motion.clock);
        hearth.warm(frame)?;
        let (noise, drift) = (frame.texture(NOISE, &noise::TONGUES)?, clock.drift(REPEAT));
        let is_flat = is_stretched(frame.values) && flicker == 0.0 && hearth.lean == 0.0 && !frame.is_stirred();
        let grid = if is_flat { frame.gpu.grid(1, 48)? } else { hearth.grid(frame, 20.0)? };

        let blend = draw_glow(frame, surface, hearth, colors[0].lerp(colors[1], 0.5))?;
        hearth
            .set(&mut frame.gpu.pass(bands(frame.values, hearth.fuel), surface, blend)?, frame)?
            .texture("noiseTexture", &noise, Wrap::Repeat)
            .set("scale", scale)
            .set("flicker", flicker)
            .set("phase", TAU * clock.phase(0) as f32)
            .set("scrolls", drift.scrolls)
            .set("scrollWeights", drift.weights)
            .set("colors", &colors[..])
            .draw(&grid);
        draw_sparks(frame, surface, hearth, colors[2], colors[1])
    }
}

/// What burns where there is no shape, or while that loads.
fn plain_fuel(values: &Values) -> Fuel {
    if ToonFireOptions::read(values).shape == Shape::Campfire { Fuel::Spot } else { Fuel::Wall }
}

fn is_stretched(values: &Values) -> bool {
    ToonFireOptions::read(values).shape == Shape::Stretch && !FireOptions::read(values).has_shape()
}

fn bands(values: &Values, fuel: Fuel) -> &'static Shader {
    let pair = if is_stretched(values) { &STRETCHED } else { &TONGUES[fuel as usize] };
    &pair[usize::from(ClockOptions::read(values).r#loop.is_some())]
}
