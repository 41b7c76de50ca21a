//! A context with no window, through EGL.

#![allow(unsafe_code)]

use glutin::api::egl::context::PossiblyCurrentContext;
use glutin::api::egl::{device::Device, display::Display};
use glutin::config::{ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
use glutin::prelude::*;
use std::sync::Arc;
use yuragi::glow::{self, HasContext};

pub const SIDE: usize = 200;
pub const GLES: ContextApi = ContextApi::Gles(Some(Version::new(3, 0)));
const ADVICE: &str = "this needs Mesa's EGL: apt-get install libegl1 libegl-mesa0 libgl1-mesa-dri";

#[derive(Clone, Copy, PartialEq)]
pub enum Renderer {
    /// Mesa's, whose pixels are the same on every machine.
    Software,
    #[allow(dead_code, reason = "for the benchmark")]
    Fastest,
}

/// A bound framebuffer with colour and depth.
pub struct Canvas {
    pub gl: Arc<glow::Context>,
    size: [i32; 2],
    _context: PossiblyCurrentContext,
}

impl Canvas {
    pub fn new(api: ContextApi) -> Self {
        Self::of(api, Renderer::Software, [SIDE as i32; 2])
    }

    pub fn of(api: ContextApi, renderer: Renderer, size @ [width, height]: [i32; 2]) -> Self {
        let is_software = |device: &Device| device.extensions().contains("EGL_MESA_device_software");
        let devices = Device::query_devices().expect(ADVICE);
        let allowed = devices.filter(|device| renderer != Renderer::Software || is_software(device));
        let device = allowed.min_by_key(is_software).expect(ADVICE);
        unsafe {
            let display = Display::with_device(&device, None).expect(ADVICE);
            let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty()).build();
            let config = display.find_configs(template).unwrap().next().unwrap();
            let context =
                display.create_context(&config, &ContextAttributesBuilder::new().with_context_api(api).build(None));
            let context = context.unwrap().make_current_surfaceless().unwrap();
            let gl = glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));

            gl.bind_framebuffer(glow::FRAMEBUFFER, gl.create_framebuffer().ok());
            for (format, attachment) in
                [(glow::RGBA8, glow::COLOR_ATTACHMENT0), (glow::DEPTH_COMPONENT24, glow::DEPTH_ATTACHMENT)]
            {
                let buffer = gl.create_renderbuffer().ok();
                gl.bind_renderbuffer(glow::RENDERBUFFER, buffer);
                gl.renderbuffer_storage(glow::RENDERBUFFER, format, width, height);
                gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, attachment, glow::RENDERBUFFER, buffer);
            }
            gl.viewport(0, 0, width, height);
            gl.enable(glow::DEPTH_TEST);
            Self { gl: Arc::new(gl), size, _context: context }
        }
    }

    /// Black, with a wall at this depth from 0 to 1.
    pub fn clear(&self, depth: f32) {
        unsafe {
            self.gl.clear_depth_f32(depth);
            self.gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        }
    }

    /// Bottom row first.
    pub fn pixels(&self) -> Vec<[u8; 4]> {
        let [width, height] = self.size;
        let mut pixels = vec![[0; 4]; (width * height) as usize];
        let into = glow::PixelPackData::Slice(Some(pixels.as_flattened_mut()));
        unsafe {
            self.gl.read_pixels(0, 0, width, height, glow::RGBA, glow::UNSIGNED_BYTE, into);
            assert_eq!(self.gl.get_error(), glow::NO_ERROR);
        }
        pixels
    }

    /// What a flame has to leave as it found it.
    pub fn settings(&self) -> [i32; 6] {
        let names = [
            glow::DRAW_FRAMEBUFFER_BINDING,
            glow::BLEND,
            glow::BLEND_DST_RGB,
            glow::DEPTH_WRITEMASK,
            glow::DEPTH_TEST,
            glow::UNPACK_ALIGNMENT,
        ];
        names.map(|name| unsafe { self.gl.get_parameter_i32(name) })
    }
}
