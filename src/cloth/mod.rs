//! Cloth in the wind, with no GL and no clock. Lengths are metres, times are seconds, and y is up.
//!
//! ```
//! use yuragi::cloth::{Cloth, ClothOptions};
//! use yuragi::glam::Vec3;
//!
//! let mut flag = Cloth::new(ClothOptions { width: 1.5, height: 1.0, ..Default::default() })?;
//! for _ in 0..120 {
//!     flag.step(1.0 / 60.0, Vec3::new(8.0, 0.0, 0.0))?;
//! }
//! assert!(flag.positions().iter().any(|point| point.x > 1.0));
//! # Ok::<(), yuragi::cloth::ClothError>(())
//! ```
//!
//! The solver is position based, and takes many small steps of one pass each. Every pass but the one that keeps
//! folds apart works on four particles at once, which is SIMD wherever `glam` has it.

mod air;
mod contact;
mod cut;
mod flag;
mod hand;
mod lanes;
mod link;
mod sheet;
mod solver;
mod threads;

pub use flag::{Cloth, ClothError, ClothOptions};
#[doc(hidden)]
pub use {
    air::{Air, EDDY_RATES, GRAVITY, GUST_RATE, Gust},
    cut::weights,
    hand::Hand,
    link::SolverLink,
    solver::Solver,
};
