//! Solid cubes lit by a fire at the origin. This stands for your own renderer.

use std::sync::Arc;
use yuragi::glam::Mat4;
use yuragi::glow::{self, HasContext};

const VERTEX: &str = "#version 330 core
uniform mat4 toClip, model;
out vec3 place;
void main() {
    // A cube as one strip of 14 vertices; each mask has one of their coordinates.
    vec3 corner = vec3(ivec3(0x287a, 0x02af, 0x31e3) >> gl_VertexID & 1) - .5;
    place = (model * vec4(corner, 1)).xyz;
    gl_Position = toClip * vec4(place, 1);
}";
const FRAGMENT: &str = "#version 330 core
uniform float brightness;
in vec3 place;
out vec4 color;
void main() {
    vec3 normal = normalize(cross(dFdx(place), dFdy(place))), toFire = vec3(0, 1.4, 0) - place;
    float lit = brightness * (.15 + max(dot(normal, normalize(toFire)), 0.)) / (1. + .25 * dot(toFire, toFire));
    color = vec4(sqrt(vec3(.001, .002, .01) + vec3(.6, .2, .06) * lit), 1);
}";

pub struct Blocks {
    gl: Arc<glow::Context>,
    program: glow::Program,
    layout: glow::VertexArray,
}

impl Blocks {
    pub fn new(gl: Arc<glow::Context>) -> Result<Self, String> {
        unsafe {
            let program = gl.create_program()?;
            for (kind, code) in [(glow::VERTEX_SHADER, VERTEX), (glow::FRAGMENT_SHADER, FRAGMENT)] {
                let shader = gl.create_shader(kind)?;
                gl.shader_source(shader, code);
                gl.compile_shader(shader);
                gl.attach_shader(program, shader);
            }
            gl.link_program(program);
            if !gl.get_program_link_status(program) {
                return Err(gl.get_program_info_log(program));
            }
            Ok(Self { layout: gl.create_vertex_array()?, program, gl })
        }
    }

    /// Clears the window, and draws a unit cube under each of `models`.
    pub fn draw(&self, to_clip: Mat4, brightness: f32, models: impl Iterator<Item = Mat4>) {
        let gl = &self.gl;
        unsafe {
            let uniform = |name| gl.get_uniform_location(self.program, name);
            gl.clear_color(0.03, 0.045, 0.1, 1.0);
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            gl.enable(glow::DEPTH_TEST);
            gl.use_program(Some(self.program));
            gl.bind_vertex_array(Some(self.layout));
            gl.uniform_matrix_4_f32_slice(uniform("toClip").as_ref(), false, to_clip.as_ref());
            gl.uniform_1_f32(uniform("brightness").as_ref(), brightness);
            for model in models {
                gl.uniform_matrix_4_f32_slice(uniform("model").as_ref(), false, model.as_ref());
                gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 14);
            }
        }
    }
}
