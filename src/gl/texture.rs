use super::{Gl, Gpu};
use crate::texture::Bitmap;
use core::cell::OnceCell;
use glam::{UVec2, Vec2};
use glow::HasContext;

/// How texels are stored, their channels, and the type of each.
type Format = [u32; 3];
const RG8: Format = [glow::RG8, glow::RG, glow::UNSIGNED_BYTE];
pub(super) const RGBA8: Format = [glow::RGBA8, glow::RGBA, glow::UNSIGNED_BYTE];
pub(super) const RGBA16F: Format = [glow::RGBA16F, glow::RGBA, glow::HALF_FLOAT];

/// What lies past a texture's edges.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Wrap {
    Clamp = glow::CLAMP_TO_EDGE,
    Repeat = glow::REPEAT,
    Mirror = glow::MIRRORED_REPEAT,
}

/// Linearly filtered, with premultiplied alpha. A picture's top row is at v = 0.
pub struct Texture {
    pub(super) gl: Gl,
    pub(super) handle: glow::Texture,
    /// The size, and for generated and data textures the pixels too, so that effects can study them.
    pub bitmap: Bitmap,
    derived: OnceCell<Option<Box<Texture>>>,
}

impl Texture {
    pub fn of_bitmap(gpu: &Gpu, bitmap: Bitmap) -> Option<Self> {
        // Noise has no blue, and half the channels are quicker to filter.
        let texels = bitmap.bytes.as_chunks::<4>().0;
        if texels.iter().any(|texel| texel[2] > 0) {
            let texture = Self::create(gpu, bitmap)?;
            texture.fill(gpu, RGBA8, Some(&texture.bitmap.bytes));
            return Some(texture);
        }
        let mut pairs = Vec::new();
        for texel in texels {
            pairs.extend_from_slice(&texel[..2]);
        }
        let texture = Self::create(gpu, bitmap)?;
        texture.fill(gpu, RG8, Some(&pairs));
        Some(texture)
    }

    /// Copies a 2D canvas of the given size; `None` if it holds a picture that may not be read.
    #[cfg(target_arch = "wasm32")]
    pub fn of_canvas(gpu: &Gpu, canvas: &web_sys::HtmlCanvasElement, size: UVec2, mipmaps: bool) -> Option<Self> {
        let texture = Self::create(gpu, Bitmap { width: size.x, height: size.y, bytes: Vec::new() })?;
        let premultiply =
            |is_on| gpu.raw.pixel_storei(web_sys::WebGl2RenderingContext::UNPACK_PREMULTIPLY_ALPHA_WEBGL, is_on);
        premultiply(1);
        let (target, format) = (glow::TEXTURE_2D, glow::RGBA);
        let copied = gpu.raw.tex_image_2d_with_u32_and_u32_and_html_canvas_element(
            target,
            0,
            format as i32,
            format,
            glow::UNSIGNED_BYTE,
            canvas,
        );
        // Data keeps numbers in its alpha.
        premultiply(0);
        copied.ok()?;
        if mipmaps {
            // A fold seen edge-on would read the coarsest level, whose average shows as specks in what is cut out.
            texture.set(glow::TEXTURE_MAX_LEVEL, 3);
            unsafe { gpu.gl.generate_mipmap(target) };
            texture.set(glow::TEXTURE_MIN_FILTER, glow::LINEAR_MIPMAP_NEAREST);
        }
        Some(texture)
    }

    /// A texture made from this one's pixels on first use, and kept for all who share it.
    pub fn derived(&self, gpu: &Gpu, derive: fn(&Bitmap) -> Bitmap) -> Option<&Self> {
        self.derived.get_or_init(|| Self::of_bitmap(gpu, derive(&self.bitmap)).map(Box::new)).as_deref()
    }

    pub fn size(&self) -> Vec2 {
        UVec2::new(self.bitmap.width, self.bitmap.height).as_vec2()
    }

    /// Gives a texture that was just created its storage. glow's own call would link a typed array for
    /// every number type, where bytes are all that is ever sent.
    #[cfg_attr(not(target_arch = "wasm32"), expect(unused_variables))]
    pub(super) fn fill(&self, gpu: &Gpu, [stored, channels, number_type]: Format, bytes: Option<&[u8]>) {
        let (width, height) = (self.bitmap.width as i32, self.bitmap.height as i32);
        unsafe { self.gl.pixel_store_i32(glow::UNPACK_ALIGNMENT, 2) };
        #[cfg(target_arch = "wasm32")]
        let _ = gpu.raw.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
            glow::TEXTURE_2D,
            0,
            stored as i32,
            width,
            height,
            0,
            channels,
            number_type,
            bytes,
        );
    }

    pub(super) fn bind(&self, unit: u32, wrap: Wrap) {
        unsafe {
            self.gl.active_texture(glow::TEXTURE0 + unit);
            self.gl.bind_texture(glow::TEXTURE_2D, Some(self.handle));
        }
        self.set(glow::TEXTURE_WRAP_S, wrap as u32);
        self.set(glow::TEXTURE_WRAP_T, wrap as u32);
    }

    /// Leaves it bound.
    pub(super) fn create(gpu: &Gpu, bitmap: Bitmap) -> Option<Self> {
        let texture = Self {
            gl: gpu.gl.clone(),
            handle: unsafe { gpu.gl.create_texture() }.ok()?,
            bitmap,
            derived: OnceCell::new(),
        };
        texture.bind(0, Wrap::Clamp);
        texture.set(glow::TEXTURE_MIN_FILTER, glow::LINEAR);
        Some(texture)
    }

    fn set(&self, parameter: u32, value: u32) {
        unsafe { self.gl.tex_parameter_i32(glow::TEXTURE_2D, parameter, value as i32) }
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        unsafe { self.gl.delete_texture(self.handle) }
    }
}
