//! A volumetric flame in a box of its own, seen through a camera that circles it.

use super::effect::{About, Effect};
use super::frame::{Frame, Patch};
use crate::flame::shading::{Shading, headroom, set_tone};
use crate::flame::volume::Volume;
use crate::flame::{FlameOptions, Preset, Quality, Tone, slice_shader};
use crate::geometry::{Rect, View};
use crate::gl::{Blend, Shader, Surface, Target, Wrap, shader};
use crate::groups::{ClockOptions, Group};
use crate::motion::Rhythm;
use crate::options::{Given, Value, Values, options, slot_of};
use crate::texture::{noise, profile};
use glam::Vec2;

pub const ABOUT: About = About {
    name: "flame",
    doc: "A volumetric flame that can be seen from any side.",
    size: [300, 400],
    is_solid: false,
    groups: &[Group::Clock, Group::Camera],
    options: &[FlameOptions::SPECS, FlamePictures::SPECS],
    defaults: "pitch=8",
    presets: || Preset::ALL.iter().map(|&preset| (preset.text(), attributes(preset))).collect(),
};

fn attributes(preset: Preset) -> String {
    let camera = if preset == Preset::Classic { "pitch=45 distance=7.071 fov=75" } else { "" };
    let speed = if preset.speed() == 1.0 { String::new() } else { format!("speed={}", preset.speed()) };
    format!("{}{speed} {camera}", FlameOptions::from(preset).attributes())
}

options! {
    pub struct FlamePictures after FlameOptions::END => {
        /// Replaces the generated noise: 61 × 61 cells, with the value in red and its slope in green.
        noise: Given = Given(false), Data(&[]);
    }
}

pub const PROFILE: usize = slot_of(FlameOptions::SPECS, "profile");
const NOISE: usize = slot_of(FlamePictures::SPECS, "noise");

static DEVELOP: Shader = shader!("cover.vert", "flame-develop.frag");

/// From this spacing up, slices are bright enough to add up in 8 bits without banding.
const FEW_LAYERS: f32 = 0.4;

#[derive(Default)]
pub struct Flame {
    volume: Volume,
    view: View,
    samples: Vec2,
    light: Option<Target>,
}

impl Effect for Flame {
    fn rhythm(&self, values: &Values) -> Rhythm {
        let options = FlameOptions::read(values);
        Rhythm { drifts: options.turbulence + options.swirl > 0.0, ..Rhythm::default() }
    }

    fn shaders(&self, values: &Values) -> Vec<&'static Shader> {
        if is_plain(&FlameOptions::read(values)) { vec![slices(values)] } else { vec![slices(values), &DEVELOP] }
    }

    fn plan(&mut self, frame: &Frame) -> Option<Patch> {
        let options = FlameOptions::read(frame.values);
        self.volume.fit(options, frame.texture(PROFILE, &profile::RECIPES[options.profile as usize])?);
        let outline = &self.volume.outline;
        self.view = frame.view(outline, 0.0);

        let patch = frame.patch(if options.quality == Quality::Auto { self.view.bounds(outline, 0.0) } else { Rect::WHOLE });
        self.samples = (patch.pixels * self.volume.density(frame.pixels_per_unit(&self.view))).ceil();
        self.view.crop(patch.part);
        Some(Patch { pixels: self.samples, is_soft: true, ..patch })
    }

    fn draw(&mut self, frame: &Frame, surface: Surface) -> Option<()> {
        let (gpu, options) = (frame.gpu, self.volume.options);
        self.volume.slice(&gpu.device, self.view.forward)?;
        let noise = frame.texture(NOISE, &noise::FLAME)?;
        let samples = self.samples.min(surface.size);
        let light = if is_plain(&options) { None } else { Some(Target::reuse(&mut self.light, &gpu.device, samples)?) };
        let headroom = light.map_or(1.0, headroom);

        let shading = Shading { volume: &self.volume, noise: &noise, drift: frame.motion.clock.drift(noise::MODULUS.into()) };
        let mut pass = gpu.pass(slices(frame.values), light.map_or(surface, Target::surface), Blend::Add)?;
        shading
            .set_light(&mut pass, options.spacing / headroom)?
            .set("toClip", self.view.projection_matrix() * self.view.view_matrix())
            .set("coverage", 1.0)
            .draw(self.volume.mesh.as_ref()?);

        if let Some(light) = light {
            set_tone(&mut gpu.pass(&DEVELOP, surface, Blend::Replace)?, &options)
                .texture("light", &light.texture, Wrap::Clamp)
                .set("headroom", headroom)
                .draw(&*gpu.grid(1, 1)?);
        }
        Some(())
    }
}

fn slices(values: &Values) -> &'static Shader {
    slice_shader(ClockOptions::read(values).r#loop.is_some())
}

/// A few layers that need no developing can add up on the canvas itself, which saves a pass.
fn is_plain(options: &FlameOptions) -> bool {
    options.tone == Tone::Clip && options.color.is_none() && options.spacing >= FEW_LAYERS
}
