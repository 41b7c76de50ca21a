//! Textures: generated ones, the page's pictures, and blank ones to draw on.

use super::device::{Device, Gl};
use super::mesh::bytes;
use crate::texture::Bitmap;
use glam::{UVec2, Vec2};
use glow::HasContext;

/// How texels are stored, their channels, and the type of each.
type Format = [u32; 3];
const RG8: Format = [glow::RG8, glow::RG, glow::UNSIGNED_BYTE];
pub(super) const RGBA8: Format = [glow::RGBA8, glow::RGBA, glow::UNSIGNED_BYTE];
pub(super) const RGB10_A2: Format = [glow::RGB10_A2, glow::RGBA, glow::UNSIGNED_INT_2_10_10_10_REV];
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
}

impl Texture {
    pub fn of_bitmap(device: &Device, bitmap: Bitmap) -> Option<Self> {
        let texture = Self::create(device, bitmap)?;
        let texels = texture.bitmap.bytes.as_chunks::<4>().0;
        if texels.iter().any(|texel| texel[2] > 0) {
            texture.fill(RGBA8, Some(&texture.bitmap.bytes));
        } else {
            // Noise has no blue, and half the channels are quicker to filter.
            let mut pairs = Vec::new();
            for texel in texels {
                pairs.extend_from_slice(&texel[..2]);
            }
            texture.fill(RG8, Some(&pairs));
        }
        Some(texture)
    }

    /// One that has no storage until [`Self::fill_with`].
    pub fn empty(device: &Device, size: UVec2) -> Option<Self> {
        Self::create(device, Bitmap { width: size.x, height: size.y, bytes: Vec::new() })
    }

    /// One that holds points of three numbers, for `texelFetch`. It takes the place of `old`, without a new GL object.
    pub fn of_points(old: Option<Self>, device: &Device, size: UVec2, points: &[f32]) -> Option<Self> {
        let mut texture = old.or_else(|| Self::empty(device, size))?;
        (texture.bitmap.width, texture.bitmap.height) = size.into();
        texture.bind(0, Wrap::Clamp);
        texture.set(glow::TEXTURE_MIN_FILTER, glow::NEAREST);
        texture.set(glow::TEXTURE_MAG_FILTER, glow::NEAREST);
        texture.fill([glow::RGB32F, glow::RGB, glow::FLOAT], Some(bytes(points)));
        Some(texture)
    }

    pub(super) fn blank(device: &Device, size: UVec2, format: Format) -> Option<Self> {
        Self::empty(device, size).inspect(|texture| texture.fill(format, None))
    }

    /// Binds it for `upload`, which is to give it pixels of its size.
    pub fn fill_with(&self, upload: impl FnOnce() -> Option<()>, has_mipmaps: bool) -> Option<()> {
        self.bind(0, Wrap::Clamp);
        upload()?;
        if has_mipmaps {
            // A fold seen edge-on would read the coarsest level, whose average shows as specks in what is cut out.
            self.set(glow::TEXTURE_MAX_LEVEL, 3);
            unsafe { self.gl.generate_mipmap(glow::TEXTURE_2D) };
            self.set(glow::TEXTURE_MIN_FILTER, glow::LINEAR_MIPMAP_NEAREST);
        }
        Some(())
    }

    pub fn size(&self) -> Vec2 {
        UVec2::new(self.bitmap.width, self.bitmap.height).as_vec2()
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
    fn create(device: &Device, bitmap: Bitmap) -> Option<Self> {
        let texture = Self { gl: device.gl.clone(), handle: unsafe { device.gl.create_texture() }.ok()?, bitmap };
        texture.bind(0, Wrap::Clamp);
        texture.set(glow::TEXTURE_MIN_FILTER, glow::LINEAR);
        Some(texture)
    }

    /// Gives a texture that was just created its storage.
    fn fill(&self, [stored, channels, number_type]: Format, bytes: Option<&[u8]>) {
        let (width, height) = (self.bitmap.width as i32, self.bitmap.height as i32);
        let pixels = glow::PixelUnpackData::Slice(bytes);
        unsafe {
            if bytes.is_some() {
                self.gl.pixel_store_i32(glow::UNPACK_ALIGNMENT, 2);
            }
            self.gl.tex_image_2d(glow::TEXTURE_2D, 0, stored as i32, width, height, 0, channels, number_type, pixels);
        }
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
