use crate::Random;
use yuragi::glam::Vec2;
use yuragi::motion::{Clock, Easing, Motion, Orbit, PUFFS, Rhythm, Slides, Stir, Wheel};

fn phase_gap(a: impl Into<f64>, b: impl Into<f64>) -> f64 {
    ((a.into() - b.into() + 1.5).fract() - 0.5).abs()
}

fn rhythm(rates: [f32; 4]) -> Rhythm {
    Rhythm { wheels: rates.map(Wheel::new), drifts: false }
}

fn clock_at(time: f64, rate: f32, period: Option<f32>) -> Clock {
    let mut clock = Clock::default();
    clock.keep(&rhythm([rate; 4]), period);
    clock.seek(time, None);
    clock
}

#[test]
fn a_clock_is_still_smooth_after_a_year() {
    let mut clock = clock_at(365.0 * 86_400.0, 1.0, None);
    for _ in 0..200 {
        let before = (clock.phase(0), clock.drift(61.0).scrolls.x);
        clock.advance(1.0 / 144.0);
        assert!((phase_gap(clock.phase(0), before.0) - 1.0 / 144.0).abs() < 1e-5);
        assert!((phase_gap(clock.drift(61.0).scrolls.x, before.1) - 1.0 / 144.0 / 61.0).abs() < 1e-6);
    }
}

#[test]
fn a_new_rate_never_jumps_and_a_seek_forgets_it() {
    let mut random = Random(8);
    let mut clock = clock_at(5000.0, 0.0, None);
    for _ in 0..100 {
        clock.advance(random.between(0.01, 9.0).into());
        let before = clock.phase(0);
        clock.keep(&rhythm([random.between(-3.0, 3.0); 4]), None);
        assert!(phase_gap(clock.phase(0), before) < 1e-5);
    }
    clock.seek(3.0, None);
    clock.keep(&rhythm([0.7; 4]), None);
    assert_eq!(clock.phase(0), clock_at(3.0, 0.7, None).phase(0));
}

#[test]
fn a_pose_carries_over_whole_whether_it_comes_before_the_options_or_after() {
    let mut random = Random(13);
    for is_first in [true, false].repeat(50) {
        let (mut original, mut copy, mut last) = (Motion::default(), Motion::default(), Rhythm::default());
        for _ in 0..random.whole(0, 4) {
            original.clock.advance(random.between(0.0, 900.0).into());
            last = rhythm([(); 4].map(|()| random.between(-3.0, 3.0)));
            original.clock.keep(&last, None);
            original.orbit.place(random.vector(-80.0, 80.0).truncate(), random.between(0.5, 3.0));
            original.slides.show(random.whole(0, 9), false);
            original.slides.advance(random.between(0.0, 2.0), 1.5, Easing::Out);
        }
        if !is_first {
            copy.clock.keep(&last, None);
        }
        copy.set_pose(original.pose());
        copy.clock.keep(&last, None);
        assert!((0..4).all(|wheel| phase_gap(copy.clock.phase(wheel), original.clock.phase(wheel)) < 1e-9));
        let without_phases = |motion: &Motion| yuragi::motion::Pose { phases: None, ..motion.pose() };
        assert_eq!(without_phases(&copy), without_phases(&original));
    }
}

#[test]
fn a_loop_ends_where_it_began() {
    let mut random = Random(9);
    for _ in 0..100 {
        let (period, rate) = (random.between(0.1, 30.0), random.between(-3.0, 3.0));
        let [start, end] = [0.0, f64::from(period) - 1e-6].map(|time| clock_at(time, rate, Some(period)));
        assert!(phase_gap(start.phase(0), end.phase(0)) < 1e-4);
        let (start, end) = (start.drift(61.0), end.drift(61.0));
        assert!(phase_gap(start.scrolls.x, end.scrolls.y) < 1e-5 && start.weights.x == 1.0 && end.weights.y > 0.9999);
    }
}

#[test]
fn a_natural_loop_keeps_every_speed() {
    let mut random = Random(14);
    for _ in 0..1000 {
        let rates = [(); 4].map(|()| random.between(-1.5, 1.5).powi(3));
        let period = rhythm(rates).natural_loop();
        assert!(period >= 2.0);
        for rate in rates {
            assert!((Wheel::new(rate).rate(Some(period)) as f32 / rate - 1.0).abs() < 0.151, "{rates:?} in {period} s");
        }
    }
}

#[test]
fn a_glide_goes_as_far_at_any_frame_rate() {
    for hertz in [30.0, 60.0, 144.0] {
        let mut orbit = Orbit::default();
        orbit.push(Vec2::new(40.0, 500.0), true);
        while orbit.advance(1.0 / hertz) {}
        assert!(orbit.angles.abs_diff_eq(Vec2::new(40.0, 90.0), 0.2), "{} at {hertz} Hz", orbit.angles);
    }
}

/// How much of each of five pictures shows.
fn mixture(slides: &Slides) -> [f32; 5] {
    let mut shares = [0.0; 5];
    shares[slides.pair[0] as usize] += 1.0 - slides.progress;
    shares[slides.pair[1] as usize] += slides.progress;
    shares
}

#[test]
fn slides_end_on_the_last_one_asked_for_without_a_jump() {
    let mut random = Random(10);
    for _ in 0..300 {
        let mut slides = Slides::default();
        let mut wanted = 0;
        for frame in 0.. {
            let before = mixture(&slides);
            if frame < 100 && random.whole(0, 9) == 0 {
                wanted = random.whole(0, 4);
                slides.show(wanted, random.whole(0, 1) == 1);
                assert_eq!(mixture(&slides), before);
            }
            let is_changing = slides.advance(1.0 / 60.0, 1.5, Easing::Out);
            assert!(before.iter().zip(mixture(&slides)).all(|(was, is)| (was - is).abs() < 0.1));
            assert!(frame < 220, "it never ends");
            if frame >= 100 && !is_changing {
                break;
            }
        }
        assert_eq!(mixture(&slides)[wanted as usize], 1.0);
    }
}

#[test]
fn a_transition_eases_out_and_turns_back_from_where_it_is() {
    let mut slides = Slides::default();
    slides.show(1, false);
    slides.advance(0.75, 1.5, Easing::Out);
    assert_eq!(slides.progress, 0.75);
    slides.show(0, true);
    slides.advance(0.75, 1.5, Easing::Out);
    assert_eq!((slides.pair, slides.progress), ([0, 1], 0.1875));
}

#[test]
fn a_stir_is_bounded_and_smooth_at_any_frame_rate_and_ends_within_three_seconds() {
    let mut random = Random(16);
    for hertz in [15.0, 60.0, 240.0] {
        let mut stir = Stir::default();
        let force = |stir: &Stir| stir.puffs.iter().map(|puff| puff.strength() * puff.push.x).sum::<f32>();
        for _ in 0..(4.0 * hertz) as u32 {
            stir.push(random.vector(0.0, 1.0).truncate(), Vec2::X / hertz);
            stir.advance(1.0 / hertz);
            assert!(stir.puffs.len() <= PUFFS);
        }
        assert!((0.4..0.6).contains(&force(&stir)), "{} at {hertz} Hz", force(&stir));
        let (mut frames, mut last) = (0.0, force(&stir));
        while stir.advance(1.0 / hertz) {
            assert!((force(&stir) - last).abs() < 2.0 / hertz);
            (frames, last) = (frames + 1.0, force(&stir));
        }
        assert!(frames / hertz < 3.0 && last < 0.005);
    }
}
