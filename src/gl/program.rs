use super::{Gl, Gpu, Mesh, Surface, Texture, Wrap};
use crate::geometry::View;
use core::cell::RefCell;
use glow::HasContext;
use std::rc::Rc;

/// The sources of a program. Keep it in a `static`: its address is its identity.
pub struct Shader {
    pub vertex: &'static str,
    pub fragment: &'static str,
}

/// A [`Shader`] from two files in `shaders/`, as the build script minified them.
/// With `looping`, a pair: in the first the fragment shader's constant `loops` is false and in the second
/// true, so that only an effect with a loop pays for one.
macro_rules! shader {
    (looping $vertex:literal, $fragment:literal) => {
        [shader!($vertex, $fragment, "const bool loops=false;"), shader!($vertex, $fragment, "const bool loops=true;")]
    };
    ($vertex:literal, $fragment:literal $(, $prefix:literal)?) => {
        $crate::gl::Shader {
            vertex: include_str!(concat!(env!("OUT_DIR"), "/", $vertex)),
            fragment: concat!($($prefix,)? include_str!(concat!(env!("OUT_DIR"), "/", $fragment))),
        }
    };
}
pub(crate) use shader;

/// How a draw meets what is there. Every pass sets all of it, so none leaks into the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Blend {
    Replace,
    Add,
    /// Hidden by what is nearer, and over the rest with premultiplied alpha.
    Sheet,
    /// An opaque closed surface: hidden by what is nearer, and without its back faces.
    Solid,
}

pub(super) struct Program {
    gl: Gl,
    handle: glow::Program,
    /// Each name is looked up once; `None` for one that the compiler removed.
    uniforms: RefCell<Vec<(&'static str, Option<glow::UniformLocation>)>>,
}

impl Program {
    pub(super) fn new(gl: &Gl, shader: &Shader) -> Option<Self> {
        unsafe {
            let program = Self { gl: gl.clone(), handle: gl.create_program().ok()?, uniforms: RefCell::default() };
            for (kind, source) in [(glow::VERTEX_SHADER, shader.vertex), (glow::FRAGMENT_SHADER, shader.fragment)] {
                let stage = gl.create_shader(kind).ok()?;
                gl.shader_source(stage, source);
                gl.compile_shader(stage);
                gl.attach_shader(program.handle, stage);
                // GL keeps it for as long as the program.
                gl.delete_shader(stage);
            }
            gl.bind_attrib_location(program.handle, 0, "position");
            gl.link_program(program.handle);
            gl.get_program_link_status(program.handle).then_some(program)
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        unsafe { self.gl.delete_program(self.handle) }
    }
}

/// One draw call in the making.
pub struct Pass {
    program: Rc<Program>,
    textures: u32,
}

impl Gpu {
    /// Starts a draw onto `surface`; `None` if the shader does not compile.
    pub fn pass(&self, shader: &'static Shader, surface: Surface, blend: Blend) -> Option<Pass> {
        let (gl, program) = (&self.gl, self.program(shader)?);
        let switches = [
            (glow::BLEND, matches!(blend, Blend::Add | Blend::Sheet)),
            (glow::DEPTH_TEST, matches!(blend, Blend::Sheet | Blend::Solid)),
            (glow::CULL_FACE, blend == Blend::Solid),
        ];
        surface.bind(gl);
        unsafe {
            gl.use_program(Some(program.handle));
            gl.blend_func(glow::ONE, if blend == Blend::Add { glow::ONE } else { glow::ONE_MINUS_SRC_ALPHA });
            for (feature, is_on) in switches {
                if is_on { gl.enable(feature) } else { gl.disable(feature) }
            }
        }
        Some(Pass { program, textures: 0 })
    }
}

impl Pass {
    pub fn float(&mut self, name: &'static str, value: f32) -> &mut Self {
        self.uniform(name, &|gl, location| unsafe { gl.uniform_1_f32(location, value) })
    }

    /// Sets a `vec4`, or an array of them.
    pub fn vec4(&mut self, name: &'static str, values: &[f32]) -> &mut Self {
        self.uniform(name, &|gl, location| unsafe { gl.uniform_4_f32_slice(location, values) })
    }

    /// Sets `modelViewMatrix` and `projectionMatrix`.
    pub fn view(&mut self, view: &View) -> &mut Self {
        for (name, matrix) in [("modelViewMatrix", view.view_matrix()), ("projectionMatrix", view.projection_matrix())]
        {
            self.uniform(name, &|gl, location| unsafe {
                gl.uniform_matrix_4_f32_slice(location, false, matrix.as_ref())
            });
        }
        self
    }

    pub fn texture(&mut self, name: &'static str, texture: &Texture, wrap: Wrap) -> &mut Self {
        let unit = self.textures;
        self.textures += 1;
        texture.bind(unit, wrap);
        self.uniform(name, &|gl, location| unsafe { gl.uniform_1_i32(location, unit as i32) })
    }

    pub fn draw(&mut self, mesh: &Mesh) {
        mesh.draw();
    }

    fn uniform(
        &mut self,
        name: &'static str,
        set: &dyn Fn(&glow::Context, Option<&glow::UniformLocation>),
    ) -> &mut Self {
        let Program { gl, handle, uniforms } = &*self.program;
        if let Ok(mut uniforms) = uniforms.try_borrow_mut() {
            if let Some((_, location)) = uniforms.iter().find(|(known, _)| *known == name) {
                set(gl, location.as_ref());
            } else {
                let location = unsafe { gl.get_uniform_location(*handle, name) };
                set(gl, location.as_ref());
                uniforms.push((name, location));
            }
        }
        self
    }
}
