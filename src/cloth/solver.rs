//! Moves a sheet through time, in ticks whose length follows from the wind alone, so that it behaves the same at
//! any frame rate.

use super::air::Air;
use super::contact::Contacts;
use super::lanes::{Lanes, excess};
use super::sheet::Sheet;
use super::threads::{PASSES, Threads};
use glam::{UVec2, Vec2, Vec3, Vec4};

/// In seconds.
const LONGEST_TICK: f32 = 1.0 / 480.0;
/// In a wind of more metres a second, ticks are shorter, so that it stretches the cloth no further.
const BREEZE: f32 = 8.0;
/// Ticks between looks at the air, and at the folds.
const AIR_TICKS: usize = 4;
const FOLD_TICKS: usize = 8;

pub struct Solver {
    pub(super) sheet: Sheet,
    /// Where the particles are, between two ticks.
    pub positions: Vec<Vec3>,
    threads: [Threads; 2],
    contacts: Contacts,
    ticks: usize,
    /// The length of the last.
    tick: f32,
    /// Seconds by which the last tick is ahead of the time.
    lead: f32,
}

impl Solver {
    /// `weights` are less than 1 for particles that are cut out, and `points` say where they are. Either may be empty.
    pub fn new(size: Vec2, cells: UVec2, weights: &[f32], points: &[f32]) -> Self {
        let mut sheet = Sheet::new(size, cells, weights);
        sheet.lay(points);
        Self {
            threads: [Threads::new(&sheet, &PASSES[0]), Threads::new(&sheet, &PASSES[1])],
            sheet,
            positions: Vec::new(),
            contacts: Contacts::default(),
            ticks: 0,
            tick: LONGEST_TICK,
            lead: 0.0,
        }
    }

    /// Lets the `seconds` pass that end with the air's phases.
    pub fn run(&mut self, seconds: f32, air: &Air) {
        let wanted_tick = LONGEST_TICK * (BREEZE / air.wind.length()).min(1.0);
        self.lead -= seconds;
        while self.lead < 0.0 {
            if self.ticks.is_multiple_of(FOLD_TICKS) {
                self.locate(0.0);
                self.contacts.part(&mut self.sheet, &self.positions);
            }
            let mut tick = self.tick;
            if self.ticks.is_multiple_of(AIR_TICKS) {
                tick = wanted_tick;
                air.blow(&mut self.sheet, self.tick, tick, -self.lead);
            }
            self.coast(air, tick / self.tick);
            self.threads[self.ticks % 2].pull(&mut self.sheet, tick / LONGEST_TICK);
            air.hand.pull(&mut self.sheet);
            self.ticks = self.ticks.wrapping_add(1);
            (self.lead, self.tick) = (self.lead + tick, tick);
        }
        self.locate(self.lead / self.tick);
    }

    /// The particle that the air's hand would take hold of, or 0.
    pub fn pick(&self, air: &Air) -> usize {
        air.hand.pick(&self.sheet)
    }

    /// Sets the positions as they were this share of a tick ago.
    fn locate(&mut self, ago: f32) {
        let sheet = &self.sheet;
        sheet.gather(&mut self.positions, &|index| {
            let at = sheet.quads[index].at;
            at + (sheet.courses[index].before - at) * Vec4::splat(ago)
        });
    }

    /// Moves each particle on, as far as its tether, the pole and the room allow. `pace` is this tick's length over
    /// the last one's.
    #[inline(never)]
    fn coast(&mut self, air: &Air, pace: f32) {
        let [least, most] = [Lanes::splat(air.room[0]), Lanes::splat(air.room[1])];
        let radius = Vec4::splat(air.pole_radius);
        // A pull takes many ticks to travel along a thread, so each particle is also tied straight to the held edge:
        // by turns to the top corner, and to the start of its row.
        let is_to_row = (self.ticks % 2) as f32;
        for (quad, course) in self.sheet.quads.iter_mut().zip(&mut self.sheet.courses) {
            let mut at = quad.at + (quad.at - course.before) * Vec4::splat(pace) + course.push;
            course.before = quad.at;

            let anchor = course.home_y * is_to_row;
            let (tether, down) = (Lanes { y: at.y - anchor, ..at }, course.home_y - anchor);
            let (over, whole) = excess(tether.dot(tether), course.home_x * course.home_x + down * down + 1e-12);
            at = at - tether * (over.max(Vec4::ZERO) / whole);

            let (x, z) = (at.x + radius, at.z);
            let (over, whole) = excess(x * x + z * z, radius * radius);
            if over.cmplt(Vec4::ZERO).any() {
                let outward = (over / whole).min(Vec4::ZERO);
                (at.x, at.z) = (at.x - x * outward, z - z * outward);
            }
            quad.at = Lanes {
                x: at.x.max(least.x).min(most.x),
                y: at.y.max(least.y).min(most.y),
                z: at.z.max(least.z).min(most.z),
            };
        }
    }
}
