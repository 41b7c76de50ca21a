//! A device, with what all effects on it share.

use super::device::Device;
use super::mesh::Mesh;
use super::pass::{Blend, Pass};
use super::program::{Link, Program, Shader};
#[cfg(feature = "distortion")]
use super::shared::{SharedProgram, SharedPrograms};
use super::target::{Precision, Surface, Target};
use super::texture::Texture;
use crate::geometry::grid;
use crate::texture::Recipe;
use core::cell::RefCell;
use glam::{UVec2, Vec2};
use glow::HasContext;
use std::rc::Rc;

type Cache<K, V> = RefCell<Vec<(K, Rc<V>)>>;

pub struct Gpu {
    pub device: Device,
    programs: Cache<*const Shader, Program>,
    generated: Cache<*const Recipe, Texture>,
    grids: Cache<u32, Mesh>,
    scratches: Cache<(u32, UVec2, Precision), Target>,
    #[cfg(feature = "distortion")]
    shared_programs: SharedPrograms,
}

impl Gpu {
    pub fn new(device: Device) -> Self {
        let (programs, generated, grids, scratches) = Default::default();
        Self {
            device,
            programs,
            generated,
            grids,
            scratches,
            #[cfg(feature = "distortion")]
            shared_programs: SharedPrograms::default(),
        }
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

    /// Starts building the programs that are new, side by side, and says how far they have come. Asking the driver
    /// can wait for it, so that happens only with `may_ask`.
    pub fn link(&self, shaders: &[&'static Shader], may_ask: bool) -> Link {
        let mut progress = Link::Done;
        for shader in shaders {
            match self.program(shader).map_or(Link::Busy, |program| program.link(may_ask)) {
                Link::Done => {}
                Link::Busy => progress = Link::Busy,
                failed => return failed,
            }
        }
        progress
    }

    /// Starts building a program from sources that the page gave, unless another effect already holds it.
    #[cfg(feature = "distortion")]
    pub fn shared_program(&self, vertex: &str, fragment: String) -> Option<SharedProgram> {
        self.shared_programs.get(&self.device, vertex, fragment)
    }

    /// Starts a draw onto `surface`. It waits for a program that [`Self::link`] has not seen done.
    pub fn pass(&self, shader: &'static Shader, surface: Surface, blend: Blend) -> Option<Pass> {
        let mut pass = self.bare_pass(shader)?;
        pass.onto(surface).blend(blend);
        Some(pass)
    }

    /// The same with the surface and the blending that another program has set.
    pub fn bare_pass(&self, shader: &'static Shader) -> Option<Pass> {
        self.program(shader).filter(|program| program.is_linked()).map(Pass::new)
    }

    /// A cleared target of at least this size, until the next call for a like one. There is one for each `role`
    /// and power of two, so a size that changes in every frame allocates nothing.
    pub fn scratch(&self, role: u32, size: Vec2, precision: Precision) -> Option<Rc<Target>> {
        let size = size.as_uvec2().map(|side| side.max(64).next_power_of_two());
        let make = || Target::new(&self.device, size.as_vec2(), precision);
        cached(&self.scratches, (role, size, precision), make).inspect(|target| target.clear())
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
