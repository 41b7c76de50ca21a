use crate::Random;
use std::collections::{HashMap, HashSet};
use yuragi::geometry::{Kusudama, KusudamaMesh, Split};
use yuragi::glam::Vec3;

fn shapes() -> impl Iterator<Item = Kusudama> {
    let mut random = Random(4);
    (0..300).map(move |i| Kusudama {
        radius: random.between(0.5, 20.0),
        columns: random.whole(3, 24),
        rows: random.whole(2, 16),
        spikes: if i % 3 == 0 { 0.0 } else { random.between(-0.8, 2.0) },
        split: if i % 5 == 0 { Split::Uniform } else { Split::Alternating },
    })
}

fn faces(mesh: &KusudamaMesh) -> impl Iterator<Item = [Vec3; 3]> {
    mesh.indices.as_chunks::<3>().0.iter().map(|face| face.map(|index| mesh.positions[index as usize]))
}

#[test]
fn is_closed_with_the_right_number_of_faces() {
    for shape in shapes() {
        let mesh = shape.mesh();
        assert_eq!(faces(&mesh).count() as u32, 2 * shape.columns * (shape.rows - 1), "{shape:?}");

        // By exact position: a seam that is only nearly closed shows cracks. Adding 0 turns -0 into 0.
        let key = |point: Vec3| (point + 0.0).to_array().map(f32::to_bits);
        let mut edges = HashMap::new();
        for [a, b, c] in faces(&mesh) {
            for (from, to) in [(a, b), (b, c), (c, a)] {
                *edges.entry((key(from), key(to))).or_insert(0) += 1;
            }
        }
        assert!(edges.iter().all(|(&(from, to), &uses)| uses == 1 && edges.contains_key(&(to, from))), "{shape:?}");
    }
}

#[test]
fn faces_and_normals_point_outwards() {
    for shape in shapes() {
        let mesh = shape.mesh();
        assert!(faces(&mesh).all(|[a, b, c]| (b - a).cross(c - a).dot(a) > 0.0), "{shape:?}");
        let mut pairs = mesh.positions.iter().zip(&mesh.normals);
        assert!(pairs.all(|(position, normal)| position.normalize().abs_diff_eq(*normal, 1e-5)), "{shape:?}");
    }
}

#[test]
fn no_face_spans_the_seam_of_its_texture() {
    for shape in shapes() {
        let mesh = shape.mesh();
        assert_eq!(mesh.indices.iter().collect::<HashSet<_>>().len(), mesh.uvs.len(), "every vertex is used");
        for face in mesh.indices.as_chunks::<3>().0 {
            let [a, b, c] = face.map(|index| mesh.uvs[index as usize].x);
            assert!(a.max(b).max(c) - a.min(b).min(c) < 1.001 / shape.columns as f32, "{shape:?}");
        }
    }
}

#[test]
fn only_alternating_diagonals_are_mirror_symmetric() {
    for shape in shapes().filter(|shape| shape.columns % 2 == 0 && shape.rows > 2) {
        let centres: Vec<Vec3> = faces(&shape.mesh()).map(|[a, b, c]| (a + b + c) / (3.0 * shape.radius)).collect();
        let has_mirror = |centre: &Vec3| centres.iter().any(|other| other.abs_diff_eq(centre.with_z(-centre.z), 1e-4));
        assert_eq!(centres.iter().all(has_mirror), shape.split == Split::Alternating, "{shape:?}");
    }
}

#[test]
fn spikes_are_where_the_diagonals_meet() {
    let mesh = Kusudama { columns: 8, rows: 6, spikes: 0.5, ..Kusudama::default() }.mesh();
    for face in faces(&mesh).filter(|face| face.iter().all(|corner| corner.x != 0.0 || corner.z != 0.0)) {
        assert_eq!(face.iter().filter(|corner| corner.length() > 1.4).count(), 2);
    }
}

#[test]
fn counts_are_clamped() {
    assert_eq!(Kusudama { columns: 0, rows: 0, ..Kusudama::default() }.mesh().indices.len(), 3 * 6);
    let wide = Kusudama { columns: u32::MAX, rows: 2, ..Kusudama::default() }.mesh();
    assert_eq!(wide.indices.len() as u32, 3 * 2 * Kusudama::MAX_SEGMENTS);
}
