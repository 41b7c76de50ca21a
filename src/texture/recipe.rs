//! Pixels, and how to generate them.

/// RGBA bytes, top row first, as in a picture file.
#[derive(Default)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub bytes: Vec<u8>,
}

/// How to generate a texture.
pub struct Recipe {
    pub width: u32,
    pub height: u32,
    /// Red, green and blue from 0 to 1, at (u, v) from the bottom left.
    pub texel: fn(f32, f32) -> [f32; 3],
}

impl Recipe {
    pub fn paint(&self) -> Bitmap {
        let Self { width, height, texel } = *self;
        let mut bytes = Vec::with_capacity((4 * width * height) as usize);
        for row in 0..height {
            let v = 1.0 - (row as f32 + 0.5) / height as f32;
            for column in 0..width {
                let [red, green, blue] = texel((column as f32 + 0.5) / width as f32, v);
                let byte = |channel: f32| (channel * 255.0 + 0.5) as u8;
                bytes.extend_from_slice(&[byte(red), byte(green), byte(blue), 255]);
            }
        }
        Bitmap { width, height, bytes }
    }
}

/// Stands in for a picture that is missing.
pub static WHITE: Recipe = Recipe { width: 1, height: 1, texel: |_, _| [1.0; 3] };
