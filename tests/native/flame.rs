use crate::Random;
use crate::egl::{Canvas, GLES, SIDE};
use glutin::context::{ContextApi, Version};
use yuragi::flame::{Camera, Error, Flame, FlameOptions, Preset, brightness};
use yuragi::glam::camera::rh::{proj::opengl, view::look_at_mat4};
use yuragi::glam::{Mat4, Vec3, Vec4};

fn camera(distance: f32) -> Camera {
    let view = look_at_mat4(Vec3::new(0.0, 2.0, distance), 2.0 * Vec3::Y, Vec3::Y);
    Camera::new(view, opengl::perspective(0.6, 1.0, 0.5, 200.0))
}

/// The picture in front of a wall at this z.
fn look(canvas: &Canvas, flame: &mut Flame, camera: &Camera, wall: f32) -> Vec<[u8; 4]> {
    canvas.clear(0.5 + 0.5 * (camera.projection * camera.view).project_point3(Vec3::new(0.0, 2.0, wall)).z);
    flame.draw(Mat4::IDENTITY, camera).unwrap();
    canvas.pixels()
}

fn total(pixels: &[[u8; 4]], channel: usize) -> f32 {
    pixels.iter().map(|pixel| f32::from(pixel[channel])).sum()
}

#[test]
fn it_stands_on_its_origin_and_walls_hide_and_cut_it_on_opengl_and_opengl_es() {
    for api in [GLES, ContextApi::OpenGl(Some(Version::new(3, 3)))] {
        let canvas = Canvas::new(api);
        let settings = canvas.settings();
        let mut flame = Flame::new(canvas.gl.clone(), FlameOptions::default()).unwrap();
        flame.time = 3.0;
        let [whole, cut, hidden] = [-5.0, 0.2, 3.0].map(|wall| look(&canvas, &mut flame, &camera(8.0), wall));
        assert!(total(&whole, 0) > 4e5 && total(&whole, 0) > 2.0 * total(&whole, 2), "it is fire");
        assert!((0.3..0.95).contains(&(total(&cut, 0) / total(&whole, 0))));
        assert_eq!(total(&hidden, 0), 0.0);
        // Its base is 2 below where the camera looks, which is 19 pixels up.
        let lowest_row = whole.iter().position(|pixel| pixel[0] > 30).unwrap() / SIDE;
        assert!((12..34).contains(&lowest_row), "{lowest_row}");
        assert_eq!(canvas.settings(), settings);
    }
}

#[test]
fn it_is_as_bright_for_its_size_at_every_distance() {
    let canvas = Canvas::new(GLES);
    let mut flame = Flame::new(canvas.gl.clone(), FlameOptions::default()).unwrap();
    let mut light = |distance: f32| total(&look(&canvas, &mut flame, &camera(distance), -9.0), 1) * distance * distance;
    let near = light(10.0);
    for distance in [14.0, 18.0, 24.0, 40.0, 80.0] {
        let ratio = light(distance) / near;
        assert!((0.85..1.15).contains(&ratio), "{ratio} at {distance}");
    }
}

#[test]
fn every_preset_draws_and_the_same_time_gives_the_same_pixels() {
    let canvas = Canvas::new(GLES);
    let first = Flame::new(canvas.gl.clone(), Preset::Gas).unwrap();
    for &preset in Preset::ALL {
        let at = |time| {
            let mut flame = first.share(preset);
            flame.time = time;
            look(&canvas, &mut flame, &camera(9.0), -9.0)
        };
        assert!(total(&at(1.0), 3) > 1e5, "{preset:?}");
        assert!(at(1.0) == at(1.0) && at(1.0) != at(1.5), "{preset:?}");
        assert_eq!(total(&at(1.0), 2) > total(&at(1.0), 0), matches!(preset, Preset::Gas | Preset::Spirit));
    }
}

#[test]
fn no_number_makes_it_panic_or_raise_a_gl_error() {
    let canvas = Canvas::new(GLES);
    let mut flame = Flame::new(canvas.gl.clone(), Preset::Torch).unwrap();
    assert_eq!(flame.draw(Mat4::NAN, &camera(8.0)), Err(Error::NotFinite("model")));
    let mut random = Random(15);
    let odd = [0.0, -1.0, 1e-30, 1e30, f32::NAN, f32::INFINITY];
    let mut number = || odd.get(random.whole(0, 24) as usize).copied().unwrap_or_else(|| random.between(-2.0, 4.0));
    let mut drawn = 0;
    for _ in 0..150 {
        let [intensity, turbulence, swirl, detail, wind, spacing] = [(); 6].map(|()| number());
        let (size, color) = (Vec3::new(number(), number(), number()), Some(Vec4::new(number(), 0.5, 0.2, 1.0)));
        flame.options =
            FlameOptions { intensity, turbulence, swirl, detail, wind, spacing, size, color, ..flame.options };
        flame.loop_seconds = Some(number());
        let model = Mat4::from_translation(Vec3::new(number(), 0.0, 2.0 * number()))
            * Mat4::from_scale(Vec3::new(number(), 1.0, number()));
        canvas.clear(1.0);
        assert_eq!(flame.draw(model, &camera(8.0)).is_ok(), model.is_finite());
        drawn += u32::from(total(&canvas.pixels(), 3) > 0.0);
        assert!(flame.brightness().is_finite());
    }
    assert!(drawn > 20, "{drawn}");
}

#[test]
fn its_brightness_flickers_around_its_intensity_and_loops() {
    let levels: Vec<f32> = (0..3660).map(|i| brightness(&FlameOptions::default(), f64::from(i) / 60.0, None)).collect();
    let mean = levels.iter().sum::<f32>() / levels.len() as f32;
    let spread = (levels.iter().map(|level| (level - mean).powi(2)).sum::<f32>() / levels.len() as f32).sqrt();
    assert!((mean - 1.0).abs() < 0.06 && (0.05..0.2).contains(&spread), "{mean} ± {spread}");
    assert!(levels.array_windows().all(|[one, next]| (one - next).abs() < 0.15));
    let [start, end] = [0.0, 2.9999].map(|time| brightness(&FlameOptions::default(), time, Some(3.0)));
    assert!((start - end).abs() < 0.01);
}
