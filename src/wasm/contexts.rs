//! The page's contexts. After one is lost, the host removes it and all that is on it, and starts again.

use super::slots::Slots;
use crate::gl::{Device, Gpu, Link};
use std::rc::Rc;
use std::sync::Arc;
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

#[derive(Clone)]
pub struct Context {
    pub gpu: Rc<Gpu>,
    /// glow unwraps the exception from a picture of another origin, so uploads go around it.
    #[cfg(feature = "export-tags")]
    pub raw: WebGl2RenderingContext,
}

thread_local! {
    static CONTEXTS: &'static Slots<Context> = Slots::leaked();
}

fn contexts() -> &'static Slots<Context> {
    CONTEXTS.with(|contexts| *contexts)
}

pub fn context(number: u32) -> Option<Context> {
    contexts().with(number, |context| context.clone())
}

/// Whether programs are built, or what the compiler said against one.
pub fn link_result(link: Option<Link>) -> JsValue {
    match link {
        Some(Link::Failed(log)) => log.into(),
        Some(Link::Busy) => false.into(),
        Some(Link::Done) | None => true.into(),
    }
}

#[wasm_bindgen(js_name = addContext)]
pub fn add_context(raw: &WebGl2RenderingContext) -> Option<u32> {
    // glow panics on a lost context.
    if raw.is_context_lost() {
        return None;
    }
    #[expect(clippy::arc_with_non_send_sync, reason = "glow's context is `Sync` natively")]
    let gl = Arc::new(glow::Context::from_webgl2_context(raw.clone()));
    Some(contexts().add(Context {
        gpu: Rc::new(Gpu::new(Device::new(gl))),
        #[cfg(feature = "export-tags")]
        raw: raw.clone(),
    }))
}

#[wasm_bindgen(js_name = removeContext)]
pub fn remove_context(context: u32) {
    contexts().remove(context);
}
