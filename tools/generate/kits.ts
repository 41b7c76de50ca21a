// The effects as the host reads them. It leaves the docs out, holds each shared option once, and imports only
// the parts that the options call for.

import type { DescribedEffect, DescribedOption } from "../describe.ts";

interface PartRule {
  name: string;
  file: string;
  isCalledForBy?(option: DescribedOption): boolean;
  methods?: string[];
  /** Few pages need it, so even the whole build fetches it on first use. */
  isRare?: boolean;
  /** The one value of its option that calls for it. Every build fetches such a part, through its file's `load…()`. */
  value?: string;
}

const burns = ({ kind, name }: DescribedOption): boolean => kind === "lettering" || name === "burn";
const takesPicture = ({ kind }: DescribedOption): boolean => ["data", "picture", "subject"].includes(kind);

const PARTS: PartRule[] = [
  // It keeps the textures that later parts are handed.
  { name: "Pictures", file: "pictures", isCalledForBy: (option) => takesPicture(option) || burns(option) },
  { name: "Slideshow", file: "slides/slideshow", isCalledForBy: ({ group }) => group === "slides" },
  { name: "Orbit", file: "orbit", isCalledForBy: ({ name }) => name === "orbit", methods: ["pointer"] },
  { name: "Colors", file: "colors", isCalledForBy: ({ kind }) => kind === "colors" },
  { name: "Stir", file: "stir", isCalledForBy: ({ name }) => name === "stir" },
  { name: "Fabric", file: "fabric", isCalledForBy: ({ name }) => name === "fabric", value: "simulated" },
  { name: "Ink", file: "ink/ink", isCalledForBy: burns, isRare: true },
  { name: "Capture", file: "capture", methods: ["capture"], isRare: true },
];

/** With `isSplit`, a part that the default options do not need is fetched when it is first called for. */
export function kits(effects: DescribedEffect[], isSplit: boolean): string {
  const [shared, imports] = [[] as string[], new Set<string>()];
  const rows = effects.map(({ doc: _doc, options, ...effect }, id) => {
    const references = options.map(({ doc: _doc, group: _group, name, slot, ...common }) => {
      // With what options have in common side by side, the table compresses better.
      const text = JSON.stringify({ name, ...common, slot });
      if (!shared.includes(text)) shared.push(text);
      return `option${shared.indexOf(text)}`;
    });

    const [parts, lateParts] = [[] as string[], [] as string[]];
    for (const { name, file, isCalledForBy, methods = [], value, isRare } of PARTS) {
      const callers = options.filter((option) => isCalledForBy?.(option));
      if (isCalledForBy && !callers.length) continue;
      const isAlwaysNeeded =
        // A subject can be a child of the tag, which no option tells of.
        callers.some((option) => (option.kind === "colors" && option.default) || option.kind === "subject") ||
        (effect.hasSlides && ["Pictures", "Slideshow"].includes(name));
      if (value || isRare || (isSplit && !isAlwaysNeeded)) {
        const when = JSON.stringify({ options: callers.map((option) => option.name), value, methods }).slice(1, -1);
        lateParts.push(
          `{ ${when}, load: async () => (await import("../parts/${file}.ts")).${value ? `load${name}()` : name} }`,
        );
      } else {
        imports.add(`import { ${name} } from "../parts/${file}.ts";`);
        parts.push(name);
      }
    }
    const about = JSON.stringify({ id, ...effect }).slice(1, -1);
    return `{ ${about}, options: [${references}], parts: [${parts}], lateParts: [${lateParts}] }`;
  });
  return `import type { Option } from "../options/schema.ts";
import type { Kit } from "../player/part.ts";
${[...imports].join("\n")}

${shared.map((text, i) => `const option${i}: Option = ${text};`).join("\n")}

export const KITS: Kit[] = [\n${rows.join(",\n")}\n];
`;
}
