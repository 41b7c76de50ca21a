//! The effects, behind one trait. None reads a clock or the DOM.

mod frame;

pub use frame::{Frame, Patch, Picture, SLIDE_SLOTS};

use crate::geometry::Rect;
use crate::gl::Surface;
use crate::options::{Group, Spec};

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

/// What the build needs to know of an effect. None of it reaches the wasm.
pub struct About {
    /// The tag's name after `yuragi-`.
    pub name: &'static str,
    pub doc: &'static str,
    /// In CSS pixels, for a page that gives the tag no size.
    pub size: [u32; 2],
    /// Whether it draws meshes, which need a depth buffer and multisampling.
    pub is_solid: bool,
    pub groups: &'static [Group],
    pub options: &'static [Spec],
    /// Its own defaults for options in `groups`, written as attributes.
    pub defaults: &'static str,
    /// Each preset's name, and its options written as attributes.
    pub presets: &'static [(&'static str, &'static str)],
}

/// Whether the picture depends on the clock. A still one costs nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Still,
    Moving,
}

impl Motion {
    pub fn when(is_moving: bool) -> Self {
        if is_moving { Self::Moving } else { Self::Still }
    }
}

/// An effect holds only what it can build again, as it is dropped with its context. Its methods give
/// `None` when a GL object cannot be made.
pub trait Effect {
    /// Says what the next draw will cover, and with how many pixels.
    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        Some(Patch { part: Rect::WHOLE, pixels: frame.size })
    }

    /// Draws that patch on a transparent surface of its size.
    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<Motion>;
}
