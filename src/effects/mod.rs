//! The effects, behind one trait. None reads a clock or the DOM.

mod effect;
mod frame;
pub mod groups;

pub use effect::{About, Effect};
pub use frame::{Frame, Patch, Picture, SLIDE_SLOTS};

/// Names each effect's module and type, in the order that the host numbers them.
macro_rules! registry {
    ($($module:ident::$effect:ident,)+) => {
        $(pub mod $module;)+
        pub const ABOUT: &[About] = &[$($module::ABOUT),+];
        pub const CONSTRUCTORS: &[fn() -> Box<dyn Effect>] = &[$(|| Box::<$module::$effect>::default()),+];
    };
}

registry! {
    flame::Flame,
    distortion::Distortion,
    flag::Flag,
    toon_fire::ToonFire,
    kusudama::Kusudama,
}
