//! What a page can say about a flag.

use crate::effects::effect::{About, written};
use crate::groups::{Group, OWN};
use crate::options::{Given, choice, options, slot_of};
use glam::Vec4;

pub const ABOUT: About = About {
    name: "flag",
    doc: "A picture printed on cloth that waves in the wind.",
    size: [300, 240],
    is_solid: true,
    groups: &[Group::Stir, Group::Clock, Group::Camera],
    options: &[FlagOptions::SPECS],
    defaults: "yaw=-12 pitch=-3",
    presets: || {
        written(&[
            ("classic", "fabric=sheet pole=none light=0 yaw=0 pitch=0 fov=45"),
            ("calm", "wind=0.45"),
            ("gale", "wind=2"),
            ("banner", "pole=top wind=0.8 frequency=0.8 light=1.3 yaw=-20"),
            ("silk", "pole=none amplitude=1.3 frequency=1.3 light=1.5 speed=0.6"),
        ])
    },
};

choice! {
    pub enum Pole { Side = "side", Top = "top", None = "none" }
}

choice! {
    pub enum Fabric { Cloth = "cloth", Sheet = "sheet", Simulated = "simulated" }
}

choice! {
    pub enum Flies { Right = "right", Left = "left" }
}

options! {
    pub struct FlagOptions after OWN => {
        /// The picture, at its own shape; transparent parts are cut out. An `<img>` child does the same.
        src: Given = Given(false), Subject(1.0);
        /// A picture for the reverse side, or `same` to make writing read correctly from both sides; unset, the
        /// picture shows through, mirrored.
        back: Given = Given(false), PictureOr(&["same"], 1.0);
        /// The cloth's colour, which dyes the picture; unset, white under a picture and red without one.
        color: Option<Vec4> = None, Colors(1);
        /// `cloth` is a cheap imitation that suits crowds; `simulated` is real cloth, which with `stir` a mouse can
        /// grab; `sheet` ripples evenly and is brighter where nearer.
        fabric: Fabric = Fabric::Cloth, Choice(Fabric::NAMES);
        /// Wind strength; 0 is still air, in which the flag hangs, and 2 a gale.
        wind: f32 = 1.0, Number(Plain, 0.0, 2.0);
        /// Swings the flag round its pole; at 90 it points away from a camera whose `yaw` is 0, and at 180 it shows
        /// its back. A banner ignores it.
        wind_direction: f32 = 0.0, Number(Degrees, -360.0, 360.0);
        /// How deep the waves are; 0 is flat.
        amplitude: f32 = 1.0, Number(Plain, 0.0, 2.0);
        /// How many waves there are across the cloth.
        frequency: f32 = 1.0, Number(Plain, 0.25, 3.0);
        /// A pole at the `side`, from the top of the box to its bottom; a rod at the `top` from which it hangs as a
        /// banner; or `none`.
        pole: Pole = Pole::Side, Choice(Pole::NAMES);
        /// The colour of the pole or rod; unset, silver.
        pole_color: Option<Vec4> = None, Colors(1);
        /// How far up a side pole the flag is; 0.5 is half mast. A change runs it up or down, unless it is paused.
        hoist: f32 = 1.0, Number(Plain, 0.0, 1.0);
        /// The side of its pole that it flies on. The picture is never mirrored, so `left` holds it by its right edge.
        flies: Flies = Flies::Right, Choice(Flies::NAMES);
        /// How strongly light models the folds, the weave and the hem; 0 is unlit.
        light: f32 = 1.0, Number(Plain, 0.0, 2.0);
    }
}

pub const SRC: usize = slot_of(FlagOptions::SPECS, "src");
pub const BACK: usize = slot_of(FlagOptions::SPECS, "back");
/// For simulated cloth, the host puts the picture's shape here, with its held edge on the left.
pub const CUT: usize = slot_of(FlagOptions::SPECS, "fabric");

impl FlagOptions {
    pub fn is_banner(&self) -> bool {
        self.pole == Pole::Top
    }

    /// Whether it is held by its picture's right edge.
    pub fn is_reversed(&self) -> bool {
        self.flies == Flies::Left && !self.is_banner()
    }
}
