use crate::Random;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use yuragi::geometry::{Hull, Ring, SliceError, Slices, slice_box, sweep_box};
use yuragi::glam::{DVec3, Vec3};

/// The oracle shares nothing with the sweep: it trims a huge square in the plane by the box's six sides.
fn clipped_area(size: DVec3, view: DVec3, depth: f64) -> f64 {
    let (across, up) = view.any_orthonormal_pair();
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let mut polygon = corners.map(|(x, y)| view * depth + (across * x + up * y) * 100.0).to_vec();
    for outward in DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
        let beyond = |point: DVec3| point.dot(outward) - size.dot(outward.abs()) / 2.0 - 1e-6;
        let mut kept = Vec::new();
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            if beyond(from) <= 0.0 {
                kept.push(from);
            }
            if (beyond(from) <= 0.0) != (beyond(to) <= 0.0) {
                kept.push(from.lerp(to, beyond(from) / (beyond(from) - beyond(to))));
            }
        }
        polygon = kept;
    }
    polygon.iter().zip(polygon.iter().cycle().skip(1)).map(|(a, b)| a.cross(*b)).sum::<DVec3>().length() / 2.0
}

fn check(size: Vec3, view: Vec3, spacing: f32) {
    let case = format!("size {size}, view {view}, spacing {spacing}");
    let view = view.normalize();
    let reach = f64::from((size / 2.0).dot(view.abs()) / spacing);
    let mut planes = Vec::new();
    let swept = sweep_box(size, view, spacing, &mut |polygon| {
        assert!((3..=6).contains(&polygon.len()), "{case}");
        let plane = (polygon[0].dot(view) / spacing).round();
        let mut area = 0.0;
        for (i, corner) in polygon.iter().enumerate() {
            assert!((corner.dot(view) - plane * spacing).abs() < 1e-4, "off its plane: {case}");
            assert!(corner.abs().cmple(size / 2.0 + 1e-5).all(), "outside the box: {case}");
            let (next, after) = (polygon[(i + 1) % polygon.len()], polygon[(i + 2) % polygon.len()]);
            assert!((next - *corner).cross(after - next).dot(-view) > -1e-4, "concave or facing away: {case}");
            area += corner.cross(next).dot(-view) / 2.0;
        }
        let expected = clipped_area(size.as_dvec3(), view.as_dvec3().normalize(), f64::from(plane * spacing));
        assert!((f64::from(area) - expected).abs() < 2e-3, "area {area}, not {expected}: {case}");
        planes.push(plane as i32);
    });
    assert_eq!(swept, Ok(()), "{case}");

    let slack = reach * 4e-7;
    let expected: Vec<_> = ((slack - reach).floor() as i32 + 1..=(reach + slack).floor() as i32).rev().collect();
    assert_eq!(planes, expected, "{case}");
}

#[test]
fn matches_a_clipper_from_any_direction() {
    let mut random = Random(1);
    for _ in 0..400 {
        let spacing = 10f32.powf(random.between(-2.0, 1.1));
        check(random.vector(0.2, 5.0), random.vector(-1.0, 1.0), spacing);
    }
}

#[test]
fn matches_a_clipper_along_axes_edges_and_diagonals() {
    for code in (0..27).filter(|&code| code != 13) {
        let steps = Vec3::new((code % 3) as f32, (code / 3 % 3) as f32, (code / 9) as f32) - 1.0;
        for size in [Vec3::splat(2.0), Vec3::new(2.0, 4.0, 2.0), Vec3::new(0.6, 3.0, 1.4)] {
            for spacing in [0.01, 0.1, 0.5, 1.0, 0.5f32.sqrt(), 3f32.sqrt() / 3.0, 9.0] {
                check(size, steps, spacing);
                check(size, steps * size, spacing);
            }
        }
    }
}

#[test]
fn refuses_what_cannot_be_sliced() {
    for bad in [0.0, f32::NAN, f32::INFINITY] {
        assert_eq!(slice_box(Vec3::new(1.0, bad, 1.0), Vec3::Z, 0.1).unwrap_err(), SliceError::Degenerate);
        assert_eq!(slice_box(Vec3::ONE, Vec3::splat(bad), 0.1).unwrap_err(), SliceError::Degenerate);
        assert_eq!(slice_box(Vec3::ONE, Vec3::Z, bad).unwrap_err(), SliceError::Degenerate);
    }
    assert_eq!(slice_box(Vec3::ONE, Vec3::Z, 1e-9).unwrap_err(), SliceError::TooManySlices);
}

fn rings(random: &mut Random) -> [Ring; 5] {
    [0.0, 1.0, 2.0, 3.0, 4.0].map(|level| Ring {
        centre: Vec3::new(random.between(-0.3, 0.3), level - 2.0, 0.0),
        radii: random.vector(0.1, 0.7).with_y(0.0),
    })
}

#[test]
fn a_hull_keeps_its_rings_and_trims_the_rest() {
    let mut random = Random(2);
    let mut hull = Hull::default();
    for _ in 0..200 {
        let rings = rings(&mut random);
        hull.enclose(&rings);
        for Ring { centre, radii } in rings {
            let rim = centre + radii * random.vector(-1.0, 1.0).with_y(0.0).normalize() * 0.99;
            let speck = [rim, rim + Vec3::X * 1e-4, rim + Vec3::Z * 1e-4];
            assert_eq!(hull.clip(&speck).len(), 3);
            assert!(hull.clip(&speck.map(|point| point + Vec3::X * 3.0)).is_empty());
        }
    }
}

thread_local!(static ALLOCATIONS: Cell<u32> = const { Cell::new(0) });

struct Counting;

#[expect(unsafe_code, reason = "it only counts, and leaves the work to the system's allocator")]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_second_orbit_allocates_nothing() {
    let rings = rings(&mut Random(3));
    let (mut hull, mut slices) = (Hull::default(), Slices::default());
    let mut orbit = || {
        let before = ALLOCATIONS.get();
        for degrees in 0..360 {
            let (sin, cos) = (degrees as f32).to_radians().sin_cos();
            slices.clear();
            hull.enclose(&rings);
            sweep_box(Vec3::new(2.0, 4.0, 2.0), Vec3::new(sin, -0.4, cos), 0.1, &mut |cut| slices.push(hull.clip(cut)))
                .unwrap();
        }
        ALLOCATIONS.get() - before
    };
    assert!(orbit() > 0);
    assert_eq!(orbit(), 0);
}
