//! Generated textures. Nothing here touches GL or the DOM.

pub mod maps;
pub mod noise;
pub mod profile;
mod recipe;

pub use recipe::{Bitmap, Recipe, WHITE};
