//! The air around a fire: its glow and its sparks. Both follow from the options and the clock alone.

use super::hearth::{Fuel, Hearth};
use crate::frame::Frame;
use crate::gl::{Blend, Shader, Surface, shader};
use crate::groups::FireOptions;
use crate::math::direction;
use crate::motion::{Rhythm, Wheel};
use crate::options::Values;
use glam::Vec4;

static GLOW: Shader = shader!("fire-glow.vert", "fire-glow.frag");
static SPARKS: Shader = shader!("fire-sparks.vert", "fire-sparks.frag");

/// The wheels of the air: one turn for a spark's life, a slow one that moves where they start, and the glow's flicker.
const LIFE: usize = 1;
const WANDER: usize = 2;
const FLICKER: usize = 3;
/// For a spot, and for each flame height along a wall or a shape, with `sparks` at 1.
const SPARKS_PER_HEIGHT: f32 = 30.0;

fn amounts(values: &Values) -> [f32; 2] {
    let FireOptions { sparks, glow, .. } = FireOptions::read(values);
    [sparks, glow].map(|amount| amount.unwrap_or(0.0))
}

/// Leaves the first wheel to the effect.
pub fn air_rhythm(values: &Values, drifts: bool) -> Rhythm {
    let [sparks, glow] = amounts(values);
    let mut rhythm = Rhythm { drifts, ..Rhythm::default() };
    if sparks > 0.0 {
        (rhythm.wheels[LIFE], rhythm.wheels[WANDER]) = (Wheel::new(0.5), Wheel::new(0.043).slight());
    }
    if glow > 0.0 && drifts {
        rhythm.wheels[FLICKER] = Wheel::new(0.45).slight();
    }
    rhythm
}

pub fn air_shaders(values: &Values) -> impl Iterator<Item = &'static Shader> {
    [&SPARKS, &GLOW].into_iter().zip(amounts(values)).filter(|(_, amount)| *amount > 0.0).map(|(shader, _)| shader)
}

/// Gives how the fire is then to meet it.
pub fn draw_glow(frame: &Frame, surface: Surface, hearth: &Hearth, color: Vec4) -> Option<Blend> {
    let [_, glow] = amounts(frame.values);
    if glow <= 0.0 {
        return Some(Blend::Replace);
    }
    let turn = frame.motion.clock.phase(FLICKER) as f32;
    let flicker = 1.0 + 0.07 * direction(3.0 * turn).y + 0.05 * direction(7.0 * turn).x;
    hearth
        .set(&mut frame.gpu.pass(&GLOW, surface, Blend::Replace)?, frame)?
        .set("glowColor", color * (0.3 * glow * flicker))
        .draw(&*hearth.grid(frame, 16.0)?);
    Some(Blend::Over)
}

/// They cool from `hot` to `cool`.
pub fn draw_sparks(frame: &Frame, surface: Surface, hearth: &Hearth, hot: Vec4, cool: Vec4) -> Option<()> {
    let [sparks, _] = amounts(frame.values);
    if sparks <= 0.0 {
        return Some(());
    }
    let area = hearth.in_flame_heights(hearth.area);
    // Of those for a shape, the ones that would start where it is cold never show.
    let spread = match hearth.fuel {
        Fuel::Spot => 1.0,
        Fuel::Wall => 0.6 * (area.max.x - area.min.x),
        Fuel::Shape => 0.3 * (area.max - area.min).element_product(),
    };
    let clock = &frame.motion.clock;
    hearth
        .set(&mut frame.gpu.pass(&SPARKS, surface, Blend::Over)?, frame)?
        .set("lifePhase", clock.phase(LIFE) as f32)
        .set("wanderPhase", clock.phase(WANDER) as f32)
        .set("wanderPerLife", (clock.rate(WANDER) / clock.rate(LIFE)) as f32)
        .set("flamePx", hearth.flame_px.y * surface.size.y / (hearth.area.max.y - hearth.area.min.y).max(1.0))
        .set("hot", hot)
        .set("cool", cool)
        .draw_triangles((SPARKS_PER_HEIGHT * sparks * spread).min(2000.0) as i32, &*frame.gpu.grid(1, 1)?);
    Some(())
}
