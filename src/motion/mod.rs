//! State that moves by itself. The host passes the time in; nothing here reads a clock.

mod clock;
mod orbit;
mod pose;
mod rhythm;
mod slides;
mod stir;

pub use clock::{Clock, Drift};
pub use orbit::Orbit;
pub use pose::{Motion, Pose};
pub use rhythm::{Rhythm, WHEELS, Wheel};
pub use slides::{Easing, Slides};
pub use stir::{PUFFS, Puff, Stir};
