//! A page's own shader, in the gl-transitions format.

use crate::gl::{Blend, Gpu, Link, Numbers, Pass, Shader, SharedProgram, Surface, Texture, Wrap, shader};

/// What goes around the page's code.
static HOST: Shader = shader!("transition.vert", "transition.frag");
/// The format is GLSL ES 1.00, where `texture` is a free name and a global may start from a uniform.
const VERSIONS: [&str; 2] = ["#version 100\n", "#version 300 es\n"];
/// It follows the page's code, since the old language wants a function defined before it is called.
const ENDING: &str = "\nvoid main(){yuragiColor=transition(yuragiAt);}";

/// The value of one uniform.
pub struct Setting {
    pub name: String,
    pub numbers: Vec<f32>,
    /// For an int, a bool or a vector of either.
    pub is_whole: bool,
}

pub struct Transition {
    /// The slide that it leads to; `None` for any that has none of its own.
    pub slide: Option<u32>,
    pub settings: Vec<Setting>,
    program: SharedProgram,
}

impl Transition {
    /// `code` has no version line; `is_modern` says that it is GLSL ES 3.00.
    pub fn new(gpu: &Gpu, slide: Option<u32>, code: &str, is_modern: bool) -> Option<Self> {
        let version = VERSIONS[usize::from(is_modern)];
        let vertex = String::from_iter([version, HOST.vertex]);
        let fragment = String::from_iter([version, HOST.fragment, "#line 1\n", code, ENDING]);
        Some(Self { slide, settings: Vec::new(), program: gpu.shared_program(&vertex, fragment)? })
    }

    pub fn link(&self, may_ask: bool) -> Link {
        self.program.link(may_ask)
    }

    pub fn pass(&self, surface: Surface, map: &Texture) -> Pass {
        let mut pass = self.program.pass(surface, Blend::Replace);
        // Every sampler of its own then reads the map, as the first unit is the one that a sampler starts on.
        pass.texture("yuragiMap", map, Wrap::Clamp);
        for Setting { name, numbers, is_whole } in &self.settings {
            pass.set(name, Numbers { numbers, is_whole: *is_whole });
        }
        pass
    }
}

/// The one to play on the way to `slide`, if it is built.
pub fn leading_to(transitions: &[Transition], slide: u32) -> Option<&Transition> {
    let of = |slide| transitions.iter().find(|transition| transition.slide == slide);
    of(Some(slide)).or_else(|| of(None)).filter(|transition| transition.program.is_built())
}
