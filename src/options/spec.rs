//! An option as the build sees it. None of this reaches the wasm.

use super::value::Values;

pub struct Spec {
    pub name: &'static str,
    pub doc: &'static str,
    /// Written as in an attribute; empty for none.
    pub default: fn() -> String,
    pub kind: Kind,
    /// Where in [`Values`] the option starts, and how many numbers its field reads.
    pub slot: usize,
    pub slots: usize,
}

pub enum Kind {
    Number(Unit, f64, f64),
    /// A number that is unset when `false`, and the last one here when present without a value.
    Switch(Unit, f64, f64, f64),
    /// Width, height and depth, each within this range.
    Size(f64, f64),
    Boolean,
    Choice(&'static [&'static str]),
    /// This many CSS colours, as premultiplied RGBA.
    Colors(usize),
    /// A picture whose pixels are numbers, or the name of a generated one.
    Data(&'static [&'static str]),
    /// A picture to look at, rasterised to fit this many times the box.
    Picture(f64),
    /// As `Picture`, or one of these names.
    PictureOr(&'static [&'static str], f64),
    /// As `Picture`, for the one that the tag is about: an `<img>` child can supply it, and it shows
    /// plainly where the effect cannot.
    Subject(f64),
    /// A line of text, which the host rasterises as a picture.
    Lettering,
    /// GLSL, or its URL, which the host fetches and hands over.
    Shader,
    /// Named values for that GLSL.
    Uniforms,
    /// A string that only the host reads.
    Words,
    /// The URL of a picture that only the host shows.
    Url,
}

impl Kind {
    /// Of each of its numbers.
    pub const fn range(&self) -> [f32; 2] {
        match *self {
            Self::Number(_, min, max) | Self::Switch(_, min, max, _) | Self::Size(min, max) => [min as f32, max as f32],
            _ => [0.0, 1.0],
        }
    }
}

#[derive(Debug)]
pub enum Unit {
    Plain,
    Count,
    Degrees,
    Seconds,
}

/// Lays options out one after another.
pub const fn place<const N: usize>(mut slot: usize, mut specs: [Spec; N]) -> [Spec; N] {
    let mut i = 0;
    while i < N {
        specs[i].slot = slot;
        slot += specs[i].slots;
        i += 1;
    }
    assert!(slot <= size_of::<Values>() / size_of::<f32>(), "lengthen `Values`");
    specs
}

/// The slot of the option with this name, under which the host uploads its picture.
pub const fn slot_of(specs: &[Spec], name: &str) -> usize {
    let mut i = 0;
    while !specs[i].name.eq_ignore_ascii_case(name) {
        i += 1;
    }
    specs[i].slot
}
