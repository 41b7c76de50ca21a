//! Programs from a page's own sources. Effects with the same source share one, and the last to let go frees it.

use super::device::Device;
use super::pass::{Blend, Pass};
use super::program::{Link, Program};
use super::target::Surface;
use core::cell::RefCell;
use std::rc::{Rc, Weak};

pub struct SharedProgram(Rc<Program>);

impl SharedProgram {
    /// Asking the driver can wait for it, so that happens only with `may_ask`.
    pub fn link(&self, may_ask: bool) -> Link {
        self.0.link(may_ask)
    }

    /// Whether [`Self::link`] has seen it done.
    pub fn is_built(&self) -> bool {
        self.0.is_known_to_be_linked()
    }

    pub fn pass(&self, surface: Surface, blend: Blend) -> Pass {
        let mut pass = Pass::new(self.0.clone());
        pass.onto(surface).blend(blend);
        pass
    }
}

/// By their fragment source.
#[derive(Default)]
pub(super) struct SharedPrograms(RefCell<Vec<(String, Weak<Program>)>>);

impl SharedPrograms {
    pub(super) fn get(&self, device: &Device, vertex: &str, fragment: String) -> Option<SharedProgram> {
        let mut known = self.0.try_borrow_mut().ok()?;
        known.retain(|(_, program)| program.strong_count() > 0);
        if let Some((_, program)) = known.iter().find(|(source, _)| *source == fragment) {
            return program.upgrade().map(SharedProgram);
        }
        let program = Rc::new(Program::of_sources(device, vertex, &fragment)?);
        known.push((fragment, Rc::downgrade(&program)));
        Some(SharedProgram(program))
    }
}
