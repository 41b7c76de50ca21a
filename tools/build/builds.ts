// The builds: which wasm each has, and which scripts go with it.

export interface Build {
  name: string;
  /** Under dist/. */
  folder: string;
  /** Cargo's. */
  features: string[];
  /** The effects that it has tags for. */
  effects: string[];
  /** Whether its module fetches the parts that a page uses, in place of holding them all. */
  isSplit: boolean;
  /** Each script's name, and its source in `www/lib`. */
  entries: Record<string, string>;
}

/** The site's pages run on these; the others are among its downloads. */
export const SITE_BUILDS = ["all", "scene"];

/** They can do much that most pages do not ask for. */
const SPLIT = ["flame", "toon-fire", "distortion", "flag"];

export const buildsOf = (effects: string[]): Build[] => [
  {
    name: "all",
    folder: ".",
    features: [...effects, "export-tags", "export-meshes"],
    effects,
    isSplit: false,
    entries: { yuragi: "index.ts" },
  },
  {
    name: "scene",
    folder: "scene",
    features: ["export-guest"],
    effects: [],
    isSplit: false,
    entries: { yuragi: "guest/index.ts", three: "guest/three.ts" },
  },
  ...effects.map((name) => ({
    name,
    folder: name,
    features: [name, "export-tags"],
    effects: [name],
    isSplit: SPLIT.includes(name),
    entries: { yuragi: "tags.ts" },
  })),
];
