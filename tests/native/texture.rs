use crate::Random;
use yuragi::texture::profile::Silhouette;
use yuragi::texture::{Bitmap, maps, noise, profile};

#[test]
fn noise_tiles() {
    let mut random = Random(11);
    for recipe in [&noise::FLAME, &noise::TONGUES] {
        for _ in 0..200 {
            let along = random.between(0.0, 1.0);
            let red = |u, v| (recipe.texel)(u, v)[0];
            assert!((red(along, 0.0) - red(along, 0.999_99)).abs() < 0.01);
            assert!((red(0.0, along) - red(0.999_99, along)).abs() < 0.01);
        }
    }
}

#[test]
fn flame_noise_is_gradient_noise() {
    // Zero at every lattice corner, where the slope along z is a whole step up or down.
    for corner in 0..61 * 61 {
        let [value, slope, _] = (noise::FLAME.texel)((corner % 61) as f32 / 61.0, (corner / 61) as f32 / 61.0);
        assert!((value - 0.5).abs() < 1e-3 && (slope - 0.5).abs() > 0.499);
    }
}

#[test]
fn every_map_uses_most_of_its_range() {
    for (name, recipe) in maps::Map::NAMES.iter().zip(&maps::RECIPES) {
        let reds: Vec<u8> = recipe.paint().bytes.into_iter().step_by(4).collect();
        assert!(reds.iter().max().unwrap() - reds.iter().min().unwrap() > 180, "{name}");
    }
}

#[test]
fn a_silhouette_holds_everything_at_or_below_a_lit_texel() {
    let mut random = Random(12);
    let specks = (0..50).map(|_| {
        let (width, height) = (random.whole(1, 40), random.whole(1, 40));
        let bytes = (0..4 * width * height).map(|_| u8::from(random.whole(0, 400) == 0)).collect();
        Bitmap { width, height, bytes }
    });
    for bitmap in profile::RECIPES.iter().map(|recipe| recipe.paint()).chain(specks) {
        let Silhouette { radii, lit, .. } = Silhouette::of(&bitmap);
        for (i, texel) in bitmap.bytes.as_chunks::<4>().0.iter().enumerate() {
            let radius = ((i as u32 % bitmap.width) as f32 + 1.0) / bitmap.width as f32;
            let height = 1.0 - (i as u32 / bitmap.width) as f32 / bitmap.height as f32;
            if texel[..3] != [0, 0, 0] {
                assert!(height <= lit.y);
                let band = ((height / lit.y * Silhouette::BANDS as f32) as usize).min(Silhouette::BANDS - 1);
                assert!(radii[..=band].iter().all(|&widest| widest >= radius));
            }
        }
    }
}
