//! Shaders, and building them without waiting for the driver.

use super::device::{Device, Gl};
use core::cell::{OnceCell, RefCell};
use glow::HasContext;

/// Phones run `mediump` in 16 bits, too few for a hash or a texture coordinate, and samplers in fewer.
const HEADER: &str = "#version 300 es\nprecision highp float;precision highp sampler2D;\n";
/// The same language, under a name that every desktop driver knows.
const DESKTOP_HEADER: &str = "#version 330 core\n";

/// The sources of a program. Keep it in a `static`: its address is its identity.
pub struct Shader {
    pub vertex: &'static str,
    pub fragment: &'static str,
    /// Lines that go before both.
    pub defines: &'static str,
}

/// A [`Shader`] from two files in `shaders/`, with these names defined. What a name leaves out costs no time.
macro_rules! shader {
    ($vertex:literal, $fragment:literal $(, $name:ident $(= $value:ident)?)*) => {
        $crate::gl::Shader {
            vertex: include_str!(concat!(env!("OUT_DIR"), "/", $vertex)),
            fragment: include_str!(concat!(env!("OUT_DIR"), "/", $fragment)),
            defines: concat!($("#define ", stringify!($name), $(" ", stringify!($value),)? "\n"),*),
        }
    };
}
pub(crate) use shader;

/// How far the building of a program has come.
pub enum Link {
    Busy,
    Done,
    /// With what the compiler said.
    Failed(String),
}

pub(super) struct Program {
    pub(super) gl: Gl,
    pub(super) handle: glow::Program,
    stages: [glow::Shader; 2],
    links_in_parallel: bool,
    is_linked: OnceCell<bool>,
    /// Each name is looked up once; `None` for one that the compiler removed.
    uniforms: RefCell<Vec<(String, Option<glow::UniformLocation>)>>,
}

impl Program {
    pub(super) fn new(device: &Device, shader: &Shader) -> Option<Self> {
        let header = if cfg!(not(target_arch = "wasm32")) && device.is_desktop { DESKTOP_HEADER } else { HEADER };
        let whole = |code| String::from_iter([header, shader.defines, "#line 1\n", code]);
        Self::of_sources(device, &whole(shader.vertex), &whole(shader.fragment))
    }

    /// Each source has its own version line.
    pub(super) fn of_sources(device: &Device, vertex: &str, fragment: &str) -> Option<Self> {
        let gl = &device.gl;
        unsafe {
            let handle = gl.create_program().ok()?;
            let compile = |kind: u32, code: &str| {
                let stage = gl.create_shader(kind).ok()?;
                gl.shader_source(stage, code);
                gl.compile_shader(stage);
                gl.attach_shader(handle, stage);
                Some(stage)
            };
            let stages = [compile(glow::VERTEX_SHADER, vertex)?, compile(glow::FRAGMENT_SHADER, fragment)?];
            // GLSL ES 1.00, which a page's own shader may be in, cannot say so itself.
            #[cfg(feature = "distortion")]
            gl.bind_attrib_location(handle, 0, "yuragiCorner");
            gl.link_program(handle);
            let (is_linked, uniforms) = Default::default();
            Some(Self {
                gl: gl.clone(),
                handle,
                stages,
                links_in_parallel: device.links_in_parallel,
                is_linked,
                uniforms,
            })
        }
    }

    pub(super) fn link(&self, may_ask: bool) -> Link {
        let is_complete = || !self.links_in_parallel || unsafe { self.gl.get_program_completion_status(self.handle) };
        if self.is_linked.get().is_none() && !(may_ask && is_complete()) {
            return Link::Busy;
        }
        if self.is_linked() {
            return Link::Done;
        }
        let mut log = String::new();
        for stage in self.stages {
            log += &unsafe { self.gl.get_shader_info_log(stage) };
        }
        Link::Failed(log + &unsafe { self.gl.get_program_info_log(self.handle) })
    }

    /// Without asking the driver.
    pub(super) fn is_known_to_be_linked(&self) -> bool {
        self.is_linked.get() == Some(&true)
    }

    /// Waits for the driver the first time.
    pub(super) fn is_linked(&self) -> bool {
        *self.is_linked.get_or_init(|| unsafe { self.gl.get_program_link_status(self.handle) })
    }

    pub(super) fn location(&self, name: &str) -> Option<glow::UniformLocation> {
        let mut uniforms = self.uniforms.try_borrow_mut().ok()?;
        let place = uniforms.iter().position(|(known, _)| known == name).unwrap_or_else(|| {
            uniforms.push((name.to_owned(), unsafe { self.gl.get_uniform_location(self.handle, name) }));
            uniforms.len() - 1
        });
        #[allow(clippy::clone_on_copy, reason = "on the web it is not `Copy`")]
        uniforms[place].1.clone()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        unsafe { self.gl.delete_program(self.handle) }
        for stage in self.stages {
            unsafe { self.gl.delete_shader(stage) }
        }
    }
}
