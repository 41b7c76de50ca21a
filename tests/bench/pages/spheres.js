import { SphereGeometry } from "three";
import { kusudamaGeometry } from "/dist/yuragi.js";

const BUILDERS = {
  three: (side) => new SphereGeometry(1, side, side),
  yuragi: (side) => kusudamaGeometry({ columns: side, rows: side }),
};

/** Milliseconds for one sphere, once the code is warm. */
export async function time(who, side) {
  await BUILDERS[who](side);
  const started = performance.now();
  let count = 0;
  for (; count < 2 || performance.now() - started < 500; count++) await BUILDERS[who](side);
  return (performance.now() - started) / count;
}
