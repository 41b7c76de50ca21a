//! What the host knows by a number.

use core::cell::RefCell;

/// Items under small numbers that are reused.
pub struct Slots<T>(RefCell<Vec<Option<Box<T>>>>);

impl<T> Slots<T> {
    /// They live as long as the page.
    pub fn leaked() -> &'static Self {
        Box::leak(Box::new(Self(RefCell::default())))
    }

    pub fn add(&self, item: T) -> u32 {
        let mut items = self.0.borrow_mut();
        let free = items.iter().position(Option::is_none).unwrap_or_else(|| {
            items.push(None);
            items.len() - 1
        });
        items[free] = Some(Box::new(item));
        free as u32
    }

    pub fn remove(&self, number: u32) {
        self.0.borrow_mut().get_mut(number as usize).map(Option::take);
    }

    pub fn with<R>(&self, number: u32, act: impl FnOnce(&mut T) -> R) -> Option<R> {
        self.0.borrow_mut().get_mut(number as usize)?.as_deref_mut().map(act)
    }
}
