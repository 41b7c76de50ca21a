//! A camera that circles the origin, and can frame a shape by itself.

use crate::math::direction;
use glam::{Mat3, Mat4, Vec2, Vec3};

/// How much of the box a framed shape spans.
const FILL: f32 = 0.96;

/// With y up. As a part of a picture, the whole runs from -1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const WHOLE: Self = Self { min: Vec2::NEG_ONE, max: Vec2::ONE };

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Scaled by positive numbers, and then moved.
    pub fn mapped(self, scale: Vec2, offset: Vec2) -> Self {
        Self { min: self.min * scale + offset, max: self.max * scale + offset }
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    pub fn half_size(self) -> Vec2 {
        (self.max - self.min) * 0.5
    }
}

/// Looks at the origin with y up. Angles are degrees.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Yaw and pitch.
    pub angles: Vec2,
    /// The angles before any drag. Framing never magnifies more than it does here, so a shape that
    /// is turned edge-on does not swell.
    pub rest: Vec2,
    /// `None` frames the shape.
    pub distance: Option<f32>,
    pub fov: f32,
    pub zoom: f32,
}

/// A camera's place and lens.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub right: Vec3,
    pub up: Vec3,
    pub forward: Vec3,
    pub distance: f32,
    /// The lens maps `(right, up) / depth` to the picture by this scale and shift.
    pub scale: Vec2,
    shift: Vec2,
    /// Of a sphere around the shape.
    radius: f32,
}

impl Camera {
    /// The view of a shape within `padding` of the convex hull of `outline`, in a picture `aspect` times
    /// as wide as tall.
    pub fn view(&self, aspect: f32, outline: &[Vec3], padding: f32) -> View {
        let radius = radius_of(outline) + padding;
        let half_fov = direction(self.fov / 720.0);
        let distance = self.distance.unwrap_or(1.1 * radius / half_fov.y);
        let from = |angles: Vec2| {
            let (yaw, pitch) = (direction(angles.x / 360.0), direction(angles.y / 360.0));
            let right = Vec3::new(yaw.x, 0.0, -yaw.y);
            let forward = -Vec3::new(pitch.x * yaw.y, pitch.y, pitch.x * yaw.x);
            let scale = Vec2::new(1.0 / aspect, 1.0) * (half_fov.x / half_fov.y);
            View { right, up: right.cross(forward), forward, distance, scale, shift: Vec2::ZERO, radius }
        };

        let mut view = from(self.angles);
        let mut magnify = self.zoom;
        if self.distance.is_none() {
            let bounds = view.bounds(outline, padding);
            let extent = bounds.half_size().max(from(self.rest).bounds(outline, padding).half_size());
            magnify *= FILL / extent.max_element().max(1e-6);
            view.shift = bounds.centre() * -magnify;
        }
        view.scale *= magnify;
        view
    }
}

fn radius_of(outline: &[Vec3]) -> f32 {
    outline.iter().map(|point| point.length()).fold(1e-3, f32::max)
}

impl View {
    /// The same view in a space that `turn` takes to the world's, deep enough for all of `outline` there.
    pub fn within(self, turn: Mat3, outline: &[Vec3]) -> Self {
        let back = turn.transpose();
        let (right, up, forward) = (back * self.right, back * self.up, back * self.forward);
        Self { right, up, forward, radius: radius_of(outline), ..self }
    }

    /// Where balls of radius `padding` at these points fall in the picture; all of it if one reaches behind
    /// the camera.
    pub fn bounds(&self, points: &[Vec3], padding: f32) -> Rect {
        let mut bounds = Rect { min: Vec2::MAX, max: Vec2::MIN };
        for point in points {
            let depth = self.distance + point.dot(self.forward);
            if depth <= padding {
                return Rect::WHOLE;
            }
            let seen = Vec2::new(point.dot(self.right), point.dot(self.up)) / depth * self.scale + self.shift;
            let margin = self.scale * (padding / (depth * depth - padding * padding).sqrt());
            bounds = bounds.union(Rect { min: seen - margin, max: seen + margin });
        }
        bounds
    }

    /// How far right and up a place in the picture lies, for each unit forward.
    pub fn slope_to(&self, place: Vec2) -> Vec2 {
        (place - self.shift) / self.scale
    }

    /// Narrows the lens so that `part` becomes the whole picture.
    pub fn crop(&mut self, part: Rect) {
        self.scale /= part.half_size();
        self.shift = (self.shift - part.centre()) / part.half_size();
    }

    #[rustfmt::skip]
    pub fn view_matrix(&self) -> Mat4 {
        let Self { right, up, forward, distance, .. } = *self;
        Mat4::from_cols_array(&[
            right.x, up.x, -forward.x, 0.0,
            right.y, up.y, -forward.y, 0.0,
            right.z, up.z, -forward.z, 0.0,
            0.0, 0.0, -distance, 1.0,
        ])
    }

    #[rustfmt::skip]
    pub fn projection_matrix(&self) -> Mat4 {
        let near = (self.distance - 2.0 * self.radius).max(0.01 * self.distance);
        let far = self.distance + 2.0 * self.radius;
        Mat4::from_cols_array(&[
            self.scale.x, 0.0, 0.0, 0.0,
            0.0, self.scale.y, 0.0, 0.0,
            -self.shift.x, -self.shift.y, (far + near) / (near - far), -1.0,
            0.0, 0.0, 2.0 * far * near / (near - far), 0.0,
        ])
    }
}
