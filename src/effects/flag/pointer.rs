//! Takes the pointer from the box to where simulated cloth is.

use crate::cloth::{Gust, Hand};
use crate::geometry::View;
use crate::motion::Puff;
use glam::{Vec2, Vec3};

/// A gust's radius in the rig's space, and its metres a second for each unit of the pointer's push.
const GUST_RADIUS: f32 = 0.3;
const GUST_SPEED: f32 = 14.0;

#[derive(Default)]
pub struct Pointer {
    /// Of the whole box, in the rig's space.
    pub view: View,
    /// From metres to that space.
    pub origin: Vec3,
    pub scale: f32,
}

impl Pointer {
    /// For a pointer at this place in the view.
    pub fn hand(&self, at: Vec2, held: usize) -> Hand {
        let sight = self.view.forward + self.across(self.view.slope_to(at));
        Hand {
            eye: self.in_metres(self.view.forward * -self.view.distance),
            sight: sight / sight.length(),
            held: held as f32,
        }
    }

    /// Its trail as one gust. The puffs are in the rig's units, from where its origin is seen.
    pub fn gust(&self, puffs: impl Iterator<Item = Puff>) -> Gust {
        let (mut at, mut push, mut weight) = (Vec2::ZERO, Vec2::ZERO, 1e-6);
        for puff in puffs {
            let own = puff.push * puff.strength();
            (at, push, weight) = (at + puff.at * own.length(), push + own, weight + own.length());
        }
        // Cloth hardly feels a wind along it, so some blows into the page.
        let velocity = (self.across(push) + self.view.forward * (0.4 * push.length())) * GUST_SPEED;
        Gust { at: self.in_metres(self.across(at / weight)), velocity, radius: GUST_RADIUS / self.scale }
    }

    fn in_metres(&self, point: Vec3) -> Vec3 {
        (point - self.origin) / self.scale
    }

    fn across(&self, seen: Vec2) -> Vec3 {
        self.view.right * seen.x + self.view.up * seen.y
    }
}
