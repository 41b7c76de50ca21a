// Where each slider runs, and where it stands so that a nudge starts from what shows.

import type { Editor } from "../editor.ts";
import { framingDistance } from "../framing.ts";
import { writeLink } from "../link.ts";
import type { Slider } from "./inputs.ts";

type Standing = NonNullable<Slider["standing"]>;

const RANGES: Record<string, [number, number]> = {
  autoplay: [0.5, 10],
  distance: [1, 20],
  duration: [0, 5],
  index: [0, 7],
  intensity: [0, 4],
  loop: [0.5, 10],
  "max-fps": [1, 60],
  spacing: [0.05, 1.5],
  speed: [-3, 3],
  spin: [-180, 180],
  time: [0, 60],
  "wind-direction": [-180, 180],
  yaw: [-180, 180],
};
/** For these, unset means without end. */
const ENDLESS = ["autoplay", "loop", "max-fps"];

/** Measures the distance that `editor`'s tag has chosen, whenever its slider can be seen and it may have changed. */
function ownDistance(editor: Editor): Standing {
  const { setup, tag } = editor;
  let [distance, measured] = [undefined as number | undefined, ""];
  const measure = async (slider: HTMLInputElement): Promise<void> => {
    const link = writeLink(setup, "this browser");
    const isInReach = tag.isConnected && slider.matches("[open] :enabled") && !setup.isOn("distance");
    if (!isInReach || link === measured || slider.ariaBusy === "true") return;
    slider.ariaBusy = "true";
    [distance, measured] = [await framingDistance(setup, tag).catch(() => undefined), link];
    if (distance && !setup.isOn("distance"))
      Object.assign(slider, { max: Math.max(+slider.max, Math.ceil(distance)), value: distance });
    slider.ariaBusy = "false";
    return measure(slider);
  };
  return (slider) => (void measure(slider), distance);
}

export function sliderOf(name: string, editor: Editor): Slider {
  const { setup, tag } = editor;
  const range = RANGES[name];
  if (name === "time" || name === "index") return { range, standing: () => tag[name] };
  // A tag knows a default that follows from its content, such as `stir` for one picture.
  const known = (): number | undefined =>
    ENDLESS.includes(name) ? range![1] : Number(Reflect.get(tag, name)) || undefined;
  const unset = name === "distance" ? ownDistance(editor) : known;
  return { range, standing: (slider) => (setup.get(name) ? undefined : unset(slider)) };
}
