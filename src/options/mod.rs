//! Declares options. The build turns each declaration into an attribute, a property, a type, a
//! playground control and a row of the reference. Only the numbers reach the wasm.

mod declare;
mod spec;
mod value;

pub(crate) use declare::{choice, options};
pub use spec::{Kind, Spec, Unit, place, slot_of};
pub use value::{Given, Text, Value, Values, rgb, values_from};
