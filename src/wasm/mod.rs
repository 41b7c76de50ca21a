//! The only exports. The host knows contexts and scenes by numbers, which unlike pointers stay harmless
//! when stale: a number that names nothing makes a call do nothing.

#[cfg(feature = "export-cloth")]
mod cloths;
#[cfg(any(feature = "export-tags", feature = "export-guest"))]
mod contexts;
#[cfg(feature = "export-guest")]
mod guests;
#[cfg(feature = "export-tags")]
mod host;
#[cfg(feature = "export-meshes")]
mod meshes;
#[cfg(feature = "export-tags")]
mod pictures;
#[cfg(feature = "export-tags")]
mod scenes;
mod slots;
#[cfg(all(feature = "export-tags", feature = "distortion"))]
mod transitions;

/// Only a debug build has panic messages. In a release a panic is a bare trap, which the host reports.
#[cfg(debug_assertions)]
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
