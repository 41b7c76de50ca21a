// The flame as a guest in another program's scene, which brings the camera and the page.

import type { DescribedEffect } from "../describe.ts";

export function guestFlame(effects: DescribedEffect[]): DescribedEffect {
  const flame = effects.find(({ name }) => name === "flame")!;
  return {
    ...flame,
    options: flame.options.filter(({ group, name }) => (group === "own" && name !== "shape") || group === "clock"),
  };
}

export const guestTable = (effects: DescribedEffect[]): string => `import type { Effect } from "../options/schema.ts";

export const GUEST_FLAME: Effect = ${JSON.stringify(guestFlame(effects), (key, value) => (/^(doc|group)$/.test(key) ? undefined : value))};
`;
