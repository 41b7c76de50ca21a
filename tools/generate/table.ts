// The table of options that the host reads. It leaves the docs out, and holds each shared option once.

import type { Description } from "../describe.ts";

export function table({ slideSlots, effects }: Description): string {
  const options: string[] = [];
  const rows = effects.map(({ name, size, isSolid, presets, options: own }) => {
    const references = own.map(({ doc: _doc, group: _group, ...option }) => {
      const text = JSON.stringify(option);
      if (!options.includes(text)) options.push(text);
      return `option${options.indexOf(text)}`;
    });
    return `{ ${JSON.stringify({ name, size, isSolid, presets }).slice(1, -1)}, options: [${references.join(", ")}] }`;
  });
  return `import type { Effect, Option } from "../options/schema.ts";

${options.map((text, i) => `const option${i}: Option = ${text};`).join("\n")}

export const SLIDE_SLOTS = ${slideSlots};
export const EFFECTS: Effect[] = [\n${rows.join(",\n")}\n];
`;
}
