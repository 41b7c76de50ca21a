//! One running effect: its options, what moves in it, and what it holds on a context.

use crate::effects::{CONSTRUCTORS, Effect, Frame, Motion, Patch, Picture};
use crate::gl::{Gpu, Surface};
use crate::motion::{Clock, Orbit, Slides};
use crate::options::{ClockOptions, SlideOptions, Values};
use glam::Vec2;

pub struct Scene {
    pub clock: Clock,
    pub orbit: Orbit,
    pub slides: Slides,
    values: Values,
    construct: fn() -> Box<dyn Effect>,
    effect: Box<dyn Effect>,
    pictures: Vec<Picture>,
    /// The box that the last plan was for, and its answer.
    size: Vec2,
    may_crop: bool,
    pixels: Vec2,
    motion: Motion,
}

impl Scene {
    /// `effect` is a place in the registry.
    pub fn new(effect: usize) -> Option<Self> {
        let construct = *CONSTRUCTORS.get(effect)?;
        Some(Self {
            clock: Clock::default(),
            orbit: Orbit::default(),
            slides: Slides::default(),
            values: [0.0; _],
            construct,
            effect: construct(),
            pictures: Vec::new(),
            size: Vec2::ONE,
            may_crop: false,
            pixels: Vec2::ONE,
            motion: Motion::Moving,
        })
    }

    pub fn set_value(&mut self, slot: usize, value: f32) {
        if let Some(kept) = self.values.get_mut(slot) {
            *kept = value;
        }
        self.clock.period = ClockOptions::read(&self.values).r#loop;
    }

    pub fn add_picture(&mut self, picture: Picture) {
        self.remove_picture(picture.slot);
        self.pictures.push(picture);
    }

    pub fn remove_picture(&mut self, slot: usize) {
        if let Some(place) = self.pictures.iter().position(|picture| picture.slot == slot) {
            self.pictures.swap_remove(place);
        }
    }

    /// Frees everything that lives on a context. The options and the motion stay.
    pub fn release(&mut self) {
        self.effect = (self.construct)();
        self.pictures = Vec::new();
    }

    /// Lets `seconds` pass, and returns whether the picture will go on changing. The page can stop the
    /// clock from outside; a drag and a transition are the visitor's doing, and carry on.
    pub fn advance(&mut self, seconds: f64, is_page_playing: bool) -> bool {
        let ClockOptions { speed, paused, .. } = ClockOptions::read(&self.values);
        let SlideOptions { duration, easing, .. } = SlideOptions::read(&self.values);
        let is_running = is_page_playing && !paused && speed != 0.0;
        if is_running {
            self.clock.advance(seconds * f64::from(speed));
        }
        self.orbit.advance(seconds as f32)
            | self.slides.advance(seconds as f32, duration, easing)
            | (is_running && self.motion == Motion::Moving)
    }

    /// Says what the next draw will cover of a box of `size` device pixels.
    pub fn plan(&mut self, gpu: &Gpu, size: Vec2, may_crop: bool) -> Option<Patch> {
        (self.size, self.may_crop) = (size.max(Vec2::ONE), may_crop);
        let (effect, frame) = self.split(gpu);
        let patch = effect.plan(&frame)?;
        self.pixels = patch.pixels.max(Vec2::ONE);
        Some(Patch { pixels: self.pixels, ..patch })
    }

    /// Draws the planned patch with its bottom left at `corner` of the canvas.
    pub fn draw(&mut self, gpu: &Gpu, corner: Vec2) -> Option<()> {
        let surface = Surface::on_canvas(corner, self.pixels);
        let (effect, frame) = self.split(gpu);
        self.motion = effect.draw(&frame, surface)?;
        Some(())
    }

    fn split<'a>(&'a mut self, gpu: &'a Gpu) -> (&'a mut dyn Effect, Frame<'a>) {
        let Self { effect, values, pictures, clock, orbit, slides, size, may_crop, .. } = self;
        (&mut **effect, Frame { gpu, values, pictures, clock, orbit, slides, size: *size, may_crop: *may_crop })
    }
}
