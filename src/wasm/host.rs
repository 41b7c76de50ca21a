//! The plain objects that cross to and from the host, whose types are in `www/lib/wasm/values.ts`. Their
//! fields have the same names on both sides.

use crate::frame::{Patch, Picture};
use crate::gl::Texture;
use crate::motion::{Pose, Puff, Stir};
use glam::Vec2;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object")]
    pub type Record;

    #[wasm_bindgen(method, indexing_getter)]
    pub fn number(this: &Record, name: &str) -> f64;
    #[wasm_bindgen(method, indexing_getter)]
    fn numbers(this: &Record, name: &str) -> Vec<f64>;
    #[wasm_bindgen(method, indexing_setter)]
    fn set_number(this: &Record, name: &str, value: f64);
    #[wasm_bindgen(method, indexing_setter)]
    fn set_numbers(this: &Record, name: &str, values: Vec<f64>);
    #[cfg(feature = "flag")]
    #[wasm_bindgen(method, indexing_getter)]
    pub fn floats(this: &Record, name: &str) -> Vec<f32>;
    #[cfg(feature = "flag")]
    #[wasm_bindgen(method, indexing_setter)]
    pub fn set_floats(this: &Record, name: &str, values: Vec<f32>);
}

impl Record {
    pub fn vector(&self, x: &str, y: &str) -> Vec2 {
        Vec2::new(self.number(x) as f32, self.number(y) as f32)
    }

    fn set_vector(&self, x: &str, y: &str, vector: Vec2) {
        self.set_number(x, vector.x.into());
        self.set_number(y, vector.y.into());
    }

    /// For a placement.
    pub fn picture(&self, slot: usize, texture: Rc<Texture>) -> Picture {
        let [scale, offset] = [self.vector("scaleX", "scaleY"), self.vector("offsetX", "offsetY")];
        let (laid_out_size, room) = (self.vector("width", "height"), self.number("room") as f32);
        Picture { slot, texture, revision: 0, scale, offset, laid_out_size, room }
    }

    pub fn pose(&self) -> Pose {
        let puff = |numbers: &[f64; 5]| {
            let [x, y, push_x, push_y, age] = numbers.map(|number| number as f32);
            Puff { at: Vec2::new(x, y), push: Vec2::new(push_x, push_y), age: age.max(0.0) }
        };
        Pose {
            time: self.number("time"),
            lead: self.number("lead"),
            phases: self.numbers("phases").first_chunk().copied(),
            angles: self.vector("yaw", "pitch"),
            zoom: self.number("zoom") as f32,
            pair: self.vector("from", "to").as_uvec2().to_array(),
            progress: self.number("progress") as f32,
            stir: Stir { puffs: self.numbers("stir").as_chunks().0.iter().map(puff).collect() },
        }
    }

    pub fn set_pose(&self, pose: Pose) {
        self.set_number("time", pose.time);
        self.set_numbers("phases", pose.phases.map_or(Vec::new(), Vec::from));
        self.set_vector("yaw", "pitch", pose.angles);
        self.set_number("zoom", pose.zoom.into());
        self.set_vector("from", "to", Vec2::new(pose.pair[0] as f32, pose.pair[1] as f32));
        self.set_number("progress", pose.progress.into());
        let mut stir = Vec::new();
        for Puff { at, push, age } in pose.stir.puffs {
            stir.extend([at.x, at.y, push.x, push.y, age].map(f64::from));
        }
        self.set_numbers("stir", stir);
    }

    pub fn set_patch(&self, Patch { part, pixels, is_soft }: Patch) {
        self.set_vector("width", "height", pixels.max(Vec2::ONE));
        self.set_vector("left", "top", 0.5 + 0.5 * Vec2::new(part.min.x, -part.max.y));
        self.set_vector("across", "down", part.half_size());
        self.set_number("isSoft", is_soft.into());
    }
}
