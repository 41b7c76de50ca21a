use crate::Random;
use yuragi::cloth::{Air, Cloth, ClothError, ClothOptions, Gust, Hand, Solver, weights};
use yuragi::glam::{UVec2, Vec2, Vec3, Vec4};

const FLAG: ClothOptions = ClothOptions { width: 1.5, height: 1.0, columns: 24, rows: 16, pole_radius: 0.02 };

fn after(seconds: u32, wind: Vec3, options: ClothOptions) -> Cloth {
    let mut cloth = Cloth::new(options).unwrap();
    for _ in 0..4 * seconds {
        cloth.step(0.25, wind).unwrap();
    }
    cloth
}

/// The mean share by which threads are longer or shorter than at rest, and the most by which one is longer.
fn stretch(points: &[Vec3], ClothOptions { width, height, columns, rows, .. }: ClothOptions) -> (f32, f32) {
    let stride = columns as usize + 1;
    let along = (0..points.len()).filter(|i| (i + 1) % stride > 0).map(|i| (i, i + 1, width / columns as f32));
    let down = (stride..points.len()).map(|i| (i, i - stride, height / rows as f32));
    let errors = Vec::from_iter(along.chain(down).map(|(a, b, rest)| points[a].distance(points[b]) / rest - 1.0));
    (errors.iter().map(|error| error.abs()).sum::<f32>() / errors.len() as f32, errors.into_iter().fold(0.0, f32::max))
}

/// How many edges pass through a triangle.
fn crossings(cloth: &Cloth) -> usize {
    let (points, indices) = (cloth.positions(), cloth.indices());
    let triangles = indices.as_chunks::<3>().0;
    let volume = |a: Vec3, b: Vec3, c: Vec3, d: Vec3| (b - a).cross(c - a).dot(d - a) > 0.0;
    let crosses = |edge: &[u32], triangle: &[u32; 3]| {
        let ([p, q], [a, b, c]) =
            ([edge[0], edge[1]].map(|i| points[i as usize]), triangle.map(|i| points[i as usize]));
        volume(a, b, c, p) != volume(a, b, c, q)
            && volume(p, q, a, b) == volume(p, q, b, c)
            && volume(p, q, b, c) == volume(p, q, c, a)
            && !edge.iter().any(|end| triangle.contains(end))
    };
    let edges = triangles.iter().map(|triangle| &triangle[..2]);
    edges.filter(|edge| triangles.iter().any(|triangle| crosses(edge, triangle))).count()
}

fn middle(points: &[Vec3]) -> Vec3 {
    points.iter().sum::<Vec3>() / points.len() as f32
}

#[test]
fn it_starts_flat_with_a_mesh_that_faces_its_normals() {
    let cloth = Cloth::new(ClothOptions { columns: 5, rows: 3, ..FLAG }).unwrap();
    let (points, uvs) = (cloth.positions(), cloth.uvs());
    assert_eq!((points.len(), cloth.indices().len()), (6 * 4, 5 * 3 * 6));
    for (point, uv) in points.iter().zip(uvs) {
        assert!(point.distance(Vec3::new(1.5 * uv.x, uv.y - 1.0, 0.0)) < 1e-6);
    }
    assert_eq!(points[0], Vec3::ZERO);
    assert!(cloth.normals().iter().all(|normal| normal.distance(Vec3::Z) < 1e-6));

    let cloth = after(2, Vec3::X * 8.0, FLAG);
    let (points, normals) = (cloth.positions(), cloth.normals());
    let agrees = |triangle: &&[u32; 3]| {
        let [a, b, c] = triangle.map(|i| points[i as usize]);
        (b - a).cross(c - a).normalize().dot(normals[triangle[0] as usize]) > 0.5
    };
    assert!(cloth.indices().as_chunks().0.iter().filter(agrees).count() > 24 * 16 * 2 * 95 / 100);
}

#[test]
fn it_hangs_in_still_air_and_comes_to_rest_without_passing_through_itself() {
    for (width, height, columns, rows) in [(1.5, 1.0, 24, 16), (3.0, 1.5, 36, 18), (2.0, 2.0, 24, 24)] {
        let options = ClothOptions { width, height, columns, rows, ..FLAG };
        let mut cloth = after(8, Vec3::ZERO, options);
        let before = cloth.positions().to_vec();
        assert!(middle(&before).x < 0.25 * width, "{:?}", middle(&before));
        assert!(before[columns as usize].y < -0.7 * width);
        assert!(crossings(&cloth) <= 4, "{} edges cross", crossings(&cloth));
        assert!(stretch(&before, options).0 < 0.01);
        cloth.step(0.25, Vec3::ZERO).unwrap();
        assert!(middle(&before).distance(middle(cloth.positions())) < 0.01);
    }
}

#[test]
fn it_flies_downwind_and_flutters_faster_in_a_gale() {
    let flutter = |wind: Vec3| {
        let mut cloth = after(3, wind, FLAG);
        assert!(middle(cloth.positions()).dot(wind.normalize()) > 0.45, "{wind}");
        let mut path = 0.0;
        for _ in 0..60 {
            let before = cloth.positions()[24];
            cloth.step(1.0 / 60.0, wind).unwrap();
            path += cloth.positions()[24].distance(before);
        }
        assert!(stretch(cloth.positions(), FLAG).0 < 0.03);
        path
    };
    let breeze = flutter(Vec3::X * 6.0);
    assert!(breeze > 0.2 && flutter(Vec3::X * 18.0) > 2.0 * breeze);
    assert!(flutter(Vec3::Z * 8.0) > 0.2 && flutter(Vec3::new(-8.0, 0.0, 3.0)) > 0.2);
}

#[test]
fn it_wraps_round_its_pole_and_not_through_it() {
    let depth_in_pole = |pole_radius: f32| {
        let cloth = after(3, Vec3::new(-8.0, 0.0, 2.0), ClothOptions { pole_radius, ..FLAG });
        cloth.positions().iter().map(|point| 0.15 - Vec2::new(point.x + 0.15, point.z).length()).fold(0.0, f32::max)
    };
    assert!(depth_in_pole(0.15) < 0.015);
    assert!(depth_in_pole(0.0) > 0.05);
}

#[test]
fn the_frame_rate_does_not_change_its_path() {
    let at_rate = |rate: u32| {
        let mut cloth = Cloth::new(FLAG).unwrap();
        for _ in 0..rate {
            cloth.step(1.0 / rate as f32, Vec3::X * 6.0).unwrap();
        }
        cloth.positions().to_vec()
    };
    let usual = at_rate(60);
    for rate in [5, 24, 144, 2000] {
        assert!(at_rate(rate).iter().zip(&usual).all(|(a, b)| a.distance(*b) < 0.02), "at {rate} frames a second");
    }
}

#[test]
fn under_any_steps_and_winds_it_stays_finite_held_and_hardly_stretched() {
    let mut random = Random(14);
    for case in 0..40 {
        // Every other case goes to the ends of the ranges, where only its reach is bounded.
        let is_extreme = case % 2 == 1;
        let side = |random: &mut Random| [0.1, 50.0, random.between(0.1, 5.0)][random.whole(0, 2) as usize];
        let (width, height) = match is_extreme {
            true => (side(&mut random), side(&mut random)),
            false => (random.between(1.0, 4.0), random.between(1.0, 3.0)),
        };
        let (columns, rows) = (random.whole(1, 24), random.whole(1, 20));
        let options = ClothOptions { width, height, columns, rows, pole_radius: random.between(-0.1, 0.1).max(0.0) };
        let mut cloth = Cloth::new(options).unwrap();
        let start = cloth.positions().to_vec();
        for _ in 0..12 {
            let seconds = [0.0, 1e-9, 1.0 / 240.0, 1.0 / 30.0, 0.2, 3600.0, f32::INFINITY][random.whole(0, 6) as usize];
            let wind = random.vector(-1.0, 1.0)
                * [0.0, 5.0, 12.0, if is_extreme { 1e30 } else { 15.0 }][random.whole(0, 3) as usize];
            cloth.step(seconds, wind).unwrap();
            for (point, home) in cloth.positions().iter().zip(&start) {
                let reach = point.distance(Vec3::Y * home.y);
                assert!(
                    reach <= home.x * if is_extreme { 2.0 } else { 1.1 } + 1e-4,
                    "{reach} for {home} of {options:?}"
                );
            }
            assert!(cloth.normals().iter().all(|normal| normal.is_normalized()));
            let (mean, most) = stretch(cloth.positions(), options);
            assert!(is_extreme || (mean < 0.05 && most < 0.5), "{mean} and {most} in {wind} for {options:?}");
        }
    }
}

#[test]
fn it_refuses_sizes_past_its_limits_and_nan() {
    let refusal = |options| Cloth::new(options).err();
    for width in [0.0, -1.0, 51.0, f32::NAN, f32::INFINITY] {
        assert_eq!(refusal(ClothOptions { width, ..FLAG }), Some(ClothError::Size));
        assert_eq!(refusal(ClothOptions { height: width, ..FLAG }), Some(ClothError::Size));
    }
    assert_eq!(refusal(ClothOptions { columns: 0, ..FLAG }), Some(ClothError::Cells));
    assert_eq!(refusal(ClothOptions { rows: 257, ..FLAG }), Some(ClothError::Cells));
    assert_eq!(refusal(ClothOptions { pole_radius: f32::NAN, ..FLAG }), Some(ClothError::PoleRadius));
    let mut cloth = Cloth::new(FLAG).unwrap();
    assert_eq!(cloth.step(f32::NAN, Vec3::X), Err(ClothError::Seconds));
    assert_eq!(cloth.step(-1.0, Vec3::X), Err(ClothError::Seconds));
    assert_eq!(cloth.step(0.1, Vec3::NAN), Err(ClothError::Wind));
    assert_eq!(cloth.positions(), Cloth::new(FLAG).unwrap().positions());
}

fn still_air() -> Air {
    Air { gravity: Vec3::NEG_Y * 9.81, room: [Vec3::MIN, Vec3::MAX], ..Air::default() }
}

#[test]
fn with_any_shape_weather_and_hand_of_a_tag_it_stays_finite_and_in_its_room() {
    let mut random = Random(41);
    for _ in 0..24 {
        let cells = UVec2::new(random.whole(1, 24), random.whole(1, 24));
        let size = cells.as_vec2() * 4.0 / cells.max_element() as f32;
        let shape = Vec::from_iter((0..4 * 9).map(|_| [0, 255, 255][random.whole(0, 2) as usize]));
        let mut solver = Solver::new(size, cells, &weights(cells, &shape), &[]);
        let room = [Vec3::new(-0.2, -size.y - random.between(0.1, 3.0), -1.0), Vec3::new(size.x, 0.3, 1.0)];
        for _ in 0..8 {
            let air = Air {
                wind: Vec3::X * random.between(0.0, 15.0),
                phases: Vec4::from((random.vector(0.0, 1.0), 0.5)),
                rates: Vec4::splat(random.between(0.0, 10.0)),
                turbulence: random.between(0.0, 3.4),
                frequency: random.between(0.25, 4.6),
                gust: Gust { at: random.vector(-2.0, 2.0), velocity: random.vector(-40.0, 40.0), radius: 1.5 },
                hand: Hand { eye: random.vector(-9.0, 9.0), sight: Vec3::NEG_Z, held: random.between(-600.0, 600.0) },
                pole_radius: random.between(0.0, 0.2),
                room,
                ..still_air()
            };
            solver.run(random.between(0.0, 0.25), &air);
            let is_inside = |point: &Vec3| {
                point.distance(point.clamp(room[0], room[1])) < 0.5 * size.x.max(1.0) / cells.x as f32 + 0.2
            };
            assert!(solver.positions.iter().all(is_inside), "{size} in {cells} cells");
        }
    }
}

#[test]
fn what_is_cut_out_does_not_weigh_on_the_rest() {
    let fly = |height: f32, rows: u32, weight: f32| {
        let ribbon = Vec::from_iter((0..25 * (rows + 1)).map(|i| if i < 25 * 5 { 1.0 } else { weight }));
        let mut solver = Solver::new(Vec2::new(1.5, height), UVec2::new(24, rows), &ribbon, &[]);
        solver.run(3.0, &Air { wind: Vec3::X * 5.0, turbulence: 1.0, frequency: 1.0, ..still_air() });
        solver.positions[..25 * 5].to_vec()
    };
    // The same ribbon, with more or less below it.
    let difference = |weight: f32| {
        let long = fly(1.0, 16, weight);
        let short = fly(0.5, 8, weight);
        long.iter().zip(short).map(|(a, b)| a.distance(b)).sum::<f32>()
    };
    assert!(difference(0.02) < 0.4 * difference(1.0), "{} beside {}", difference(0.02), difference(1.0));
}

#[test]
fn a_hand_takes_the_cloth_under_it_and_pulls_no_further_than_that_reaches() {
    let cells = UVec2::new(24, 16);
    let over = |x: f32, y: f32, held: f32| Air {
        hand: Hand { eye: Vec3::new(x, y, 5.0), sight: Vec3::NEG_Z, held },
        ..still_air()
    };
    // Only its top right quarter is cut out.
    let shape = [[255; 4], [0; 4], [255; 4], [255; 4]].concat();
    let cut = Solver::new(Vec2::new(1.5, 1.0), cells, &weights(cells, &shape), &[]);
    assert_eq!([(1.5, -1.0), (1.5, 0.0), (3.0, 0.0)].map(|(x, y)| cut.pick(&over(x, y, 0.0))), [25 * 17 - 1, 0, 0]);

    let mut solver = Solver::new(Vec2::new(1.5, 1.0), cells, &[], &[]);
    for (to, wanted) in [(Vec2::new(1.0, 0.3), None), (Vec2::X * 100.0, Some(Vec2::X * 1.5))] {
        solver.run(2.0, &over(to.x, to.y, 24.0));
        assert!(solver.positions[24].truncate().distance(wanted.unwrap_or(to)) < 0.08, "{}", solver.positions[24]);
        assert!(stretch(&solver.positions, FLAG).0 < 0.03);
    }
}
