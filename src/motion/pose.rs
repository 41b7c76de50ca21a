//! All that moves in an effect, and the one value that says where it stands.

use super::clock::Clock;
use super::orbit::Orbit;
use super::rhythm::WHEELS;
use super::slides::Slides;
use super::stir::Stir;
use glam::Vec2;

/// With the options, it decides the picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    pub time: f64,
    /// Seconds by which the motion is ahead of that.
    pub lead: f64,
    /// Where the wheels are, in turns; `None` while that follows from the time alone.
    pub phases: Option<[f64; WHEELS]>,
    /// Yaw and pitch, in degrees.
    pub angles: Vec2,
    pub zoom: f32,
    /// The slides at progress 0 and 1.
    pub pair: [u32; 2],
    pub progress: f32,
    pub stir: Stir,
}

#[derive(Default)]
pub struct Motion {
    pub clock: Clock,
    pub orbit: Orbit,
    pub slides: Slides,
    pub stir: Stir,
}

impl Motion {
    pub fn pose(&self) -> Pose {
        let Self { clock, orbit, slides, stir } = self;
        Pose {
            time: clock.time(),
            lead: clock.lead,
            phases: clock.phases(),
            angles: orbit.angles,
            zoom: orbit.zoom,
            pair: slides.pair,
            progress: slides.progress,
            stir: stir.clone(),
        }
    }

    pub fn set_pose(&mut self, pose: Pose) {
        self.clock.lead = pose.lead;
        self.clock.seek(pose.time, pose.phases);
        self.orbit.place(pose.angles, pose.zoom);
        self.slides.hold(pose.pair, pose.progress);
        self.stir = pose.stir;
    }
}
