//! The page's contexts and scenes. A scene lives on one context; after that is lost, the host removes both
//! and makes a new scene with the old one's pose.

use crate::gl::{Device, Gpu};
use crate::scene::Scene;
use core::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::sync::Arc;
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

pub struct Context {
    pub gpu: Gpu,
    /// glow unwraps the exception from a picture of another origin, so uploads go around it.
    pub raw: WebGl2RenderingContext,
}

struct Stage {
    contexts: Slots<Rc<Context>>,
    scenes: Slots<Box<(Scene, Rc<Context>)>>,
}

/// Items under small numbers that are reused.
struct Slots<T>(Vec<Option<T>>);

impl<T> Slots<T> {
    fn add(&mut self, item: T) -> u32 {
        let free = self.0.iter().position(Option::is_none).unwrap_or_else(|| {
            self.0.push(None);
            self.0.len() - 1
        });
        self.0[free] = Some(item);
        free as u32
    }

    fn place(&mut self, number: u32) -> Option<&mut Option<T>> {
        self.0.get_mut(number as usize)
    }
}

thread_local! {
    // Leaked, since it lives as long as the page.
    static STAGE: &'static RefCell<Stage> =
        Box::leak(Box::new(RefCell::new(Stage { contexts: Slots(Vec::new()), scenes: Slots(Vec::new()) })));
}

#[inline(never)]
fn stage() -> RefMut<'static, Stage> {
    STAGE.with(|stage| stage.borrow_mut())
}

pub fn with_scene<T>(scene: u32, act: impl FnOnce(&mut Scene, &Context) -> T) -> Option<T> {
    let mut stage = stage();
    let (scene, context) = &mut **stage.scenes.place(scene)?.as_mut()?;
    Some(act(scene, context))
}

#[wasm_bindgen(js_name = addContext)]
pub fn add_context(raw: WebGl2RenderingContext) -> Option<u32> {
    // glow panics on a lost context.
    if raw.is_context_lost() {
        return None;
    }
    #[expect(clippy::arc_with_non_send_sync, reason = "glow's context is `Sync` natively")]
    let gl = Arc::new(glow::Context::from_webgl2_context(raw.clone()));
    Some(stage().contexts.add(Rc::new(Context { gpu: Gpu::new(Device::new(gl)), raw })))
}

#[wasm_bindgen(js_name = removeContext)]
pub fn remove_context(context: u32) {
    stage().contexts.place(context).map(Option::take);
}

/// `effect` is a place in the registry.
#[wasm_bindgen(js_name = addScene)]
pub fn add_scene(context: u32, effect: u32) -> Option<u32> {
    let mut stage = stage();
    let context = stage.contexts.place(context)?.clone()?;
    Some(stage.scenes.add(Box::new((Scene::new(effect as usize)?, context))))
}

#[wasm_bindgen(js_name = removeScene)]
pub fn remove_scene(scene: u32) {
    stage().scenes.place(scene).map(Option::take);
}
