//! The solver for other programs: a flag that checks what it is given, and is ready to be drawn.

use super::air::{Air, EDDY_RATES, GRAVITY, GUST_RATE};
use super::lanes::Lanes;
use super::solver::Solver;
use crate::geometry::grid;
use core::fmt;
use glam::{UVec2, Vec2, Vec3};

/// Lengths of the cloth that its broad eddy travels while the wind goes one, over that eddy's length.
const PACE: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClothOptions {
    /// From 0.1 to 50.
    pub width: f32,
    /// From 0.1 to 50.
    pub height: f32,
    /// Cells along the width, from 1 to 256.
    pub columns: u32,
    /// Cells along the height, from 1 to 256.
    pub rows: u32,
    /// Of an upright pole that touches the left edge from -x, from 0 for none to 1.
    pub pole_radius: f32,
}

impl Default for ClothOptions {
    fn default() -> Self {
        Self { width: 1.5, height: 1.0, columns: 36, rows: 24, pole_radius: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClothError {
    Size,
    Cells,
    PoleRadius,
    Seconds,
    Wind,
}

impl fmt::Display for ClothError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Size => "a cloth's width and height must be from 0.1 to 50 metres",
            Self::Cells => "a cloth's columns and rows must be from 1 to 256",
            Self::PoleRadius => "a cloth's pole radius must be from 0 to 1 metre",
            Self::Seconds => "a cloth's step must be 0 seconds or more",
            Self::Wind => "a cloth's wind must be three finite numbers",
        })
    }
}

impl core::error::Error for ClothError {}

/// A cloth whose left edge is held. It starts flat in the xy plane, with its top left corner at the origin. Its
/// `(columns + 1) × (rows + 1)` points count row by row from there.
pub struct Cloth {
    solver: Solver,
    air: Air,
    cells: UVec2,
}

impl Cloth {
    /// Of a longer step only this much passes, so that a pause costs no more than a slow frame.
    pub const LONGEST_STEP: f32 = 0.25;
    /// A stronger wind blows at this speed, in metres a second.
    pub const STRONGEST_WIND: f32 = 30.0;

    pub fn new(ClothOptions { width, height, columns, rows, pole_radius }: ClothOptions) -> Result<Self, ClothError> {
        require((0.1..=50.0).contains(&width) && (0.1..=50.0).contains(&height), ClothError::Size)?;
        require((1..=256).contains(&columns) && (1..=256).contains(&rows), ClothError::Cells)?;
        require((0.0..=1.0).contains(&pole_radius), ClothError::PoleRadius)?;
        let cells = UVec2::new(columns, rows);
        let mut solver = Solver::new(Vec2::new(width, height), cells, &[], &[]);
        let (gravity, room) = (Vec3::NEG_Y * GRAVITY, [Vec3::MIN, Vec3::MAX]);
        let air = Air { gravity, room, pole_radius, turbulence: 1.0, frequency: 1.0, ..Air::default() };
        solver.run(0.0, &air);
        Ok(Self { solver, air, cells })
    }

    /// Lets time pass in a wind of this mean velocity. The gusts and eddies in it are the cloth's own.
    pub fn step(&mut self, seconds: f32, wind: Vec3) -> Result<(), ClothError> {
        require(seconds >= 0.0, ClothError::Seconds)?;
        require(wind.is_finite(), ClothError::Wind)?;
        let (seconds, air) = (seconds.min(Self::LONGEST_STEP), &mut self.air);
        air.wind = wind * (Self::STRONGEST_WIND / wind.length()).min(1.0);
        air.rates = (EDDY_RATES * (PACE * air.wind.length() / self.solver.sheet.size.x)).extend(GUST_RATE);
        air.phases = (air.phases + air.rates * seconds).fract_gl();
        self.solver.run(seconds, air);
        Ok(())
    }

    pub fn positions(&self) -> &[Vec3] {
        &self.solver.positions
    }

    /// Of unit length, on the side that faces +z at first.
    pub fn normals(&self) -> Vec<Vec3> {
        let (sheet, mut normals) = (&self.solver.sheet, Vec::new());
        sheet.gather(&mut normals, &|index| {
            // The least lean to +z keeps a crushed cell from having no direction.
            let normal = sheet.normals(index) + Lanes::splat(Vec3::Z * 1e-15);
            normal * normal.dot(normal).sqrt().recip()
        });
        normals
    }

    /// From (0, 1) at the top left to (1, 0) at the bottom right.
    pub fn uvs(&self) -> Vec<Vec2> {
        let mut uvs = Vec::new();
        for point in grid(self.cells.x, self.cells.y).0 {
            uvs.push(Vec2::new(point.x, 1.0 - point.y));
        }
        uvs
    }

    /// Triangles, counter-clockwise from the side of the normals.
    pub fn indices(&self) -> Vec<u32> {
        // That grid's rows run upwards.
        let mut indices = grid(self.cells.x, self.cells.y).1;
        indices.reverse();
        indices
    }
}

fn require(holds: bool, otherwise: ClothError) -> Result<(), ClothError> {
    if holds { Ok(()) } else { Err(otherwise) }
}
