//! Where a flag and its pole are, whatever the fabric.
//!
//! In the rig's space the cloth is held along y and flies along x; a banner is the same, turned to hang. In the
//! cloth's own space the picture is 1 wide, and the top of the held edge is the origin.

use super::options::{Fabric, FlagOptions, Pole};
use crate::math::{direction, mix, smoothstep, turns};
use glam::{Mat3, Vec2, Vec3};

/// The largest flag on a side pole. Most flags then have the same height, and poles depend on the box alone.
const LARGEST: Vec2 = Vec2::new(1.0, 0.6);
/// The width that a box leaves for that flag and its pole.
const SPAN: f32 = 1.05;
/// So that a wide box has room to lower its flag.
const SHORTEST_POLE: f32 = 0.88;
/// The share of a pole that a flag can travel, however far it hangs.
const LEAST_TRAVEL: f32 = 0.14;
pub const POLE_RADIUS: f32 = 0.011;
/// From the top of the pole to a flag that is all the way up, in the pole's radii.
pub const HEAD: f32 = 6.5;
/// From the middle of a side pole to the cloth, likewise.
pub const STANDOFF: f32 = 1.7;

#[derive(Default)]
pub struct Rig {
    /// Away from the pole and along it, in the cloth's space.
    pub size: Vec2,
    /// How far the top edge falls from level as the wind drops, in turns.
    pub sag: f32,
    /// From the cloth's space to the rig's.
    pub origin: Vec3,
    pub scale: f32,
    /// From the rig's space to the world's.
    pub turn: Mat3,
    /// The ends of the pole.
    pub foot: Vec3,
    pub top: Vec3,
    pub pole_radius: f32,
    /// The corners of a box that simulated cloth stays in, in the cloth's space.
    pub room: [Vec3; 2],
    /// Points whose hull holds the cloth and the pole at every moment.
    pub outline: Vec<Vec3>,
    /// Points whose hull the camera frames, in the world's space.
    pub frame: Vec<Vec3>,
}

impl Rig {
    /// The shapes of the picture and of the box are heights over widths.
    pub fn new(options: &FlagOptions, shape: f32, box_shape: f32) -> Self {
        let is_banner = options.is_banner();
        let size = if is_banner { Vec2::new(shape, 1.0) } else { Vec2::new(1.0, shape) };
        let sags = !is_banner && options.fabric != Fabric::Sheet;
        let sag = if sags { 0.215 * smoothstep(1.0, -0.2, options.wind) + 0.005 } else { 0.0 };
        let swing = direction(options.wind_direction / 360.0 + if options.is_reversed() { 0.5 } else { 0.0 });
        let turn = match is_banner {
            true => Mat3::from_cols(Vec3::NEG_Y, Vec3::X, Vec3::Z),
            false => Mat3::from_cols(Vec3::new(swing.x, 0.0, -swing.y), Vec3::Y, Vec3::new(swing.y, 0.0, swing.x)),
        };
        let mut rig = Self { size, sag, turn, scale: 1.0, pole_radius: POLE_RADIUS, ..Self::default() };
        rig.origin = Vec3::new(-size.x, size.y, 0.0) / 2.0;
        rig.room = [Vec3::new(-0.04, 0.0, -0.25) * size.x, Vec3::new(1.0, 0.07, 0.25) * size.x];
        rig.room[0].y = -rig.drop(size, options.amplitude) - 0.05 * size.x;

        let mut slot = Vec::new();
        if options.pole == Pole::Side {
            rig.raise(options, box_shape, &mut slot);
        } else if is_banner {
            rig.pole_radius *= shape.max(1.0);
            rig.top = rig.origin + Vec3::new(-0.9, HEAD, 0.0) * rig.pole_radius;
            rig.foot = rig.top * Vec3::new(1.0, -1.0, 1.0);
        }
        rig.add_outline(options);
        for &point in if options.pole == Pole::Side { &slot } else { &rig.outline } {
            rig.frame.push(turn * point);
        }
        rig
    }

    /// Stands a pole in the box, and hoists the flag on it. Adds the outline of any flag there to `slot`.
    fn raise(&mut self, options: &FlagOptions, box_shape: f32, slot: &mut Vec<Vec3>) {
        let (length, head) = ((SPAN * box_shape).max(SHORTEST_POLE), HEAD * POLE_RADIUS);
        let (space, drop) = (length - head, self.drop(LARGEST, options.amplitude));
        // A flag that would hang out of its box is made smaller.
        let fit = ((space - LEAST_TRAVEL * length) / drop).min(1.0);
        // Simulated cloth can go all the way down, since it comes to lie on the box's bottom edge.
        let kept_clear = if options.fabric == Fabric::Simulated { drop.min(1.15 * LARGEST.y) } else { drop };
        let lowered = (1.0 - options.hoist) * (space - fit * kept_clear);
        self.scale = fit * (LARGEST.y / self.size.y).min(1.0);
        self.top = Vec3::new(-0.5 - STANDOFF * POLE_RADIUS, length / 2.0, 0.0);
        // It goes on past the box, so that it stands on the bottom edge from any side.
        self.foot = self.top - Vec3::Y * (1.7 * length);
        self.origin = Vec3::new(-0.5, length / 2.0 - head - lowered, 0.0);
        self.room[0].y = (lowered + 0.02 - space) / self.scale;
        self.room[1].y = (lowered + 0.8 * head) / self.scale;

        let depth = if options.fabric == Fabric::Sheet { 0.26 } else { 0.13 } * options.amplitude.max(1.0);
        add_box(slot, Vec3::X * 0.25, Vec3::new(0.25, length / 2.0 - 0.6 * head, depth));
        add_box(slot, Vec3::X * self.top.x, Vec3::new(0.025, length / 2.0, 0.025));
    }

    /// How far below its top corner a cloth of this size reaches.
    fn drop(&self, size: Vec2, amplitude: f32) -> f32 {
        -self.hung(size).y + (0.045 + 0.1 * self.sag) * amplitude.max(1.0) * size.x
    }

    /// Where the shader hangs a point of still cloth that is this far out and down.
    fn hung(&self, reach: Vec2) -> Vec2 {
        let reach = Vec2::new(reach.x, -reach.y);
        direction(-self.sag * (1.0 + 4.0 * turns(reach)) * (0.7 + 0.3 * reach.x)).rotate(reach)
    }

    fn add_outline(&mut self, &FlagOptions { fabric, amplitude, pole, .. }: &FlagOptions) {
        let mut points = Vec::new();
        if fabric == Fabric::Simulated {
            let [least, most] = self.room;
            add_box(&mut points, (least + most) / 2.0, (most - least) / 2.0);
        } else {
            // A box around each of four points along the top edge and the bottom edge.
            for step in 0..8 {
                let (out, down) = ((step / 2) as f32 / 3.0, (step % 2) as f32);
                let still = self.hung(Vec2::new(out, down) * self.size);
                let pleats = still.length() * self.sag * (0.1 + 1.4 * self.sag * amplitude);
                let waves = match fabric {
                    Fabric::Sheet => Vec3::Z * 0.2,
                    _ => Vec3::new(0.0, 0.045, 0.13) * (out * mix(1.5, 1.0, out) * self.size.x),
                };
                add_box(&mut points, still.extend(0.0), waves * amplitude + Vec3::new(1.0, 0.3, 1.0) * pleats);
            }
        }
        for point in &mut points {
            *point = self.origin + *point * self.scale;
        }
        if pole != Pole::None {
            let half = Vec3::new(2.5 * self.pole_radius, (self.top.y - self.foot.y) / 2.0, 2.5 * self.pole_radius);
            add_box(&mut points, (self.top + self.foot) / 2.0, half);
        }
        self.outline = points;
    }
}

/// Adds its corners.
fn add_box(points: &mut Vec<Vec3>, centre: Vec3, half_size: Vec3) {
    for corner in 0..8 {
        let sign = |bit: u32| (corner >> bit & 1) as f32 * 2.0 - 1.0;
        points.push(centre + half_size * Vec3::new(sign(0), sign(1), sign(2)));
    }
}
