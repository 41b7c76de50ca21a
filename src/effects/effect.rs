//! What an effect tells the build, and what it does for a scene.

use crate::frame::{Frame, Patch};
use crate::geometry::Rect;
use crate::gl::{Shader, Surface};
use crate::groups::Group;
use crate::motion::Rhythm;
use crate::options::{Spec, Values};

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

/// An effect holds only what it can build again, as it is dropped with its context. Its methods give
/// `None` when a GL object cannot be made.
pub trait Effect {
    /// How its picture depends on the clock. A still one costs nothing.
    fn rhythm(&self, _values: &Values) -> Rhythm {
        Rhythm::default()
    }

    /// What it draws with, so that the driver can build them ahead of the first frame.
    fn shaders(&self, values: &Values) -> Vec<&'static Shader>;

    /// Says what the next draw will cover, and how many pixels that deserves.
    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        Some(frame.patch(Rect::WHOLE))
    }

    /// Draws that patch over the whole of a transparent surface.
    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<()>;
}
