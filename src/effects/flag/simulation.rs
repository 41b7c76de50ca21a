//! The real cloth of a tag.
//!
//! The wind is a function of the clock, and drag makes cloth forget its past within a moment. So the cloth at any
//! time is found by starting a little earlier, and a loop of the wind is a loop of the cloth.

use super::options::{CUT, FlagOptions, Pole};
use super::rig::{Rig, STANDOFF};
use crate::cloth::{Air, Cloth, GRAVITY, Hand, SolverLink};
use crate::frame::Frame;
use crate::geometry::grid_cells;
use crate::motion::Clock;
use glam::{UVec2, Vec2, Vec3, Vec4};

/// The longer side of the cloth, which sets how stately its motion is.
const METRES: f32 = 4.0;
/// Metres a second that the wind nears, and that are left in still air to keep the folds on one side of the pole.
const STORM: f32 = 20.0;
const DRAUGHT: f32 = 0.35;
/// Seconds of wind that lead up to a time that is set.
const RUN_UP: f32 = 3.0;
/// Device pixels along a cell, and the most cells along a side.
const CELL_PX: f32 = 12.0;
const MOST_CELLS: u16 = 48;

/// What a cloth is cut from.
#[derive(Clone, Copy, Default, PartialEq)]
struct Cut {
    size: Vec2,
    pole: u8,
    /// Of the picture's alpha.
    revision: u32,
}

/// All that decides a cloth which has no past, but for the flag's trim.
#[derive(Clone, Copy, Default, PartialEq)]
struct Setup {
    cut: Cut,
    cells: UVec2,
    box_size: Vec2,
    phases: Vec4,
    rates: Vec4,
}

#[derive(Default)]
pub struct Simulation {
    solver: Option<SolverLink>,
    /// Columns, rows, and then the particles' positions.
    shape: Vec<f32>,
    /// False while that follows from the options and the time alone.
    has_past: bool,
    /// Metres in a unit of the cloth's space.
    pub metres: f32,
    setup: Setup,
}

impl Simulation {
    pub fn is_made(&self) -> bool {
        self.solver.is_some()
    }

    /// Its columns and rows, and its particles' positions.
    pub fn particles(&self) -> Option<(UVec2, &[f32])> {
        let (&cells, points) = self.shape.split_first_chunk()?;
        Some((Vec2::from(cells).as_uvec2(), points))
    }

    /// The particle that this hand would take hold of, or 0.
    pub fn pick(&self, hand: Hand) -> usize {
        self.solver.as_ref().map_or(0, |solver| solver.pick(&mut Air { hand, ..Air::default() }))
    }

    /// What a pose has to hold of it.
    pub fn past(&self) -> &[f32] {
        if self.has_past { &self.shape } else { &[] }
    }

    pub fn set_past(&mut self, past: &[f32]) {
        (self.solver, self.shape, self.has_past) = (None, past.to_vec(), !past.is_empty());
    }

    /// Makes the cloth that a frame calls for, unless it has it.
    pub fn plan(&mut self, frame: &Frame, options: &FlagOptions, rig: &Rig) {
        self.metres = METRES / rig.size.max_element();
        let (alpha, size) = (frame.picture(CUT), rig.size * self.metres);
        let cut = Cut { size, pole: options.pole as u8, revision: alpha.map_or(0, |alpha| alpha.revision) };
        // From the box alone, so that no change of wind or camera makes a new cloth.
        let longer = grid_cells(frame.size.x.min(1.3 * frame.size.y) / CELL_PX, MOST_CELLS).max(24);
        let cells = (size * (longer as f32 / METRES) + 0.5).max(Vec2::ONE).as_uvec2();
        let mut air = self.air(options, rig, &frame.motion.clock);
        let setup = Setup { cut, cells, box_size: frame.size, phases: air.phases, rates: air.rates };
        let is_stale = if self.has_past { cut != self.setup.cut } else { setup != self.setup };
        self.setup = setup;
        if self.solver.is_some() {
            if !is_stale {
                return;
            }
            self.set_past(&[]);
        }

        let is_sane = |(cells, _): &(UVec2, _)| cells.min_element() > 0 && cells.max_element() <= MOST_CELLS.into();
        let saved = self.particles().filter(is_sane);
        let (cells, points) = saved.unwrap_or((cells, &[]));
        let mut solver = SolverLink::new(size, cells, alpha.map_or(&[], |alpha| &alpha.texture.bitmap.bytes), points);
        self.keep(cells, &solver.run(saved.map_or(RUN_UP, |_| 0.0), &mut air));
        self.solver = Some(solver);
    }

    /// Lets `seconds` pass, up to the air's time.
    pub fn run(&mut self, seconds: f32, air: &mut Air) {
        let cells = self.setup.cells;
        let is_right_size = self.particles().is_some_and(|(has, _)| has == cells);
        let Some(solver) = self.solver.as_mut().filter(|_| is_right_size) else { return self.set_past(&[]) };
        let points = solver.run(seconds.min(Cloth::LONGEST_STEP), air);
        self.keep(cells, &points);
        self.has_past = true;
    }

    fn keep(&mut self, cells: UVec2, points: &[f32]) {
        self.shape = cells.as_vec2().as_ref().to_vec();
        self.shape.extend_from_slice(points);
    }

    pub fn air(&self, options: &FlagOptions, rig: &Rig, clock: &Clock) -> Air {
        // Slowly at first, so that it droops as far as the cheap cloth does.
        let force = options.wind * options.wind;
        let speed = DRAUGHT + STORM * force / (1.6 + force);
        let (down, downwind) = match options.is_banner() {
            true => (Vec3::X, Vec3::new(0.6, 0.0, -0.03)),
            false => (Vec3::NEG_Y, Vec3::X),
        };
        Air {
            gravity: down * GRAVITY,
            wind: downwind * speed,
            phases: clock.turns(),
            rates: clock.rates(),
            // A gale shakes it harder, and in shorter waves.
            turbulence: options.amplitude * (0.9 + 0.2 * force),
            frequency: options.frequency * (1.0 + 0.13 * force),
            pole_radius: if options.pole == Pole::None {
                0.0
            } else {
                STANDOFF * rig.pole_radius / rig.scale * self.metres
            },
            room: [rig.room[0] * self.metres, rig.room[1] * self.metres],
            ..Air::default()
        }
    }
}
