//! The only code that calls GL. Each object owns its handle and its context, and frees itself on drop.
//! What can fail gives `None`, which in practice means that the context was lost.

// glow marks every call unsafe because it trusts handles. Here none outlives or leaves its context.
#![allow(unsafe_code)]

mod mesh;
mod program;
mod target;
mod texture;

pub use mesh::{Mesh, floats};
pub(crate) use program::shader;
pub use program::{Blend, Pass, Shader};
pub use target::{Surface, Target};
pub use texture::{Texture, Wrap};

use crate::geometry::grid;
use crate::texture::Recipe;
use core::cell::RefCell;
use glow::HasContext;
use program::Program;
use std::rc::Rc;

type Gl = Rc<glow::Context>;
type Cache<K, V> = RefCell<Vec<(K, Rc<V>)>>;

/// A context, with what all effects on it share.
pub struct Gpu {
    gl: Gl,
    /// glow unwraps the exception from a picture of another origin, so uploads go around it.
    #[cfg(target_arch = "wasm32")]
    raw: web_sys::WebGl2RenderingContext,
    /// Whether half floats can be drawn to.
    has_float_targets: bool,
    programs: Cache<*const Shader, Program>,
    generated: Cache<*const Recipe, Texture>,
    grids: Cache<u32, Mesh>,
}

impl Gpu {
    #[cfg(target_arch = "wasm32")]
    pub fn new(raw: web_sys::WebGl2RenderingContext) -> Option<Self> {
        // glow panics on a lost context.
        if raw.is_context_lost() {
            return None;
        }
        let has = |name| matches!(raw.get_extension(name), Ok(Some(_)));
        let has_float_targets = has("EXT_color_buffer_float") || has("EXT_color_buffer_half_float");
        let gl = Rc::new(glow::Context::from_webgl2_context(raw.clone()));
        let (programs, generated, grids) = Default::default();
        Some(Self { gl, raw, has_float_targets, programs, generated, grids })
    }

    /// A grid over the unit square, built on first use.
    pub fn grid(&self, columns: u32, rows: u32) -> Option<Rc<Mesh>> {
        cached(&self.grids, columns << 16 | rows, || {
            let (positions, indices) = grid(columns, rows);
            let mut mesh = Mesh::new(self, 1, 3)?;
            mesh.fill(&positions, &indices);
            Some(mesh)
        })
    }

    /// The texture of a recipe, painted on first use.
    pub fn generated(&self, recipe: &'static Recipe) -> Option<Rc<Texture>> {
        cached(&self.generated, recipe, || Texture::of_bitmap(self, recipe.paint()))
    }

    /// Makes the whole canvas transparent.
    pub fn clear(&self) {
        unsafe {
            self.gl.bind_framebuffer(glow::FRAMEBUFFER, None);
            self.gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        }
    }

    /// The program of a shader, compiled on first use.
    fn program(&self, shader: &'static Shader) -> Option<Rc<Program>> {
        cached(&self.programs, shader, || Program::new(&self.gl, shader))
    }
}

fn cached<K: PartialEq, V>(cache: &Cache<K, V>, key: K, make: impl FnOnce() -> Option<V>) -> Option<Rc<V>> {
    let mut cache = cache.try_borrow_mut().ok()?;
    if let Some((_, value)) = cache.iter().find(|(known, _)| *known == key) {
        return Some(value.clone());
    }
    let value = Rc::new(make()?);
    cache.push((key, value.clone()));
    Some(value)
}
