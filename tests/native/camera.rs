use crate::Random;
use yuragi::geometry::{Camera, Rect, View};
use yuragi::glam::{Vec2, Vec3};

fn camera(random: &mut Random) -> Camera {
    let angles = Vec2::new(random.between(-400.0, 400.0), random.between(-90.0, 90.0));
    Camera { angles, rest: angles, distance: None, fov: random.between(1.0, 150.0), zoom: 1.0 }
}

fn project(view: &View, point: Vec3) -> Vec3 {
    (view.projection_matrix() * view.view_matrix()).project_point3(point)
}

#[test]
fn stands_where_its_angles_say() {
    let mut random = Random(5);
    for _ in 0..100 {
        let camera = Camera { distance: Some(7.0), ..camera(&mut random) };
        let (yaw, pitch) = (camera.angles.x.to_radians(), camera.angles.y.to_radians());
        let eye = 7.0 * Vec3::new(pitch.cos() * yaw.sin(), pitch.sin(), pitch.cos() * yaw.cos());
        let view = camera.view(1.5, &[Vec3::ONE], 0.0);
        assert!(view.view_matrix().transform_point3(eye).length() < 1e-4);
        assert!(project(&view, Vec3::ZERO).truncate().length() < 1e-4);
        assert!(project(&view, Vec3::Y * 0.1).y >= 0.0);
    }
}

#[test]
fn frames_a_shape_fully_and_never_cuts_it_off() {
    let mut random = Random(6);
    for _ in 0..500 {
        let outline: Vec<Vec3> = (0..6).map(|_| random.vector(-2.0, 3.0)).collect();
        let (at_rest, aspect) = (camera(&mut random), random.between(0.2, 5.0));
        let dragged = Camera { angles: camera(&mut random).angles, ..at_rest };
        let reach = |camera: Camera| {
            let view = camera.view(aspect, &outline, 0.0);
            outline.iter().map(|&point| project(&view, point).abs()).fold(Vec3::ZERO, Vec3::max)
        };
        assert!(reach(at_rest).truncate().max_element() > 0.9);
        assert!(reach(at_rest).max_element() < 1.0 && reach(dragged).max_element() < 1.0);
    }
}

#[test]
fn a_crop_stretches_its_part_over_the_picture() {
    let outline = [Vec3::ONE, Vec3::new(-1.0, 0.3, 0.2)];
    let mut view = Camera { distance: Some(9.0), ..camera(&mut Random(7)) }.view(2.0, &outline, 0.0);
    view.crop(view.bounds(&outline, 0.0));
    let Rect { min, max } = view.bounds(&outline, 0.0);
    assert!(min.abs_diff_eq(Vec2::NEG_ONE, 1e-4) && max.abs_diff_eq(Vec2::ONE, 1e-4));
}
