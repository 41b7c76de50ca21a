// Times a context's frames: on the GPU where it has timer queries, and otherwise by waiting for a pixel of each.

import { median, nextFrame } from "../shared/timing.ts";

interface TimerQueries {
  TIME_ELAPSED_EXT: number;
  GPU_DISJOINT_EXT: number;
}

export const timerQueriesOf = (gl: WebGL2RenderingContext): TimerQueries | null =>
  gl.getExtension("EXT_disjoint_timer_query_webgl2");

/** Gives a function that ends it, and gives the milliseconds, or nothing if the GPU was interrupted. */
function startStopwatch(gl: WebGL2RenderingContext): () => Promise<number | undefined> {
  const timer = timerQueriesOf(gl);
  if (!timer) {
    const wait = (): void => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    const started = performance.now();
    return async () => {
      wait();
      return performance.now() - started;
    };
  }

  const query = gl.createQuery();
  gl.beginQuery(timer.TIME_ELAPSED_EXT, query);
  return async () => {
    gl.endQuery(timer.TIME_ELAPSED_EXT);
    while (!gl.isContextLost() && !gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)) await nextFrame();
    const nanoseconds = gl.getQueryParameter(query, gl.QUERY_RESULT);
    gl.deleteQuery(query);
    return gl.isContextLost() || gl.getParameter(timer.GPU_DISJOINT_EXT) ? undefined : nanoseconds / 1e6;
  };
}

/** The median of a few frames. `draw` draws one, and resolves in the frame that did. */
export async function timeFrames(
  gl: WebGL2RenderingContext,
  draw: (time: number) => unknown,
  seconds: number,
): Promise<number> {
  const times: number[] = [];
  // The first also builds the shaders.
  await draw(0);
  for (const end = performance.now() + 1000 * seconds; times.length < 3 || performance.now() < end;) {
    if (gl.isContextLost()) throw new Error("The GPU dropped the work. Close other tabs, and run it again.");
    // Two frames apart, so that each is timed alone.
    await nextFrame().then(nextFrame);
    // Callbacks run in the order of asking, so this one comes just before whatever draws.
    const started = nextFrame().then(() => startStopwatch(gl));
    await draw(1 + times.length / 7);
    const ms = await (await started)();
    if (ms !== undefined) times.push(ms);
  }
  return median(times);
}
