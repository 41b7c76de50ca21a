//! A flame that is a guest in another program's scene.

use super::bend::Trail;
use super::far::{FAR, Far};
use super::flicker::brightness;
use super::layers::{LAYER, Layers, SPLIT, slice_shader};
use super::options::FlameOptions;
use super::shading::Shading;
use super::sight::{Camera, Sight};
use super::volume::Volume;
use crate::gl::{Device, Gpu, HostState, Link, Texture};
use crate::motion::Drift;
use crate::texture::{noise, profile};
use core::fmt;
use glam::{Mat4, Vec2, Vec3};
use std::rc::Rc;
use std::sync::Arc;

/// Why a flame cannot be made or drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The context is older than OpenGL 3.3, OpenGL ES 3 or WebGL 2.
    OldContext,
    /// The driver refused a shader, and said this.
    Shader(String),
    /// The matrix or number of this name has a NaN or an infinity. Nothing was drawn.
    NotFinite(&'static str),
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OldContext => write!(formatter, "the flame needs OpenGL 3.3, OpenGL ES 3 or WebGL 2"),
            Self::Shader(log) => write!(formatter, "a shader of the flame did not compile: {log}"),
            Self::NotFinite(name) => write!(formatter, "the flame's {name} has a NaN or an infinity"),
        }
    }
}

impl core::error::Error for Error {}

/// A flame on your context. The context must be current whenever the flame is made, drawn or dropped; dropping
/// the last of those that [`share`](Self::share) frees all that they made on it.
pub struct Flame {
    /// They can change at any time.
    pub options: FlameOptions,
    /// In seconds. The same time gives the same flame, so start each of several from a different one.
    pub time: f64,
    /// Makes the motion repeat seamlessly after this long.
    pub loop_seconds: Option<f32>,
    /// In place of the generated textures.
    pub(crate) profile: Option<Rc<Texture>>,
    pub(crate) noise: Option<Rc<Texture>>,
    pub(crate) gpu: Rc<Gpu>,
    volume: Volume,
    trail: Trail,
    /// What is left to draw after [`Self::shade`].
    shaded: Option<(Sight, Shaded)>,
}

enum Shaded {
    Far(Far),
    Layers(Layers),
}

impl Flame {
    /// Builds the flame's programs. `options` can be a [`Preset`](super::Preset).
    pub fn new(gl: Arc<glow::Context>, options: impl Into<FlameOptions>) -> Result<Self, Error> {
        let device = Device::new(gl);
        if !device.is_recent() {
            return Err(Error::OldContext);
        }
        let flame = Self::on(Rc::new(Gpu::new(device)), options.into());
        match flame.link(true) {
            Link::Failed(log) => Err(Error::Shader(log)),
            Link::Busy | Link::Done => Ok(flame),
        }
    }

    /// Another flame, which shares this one's programs and textures and so costs nothing to make.
    pub fn share(&self, options: impl Into<FlameOptions>) -> Self {
        Self::on(self.gpu.clone(), options.into())
    }

    /// See [`brightness`](super::brightness).
    pub fn brightness(&self) -> f32 {
        brightness(&self.options.clamped(), self.time, self.period())
    }

    /// Draws into the bound framebuffer and viewport, with the middle of its base on the origin of `model`. When
    /// that moves as `time` passes, the flame trails behind it.
    ///
    /// It uses your depth, stencil and scissor tests as they are, and writes no depth, so draw it after solid
    /// things. It puts your framebuffer, viewport, blending and other switches back. Bind your own program,
    /// vertex array, array buffer and the textures of units 0 and 1 again before you next use them.
    pub fn draw(&mut self, model: Mat4, camera: &Camera) -> Result<(), Error> {
        let numbers = [
            ("model", model.is_finite()),
            ("view", camera.view.is_finite()),
            ("projection", camera.projection.is_finite()),
            ("time", self.time.is_finite()),
        ];
        if let Some((name, _)) = numbers.into_iter().find(|(_, is_finite)| !is_finite) {
            return Err(Error::NotFinite(name));
        }
        let host = HostState::borrow(&self.gpu.device);
        self.shade(model, camera, host.size());
        host.return_to_target();
        self.lay_over();
        Ok(())
    }

    pub(crate) fn on(gpu: Rc<Gpu>, options: FlameOptions) -> Self {
        let (loop_seconds, profile, noise, volume, trail, shaded) = Default::default();
        Self { options, time: 0.0, loop_seconds, profile, noise, gpu, volume, trail, shaded }
    }

    pub(crate) fn link(&self, may_ask: bool) -> Link {
        let loops = self.period().is_some();
        self.gpu.link(&[slice_shader(loops), &SPLIT[0], &SPLIT[1], &LAYER, &FAR[usize::from(loops)]], may_ask)
    }

    /// The first half of a draw, which may bind a target of its own.
    pub(crate) fn shade(&mut self, model: Mat4, camera: &Camera, viewport: Vec2) -> Option<()> {
        let options = self.options.clamped();
        let generated = || self.gpu.generated(&profile::RECIPES[options.profile as usize]);
        let bend = self.trail.follow(model, self.time, options.size.y).blown(options.lean());
        self.volume.fit(options, bend, self.profile.clone().or_else(generated)?);
        self.shaded = None;
        let sight = Sight::new(model * Mat4::from_translation(Vec3::Y * options.size.y / 2.0), camera, viewport)?;
        let bounds = sight.bounds(self.volume.outline.iter().copied())?;

        let noise = self.noise_texture()?;
        let shaded = match Far::of(&self.volume, &sight, bounds) {
            Some(far) => Shaded::Far(far),
            None => {
                self.volume.slice(&self.gpu.device, sight.forward)?;
                Shaded::Layers(Layers::shade(&self.gpu, &self.shading(&noise), &sight, self.period().is_some())?)
            }
        };
        self.shaded = Some((sight, shaded));
        Some(())
    }

    /// The second half, into whatever is bound.
    pub(crate) fn lay_over(&mut self) -> Option<()> {
        match self.shaded.take()? {
            (sight, Shaded::Layers(layers)) => layers.lay_over(&self.gpu, &sight),
            (sight, Shaded::Far(far)) => {
                far.draw(&self.gpu, &self.shading(&*self.noise_texture()?), &sight, self.period().is_some())
            }
        }
    }

    fn period(&self) -> Option<f32> {
        self.loop_seconds.filter(|seconds| seconds.is_normal()).map(f32::abs)
    }

    fn noise_texture(&self) -> Option<Rc<Texture>> {
        self.noise.clone().or_else(|| self.gpu.generated(&noise::FLAME))
    }

    fn shading<'a>(&'a self, noise: &'a Texture) -> Shading<'a> {
        Shading { volume: &self.volume, noise, drift: Drift::at(self.time, self.period(), noise::MODULUS.into()) }
    }
}
