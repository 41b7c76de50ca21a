//! Declares options. The build turns each declaration into an attribute, a property, a type, a
//! playground control and a row of the reference. Only the numbers reach the wasm.

mod shared;

use glam::{Vec3, Vec4};
pub use shared::*;

/// Every option of one tag, as the host read it. An option left unset is NaN.
pub type Values = [f32; 64];

/// One option, as the build sees it.
pub struct Spec {
    pub name: &'static str,
    pub doc: &'static str,
    /// Written as in an attribute; empty for none.
    pub default: &'static str,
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
    /// As `Picture`, for the one that the tag is about: an `<img>` child can supply it, and it shows
    /// plainly where the effect cannot.
    Subject(f64),
    /// A line of text, which the host rasterises as a picture.
    Lettering,
    /// A string that only the host reads.
    Text,
    /// The URL of a picture that only the host shows.
    Url,
}

#[derive(Debug)]
pub enum Unit {
    Plain,
    Count,
    Degrees,
    Seconds,
}

/// A type that a field of an options struct can have.
pub trait Value {
    const SLOTS: usize = 1;
    fn read(values: &Values, slot: usize) -> Self;
}

macro_rules! value {
    ($type:ty, $slots:expr, |$values:ident, $slot:ident| $read:expr) => {
        impl Value for $type {
            const SLOTS: usize = $slots;
            #[inline(always)]
            fn read($values: &Values, $slot: usize) -> Self {
                $read
            }
        }
    };
}

value!(f32, 1, |values, slot| values[slot]);
value!(u32, 1, |values, slot| values[slot] as u32);
value!(bool, 1, |values, slot| values[slot] > 0.0);
value!(Option<f32>, 1, |values, slot| (!values[slot].is_nan()).then_some(values[slot]));
value!(Vec3, 3, |values, slot| Vec3::new(values[slot], values[slot + 1], values[slot + 2]));
value!(Vec4, 4, |values, slot| Vec3::read(values, slot).extend(values[slot + 3]));
value!(Option<Vec4>, 4, |values, slot| (!values[slot].is_nan()).then_some(Vec4::read(values, slot)));
value!([f32; 12], 12, |values, slot| core::array::from_fn(|i| values[slot + i]));
value!(Host, 1, |_values, _slot| Host);
value!(PictureSlot, 1, |values, slot| PictureSlot { slot, built_in: values[slot] as usize });

/// The field of an option that the host carries out, or sends another way.
pub struct Host;

/// The field of a picture option.
#[derive(Clone, Copy)]
pub struct PictureSlot {
    /// The key under which the host uploads the page's picture.
    pub slot: usize,
    /// Which generated picture stands in when there is none.
    pub built_in: usize,
}

/// Declares a struct of options, each as `name: Type = "default", Kind;`. An effect's own options
/// follow the shared ones in [`Values`]; `after` places a shared group.
macro_rules! options {
    ($(#[$meta:meta])* pub struct $name:ident { $($fields:tt)* }) => {
        $crate::options::options! {
            $(#[$meta])* pub struct $name after $crate::options::SlideOptions::END => { $($fields)* }
        }
    };
    ($(#[$meta:meta])* pub struct $name:ident after $start:expr => {
        $($(#[doc = $doc:literal])+ $field:ident: $type:ty = $default:literal, $kind:expr;)+
    }) => {
        $(#[$meta])*
        pub struct $name {
            $($(#[doc = $doc])+ pub $field: $type,)+
        }

        impl $name {
            pub const END: usize = $start $(+ <$type as $crate::options::Value>::SLOTS)+;

            pub const SPECS: &[$crate::options::Spec] = &{
                #[allow(unused_imports)]
                use $crate::options::{Kind::*, Unit::*};
                $crate::options::place($start, [$($crate::options::Spec {
                    name: stringify!($field),
                    doc: concat!($($doc),+),
                    default: $default,
                    kind: $kind,
                    slot: 0,
                    slots: <$type as $crate::options::Value>::SLOTS,
                }),+])
            };

            // Inlined, each field that is used becomes one load and the others vanish.
            #[inline(always)]
            pub fn read(values: &$crate::options::Values) -> Self {
                let mut end = $start;
                Self {
                    $($field: {
                        let slots = <$type as $crate::options::Value>::SLOTS;
                        end += slots;
                        <$type as $crate::options::Value>::read(values, end - slots)
                    },)+
                }
            }
        }
    };
}

/// Declares an enum that an option chooses from by name.
macro_rules! choice {
    (pub enum $name:ident { $first:ident = $first_word:literal, $($variant:ident = $word:literal),+ $(,)? }) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum $name { $first, $($variant),+ }

        impl $name {
            pub const NAMES: &[&str] = &[$first_word, $($word),+];
        }

        impl $crate::options::Value for $name {
            #[inline(always)]
            fn read(values: &$crate::options::Values, slot: usize) -> Self {
                $(if values[slot] == Self::$variant as u8 as f32 {
                    return Self::$variant;
                })+
                Self::$first
            }
        }
    };
}

pub(crate) use {choice, options};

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
