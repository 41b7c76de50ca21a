//! An effect's time. It is kept in f64 and handed out as wrapped phases, so it stays smooth for years.

use crate::math::{direction, fade, fract};
use core::cell::Cell;

#[derive(Default)]
pub struct Clock {
    time: f64,
    /// The length of the loop, if there is one.
    pub period: Option<f32>,
    /// Until it runs, phases depend on nothing but the time that was set.
    has_run: bool,
    /// Each wheel's last rate, and the offset that hid the changes of rate so far.
    wheels: [Cell<(f64, f64)>; 4],
}

/// How far a repeating noise field has scrolled, in whole repeats. A loop is shorter than the field,
/// so the field as it was one loop earlier is blended in, before it is shaded: shapes then morph into
/// each other where blended pictures would ghost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drift {
    pub now: f32,
    pub earlier: f32,
    /// Their squares add up to 1, which keeps the noise's contrast.
    pub now_weight: f32,
    pub earlier_weight: f32,
}

impl Drift {
    pub fn to_array(self) -> [f32; 4] {
        [self.now, self.earlier, self.now_weight, self.earlier_weight]
    }
}

impl Clock {
    pub fn time(&self) -> f64 {
        self.time
    }

    pub fn seek(&mut self, time: f64) {
        *self = Self { time, period: self.period, ..Self::default() };
    }

    pub fn advance(&mut self, seconds: f64) {
        self.time += seconds;
        self.has_run |= seconds != 0.0;
    }

    /// The phase, from 0 to 1, of one of four wheels that turns `rate` times a second. On a running
    /// clock a new rate carries on from the same phase. A loop rounds it to whole turns, at least one.
    pub fn phase(&self, wheel: usize, rate: f32) -> f32 {
        let mut rate = f64::from(rate);
        if let Some(period) = self.period.map(f64::from)
            && rate != 0.0
        {
            rate = ((rate.abs() * period + 0.5).floor().max(1.0) / period).copysign(rate);
        }
        let wheel = &self.wheels[wheel % 4];
        let (last_rate, mut offset) = wheel.get();
        // A wheel that was never read has no phase to carry on from.
        if self.has_run && offset != 0.0 {
            offset += fract((last_rate - rate) * self.time);
        }
        wheel.set((rate, 1.0 + fract(offset)));
        fract(rate * self.time + offset) as f32
    }

    /// The scroll of a field that repeats every `repeat` seconds.
    pub fn drift(&self, repeat: f64) -> Drift {
        let (mut time, mut earlier, mut blend) = (self.time, 0.0, 0.0);
        if let Some(period) = self.period.map(f64::from) {
            let share = fract(time / period);
            time = share * period;
            earlier = time - period;
            blend = fade(share as f32);
        }
        let weights = direction(blend / 4.0);
        Drift {
            now: fract(time / repeat) as f32,
            earlier: fract(earlier / repeat) as f32,
            now_weight: weights.x,
            earlier_weight: weights.y,
        }
    }
}
