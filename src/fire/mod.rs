//! What both fires share: what burns, where its heat goes, and the sparks and the glow around it.

mod air;
mod hearth;

pub use air::{air_rhythm, air_shaders, draw_glow, draw_sparks};
pub use hearth::{Fuel, HEAT, Hearth};
