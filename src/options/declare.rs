//! The macros that options are declared with.

/// Declares a struct of options, each as `name: Type = default, Kind;`, whose numbers start at the slot
/// given by `after`.
macro_rules! options {
    ($(#[$meta:meta])* pub struct $name:ident after $start:expr => {
        $($(#[doc = $doc:literal])+ $field:ident: $type:ty = $default:expr, $kind:expr;)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name {
            $($(#[doc = $doc])+ pub $field: $type,)+
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        #[doc(hidden)]
        impl $name {
            pub const END: usize = $start $(+ <$type as $crate::options::Value>::SLOTS)+;

            pub const SPECS: &[$crate::options::Spec] = &{
                #[allow(unused_imports)]
                use $crate::options::{Kind::*, Unit::*};
                $crate::options::place($start, [$($crate::options::Spec {
                    name: stringify!($field),
                    doc: concat!($($doc),+),
                    default: || $crate::options::Value::text(&Self::default().$field),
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

            /// With each number inside its range, and the default for NaN.
            pub fn clamped(&self) -> Self {
                #[allow(unused_imports)]
                use $crate::options::{Kind::*, Unit::*};
                Self { $($field: $crate::options::Value::within(self.$field, const { $kind.range() }).unwrap_or($default),)+ }
            }

            /// The options that differ from their defaults, as `name=value` pairs.
            pub fn attributes(&self) -> String {
                let texts = [$($crate::options::Value::text(&self.$field)),+];
                let changed = Self::SPECS.iter().zip(texts).filter(|(spec, text)| (spec.default)() != *text);
                changed.map(|(spec, text)| format!("{}={} ", spec.name, text.replace(' ', ","))).collect()
            }
        }
    };
}

/// Declares an enum that an option chooses from by name. Any other number reads as the first.
macro_rules! choice {
    ($(#[$meta:meta])* pub enum $name:ident {
        $(#[$first_meta:meta])* $first:ident = $first_word:literal,
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $(#[$first_meta])* $first, $($(#[$variant_meta])* $variant),+ }

        impl $name {
            /// Every one of them.
            pub const ALL: &[Self] = &[Self::$first, $(Self::$variant),+];
            #[doc(hidden)]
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

            fn text(&self) -> String {
                Self::NAMES[*self as usize].to_owned()
            }
        }
    };
}

pub(crate) use {choice, options};
