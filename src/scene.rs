//! One running effect: its options, what moves in it, and what it holds on a context.

use crate::effects::{CONSTRUCTORS, Effect, Step};
use crate::frame::{Frame, Patch, Picture};
use crate::gl::{Gpu, Link, Multisample, Surface};
use crate::groups::{ClockOptions, SlideOptions};
use crate::motion::{Motion, Rhythm};
use crate::options::Values;
#[cfg(feature = "distortion")]
use crate::transition::Transition;
use glam::Vec2;

pub struct Scene {
    pub motion: Motion,
    #[cfg(feature = "distortion")]
    pub transitions: Vec<Transition>,
    values: Values,
    pub effect: Box<dyn Effect>,
    pictures: Vec<Picture>,
    uploads: u32,
    #[cfg(any(feature = "flag", feature = "kusudama"))]
    multisample: Option<Multisample>,
    /// The box that the last plan was for.
    size: Vec2,
    may_crop: bool,
}

impl Scene {
    /// `effect` is a place in the registry.
    pub fn new(effect: usize) -> Option<Self> {
        Some(Self {
            motion: Motion::default(),
            #[cfg(feature = "distortion")]
            transitions: Vec::new(),
            values: [0.0; _],
            effect: CONSTRUCTORS.get(effect)?(),
            pictures: Vec::new(),
            uploads: 0,
            #[cfg(any(feature = "flag", feature = "kusudama"))]
            multisample: None,
            size: Vec2::ONE,
            may_crop: false,
        })
    }

    pub fn set_values(&mut self, values: Values) {
        self.values = values;
        self.motion.clock.keep(&self.rhythm(), ClockOptions::read(&self.values).r#loop);
    }

    pub fn rhythm(&self) -> Rhythm {
        self.effect.rhythm(&self.values)
    }

    /// It gives the picture its revision.
    pub fn add_picture(&mut self, picture: Picture) {
        self.uploads = self.uploads.wrapping_add(1);
        self.pictures.push(Picture { revision: self.uploads, ..picture });
    }

    pub fn take_picture(&mut self, slot: usize) -> Option<Picture> {
        let place = self.pictures.iter().position(|picture| picture.slot == slot)?;
        Some(self.pictures.swap_remove(place))
    }

    /// Lets `seconds` pass, and returns whether the picture will go on changing. The page can stop the
    /// clock from outside; a drag, a stir and a transition are the visitor's doing, and carry on.
    pub fn advance(&mut self, seconds: f64, is_page_playing: bool) -> bool {
        let ClockOptions { speed, paused, .. } = ClockOptions::read(&self.values);
        let SlideOptions { duration, easing, .. } = SlideOptions::read(&self.values);
        let is_running = is_page_playing && !paused && speed != 0.0 && !self.rhythm().is_still();
        let Motion { clock, orbit, slides, stir } = &mut self.motion;
        let clock_seconds = if is_running { seconds * f64::from(speed) } else { 0.0 };
        clock.advance(clock_seconds);
        #[cfg(feature = "flag")]
        let is_running = is_running
            | self.effect.advance(&Step {
                values: &self.values,
                clock,
                seconds: seconds as f32,
                clock_seconds: clock_seconds as f32,
                is_playing: is_page_playing && !paused,
            });
        orbit.advance(seconds as f32)
            | (cfg!(feature = "distortion") && slides.advance(seconds as f32, duration, easing))
            | stir.advance(seconds as f32)
            | is_running
    }

    /// Has the driver build all the programs that the options need, side by side.
    pub fn link(&self, gpu: &Gpu, may_ask: bool) -> Link {
        gpu.link(&self.effect.shaders(&self.values), may_ask)
    }

    /// Says what the next draw will cover of a box of `size` device pixels.
    pub fn plan(&mut self, gpu: &Gpu, size: Vec2, may_crop: bool) -> Option<Patch> {
        (self.size, self.may_crop) = (size.max(Vec2::ONE), may_crop);
        let (effect, frame) = self.split(gpu);
        effect.plan(&frame)
    }

    /// Draws the planned patch.
    pub fn draw(&mut self, gpu: &Gpu, surface: Surface) -> Option<()> {
        let (effect, frame) = self.split(gpu);
        effect.draw(&frame, surface)
    }

    /// As [`Self::draw`], for a solid effect that fills a canvas without depth or multisampling.
    #[cfg(any(feature = "flag", feature = "kusudama"))]
    pub fn draw_multisampled(&mut self, gpu: &Gpu, size: Vec2) -> Option<()> {
        let mut multisample = self.multisample.take().or_else(|| Multisample::new(&gpu.device))?;
        self.draw(gpu, multisample.begin(size))?;
        self.multisample.insert(multisample).resolve();
        Some(())
    }

    fn split<'a>(&'a mut self, gpu: &'a Gpu) -> (&'a mut dyn Effect, Frame<'a>) {
        let Self { effect, values, pictures, motion, size, may_crop, .. } = self;
        (
            &mut **effect,
            Frame {
                gpu,
                values,
                pictures,
                motion,
                size: *size,
                may_crop: *may_crop,
                #[cfg(feature = "distortion")]
                transitions: &self.transitions,
            },
        )
    }
}
