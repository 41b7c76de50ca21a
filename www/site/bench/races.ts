// What the benchmark page measures. Each race shows on `stage`, and gives a row of the table.

import { mount } from "yuragi";
import { create } from "../shared/dom.ts";
import { nextFrame } from "../shared/timing.ts";
import { contextOf, prepareOriginal, type Shot, type Textures } from "./original.ts";
import { timeFrames } from "./stopwatch.ts";
import { catchTextures } from "./textures.ts";

export type Row = [what: string, beside: string, yuragi: string, ratio: string];
export type Race = (stage: HTMLElement, seconds: number) => Promise<Row>;

const CROWD = 12;
let textures: Textures | undefined;

/** Centred, and cut off by the stage, since a scaled-down tag would draw fewer pixels. */
function show(stage: HTMLElement, element: HTMLElement, width: number, height: number): void {
  Object.assign(element.style, { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` });
  stage.replaceChildren(element);
}

const flame =
  (width: number, height: number, spacing: number): Race =>
  async (stage, seconds) => {
    const shot: Shot = { yaw: 40, pitch: 15, distance: 6, fov: 45, spacing };
    const tag = Object.assign(create("yuragi-flame", { preset: "classic", paused: true }), shot);
    show(stage, tag, width, height);
    const [profile, noise] = await catchTextures(() => tag.ready);
    textures ??= { noise: noise!, profile: profile! };
    // A tag that is alone shows the canvas that it draws on, once the others have let go of it.
    let ours: WebGL2RenderingContext | null | undefined;
    const seek = (time: number): Promise<void> => Object.assign(tag, { time }).ready;
    while (!(ours = tag.shadowRoot!.querySelector("canvas")?.getContext("webgl2")))
      await nextFrame().then(() => seek(0));
    const oursMs = await timeFrames(ours, (time) => seek(time), seconds);

    const canvas = create("canvas", { width, height });
    const gl = contextOf(canvas)!;
    show(stage, canvas, width, height);
    const draw = await prepareOriginal(gl, shot, textures);
    const theirsMs = await timeFrames(gl, (time) => nextFrame().then(() => draw(time)), seconds);
    gl.getExtension("WEBGL_lose_context")?.loseContext();

    const what = `Flame, ${width} × ${height}, spacing ${spacing}, beside the original method`;
    return [what, `${theirsMs.toFixed(2)} ms`, `${oursMs.toFixed(2)} ms`, `${(theirsMs / oursMs).toFixed(1)}×`];
  };

/** Frames in which its clock moved, in a second. */
async function rateOf(effects: { time: number; ready: Promise<void> }[], seconds: number): Promise<number> {
  await Promise.all(effects.map(({ ready }) => ready));
  const count = async (ms: number): Promise<number> => {
    const started = await nextFrame();
    let [now, frames] = [started, 0];
    for (let time = effects[0]!.time; now < started + ms; time = effects[0]!.time) {
      now = await nextFrame();
      if (effects[0]!.time !== time) frames++;
    }
    return (1000 * frames) / (now - started);
  };
  // It finds its way to the page in the first frames.
  await count(500 * seconds);
  return count(1000 * seconds);
}

const crowd =
  (name: "flame" | "flag", options: object): Race =>
  async (stage, seconds) => {
    const tags = Array.from({ length: CROWD }, () => Object.assign(create(`yuragi-${name}`), options));
    stage.replaceChildren(create("div", { className: "crowd" }, ...tags));
    const ours = await rateOf(tags, seconds);

    const canvases = tags.map(() => create("canvas"));
    stage.replaceChildren(create("div", { className: "crowd" }, ...canvases));
    const handles = canvases.map((canvas) => mount(canvas, name, options));
    const theirs = await rateOf(handles, seconds).finally(() => handles.forEach((handle) => handle.destroy()));
    if (!ours || !theirs)
      throw new Error("Nothing moved. Turn off pause and reduced motion, keep the stage in sight, and run it again.");

    const what = `${CROWD} ${name} tags, beside ${CROWD} canvases with a context each`;
    return [what, `${theirs.toFixed(0)} fps`, `${ours.toFixed(0)} fps`, `${(ours / theirs).toFixed(2)}×`];
  };

export const RACES: Race[] = [
  flame(300, 400, 0.5),
  flame(512, 512, 0.5),
  flame(1920, 1080, 0.5),
  flame(1920, 1080, 0.125),
  crowd("flame", {}),
  crowd("flag", { src: "pictures/flag.svg" }),
];
