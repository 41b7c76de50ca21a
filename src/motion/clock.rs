//! An effect's time. It is kept in f64 and handed out as wrapped phases, so it stays smooth for years.

use super::rhythm::{Rhythm, WHEELS};
use crate::math::{direction, fade, fract};
use glam::{Vec2, Vec4};

#[derive(Default)]
pub struct Clock {
    time: f64,
    /// Seconds by which the motion is ahead of the time, so that neighbours are out of step.
    pub lead: f64,
    /// The length of the loop, if there is one.
    period: Option<f32>,
    /// Each wheel's turns a second.
    rates: [f64; WHEELS],
    /// The turns that have hidden each change of rate. Until the clock runs there are none, so that the same
    /// options and time give the same picture.
    offsets: Option<[f64; WHEELS]>,
}

/// How far a repeating noise field has scrolled, in whole repeats. A loop is shorter than the field,
/// so the field as it was one loop earlier is blended in, before it is shaded: shapes then morph into
/// each other where blended pictures would ghost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drift {
    /// Now, and one loop earlier.
    pub scrolls: Vec2,
    /// Their squares add up to 1, which keeps the noise's contrast.
    pub weights: Vec2,
}

impl Clock {
    pub fn time(&self) -> f64 {
        self.time
    }

    /// Without `phases`, the wheels are where they would be had they always turned as they do now.
    pub fn seek(&mut self, time: f64, phases: Option<[f64; WHEELS]>) {
        self.time = time;
        self.offsets =
            phases.map(|phases| core::array::from_fn(|i| phases[i] - fract(self.rates[i] * (time + self.lead))));
    }

    pub fn advance(&mut self, seconds: f64) {
        if seconds != 0.0 {
            self.time += seconds;
            self.offsets.get_or_insert_default();
        }
    }

    /// On a clock that has run, the wheels carry on from where they are.
    pub fn keep(&mut self, rhythm: &Rhythm, period: Option<f32>) {
        let phases = self.phases();
        (self.rates, self.period) = (rhythm.wheels.map(|wheel| wheel.rate(period)), period);
        self.seek(self.time, phases);
    }

    /// Turns a second.
    pub fn rate(&self, wheel: usize) -> f64 {
        self.rates[wheel]
    }

    /// How far round a wheel is, from 0 to 1.
    pub fn phase(&self, wheel: usize) -> f64 {
        fract(self.rates[wheel] * (self.time + self.lead) + self.offsets.map_or(0.0, |offsets| offsets[wheel]))
    }

    /// Every wheel's phase, for a shader.
    pub fn turns(&self) -> Vec4 {
        Vec4::new(self.phase(0) as f32, self.phase(1) as f32, self.phase(2) as f32, self.phase(3) as f32)
    }

    pub fn rates(&self) -> Vec4 {
        Vec4::from_array(self.rates.map(|rate| rate as f32))
    }

    /// `None` until the clock has run.
    pub fn phases(&self) -> Option<[f64; WHEELS]> {
        self.offsets.map(|_| core::array::from_fn(|wheel| self.phase(wheel)))
    }

    /// The scroll of a field that repeats every `repeat` seconds.
    pub fn drift(&self, repeat: f64) -> Drift {
        Drift::at(self.time + self.lead, self.period, repeat)
    }
}

impl Drift {
    pub fn at(mut time: f64, period: Option<f32>, repeat: f64) -> Self {
        let (mut earlier, mut blend) = (0.0, 0.0);
        if let Some(period) = period.map(f64::from) {
            let share = fract(time / period);
            time = share * period;
            earlier = time - period;
            blend = fade(share as f32);
        }
        let scroll = |time: f64| fract(time / repeat) as f32;
        Self { scrolls: Vec2::new(scroll(time), scroll(earlier)), weights: direction(blend / 4.0) }
    }
}
