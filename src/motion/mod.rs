//! State that moves by itself. The host passes the time in; nothing here reads a clock.

mod clock;
mod orbit;
mod slides;

pub use clock::{Clock, Drift};
pub use orbit::Orbit;
pub use slides::{Easing, Slides};
