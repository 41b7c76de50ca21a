//! What an effect tells the build, and what it does for a scene.

use crate::frame::{Frame, Patch};
use crate::geometry::Rect;
use crate::gl::{Shader, Surface};
use crate::groups::Group;
use crate::motion::{Clock, Rhythm};
use crate::options::{Spec, Values};
use glam::Vec2;

/// None of it reaches the wasm.
pub struct About {
    /// The tag's name after `yuragi-`.
    pub name: &'static str,
    pub doc: &'static str,
    /// In CSS pixels, for a page that gives the tag no size.
    pub size: [u32; 2],
    /// Whether it draws meshes, which need a depth buffer and multisampling.
    pub is_solid: bool,
    pub groups: &'static [Group],
    pub options: &'static [&'static [Spec]],
    /// Its own defaults for options in `groups`, written as attributes.
    pub defaults: &'static str,
    /// Each preset's name, and its options written as attributes.
    pub presets: fn() -> Vec<(String, String)>,
}

/// Presets that exist only as attributes.
pub fn written(presets: &[(&str, &str)]) -> Vec<(String, String)> {
    presets.iter().map(|&(name, attributes)| (name.to_owned(), attributes.to_owned())).collect()
}

/// Time that has just passed.
pub struct Step<'a> {
    pub values: &'a Values,
    pub clock: &'a Clock,
    pub seconds: f32,
    /// How far the clock went in them.
    pub clock_seconds: f32,
    /// False while the page or the tag is paused.
    pub is_playing: bool,
}

/// An effect holds only its state and what it can build again, as it is dropped with its context. Its
/// methods give `None` when a GL object cannot be made.
pub trait Effect {
    /// How its picture depends on the clock. A still one costs nothing.
    fn rhythm(&self, _values: &Values) -> Rhythm {
        Rhythm::default()
    }

    /// What it draws with, so that the driver can build them ahead of the first frame.
    fn shaders(&self, values: &Values) -> Vec<&'static Shader>;

    /// Moves what does not follow from the clock, and returns whether that will go on.
    #[cfg(feature = "flag")]
    fn advance(&mut self, _step: &Step) -> bool {
        false
    }

    /// Where all of that stands, for the pose. Setting none brings it back to what the options and the clock say.
    #[cfg(feature = "flag")]
    fn state(&self) -> Vec<f32> {
        Vec::new()
    }

    #[cfg(feature = "flag")]
    fn set_state(&mut self, _state: &[f32]) {}

    /// Returns whether the pointer, at this place from -1 to 1 in the box, is on something that a press takes hold of.
    #[cfg(feature = "flag")]
    fn point(&mut self, _pointer: Vec2, _is_pressed: bool) -> bool {
        false
    }

    /// Says what the next draw will cover, and how many pixels that deserves.
    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        Some(frame.patch(Rect::WHOLE))
    }

    /// Draws that patch over the whole of a transparent surface.
    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<()>;
}
