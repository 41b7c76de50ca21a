//! The groups of options that several effects have.

use crate::motion::Easing;
use crate::options::{Given, Spec, Text, choice, options};

/// The slot at which an effect's own options start.
pub const OWN: usize = FireOptions::END;

/// A group of options, and the behaviour that the host attaches to it.
#[derive(Clone, Copy, Debug)]
pub enum Group {
    Clock,
    Camera,
    Slides,
    Stir,
    Fire,
}

impl Group {
    pub fn specs(self) -> &'static [Spec] {
        match self {
            Self::Clock => ClockOptions::SPECS,
            Self::Camera => CameraOptions::SPECS,
            Self::Slides => SlideOptions::SPECS,
            Self::Stir => StirOptions::SPECS,
            Self::Fire => FireOptions::SPECS,
        }
    }
}

options! {
    /// What every tag has.
    pub struct TagOptions after 0 => {
        /// The accessible name. Without one the effect is decoration.
        alt: Text = Text, Words;
        /// A picture to show until the effect draws, and wherever it cannot.
        poster: Text = Text, Url;
        /// The most frames to draw in a second; unset, the screen's own rate.
        max_fps: Option<f32> = None, Number(Plain, 1.0, 240.0);
    }
}

options! {
    /// What every effect with a clock has.
    pub struct ClockOptions after TagOptions::END => {
        /// Sets the clock. The property reads the running clock.
        time: f32 = 0.0, Number(Seconds, -1e10, 1e10);
        /// How fast the clock runs; 0 stops it and below 0 runs it backwards.
        speed: f32 = 1.0, Number(Plain, -10.0, 10.0);
        /// Stops the clock.
        paused: bool = false, Boolean;
        /// Makes the motion repeat seamlessly after this long on the clock.
        r#loop: Option<f32> = None, Number(Seconds, 0.1, 3600.0);
    }
}

options! {
    /// What every effect seen through a camera has.
    pub struct CameraOptions after ClockOptions::END => {
        /// The camera's turn around the vertical axis. The property follows a drag.
        yaw: f32 = 0.0, Number(Degrees, -1e6, 1e6);
        /// The camera's height as an angle; 90 looks straight down. The property follows a drag.
        pitch: f32 = 0.0, Number(Degrees, -90.0, 90.0);
        /// How far the camera is from the centre; unset, the effect fills the box.
        distance: Option<f32> = None, Number(Plain, 0.1, 1000.0);
        /// The vertical field of view; small is flat and large is dramatic.
        fov: f32 = 30.0, Number(Degrees, 1.0, 150.0);
        /// Lets visitors turn the camera by dragging and with the arrow keys.
        orbit: bool = false, Boolean;
        /// With `orbit`, lets the wheel, a pinch and the + and - keys zoom, in place of scrolling the page.
        zoom: bool = false, Boolean;
    }
}

choice! {
    pub enum Fit { Cover = "cover", Contain = "contain", Fill = "fill" }
}

choice! {
    pub enum Trigger { Auto = "auto", Hover = "hover", Swipe = "swipe", None = "none" }
}

options! {
    /// What every effect that changes between pictures has.
    pub struct SlideOptions after CameraOptions::END => {
        /// Holds the change from the current picture to the next at this point, until it is removed.
        /// The property follows a running transition.
        progress: Option<f32> = None, Number(Plain, 0.0, 1.0);
        /// The current picture, counted from 0; it wraps around. The property names the picture that shows,
        /// or is being changed to.
        index: f32 = 0.0, Number(Count, -1e6, 1e6);
        /// How each picture fills the box, as CSS `object-fit` does; its `object-position` applies.
        fit: Fit = Fit::Cover, Choice(Fit::NAMES);
        /// How long a transition takes.
        duration: f32 = 1.5, Number(Seconds, 0.0, 60.0);
        /// The pace within a transition.
        easing: Easing = Easing::Out, Choice(Easing::NAMES);
        /// What changes the picture: `hover` is hover, focus or a tap, and `swipe` is a swipe or an arrow
        /// key. `auto` is `hover` for two pictures without `autoplay`, `controls` or links, and otherwise `swipe`.
        trigger: Trigger = Trigger::Auto, Choice(Trigger::NAMES);
        /// Moves on after resting this long on each picture; without a value, 4 seconds. It waits during
        /// hover and focus, and under reduced motion.
        autoplay: Option<f32> = None, Switch(Seconds, 0.1, 3600.0, 4.0);
        /// Stops `autoplay`.
        paused: bool = false, Boolean;
        /// Adds buttons for the previous slide, the next and each one, and with `autoplay` one to pause it.
        controls: bool = false, Boolean;
        /// What `controls` calls things, apart by commas: `Previous slide, Next slide, Pause, Play, Slide`.
        labels: Text = Text, Words;
    }
}

options! {
    /// What every effect that answers the pointer has.
    pub struct StirOptions after SlideOptions::END => {
        /// How strongly the pointer's movement stirs it; without a value, 1, as it is for a distortion with one
        /// picture. It is off under reduced motion.
        stir: Option<f32> = None, Switch(Plain, 0.0, 2.0, 1.0);
    }
}

options! {
    /// What both fires have.
    pub struct FireOptions after StirOptions::END => {
        /// Sets the tag's children alight: their text, the outlines of their boxes, and their pictures. The tag
        /// then lays out as a `<span>` does. It wins over `text`, `mask` and `shape`.
        burn: bool = false, Boolean;
        /// A line of text that burns, in the tag's CSS font, in place of `mask`. It shrinks to fit the box.
        text: Given = Given(false), Lettering;
        /// A picture from whose opaque parts the flames rise, in place of `shape`.
        mask: Given = Given(false), Picture(1.0);
        /// How many sparks fly up; without a value, 1.
        sparks: Option<f32> = None, Switch(Plain, 0.0, 2.0, 1.0);
        /// How strongly it lights the air around it; without a value, 1.
        glow: Option<f32> = None, Switch(Plain, 0.0, 2.0, 1.0);
    }
}

impl FireOptions {
    pub fn has_shape(&self) -> bool {
        self.burn || self.text.0 || self.mask.0
    }
}
