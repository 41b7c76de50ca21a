//! Which two pictures are showing, and how far the change between them has come.

use crate::math::{fade, mix};
use crate::options::choice;

/// How much faster a transition runs while another is waiting.
const HURRY: f32 = 4.0;

choice! {
    pub enum Easing { Out = "ease-out", InOut = "ease-in-out", Linear = "linear" }
}

impl Easing {
    fn apply(self, t: f32) -> f32 {
        match self {
            Self::Out => t * (2.0 - t),
            Self::InOut => fade(t),
            Self::Linear => t,
        }
    }
}

#[derive(Default)]
pub struct Slides {
    /// The pictures at progress 0 and 1.
    pub pair: [u32; 2],
    pub progress: f32,
    /// The visitor asked for reduced motion.
    pub only_fades: bool,
    wanted: u32,
    backwards: bool,
    /// The tween under way: from `start` to the picture `pair[goal]`, with this share of its time left.
    start: f32,
    goal: usize,
    left: f32,
}

impl Slides {
    /// Stops at this point between two pictures.
    pub fn hold(&mut self, pair: [u32; 2], progress: f32) {
        let goal = usize::from(progress >= 1.0);
        *self = Self { pair, progress, wanted: pair[goal], start: progress, goal, left: 0.0, ..*self };
    }

    /// Heads for a picture from wherever it is. One that is not showing waits for the transition under
    /// way, which hurries, so that nothing jumps.
    pub fn show(&mut self, picture: u32, backwards: bool) {
        (self.wanted, self.backwards) = (picture, backwards);
        let current = self.pair[self.goal & 1];
        if self.is_between() {
            if picture != current && self.pair.contains(&picture) {
                self.head_for(1 - self.goal);
            } else if self.left == 0.0 {
                self.head_for(self.goal);
            }
        } else if picture == current {
            self.left = 0.0;
        } else {
            self.pair = if backwards { [picture, current] } else { [current, picture] };
            self.progress = f32::from(backwards);
            self.head_for(usize::from(!backwards));
        }
    }

    /// Returns whether it is still changing.
    pub fn advance(&mut self, seconds: f32, duration: f32, easing: Easing) -> bool {
        if self.left > 0.0 {
            let pace = if self.pair[self.goal & 1] == self.wanted { 1.0 } else { HURRY };
            self.left = (self.left - seconds * pace / duration.max(1e-3)).max(0.0);
            self.progress = mix(self.start, self.goal as f32, easing.apply(1.0 - self.left));
            if self.left == 0.0 {
                self.progress = self.goal as f32;
                self.show(self.wanted, self.backwards);
            }
        }
        self.left > 0.0
    }

    fn is_between(&self) -> bool {
        self.progress != self.goal as f32
    }

    fn head_for(&mut self, goal: usize) {
        (self.start, self.goal, self.left) = (self.progress, goal, 1.0);
    }
}
