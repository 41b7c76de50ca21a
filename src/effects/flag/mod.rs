//! A picture printed on cloth that waves in the wind.

mod draw;
pub mod options;
mod pointer;
mod rig;
mod simulation;
mod trim;

pub use options::ABOUT;

use super::effect::{Effect, Step};
use crate::cloth::{EDDY_RATES, GUST_RATE, Gust};
use crate::frame::{Frame, Patch};
use crate::geometry::Rect;
use crate::gl::{Shader, Surface, Texture};
use crate::motion::{Rhythm, Wheel};
use crate::options::Values;
use core::f32::consts::TAU;
use draw::Shot;
use glam::{Vec2, Vec3};
use options::{Fabric, FlagOptions, SRC};
use pointer::Pointer;
use rig::Rig;
use simulation::Simulation;
use trim::Trim;

/// Seconds for which simulated cloth goes on after it was moved, when its clock does not run.
const SETTLING: f32 = 2.8;

#[derive(Default)]
pub struct Flag {
    /// `None` follows the options at once.
    trim: Option<Trim>,
    shot: Shot,
    simulation: Simulation,
    particles: Option<Texture>,
    pointer: Pointer,
    /// Where that is in the box, and the particle that it holds, or 0.
    hold: (Vec2, usize),
    gust: Gust,
    /// Seconds until simulated cloth is at rest.
    unrest: f32,
}

impl Flag {
    fn options(&self, values: &Values) -> FlagOptions {
        let mut options = FlagOptions::read(values);
        if let Some(trim) = self.trim {
            trim.apply(&mut options);
        }
        options
    }
}

impl Effect for Flag {
    /// The broad wave, the ripple across it, the flutter at the fly, and gusts.
    fn rhythm(&self, values: &Values) -> Rhythm {
        let FlagOptions { wind, amplitude, fabric, .. } = FlagOptions::read(values);
        let pace = 0.25 + wind * if fabric == Fabric::Simulated { 0.9 } else { 0.55 };
        let [broad, ripple, flutter, gusts] = match fabric {
            Fabric::Sheet if amplitude > 0.0 => [1.0 / TAU, 0.0, 0.0, 0.0],
            _ if amplitude * wind > 0.0 => (EDDY_RATES * pace).extend(GUST_RATE).to_array(),
            _ => [0.0; 4],
        }
        .map(Wheel::new);
        Rhythm { wheels: [broad, ripple, flutter, gusts.slight()], drifts: false }
    }

    fn shaders(&self, values: &Values) -> Vec<&'static Shader> {
        let options = self.options(values);
        vec![draw::cloth_shader(&options, false), draw::cloth_shader(&options, true), &draw::POLE]
    }

    fn advance(&mut self, &Step { values, clock, seconds, clock_seconds, is_playing }: &Step) -> bool {
        let wanted = Trim::of(&FlagOptions::read(values));
        let trim = self.trim.get_or_insert(wanted);
        let is_trimming = *trim != wanted && is_playing;
        if is_trimming {
            trim.approach(wanted, seconds);
        } else if *trim != wanted {
            *trim = wanted;
            self.simulation.set_past(&[]);
        }

        let options = self.options(values);
        if !self.simulation.is_made() {
            return is_trimming;
        }
        let (place, held) = self.hold;
        self.unrest = match (is_trimming || held > 0, self.gust.velocity != Vec3::ZERO) {
            (true, _) => SETTLING,
            // A gust has been dying down for half of that time when it ends.
            (_, true) => self.unrest.max(SETTLING / 2.0),
            _ => self.unrest - seconds,
        };
        // It slows to a halt, so that it never freezes in the middle of a swing.
        let seconds = if clock_seconds == 0.0 { seconds * self.unrest.min(1.0) } else { clock_seconds.abs() };
        if seconds > 0.0 {
            let mut air = self.simulation.air(&options, &self.shot.rig, clock);
            (air.gust, air.hand) = (self.gust, self.pointer.hand(place, held));
            self.simulation.run(seconds, &mut air);
        }
        self.unrest > 0.0
    }

    fn state(&self) -> Vec<f32> {
        let mut state = self.trim.map_or(Vec::new(), |trim| trim.0.to_vec());
        state.extend_from_slice(self.simulation.past());
        state
    }

    fn set_state(&mut self, state: &[f32]) {
        if state == self.state() {
            return;
        }
        let split = state.split_first_chunk();
        self.trim = split.map(|(&trim, _)| Trim::clamped(trim));
        self.simulation.set_past(split.map_or(&[], |(_, past)| past));
    }

    fn point(&mut self, place: Vec2, is_pressed: bool) -> bool {
        let is_holding = is_pressed && self.hold.1 > 0;
        let particle = if is_holding { self.hold.1 } else { self.simulation.pick(self.pointer.hand(place, 0)) };
        self.hold = (place, if is_pressed { particle } else { 0 });
        particle > 0
    }

    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        let options = self.options(frame.values);
        let shape = frame.picture(SRC).map_or(Vec2::new(3.0, 2.0), |print| print.texture.size());
        let rig = Rig::new(&options, shape.y / shape.x, frame.size.y / frame.size.x);
        let mut view = frame.view(&rig.frame, 0.0).within(rig.turn, &rig.outline);
        let unit_px = frame.pixels_per_unit(&view);
        let origin_px = (view.bounds(&[Vec3::ZERO], 0.0).min + 1.0) * frame.size / 2.0;

        if options.fabric == Fabric::Simulated {
            self.simulation.plan(frame, &options, &rig);
            self.pointer = Pointer { view, origin: rig.origin, scale: rig.scale / self.simulation.metres };
            let puffs = frame.puffs(origin_px, Vec2::splat(unit_px));
            self.gust = self.pointer.gust(puffs.filter(|_| draw::is_blown(frame)));
        } else {
            self.simulation.set_past(&[]);
        }

        let bounds = if frame.is_stirred() { Rect::WHOLE } else { view.bounds(&rig.outline, 0.5 * rig.pole_radius) };
        let patch = frame.patch(bounds);
        view.crop(patch.part);
        self.shot = Shot { rig, view, unit_px, origin_px };
        Some(patch)
    }

    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<()> {
        let (options, old) = (self.options(frame.values), self.particles.take());
        if let Some((cells, points)) = self.simulation.particles() {
            self.particles = Texture::of_points(old, &frame.gpu.device, cells + 1, points);
        }
        self.shot.draw_pole(frame, surface, &options)?;
        self.shot.draw_cloth(
            frame,
            surface,
            &options,
            self.particles.as_ref().map(|texture| (texture, self.pointer.scale)),
        )
    }
}
