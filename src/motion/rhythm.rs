//! How an effect's picture depends on the clock.

/// The most wheels that an effect has.
pub const WHEELS: usize = 4;

/// No loop that an effect picks for itself is shorter, in seconds.
const SHORTEST_LOOP: f32 = 2.0;
/// By what share a wheel may turn faster or slower in such a loop.
const SPEED_TOLERANCE: f32 = 0.15;

/// Something that goes round: a wave, a spin, a breath.
#[derive(Clone, Copy, Default)]
pub struct Wheel {
    /// Turns a second.
    rate: f32,
    /// The least turn after which it looks the same.
    repeat: f32,
    is_slight: bool,
}

impl Wheel {
    pub fn new(rate: f32) -> Self {
        Self { rate, repeat: 1.0, is_slight: false }
    }

    /// One that looks the same this many times in a turn, so that a loop needs no whole one.
    pub fn symmetric(self, times: u32) -> Self {
        Self { repeat: 1.0 / times as f32, ..self }
    }

    /// One that is hardly missed, so that a short loop stops it and does not hurry it.
    pub fn slight(self) -> Self {
        Self { is_slight: true, ..self }
    }

    /// Turns a second; in a loop, the nearest rate that ends where it began.
    pub fn rate(self, period: Option<f32>) -> f64 {
        let rate = f64::from(self.rate);
        let Some(period) = period.filter(|_| rate != 0.0) else { return rate };
        let least_rate = f64::from(self.repeat) / f64::from(period);
        let repeats = (rate.abs() / least_rate + 0.5).floor().max(f64::from(!self.is_slight));
        (repeats * least_rate).copysign(rate)
    }

    fn is_felt(&self) -> bool {
        self.rate != 0.0 && !self.is_slight
    }
}

#[derive(Clone, Copy, Default)]
pub struct Rhythm {
    pub wheels: [Wheel; WHEELS],
    /// Whether a field of noise scrolls through the picture.
    pub drifts: bool,
}

impl Rhythm {
    pub fn is_still(&self) -> bool {
        !self.drifts && !self.wheels.iter().any(Wheel::is_felt)
    }

    /// The shortest loop, in seconds, in which everything moves at about its own speed.
    pub fn natural_loop(&self) -> f32 {
        let felt = || self.wheels.iter().filter(|wheel| wheel.is_felt());
        let slowest = felt().map(|wheel| wheel.repeat / wheel.rate.abs()).fold(0.0, f32::max);
        if slowest == 0.0 {
            return SHORTEST_LOOP;
        }
        let first = (SHORTEST_LOOP / slowest).ceil();
        let keeps_speed = |period: &f32| {
            felt().all(|wheel| (wheel.rate(Some(*period)) as f32 / wheel.rate - 1.0).abs() <= SPEED_TOLERANCE)
        };
        // Rounding four repeats or more changes no speed by over an eighth, so one of these does.
        (0..4).map(|more| (first + more as f32) * slowest).find(keeps_speed).unwrap_or(slowest)
    }
}
