// The flame as a small three.js program.

import { guestFlame } from "../../../../tools/generate/guest.ts";
import { propertyName } from "../../../lib/options/schema.ts";
import { EFFECTS, takesPicture } from "../effects.ts";
import type { Locate } from "../markup.ts";
import type { Setup } from "../setup.ts";
import { rounded } from "../values.ts";
import { literal } from "./print.ts";

const IN_SCENE = guestFlame(EFFECTS).options;

const radians = (degrees: string): number => (Number(degrees) * Math.PI) / 180;
const sizeOf = (setup: Setup): [number, number, number] =>
  setup.get("size").split(" ").map(Number) as [number, number, number];

/** Without what only a tag has, and from a distance that a scene's camera can be put at. */
export function asInScene(setup: Setup): Setup {
  const single = setup.with({ shape: "", mask: "", text: "", burn: "", stir: "", sparks: "0", glow: "0" });
  const [[wide, high], [width, height]] = [sizeOf(single), single.size];
  const fitting = (0.55 * Math.max(high, (wide * height) / width)) / Math.tan(radians(single.get("fov")) / 2);
  return single.with({ distance: single.get("distance") || `${rounded(fitting, 2)}` });
}

export function threeCode(tuned: Setup, locate: Locate): string {
  const setup = asInScene(tuned);
  const options = IN_SCENE.filter(({ name }) => setup.attributes.has(name)).map((option) => {
    const text = setup.get(option.name);
    const values: Record<string, unknown> = { number: Number(text), boolean: text === "true", size: sizeOf(setup) };
    return [propertyName(option.name), values[option.kind] ?? (takesPicture(option) ? locate(text) : text)];
  });
  // A flame in a scene would pick a time of its own.
  if (setup.isStopped && !setup.attributes.has("time")) options.push(["time", 0]);
  const [width, height] = setup.size;
  const [yaw, pitch, distance] = [
    radians(setup.get("yaw")),
    radians(setup.get("pitch")),
    Number(setup.get("distance")),
  ];
  const position = [Math.cos(pitch) * Math.sin(yaw), Math.sin(pitch), Math.cos(pitch) * Math.cos(yaw)];
  const orbits = setup.isOn("orbit");
  const lines = [
    'import * as THREE from "three";',
    orbits && 'import { OrbitControls } from "three/addons/controls/OrbitControls.js";',
    'import { Flame } from "yuragi/three";',
    "",
    `const flame = new Flame(${options.length ? literal(Object.fromEntries(options)) : ""});`,
    `flame.position.y = ${-sizeOf(setup)[1] / 2};`,
    "const scene = new THREE.Scene().add(flame);",
    "",
    `const camera = new THREE.PerspectiveCamera(${setup.get("fov")}, ${width} / ${height});`,
    `camera.position.set(${position.map((part) => rounded(part * distance, 3)).join(", ")});`,
    "camera.lookAt(0, 0, 0);",
    setup.pose.zoom !== undefined && `camera.zoom = ${setup.pose.zoom};\ncamera.updateProjectionMatrix();`,
    "",
    "const renderer = new THREE.WebGLRenderer({ alpha: true });",
    "renderer.setPixelRatio(devicePixelRatio);",
    `renderer.setSize(${width}, ${height});`,
    "document.body.append(renderer.domElement);",
    orbits && `new OrbitControls(camera, renderer.domElement).enableZoom = ${setup.isOn("zoom")};`,
    "renderer.setAnimationLoop(() => renderer.render(scene, camera));",
  ];
  return lines.filter((line) => line !== false).join("\n");
}
