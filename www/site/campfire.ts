import { PerspectiveCamera, Vector3, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { Camp } from "./campfire/camp.ts";
import { byId, create, messageOf } from "./shared/dom.ts";
import { isPaused, PAUSE_BUTTON } from "./shared/pause.ts";

const TARGET = new Vector3(0, 1.25, 0);
const VIEWS: Record<string, [number, number, number]> = {
  "The camp": [1.3, 2.7, 8.6],
  "Close up": [1.9, 2.1, 4.6],
  "From above": [0, 8, 0.6],
  Inside: [0.1, 1.15, 0.45],
};

const canvas = byId<HTMLCanvasElement>("scene");

async function start(): Promise<void> {
  const renderer = new WebGLRenderer({ canvas, antialias: true });
  const camera = new PerspectiveCamera(40, 1, 0.05, 200);
  const camp = new Camp();
  const controls = Object.assign(new OrbitControls(camera, canvas), {
    target: TARGET,
    maxPolarAngle: 1.62,
    enablePan: false,
    // The wheel and an upward swipe are the page's, to scroll with.
    enableZoom: false,
  });
  canvas.style.touchAction = "pan-y pinch-zoom";

  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let [isInSight, frame] = [true, 0];
  const draw = (): void => {
    frame = 0;
    camp.flicker();
    renderer.render(camp.scene, camera);
    if (!isPaused() && !calm.matches) redraw();
  };
  const redraw = (): void => void (frame ||= isInSight ? requestAnimationFrame(draw) : 0);
  const followCalm = (): void => {
    for (const flame of camp.flames) flame.paused = calm.matches;
    redraw();
  };
  const look = (position: [number, number, number]): void => {
    camera.position.set(...position);
    controls.update();
  };

  await Promise.all(camp.flames.map((flame) => flame.ready));
  look(VIEWS["The camp"]!);
  followCalm();
  calm.addEventListener("change", followCalm);
  controls.addEventListener("change", redraw);
  PAUSE_BUTTON.addEventListener("click", redraw);
  for (const [name, position] of Object.entries(VIEWS)) {
    byId("views").append(
      create("button", { type: "button", className: "button", onclick: () => look(position) }, name),
    );
  }
  new IntersectionObserver((entries) => ((isInSight = entries.at(-1)!.isIntersecting), redraw())).observe(canvas);
  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = canvas;
    renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    // A narrow screen gets a wider lens, so that the camp still fits across it.
    Object.assign(camera, { aspect: width / height, fov: width > height ? 40 : 62 }).updateProjectionMatrix();
    cancelAnimationFrame(frame);
    draw();
  }).observe(canvas);
}

start().catch((error) => {
  byId("hint").textContent = `This scene cannot be drawn here, so it is a still. ${messageOf(error)}`;
  canvas.classList.add("still");
});
