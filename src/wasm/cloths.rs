//! The exports of the cloth solver's own module: for `createCloth()`, and for the tags' `SolverLink`.

use super::slots::Slots;
use crate::cloth::{Air, Cloth, ClothOptions, Solver, weights};
use crate::gl::floats;
use glam::{UVec2, Vec2, Vec3};
use js_sys::Float32Array;
use wasm_bindgen::prelude::*;

thread_local! {
    static CLOTHS: &'static Slots<Cloth> = Slots::leaked();
    static SOLVERS: &'static Slots<Solver> = Slots::leaked();
}

fn cloths() -> &'static Slots<Cloth> {
    CLOTHS.with(|cloths| *cloths)
}

fn solvers() -> &'static Slots<Solver> {
    SOLVERS.with(|solvers| *solvers)
}

#[wasm_bindgen(js_name = addCloth)]
pub fn add_cloth(width: f32, height: f32, columns: u32, rows: u32, pole_radius: f32) -> Option<u32> {
    Some(cloths().add(Cloth::new(ClothOptions { width, height, columns, rows, pole_radius }).ok()?))
}

#[wasm_bindgen(js_name = removeCloth)]
pub fn remove_cloth(cloth: u32) {
    cloths().remove(cloth);
}

#[wasm_bindgen(js_name = clothUvs)]
pub fn cloth_uvs(cloth: u32) -> Vec<f32> {
    cloths().with(cloth, |cloth| floats(&cloth.uvs()).to_vec()).unwrap_or_default()
}

#[wasm_bindgen(js_name = clothIndices)]
pub fn cloth_indices(cloth: u32) -> Vec<u32> {
    cloths().with(cloth, |cloth| cloth.indices()).unwrap_or_default()
}

/// The arrays have to be as long as the cloth's.
#[wasm_bindgen(js_name = stepCloth)]
pub fn step_cloth(cloth: u32, seconds: f32, x: f32, y: f32, z: f32, positions: &Float32Array, normals: &Float32Array) {
    cloths().with(cloth, |cloth| {
        cloth.step(seconds, Vec3::new(x, y, z)).ok();
        positions.copy_from(floats(cloth.positions()));
        normals.copy_from(floats(&cloth.normals()));
    });
}

#[wasm_bindgen(js_name = addSolver)]
pub fn add_solver(width: f32, height: f32, columns: u32, rows: u32, shape: &[u8], points: &[f32]) -> u32 {
    let cells = UVec2::new(columns, rows);
    solvers().add(Solver::new(Vec2::new(width, height), cells, &weights(cells, shape), points))
}

#[wasm_bindgen(js_name = removeSolver)]
pub fn remove_solver(solver: u32) {
    solvers().remove(solver);
}

#[wasm_bindgen(js_name = runSolver)]
pub fn run_solver(solver: u32, seconds: f32, air: &[f32]) -> Vec<f32> {
    let positions = solvers().with(solver, |solver| {
        solver.run(seconds, &air_of(air));
        floats(&solver.positions).to_vec()
    });
    positions.unwrap_or_default()
}

#[wasm_bindgen(js_name = pickParticle)]
pub fn pick_particle(solver: u32, air: &[f32]) -> usize {
    solvers().with(solver, |solver| solver.pick(&air_of(air))).unwrap_or_default()
}

fn air_of(numbers: &[f32]) -> Air {
    let (mut air, mut numbers) = (Air::default(), numbers.iter());
    air.visit(&mut |field| field.fill_with(|| numbers.next().copied().unwrap_or_default()));
    air
}
