//! Scalar helpers. In a browser the transcendental ones are its own, which keeps libm out of the wasm.

use glam::Vec2;

cfg_select! {
    target_arch = "wasm32" => {
        use js_sys::Math;
        const LN: fn(f64) -> f64 = Math::log;
    }
    _ => {
        type Math = f64;
        const LN: fn(f64) -> f64 = f64::ln;
    }
}

pub fn exp(power: f32) -> f32 {
    Math::exp(power.into()) as f32
}

pub fn ln(value: f32) -> f32 {
    LN(value.into()) as f32
}

/// For a positive `base`.
pub fn pow(base: f32, power: f32) -> f32 {
    exp(power * ln(base))
}

/// The cosine and sine of an angle in whole turns.
pub fn direction(turns: f32) -> Vec2 {
    let radians = f64::from(turns) * core::f64::consts::TAU;
    Vec2::new(Math::cos(radians) as f32, Math::sin(radians) as f32)
}

/// The angle of a direction, in whole turns.
pub fn turns(direction: Vec2) -> f32 {
    Math::atan2(direction.y.into(), direction.x.into()) as f32 / core::f32::consts::TAU
}

/// Unlike `f32::clamp` this maps NaN to `low` and never panics, so it links no float formatting.
pub fn clamp(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    fade(clamp((value - from) / (to - from), 0.0, 1.0))
}

/// The cubic that eases 0..1 into 0..1.
pub fn fade(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

/// The part above the floor, so negative values wrap too.
pub fn fract(value: f64) -> f64 {
    value - value.floor()
}

/// About `value` while that is small, and never as far from 0 as `limit`.
pub fn ease_within(value: f32, limit: f32) -> f32 {
    value * limit / (limit * limit + value * value).sqrt()
}
