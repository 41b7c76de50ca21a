/** Runs in the page before anything else, and counts what Yuragi does into `window.seen`. */
export function spy() {
  const seen = (window.seen = {
    contexts: [],
    memories: [],
    draws: 0,
    frames: 0,
    callbacks: 0,
    compiles: 0,
    listeners: 0,
    objects: 0,
  });
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      after.call(this, result, ...args);
      return result;
    };
  };
  const gl = WebGL2RenderingContext.prototype;

  wrap(HTMLCanvasElement.prototype, "getContext", (context, kind) => {
    if (kind === "webgl2" && context && !seen.contexts.includes(context)) seen.contexts.push(context);
  });
  let stamp;
  wrap(gl, "drawElements", () => {
    seen.draws++;
    if (stamp !== document.timeline.currentTime) seen.frames++;
    stamp = document.timeline.currentTime;
  });
  wrap(gl, "compileShader", () => seen.compiles++);
  for (const kind of ["Buffer", "Texture", "Framebuffer", "Program", "VertexArray"]) {
    wrap(gl, `create${kind}`, () => seen.objects++);
    wrap(gl, `delete${kind}`, () => seen.objects--);
  }

  const textures = new Map();
  wrap(gl, "texImage2D", function (_, ...args) {
    const [width, height] = args.length === 6 ? [args[5].width, args[5].height] : args.slice(3, 5);
    textures.set(this.getParameter(this.TEXTURE_BINDING_2D), 4 * width * height);
    seen.longestTexture = Math.max(seen.longestTexture ?? 0, width, height);
  });
  wrap(gl, "deleteTexture", (_, texture) => textures.delete(texture));
  seen.textureBytes = () => [...textures.values()].reduce((sum, bytes) => sum + bytes, 0);

  wrap(WebAssembly, "instantiate", (result) =>
    result.then(
      ({ exports }) => seen.memories.push(Object.values(exports).find((each) => each instanceof WebAssembly.Memory)),
      () => {},
    ),
  );
  // Only listeners on the window and the document outlive an element.
  for (const target of [window, document]) wrap(target, "addEventListener", () => seen.listeners++);

  const request = requestAnimationFrame.bind(window);
  wrap(window, "requestAnimationFrame", () => seen.callbacks++);
  window.nextFrames = async (count = 2) => {
    for (let i = 0; i < count; i++) await new Promise(request);
  };
  /** Waits for every tag, and gives each one's error message or null. */
  window.settled = async () => {
    const tags = [...document.querySelectorAll("*")].filter((element) => element.localName.startsWith("yuragi-"));
    const results = await Promise.allSettled(tags.map((tag) => tag.ready));
    await window.nextFrames();
    return results.map(({ reason }) => reason?.message ?? null);
  };
}
