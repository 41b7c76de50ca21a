//! The effects, behind one trait. None reads a clock or the DOM.

// Outside the registry, as rustfmt does not follow a module that a macro declares.
#[cfg(feature = "distortion")]
pub mod distortion;
mod effect;
#[cfg(feature = "flag")]
pub mod flag;
#[cfg(feature = "flame")]
pub mod flame;
#[cfg(feature = "kusudama")]
pub mod kusudama;
#[cfg(feature = "toon-fire")]
pub mod toon_fire;

pub use effect::{About, Effect, Step, written};

/// Names each effect's feature, module and type. The host numbers those that are built in this order.
macro_rules! registry {
    ($($feature:literal => $module:ident::$effect:ident,)+) => {
        pub const ABOUT: &[About] = &[$(#[cfg(feature = $feature)] $module::ABOUT),+];
        pub const CONSTRUCTORS: &[fn() -> Box<dyn Effect>] =
            &[$(#[cfg(feature = $feature)] || Box::<$module::$effect>::default()),+];
    };
}

registry! {
    "flame" => flame::Flame,
    "distortion" => distortion::Distortion,
    "flag" => flag::Flag,
    "toon-fire" => toon_fire::ToonFire,
    "kusudama" => kusudama::Kusudama,
}
