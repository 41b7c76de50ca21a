//! Displacement maps for the distortion: where one is dark, the picture changes first.

use super::noise::{cells, random, smooth};
use super::recipe::Recipe;
use crate::math::{direction, smoothstep};
use crate::options::choice;

choice! {
    pub enum Map { Clouds = "clouds", Waves = "waves", Ripple = "ripple", Blinds = "blinds", Cells = "cells" }
}

pub static RECIPES: [Recipe; Map::NAMES.len()] = [
    Recipe { width: 256, height: 256, texel: clouds },
    Recipe { width: 256, height: 256, texel: |u, v| grey(wave(4.0 * u + 0.3 * wave(3.0 * v) + smooth(u, v, 3))) },
    Recipe { width: 256, height: 256, texel: ripple },
    Recipe { width: 2048, height: 1, texel: blinds },
    Recipe { width: 192, height: 192, texel: |u, v| grey(1.3 * cells(u, v, 7, 7).sqrt()) },
];

fn grey(level: f32) -> [f32; 3] {
    [level; 3]
}

fn wave(turns: f32) -> f32 {
    0.5 + 0.5 * direction(turns).y
}

fn clouds(u: f32, v: f32) -> [f32; 3] {
    let (u, v) = (u + 0.15 * smooth(v, u, 5), v + 0.15 * smooth(u, v, 4));
    let level = 0.6 * smooth(u, v, 5) + 0.28 * smooth(u, v, 11) + 0.12 * smooth(u, v, 23);
    grey(smoothstep(0.1, 0.9, level))
}

fn ripple(u: f32, v: f32) -> [f32; 3] {
    let radius = ((u - 0.5) * (u - 0.5) + (v - 0.5) * (v - 0.5)).sqrt();
    grey(radius + 0.3 * wave(11.0 * radius))
}

fn blinds(u: f32, _: f32) -> [f32; 3] {
    let slat = (u * 14.0).floor();
    grey(0.5 * (u * 14.0 - slat) + 0.5 * random(slat as u32, 0))
}
