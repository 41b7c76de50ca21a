//! The solver as a tag reaches it. In the package it is a wasm module of its own, which only pages with simulated
//! cloth download, so all that passes is numbers.

use super::air::Air;
use glam::{UVec2, Vec2};

pub use here::SolverLink;

#[cfg(all(target_arch = "wasm32", feature = "export-tags"))]
mod here {
    use super::*;
    use wasm_bindgen::prelude::*;

    // The exports of `wasm/cloths.rs`, which the host puts in an object of this name.
    #[wasm_bindgen(js_namespace = solverLink)]
    extern "C" {
        #[wasm_bindgen(js_name = addSolver)]
        fn add(width: f32, height: f32, columns: u32, rows: u32, shape: &[u8], points: &[f32]) -> u32;
        #[wasm_bindgen(js_name = runSolver)]
        fn run(solver: u32, seconds: f32, air: &[f32]) -> Vec<f32>;
        #[wasm_bindgen(js_name = pickParticle)]
        fn pick(solver: u32, air: &[f32]) -> usize;
        #[wasm_bindgen(js_name = removeSolver)]
        fn remove(solver: u32);
    }

    pub struct SolverLink(u32);

    impl SolverLink {
        pub fn new(size: Vec2, cells: UVec2, shape: &[u8], points: &[f32]) -> Self {
            Self(add(size.x, size.y, cells.x, cells.y, shape, points))
        }

        /// Gives the positions afterwards.
        pub fn run(&mut self, seconds: f32, air: &mut Air) -> Vec<f32> {
            run(self.0, seconds, &numbers(air))
        }

        pub fn pick(&self, air: &mut Air) -> usize {
            pick(self.0, &numbers(air))
        }
    }

    impl Drop for SolverLink {
        fn drop(&mut self) {
            remove(self.0);
        }
    }

    fn numbers(air: &mut Air) -> Vec<f32> {
        let mut numbers = Vec::new();
        air.visit(&mut |field| numbers.extend_from_slice(field));
        numbers
    }
}

#[cfg(not(all(target_arch = "wasm32", feature = "export-tags")))]
mod here {
    use super::*;
    use crate::cloth::cut::weights;
    use crate::cloth::solver::Solver;

    pub struct SolverLink(Solver);

    impl SolverLink {
        pub fn new(size: Vec2, cells: UVec2, shape: &[u8], points: &[f32]) -> Self {
            Self(Solver::new(size, cells, &weights(cells, shape), points))
        }

        pub fn run(&mut self, seconds: f32, air: &mut Air) -> Vec<f32> {
            self.0.run(seconds, air);
            self.0.positions.iter().flat_map(|point| point.to_array()).collect()
        }

        pub fn pick(&self, air: &mut Air) -> usize {
            self.0.pick(air)
        }
    }
}
