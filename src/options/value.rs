//! The types that an option can have, as numbers from the host and as the text of an attribute.

use glam::{Vec3, Vec4};

/// Every option of one tag, as the host read it. An option left unset is NaN.
pub type Values = [f32; 64];

pub fn values_from(numbers: &[f32]) -> Values {
    numbers.first_chunk().copied().unwrap_or([f32::NAN; _])
}

pub trait Value: Sized {
    const SLOTS: usize = 1;
    fn read(values: &Values, slot: usize) -> Self;
    /// As an attribute would give it; empty for none.
    fn text(&self) -> String;
    /// Clamped; `None` for NaN.
    fn within(self, _range: [f32; 2]) -> Option<Self> {
        Some(self)
    }
}

/// The field of a string that only the host reads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Text;

/// The field of a picture option: whether the page gave one, which may still be on its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Given(pub bool);

/// An opaque colour from its CSS digits: `rgb(0x1f6bff)` is `#1f6bff`.
pub const fn rgb(hex: u32) -> Vec4 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec4::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0)
}

macro_rules! values {
    ($($type:ty, $slots:expr, |$values:ident, $slot:ident| $read:expr, |$value:ident| $text:expr $(, clamps with $splat:expr)?;)+) => {$(
        impl Value for $type {
            const SLOTS: usize = $slots;
            #[inline(always)]
            fn read($values: &Values, $slot: usize) -> Self {
                $read
            }
            fn text(&self) -> String {
                let $value = self;
                $text
            }
            $(fn within(self, [min, max]: [f32; 2]) -> Option<Self> {
                (!self.is_nan()).then(|| self.max($splat(min)).min($splat(max)))
            })?
        }
    )+};
}

values! {
    f32, 1, |values, slot| values[slot], |number| number.to_string(), clamps with f32::from;
    u32, 1, |values, slot| values[slot] as u32, |number| number.to_string();
    bool, 1, |values, slot| values[slot] > 0.0, |is_on| is_on.to_string();
    Vec3, 3, |values, slot| Vec3::from_slice(&values[slot..]), |size| format!("{} {} {}", size.x, size.y, size.z),
        clamps with Vec3::splat;
    Vec4, 4, |values, slot| Vec4::from_slice(&values[slot..]), |color| hex(*color), clamps with Vec4::splat;
    [Vec4; 3], 12, |values, slot| [0, 4, 8].map(|i| Vec4::read(values, slot + i)), |colors| colors.map(hex).join(" ");
    Text, 1, |_values, _slot| Text, |_text| String::new();
    Given, 1, |values, slot| Given(!values[slot].is_nan()), |_given| String::new();
}

impl<T: Value> Value for Option<T> {
    const SLOTS: usize = T::SLOTS;

    #[inline(always)]
    fn read(values: &Values, slot: usize) -> Self {
        (!values[slot].is_nan()).then(|| T::read(values, slot))
    }

    fn text(&self) -> String {
        self.as_ref().map(T::text).unwrap_or_default()
    }

    fn within(self, range: [f32; 2]) -> Option<Self> {
        Some(self.and_then(|value| value.within(range)))
    }
}

fn hex(color: Vec4) -> String {
    let [red, green, blue, _] = (color * 255.0).round().as_uvec4().to_array();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
