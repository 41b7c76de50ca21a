//! What the pointer's movement leaves behind: a trail of puffs that swell and die away. How an effect answers
//! is a function of these alone, so it is the same at any frame rate and ends exactly at rest.

use crate::math::{direction, exp, fade};
use glam::Vec2;

/// One for each [`GATHER`] of a [`LIFE`].
pub const PUFFS: usize = 12;
/// Seconds for which a puff takes up the pointer's movement.
const GATHER: f32 = 0.125;
/// Seconds after which it is gone.
const LIFE: f32 = GATHER * PUFFS as f32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puff {
    /// From the bottom left of the box (0) to its top right (1).
    pub at: Vec2,
    /// How far the pointer went, likewise.
    pub push: Vec2,
    pub age: f32,
}

impl Puff {
    /// From 0 to about 1: it swells quickly and fades slowly.
    pub fn strength(&self) -> f32 {
        fade((self.age / GATHER).min(1.0)) * exp(-2.0 * self.age) * self.life_left() * 1.3
    }

    /// How far something springy has swung, `delay` seconds away from the push: out, a little way back, and to rest.
    pub fn swing(&self, delay: f32) -> f32 {
        let age = (self.age - delay).max(0.0);
        direction(1.1 * age).y * exp(-3.0 * age) * self.life_left() * 1.9
    }

    fn life_left(&self) -> f32 {
        fade((2.0 * (1.0 - self.age / LIFE)).min(1.0))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stir {
    /// Oldest first.
    pub puffs: Vec<Puff>,
}

impl Stir {
    /// The pointer has moved by `push`, and is now `at`.
    pub fn push(&mut self, at: Vec2, push: Vec2) {
        let is_full = self.puffs.len() >= PUFFS;
        match self.puffs.last_mut() {
            // It lies in the middle of its stretch of the pointer's path.
            Some(last) if last.age < GATHER || is_full => {
                (last.at, last.push) = (at - (last.push + push) / 2.0, last.push + push)
            }
            _ => self.puffs.push(Puff { at, push, age: 0.0 }),
        }
    }

    /// Returns whether anything is left.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.puffs.retain_mut(|puff| {
            puff.age += seconds;
            puff.age < LIFE
        });
        !self.puffs.is_empty()
    }
}
