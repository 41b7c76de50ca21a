// Loads the wasm once, on first need, and replaces it if it traps.

import { instantiate, type Exports } from "../generated/bindings.js";
import { fault, ignore, log } from "../report.ts";
// The build swaps in bytes-inlined.ts for the files that carry the wasm inside them.
import { wasmBytes } from "./bytes-fetched.ts";

const RETRIES = 5;
const MOST_CRASHES = 10;
const PATIENCE_MS = 20_000;

/** Called when an engine arrives after a failure, and when one crashes. */
export const engineListeners = new Set<() => void>();

/** Through this the wasm calls the cloth solver's, once a flag has loaded that. */
export const solverLink = {};

let compiled: WebAssembly.Module | undefined;
let loading: Promise<Engine> | undefined;
let loaded: Engine | undefined;
let failures = 0;
let crashes = 0;

const notify = (): void => [...engineListeners].forEach((listener) => listener());

/** One instance of the wasm, and the only way into it. */
export class Engine {
  crash?: Error;
  readonly #exports: Exports;

  constructor(exports: Exports) {
    this.#exports = exports;
  }

  /** A call that traps gives `undefined`, as does every later call on this instance. */
  call<Name extends keyof Exports>(
    name: Name,
    ...args: Parameters<Exports[Name]>
  ): ReturnType<Exports[Name]> | undefined {
    try {
      return this.crash ? undefined : Reflect.apply(this.#exports[name], undefined, args);
    } catch (cause) {
      // The instance is still callable but damaged, for every effect on the page.
      this.crash = fault("the WebAssembly crashed and is restarting; if this repeats, report it as a bug", cause);
      log(this.crash);
      loaded = undefined;
      loading = ++crashes < MOST_CRASHES ? undefined : Promise.reject(this.crash);
      loading?.catch(ignore);
      queueMicrotask(notify);
    }
  }
}

/** For a caller that cannot wait. */
export const loadedEngine = (): Engine | undefined => loaded;

export function loadEngine(): Promise<Engine> {
  return (loading ??= new Promise((resolve, reject) => {
    const patience = setTimeout(() => {
      failures++;
      reject(fault("yuragi.wasm is still downloading after 20 s; check the network. Effects start when it arrives"));
    }, PATIENCE_MS);
    const started = start().finally(() => clearTimeout(patience));
    started.then(resolve, reject);
    started.then(
      (engine) => {
        [loading, loaded] = [started, engine];
        if (failures) notify();
        failures = 0;
      },
      () => {
        loading = undefined;
        // Only effects listen; a lone function call has had its answer.
        if (failures++ < RETRIES && engineListeners.size) setTimeout(() => loadEngine().catch(ignore), 500 << failures);
      },
    );
  }));
}

async function start(): Promise<Engine> {
  const bytes = compiled ? undefined : await wasmBytes();
  try {
    return new Engine(await instantiate((compiled ??= await WebAssembly.compile(bytes!)), solverLink));
  } catch (cause) {
    throw fault(
      "the browser refused the WebAssembly; a Content-Security-Policy needs 'wasm-unsafe-eval' in script-src, and yuragi.wasm must be whole and of this version",
      cause,
    );
  }
}
