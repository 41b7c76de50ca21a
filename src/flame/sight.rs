//! How another program's camera sees a flame's box.

use crate::geometry::Rect;
use crate::gl::Pass;
use crate::math::ln;
use core::f32::consts::LN_2;
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4Swizzles};

/// The camera of your scene, and how its target is encoded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// From the world to a camera that looks along -z.
    pub view: Mat4,
    /// Perspective or orthographic, as your own shaders use it.
    pub projection: Mat4,
    /// Whether the target holds linear light, to be turned into sRGB later. An ordinary window does not.
    pub is_linear: bool,
    /// For a logarithmic depth buffer, which holds `log(1 + w) / log(1 + far)`: that `far`.
    pub logarithmic_far: Option<f32>,
}

impl Camera {
    /// For an sRGB target with an ordinary depth buffer.
    pub fn new(view: Mat4, projection: Mat4) -> Self {
        Self { view, projection, is_linear: false, logarithmic_far: None }
    }
}

/// Depths are along `forward`, from the middle of the box, in its own units.
pub struct Sight {
    pub to_clip: Mat4,
    /// Square to the planes that are all one distance from the camera.
    pub forward: Vec3,
    pub viewport: Vec2,
    pub is_linear: bool,
    /// From clip x and y, less the origin's, and a depth, to a point.
    from_screen: Mat3,
    log_depth_scale: f32,
}

impl Sight {
    /// `None` for a box that is scaled to nothing.
    pub fn new(model: Mat4, camera: &Camera, viewport: Vec2) -> Option<Self> {
        let to_eye = camera.view * model;
        let (to_clip, forward) = (camera.projection * to_eye, -to_eye.row(2).xyz().try_normalize()?);
        let from_screen = Mat3::from_cols(to_clip.row(0).xyz(), to_clip.row(1).xyz(), forward).transpose().inverse();
        let log_depth_scale = camera.logarithmic_far.map_or(0.0, |far| 2.0 * LN_2 / ln(1.0 + far.max(0.0)));
        let sight = Self { to_clip, forward, viewport, is_linear: camera.is_linear, from_screen, log_depth_scale };
        (from_screen.is_finite() && viewport.min_element() >= 1.0).then_some(sight)
    }

    /// Whether the plane at this depth is between the camera's near and far ones.
    pub fn shows(&self, depth: f32) -> bool {
        let clip = self.to_clip * (self.forward * depth).extend(1.0);
        clip.w > 0.0 && clip.z.abs() <= clip.w
    }

    /// The part of the viewport that these points span; `None` if that is nothing.
    pub fn bounds(&self, points: impl IntoIterator<Item = Vec3>) -> Option<Rect> {
        let (mut bounds, mut is_any_behind) = (Rect { min: Vec2::MAX, max: Vec2::MIN }, false);
        for clip in points.into_iter().map(|point| self.to_clip * point.extend(1.0)) {
            is_any_behind |= clip.w <= 0.0;
            if clip.w > 0.0 {
                bounds = bounds.union(Rect { min: clip.xy() / clip.w, max: clip.xy() / clip.w });
            }
        }
        if is_any_behind && bounds.min.x <= bounds.max.x {
            return Some(Rect::WHOLE);
        }
        let seen = Rect { min: bounds.min.max(Vec2::NEG_ONE), max: bounds.max.min(Vec2::ONE) };
        seen.min.cmplt(seen.max).all().then_some(seen)
    }

    /// Pixels along a unit of length at this depth, the way that has most.
    pub fn pixels_per_unit(&self, depth: f32) -> f32 {
        let w = (self.to_clip * (self.forward * depth).extend(1.0)).w;
        let units = Vec2::new(self.from_screen.x_axis.length(), self.from_screen.y_axis.length()) * w;
        (self.viewport / 2.0 / units).max_element()
    }

    /// Sets the uniforms of `flame-plane.glsl` that all of a flame's planes share.
    pub fn set_planes<'a>(&self, pass: &'a mut Pass) -> &'a mut Pass {
        pass.set("toClip", self.to_clip)
            .set("fromScreen", self.from_screen)
            .set("wPerDepth", self.to_clip.row(3).xyz().dot(self.forward))
            .set("logDepthScale", self.log_depth_scale)
    }
}

/// Sets the rest: where one plane is.
pub fn set_plane(pass: &mut Pass, part: Rect, depth: f32) -> &mut Pass {
    pass.set("corner", part.min).set("span", part.max - part.min).set("depth", depth)
}
