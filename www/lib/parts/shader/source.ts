// A shader's source, from a file or an option, made ready for the wasm. Its lines keep their numbers.

import { COMMENT, declaredUniforms, GIVEN, type Uniform } from "./uniforms.ts";

export interface Source {
  code: string;
  /** GLSL ES 3.00, where the format's own is 1.00. */
  isModern: boolean;
  uniforms: Uniform[];
}

const LONGEST = 100_000;
const TOO_LONG = `it is longer than ${LONGEST} characters`;
const MOST_KEPT = 64;
/** What comes before the code says these already. A lower precision would also blur the pictures on a phone. */
const SAID_BEFORE = RegExp(
  `#[ \\t]*version.*|\\bprecision\\s+\\w+\\s+\\w+\\s*;|\\buniform\\s+(\\w+p\\s+)?float\\s+(${GIVEN.join("|")})\\s*;`,
  "g",
);

const sources = new Map<string, Promise<Source>>();

export const isUrl = (shader: string): boolean => /^\s*data:/.test(shader) || !/[{;\n]/.test(shader.trim());

/** Rejects with the cause and the fix. Tags that name the same file share one request. */
export function loadSource(shader: string): Promise<Source> {
  if (sources.size > MOST_KEPT) sources.clear();
  if (!sources.has(shader)) {
    const loading = (isUrl(shader) ? download(shader) : Promise.resolve(shader)).then(read);
    sources.set(shader, loading);
    loading.catch(() => sources.delete(shader));
  }
  return sources.get(shader)!;
}

/** `fetch` would read every file as UTF-8, whatever its byte-order mark says. */
function download(url: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.onprogress = ({ loaded }) => {
      // No character takes more than four bytes.
      if (loaded <= 4 * LONGEST) return;
      reject(new Error(TOO_LONG));
      request.abort();
    };
    request.onloadend = () => {
      if (request.status === 200) return resolve(request.responseText);
      const fix = request.status ? `status ${request.status}; check the URL` : "check the URL, and its CORS header";
      reject(new Error(`it could not be loaded (${fix})`));
    };
    request.open("GET", url);
    request.send();
  });
}

function read(saved: string): Source {
  if (saved.length > LONGEST) throw new Error(TOO_LONG);
  // Pasting brings spaces that GLSL does not know. A byte-order mark counts as one.
  const text = saved.replace(/\r\n?/g, "\n").replace(/[^\S\n]|\u200b/g, " ");
  const blank = (part: string): string => ` ${part.replace(/.+/g, "")}`;
  const code = text.replace(COMMENT, blank);
  if (!/\bvec4\s+transition\s*\(/.test(code)) throw new Error("it has to define vec4 transition(vec2 uv)");
  return {
    code: code.replace(SAID_BEFORE, blank),
    isModern: /#\s*version\s+300/.test(code),
    uniforms: declaredUniforms(text),
  };
}

/** The first thing that the compiler said against it, by the line of the page's own source. */
export function explain(log: string, { code }: Source): string {
  const [, line, problem = log] = /ERROR: \d+:(\d+): (.*)/.exec(log) ?? [];
  // A bracket that is left open is noticed only in what follows the code.
  const place = line ? `line ${Math.min(Number(line), code.trimEnd().split("\n").length)}: ` : "";
  return place + problem.trim();
}
