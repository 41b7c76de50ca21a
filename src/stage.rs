//! The page's contexts and scenes, under the numbers by which the host knows them. Numbers, unlike
//! pointers, stay harmless when stale. After a context is lost, the host releases its scenes and
//! removes it; each scene then builds what it needs on the next context that it is drawn on.

use crate::gl::Gpu;
use crate::scene::Scene;

pub struct Stage {
    pub gpus: Shelf<Gpu>,
    pub scenes: Shelf<Scene>,
}

/// Items under small numbers that are reused.
pub struct Shelf<T>(Vec<Option<Box<T>>>);

impl Stage {
    pub const EMPTY: Self = Self { gpus: Shelf(Vec::new()), scenes: Shelf(Vec::new()) };
}

impl<T> Shelf<T> {
    pub fn add(&mut self, item: T) -> usize {
        let item = Some(Box::new(item));
        match self.0.iter().position(Option::is_none) {
            Some(free) => {
                self.0[free] = item;
                free
            }
            None => {
                self.0.push(item);
                self.0.len() - 1
            }
        }
    }

    pub fn get(&mut self, number: usize) -> Option<&mut T> {
        self.0.get_mut(number)?.as_deref_mut()
    }

    pub fn remove(&mut self, number: usize) {
        if let Some(place) = self.0.get_mut(number) {
            *place = None;
        }
    }
}
