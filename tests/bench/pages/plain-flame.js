import { contextOf, prepareOriginal } from "../../../www/site/bench/original.ts";

const load = async (url) => createImageBitmap(await (await fetch(url)).blob());

export default async function run({ noise, profile, ...shot }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight });
  const textures = { noise: await load(noise), profile: await load(profile) };
  const draw = await prepareOriginal(contextOf(document.body.appendChild(canvas)), shot, textures);
  requestAnimationFrame(function frame(now) {
    draw(window.heldTime ?? now / 1000);
    requestAnimationFrame(frame);
  });
}
