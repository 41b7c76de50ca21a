//! A window with an OpenGL 3.3 context, from winit and glutin.

use glutin::config::ConfigTemplateBuilder;
use glutin::context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{Surface, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use std::error::Error;
use std::sync::Arc;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::raw_window_handle::HasWindowHandle;
use winit::window::{Window, WindowId};
use yuragi::glow::{self, HasContext};

pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;
/// Draws a frame of this aspect ratio.
type Draw = Box<dyn FnMut(f32) -> Fallible>;
type Setup = fn(Arc<glow::Context>) -> Fallible<Draw>;

/// In the order that they are dropped: what is on the context goes before it.
struct Open {
    draw: Draw,
    gl: Arc<glow::Context>,
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    window: Window,
}

struct App {
    title: &'static str,
    setup: Setup,
    open: Option<Open>,
    outcome: Fallible,
}

/// Draws until the window is closed.
pub fn run(title: &'static str, setup: Setup) -> Fallible {
    let mut app = App { title, setup, open: None, outcome: Ok(()) };
    EventLoop::new()?.run_app(&mut app)?;
    app.outcome
}

impl App {
    fn open(&self, events: &ActiveEventLoop) -> Fallible<Open> {
        let display =
            DisplayBuilder::new().with_window_attributes(Some(Window::default_attributes().with_title(self.title)));
        let (window, config) = display.build(events, ConfigTemplateBuilder::new().with_depth_size(24), |configs| {
            configs.min_by_key(|config| config.num_samples().abs_diff(4)).unwrap_or_else(|| panic!("no OpenGL here"))
        })?;
        let (window, display) = (window.ok_or("no window could be opened")?, config.display());
        let wanted = ContextAttributesBuilder::new().with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))));
        unsafe {
            let surface =
                display.create_window_surface(&config, &window.build_surface_attributes(Default::default())?)?;
            let context = display.create_context(&config, &wanted.build(Some(window.window_handle()?.as_raw())))?;
            let context = context.make_current(&surface)?;
            let gl = Arc::new(glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)));
            Ok(Open { draw: (self.setup)(gl.clone())?, gl, surface, context, window })
        }
    }

    fn end_on_error(&mut self, events: &ActiveEventLoop, outcome: Fallible) {
        if outcome.is_err() {
            self.outcome = outcome;
            events.exit();
        }
    }
}

impl Open {
    fn redraw(&mut self) -> Fallible {
        let size = self.window.inner_size();
        self.window.resize_surface(&self.surface, &self.context);
        unsafe { self.gl.viewport(0, 0, size.width as i32, size.height as i32) };
        (self.draw)(size.width.max(1) as f32 / size.height.max(1) as f32)?;
        self.window.request_redraw();
        Ok(self.surface.swap_buffers(&self.context)?)
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let outcome = self.open(events).map(|open| self.open = Some(open));
        self.end_on_error(events, outcome);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if event == WindowEvent::CloseRequested {
            events.exit();
        } else if let (WindowEvent::RedrawRequested, Some(open)) = (event, &mut self.open) {
            let outcome = open.redraw();
            self.end_on_error(events, outcome);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
    }
}
