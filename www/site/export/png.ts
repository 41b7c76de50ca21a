import type { Encoder } from "./job.ts";

export const encode: Encoder = async ({ tag, name, width, height, signal }) => [
  new File([await tag.capture({ width, height, signal })], `${name}.png`, { type: "image/png" }),
];
