import { drawSideView } from "./explainer/side-view.ts";
import { watchCamera, wrapDegrees } from "./shared/camera.ts";
import { byId, messageOf } from "./shared/dom.ts";

const SLIDERS = ["yaw", "pitch", "spacing", "turbulence"] as const;
const flame = byId<HTMLElementTagNameMap["yuragi-flame"]>("flame");

async function show(): Promise<void> {
  for (const name of SLIDERS) {
    const slider = byId<HTMLInputElement>(name);
    slider.valueAsNumber = name === "yaw" ? wrapDegrees(flame.yaw) : flame[name];
    byId(`${name}-value`).textContent = slider.value + (name === "yaw" || name === "pitch" ? "°" : "");
  }
  byId("tally").textContent = await drawSideView(flame).then(
    ({ slices, triangles }) => `${slices} ${slices === 1 ? "slice" : "slices"}, ${triangles} triangles`,
    messageOf,
  );
}

for (const name of SLIDERS) {
  const slider = byId<HTMLInputElement>(name);
  slider.addEventListener("input", () => {
    flame[name] = slider.valueAsNumber;
    void show();
  });
}
watchCamera(flame, { move: show });
void show();
