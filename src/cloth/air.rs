//! The forces on a sheet: gravity, and the lift and drag of a gusting wind.

use super::hand::Hand;
use super::lanes::{Lanes, wave};
use super::sheet::{Quad, Sheet};
use glam::{Vec2, Vec3, Vec4};

/// Turns of the broad eddy, the ripple across it and the flutter, for each turn of the first.
pub const EDDY_RATES: Vec3 = Vec3::new(1.0, 1.63, 2.71);
/// Gusts a second.
pub const GUST_RATE: f32 = 0.11;
pub const GRAVITY: f32 = 9.81;
/// How many of each lie across the cloth's length, out and up, and its strength as a share of the wind.
const EDDIES: [(Vec2, f32); 3] =
    [(Vec2::new(1.2, 0.45), 0.3), (Vec2::new(2.1, 1.2), 0.27), (Vec2::new(3.6, -0.8), 0.14)];
/// The share by which gusts raise and drop the wind.
const GUSTING: f32 = 0.2;
/// The share of its speed through the air that cloth loses in a metre, face on and edge on.
const PRESSURE: f32 = 1.8;
const FRICTION: f32 = 0.33;
/// Slow air is viscous, and drags as if it were this much faster.
const VISCOSITY: f32 = 1.5;

/// Wind that blows within about `radius` of a point.
#[derive(Clone, Copy, Default)]
pub struct Gust {
    pub at: Vec3,
    pub velocity: Vec3,
    pub radius: f32,
}

/// All that surrounds a cloth.
#[derive(Clone, Copy, Default)]
pub struct Air {
    pub gravity: Vec3,
    pub wind: Vec3,
    /// How far round the three eddies and the gusting are, in turns.
    pub phases: Vec4,
    /// Their turns a second.
    pub rates: Vec4,
    /// The eddies' strength and number, where 1 is usual.
    pub turbulence: f32,
    pub frequency: f32,
    pub gust: Gust,
    pub hand: Hand,
    /// Of an upright pole that touches the held edge from -x.
    pub pole_radius: f32,
    /// The least and the greatest corner of a box that the cloth stays in.
    pub room: [Vec3; 2],
}

impl Air {
    /// Goes through all of its numbers, to copy them out or in.
    pub fn visit(&mut self, visit: &mut dyn FnMut(&mut [f32])) {
        let Self { gravity, wind, phases, rates, turbulence, frequency, gust, hand, pole_radius, room: [least, most] } =
            self;
        for vector in [gravity, wind, &mut gust.at, &mut gust.velocity, &mut hand.eye, &mut hand.sight, least, most] {
            visit(vector.as_mut());
        }
        visit(phases.as_mut());
        visit(rates.as_mut());
        for number in [turbulence, frequency, &mut gust.radius, &mut hand.held, pole_radius] {
            visit(core::slice::from_mut(number));
        }
    }

    /// Works out each quad's push for ticks of this length, as the air was `ago` seconds before its phases.
    #[inline(never)]
    pub(super) fn blow(&self, sheet: &mut Sheet, last_tick: f32, tick: f32, ago: f32) {
        let phases = self.phases - self.rates * ago;
        let wind = self.wind * (1.0 + GUSTING * wave(phases).w);
        let waves_per_metre = self.frequency / sheet.size.x;
        let eddy_speed = wind.length() * self.turbulence / (4.0 * sheet.cell.x * sheet.cell.y);
        for index in 0..sheet.quads.len() {
            let normal = sheet.normals(index);
            let (Quad { at, lightness }, course) = (sheet.quads[index], &mut sheet.courses[index]);
            let mut eddies = Vec4::ZERO;
            for (eddy, &(waves, strength)) in EDDIES.iter().enumerate() {
                let turns = (course.home_x * waves.x + course.home_y * waves.y) * waves_per_metre;
                eddies += wave(turns - phases.as_ref()[eddy % 4]) * strength;
            }

            let from_gust = at - Lanes::splat(self.gust.at);
            let reach = Vec4::splat(self.gust.radius * self.gust.radius + 1e-6);
            let nearness = reach / (reach + from_gust.dot(from_gust));
            let flow = Lanes::splat(wind) + Lanes::splat(self.gust.velocity) * (nearness * nearness)
                - (at - course.before) * Vec4::splat(1.0 / last_tick);
            // Drag that is held for several ticks must not reverse the flow.
            let speed = (flow.dot(flow).sqrt() + VISCOSITY).min(Vec4::splat(0.15 / (PRESSURE * tick)));
            let face_on = flow.dot(normal) / (normal.dot(normal) + 1e-30) + eddies * eddy_speed;
            let drag = (normal * (face_on * PRESSURE) + flow * Vec4::splat(FRICTION)) * speed;
            course.push = (drag + Lanes::splat(self.gravity)) * (lightness.min(Vec4::ONE) * (tick * tick));
        }
    }
}
