//! A device, with what all effects on it share.

use super::device::Device;
use super::mesh::Mesh;
use super::pass::{Blend, Pass};
use super::program::{Link, Program, Shader};
use super::target::Surface;
use super::texture::Texture;
use crate::geometry::grid;
use crate::texture::Recipe;
use core::cell::RefCell;
use glow::HasContext;
use std::rc::Rc;

type Cache<K, V> = RefCell<Vec<(K, Rc<V>)>>;

pub struct Gpu {
    pub device: Device,
    programs: Cache<*const Shader, Program>,
    generated: Cache<*const Recipe, Texture>,
    grids: Cache<u32, Mesh>,
}

impl Gpu {
    pub fn new(device: Device) -> Self {
        let (programs, generated, grids) = Default::default();
        Self { device, programs, generated, grids }
    }

    /// A grid over the unit square, built on first use.
    pub fn grid(&self, columns: u32, rows: u32) -> Option<Rc<Mesh>> {
        cached(&self.grids, columns << 16 | rows, || {
            let (positions, indices) = grid(columns, rows);
            let mut mesh = Mesh::new(&self.device, 1, 3)?;
            mesh.fill(&positions, &indices);
            Some(mesh)
        })
    }

    /// The texture of a recipe, painted on first use.
    pub fn generated(&self, recipe: &'static Recipe) -> Option<Rc<Texture>> {
        cached(&self.generated, recipe, || Texture::of_bitmap(&self.device, recipe.paint()))
    }

    /// Starts building a shader's program if that is new, and says how far it has come. Asking the driver
    /// can wait for it, so that happens only with `may_ask`.
    pub fn link(&self, shader: &'static Shader, may_ask: bool) -> Link {
        self.program(shader).map_or(Link::Busy, |program| program.link(may_ask))
    }

    /// Starts a draw onto `surface`. It waits for a program that [`Self::link`] has not seen done.
    pub fn pass(&self, shader: &'static Shader, surface: Surface, blend: Blend) -> Option<Pass> {
        let program = self.program(shader).filter(|program| program.is_linked())?;
        Some(Pass::new(program, surface, blend))
    }

    /// Makes the whole canvas transparent.
    pub fn clear(&self) {
        let gl = &self.device.gl;
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        }
    }

    fn program(&self, shader: &'static Shader) -> Option<Rc<Program>> {
        cached(&self.programs, shader, || Program::new(&self.device, shader))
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
