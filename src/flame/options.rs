//! What a flame looks like.

use crate::groups::OWN;
use crate::options::{choice, options, rgb};
use crate::texture::profile::Profile;
use glam::{Vec3, Vec4};

choice! {
    /// How many pixels are shaded.
    pub enum Quality {
        /// As many as the flame has detail for.
        Auto = "auto",
        /// Every one.
        Exact = "exact",
    }
}

choice! {
    /// What becomes of bright light.
    pub enum Tone {
        /// It rolls off towards white, as on film.
        Soft = "soft",
        /// It is cut off.
        Clip = "clip",
    }
}

choice! {
    /// A named look.
    pub enum Preset {
        /// The flame of the source article.
        Classic = "classic",
        /// Narrow and calm, in a blue cup.
        Candle = "candle",
        /// Quick, and leaning in the wind.
        Torch = "torch",
        /// Wide, with many tongues.
        Bonfire = "bonfire",
        /// A blue jet.
        Gas = "gas",
        /// Green, slow and writhing.
        Spirit = "spirit",
    }
}

options! {
    /// What a flame looks like. A number outside the range of its attribute on the tag is clamped, and NaN is
    /// the default. A colour is premultiplied sRGB.
    pub struct FlameOptions after OWN => {
        /// Recolours the flame, keeping its hot heart; unset, it has the profile's own colours.
        color: Option<Vec4> = None, Colors(1);
        /// Brightness, from dark to white-hot.
        intensity: f32 = 1.0, Number(Plain, 0.0, 10.0);
        /// How far the flame breaks into tongues; 0 is a smooth drop.
        turbulence: f32 = 0.85, Number(Plain, 0.0, 3.0);
        /// How far it writhes from side to side; 0 burns straight up.
        swirl: f32 = 1.0, Number(Plain, 0.0, 2.0);
        /// How firmly it is rooted: at 1 its base is calm and its tongues reach the top of its box, and at 0
        /// turbulence eats into both.
        anchor: f32 = 1.0, Number(Plain, 0.0, 1.0);
        /// How many tongues there are across it; large values suit a large fire.
        detail: f32 = 1.0, Number(Plain, 0.25, 3.0);
        /// Bends it along x: to the left below 0, to the right above.
        wind: f32 = 0.0, Number(Plain, -2.0, 2.0);
        /// The width, height and depth of its box. A deeper flame is brighter.
        size: Vec3 = Vec3::new(2.4, 4.0, 2.4), Size(0.1, 10.0);
        /// The distance between slices; small is smoother and costs more. A flame has at most 96.
        spacing: f32 = 0.3, Number(Plain, 0.01, 10.0);
        /// Its colour by radius (left to right) and height (bottom to top).
        profile: Profile = Profile::Blaze, Data(Profile::NAMES);
        /// What becomes of bright light: `soft` rolls off towards white as film does, `clip` cuts off.
        tone: Tone = Tone::Soft, Choice(Tone::NAMES);
        /// `exact` shades every device pixel; `auto` shades as many as the flame has detail for.
        quality: Quality = Quality::Auto, Choice(Quality::NAMES);
    }
}

impl FlameOptions {
    /// Along the box's diagonal. More would look the same, and could stop a page for seconds.
    const MOST_SLICES: f32 = 96.0;

    pub(crate) fn with_bounded_work(self) -> Self {
        Self { spacing: self.spacing.max(self.size.length() / Self::MOST_SLICES), ..self }
    }

    /// How far the wind moves the top of the box.
    pub(crate) fn lean(&self) -> f32 {
        0.3 * self.wind * self.size.y
    }

    /// The height in the profile at the top of the box, before turbulence adds to it.
    pub(crate) fn reach(&self) -> f32 {
        1.0 / (1.0 + 0.42 * self.turbulence * self.anchor)
    }

    /// How far the swirl moves the top of the box, in radii, for a noise value of 1.
    pub(crate) fn sway(&self) -> f32 {
        0.7 * self.swirl
    }
}

impl Preset {
    /// How fast its clock is meant to run: multiply your seconds by this.
    pub const fn speed(self) -> f32 {
        match self {
            Self::Classic | Self::Bonfire => 1.0,
            Self::Candle => 0.7,
            Self::Torch => 1.4,
            Self::Gas => 2.0,
            Self::Spirit => 0.6,
        }
    }
}

impl From<Preset> for FlameOptions {
    fn from(preset: Preset) -> Self {
        let round = |width: f32, height: f32| Self { size: Vec3::new(width, height, width), ..Self::default() };
        match preset {
            Preset::Classic => Self {
                spacing: 0.5,
                profile: Profile::Shell,
                tone: Tone::Clip,
                turbulence: 1.0,
                swirl: 0.0,
                anchor: 0.0,
                ..round(2.0, 4.0)
            },
            Preset::Candle => Self {
                spacing: 0.12,
                profile: Profile::Wick,
                turbulence: 0.1,
                swirl: 0.4,
                intensity: 1.3,
                ..round(1.1, 4.0)
            },
            Preset::Torch => Self { turbulence: 0.7, wind: 0.35, intensity: 1.3, ..round(1.8, 4.6) },
            Preset::Bonfire => Self { spacing: 0.4, turbulence: 1.0, intensity: 0.7, detail: 1.5, ..round(4.2, 5.0) },
            Preset::Gas => {
                Self { color: Some(rgb(0x1f6bff)), turbulence: 0.45, swirl: 0.3, intensity: 1.4, ..round(1.7, 4.0) }
            }
            Preset::Spirit => Self { color: Some(rgb(0x14d6a0)), swirl: 1.5, intensity: 1.2, ..Self::default() },
        }
    }
}
