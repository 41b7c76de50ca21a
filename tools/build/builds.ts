// The builds: which wasm each has, and which scripts go with it.

export interface Build {
  name: string;
  /** Under dist/. */
  folder: string;
  /** Cargo's. */
  features: string[];
  /** The effects that it has tags for. */
  effects: string[];
  /** Each script's name, and its source in `www/lib`. */
  entries: Record<string, string>;
}

/** The site uses no others. */
export const SITE_BUILDS = ["all", "scene"];

export const buildsOf = (effects: string[]): Build[] => [
  {
    name: "all",
    folder: ".",
    features: [...effects, "export-tags", "export-guest", "export-meshes"],
    effects,
    entries: { yuragi: "index.ts" },
  },
  {
    name: "scene",
    folder: "scene",
    features: ["export-guest"],
    effects: [],
    entries: { yuragi: "guest/index.ts", three: "guest/three.ts" },
  },
  ...effects.map((name) => ({
    name,
    folder: name,
    features: [name, "export-tags"],
    effects: [name],
    entries: { yuragi: "tags.ts" },
  })),
];
