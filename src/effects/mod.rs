//! The effects, behind one trait. None reads a clock or the DOM.

mod effect;

pub use effect::{About, Effect, Step, written};

/// Names each effect's feature, module and type. The host numbers those that are built in this order.
macro_rules! registry {
    ($($feature:literal => $module:ident::$effect:ident,)+) => {
        $(#[cfg(feature = $feature)] pub mod $module;)+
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
