// The effects as the host reads them. It leaves the docs out, holds each shared option once, and imports only
// the parts that the options call for.

import type { DescribedEffect, DescribedOption } from "../describe.ts";

const PARTS: [name: string, file: string, isCalledForBy: (option: DescribedOption) => boolean][] = [
  ["Slideshow", "slides/slideshow", ({ group }) => group === "slides"],
  ["Orbit", "orbit", ({ group }) => group === "camera"],
  ["Colors", "colors", ({ kind }) => kind === "colors"],
  ["Text", "text", ({ kind }) => kind === "lettering"],
  ["Capture", "capture", () => true],
];

export function kits(effects: DescribedEffect[]): string {
  const partsOf = (options: DescribedOption[]) => PARTS.filter(([, , isCalledForBy]) => options.some(isCalledForBy));
  const imports = partsOf(effects.flatMap(({ options }) => options)).map(
    ([name, file]) => `import { ${name} } from "../parts/${file}.ts";`,
  );
  const shared: string[] = [];
  const rows = effects.map(({ doc: _doc, options, ...effect }, id) => {
    const references = options.map(({ doc: _doc, group: _group, ...option }) => {
      const text = JSON.stringify(option);
      if (!shared.includes(text)) shared.push(text);
      return `option${shared.indexOf(text)}`;
    });
    const parts = partsOf(options).map(([name]) => name);
    return `{ ${JSON.stringify({ id, ...effect }).slice(1, -1)}, options: [${references}], parts: [${parts}] }`;
  });
  return `import type { Option } from "../options/schema.ts";
import type { Kit } from "../player/part.ts";
${imports.join("\n")}

${shared.map((text, i) => `const option${i}: Option = ${text};`).join("\n")}

export const KITS: Kit[] = [\n${rows.join(",\n")}\n];
`;
}
