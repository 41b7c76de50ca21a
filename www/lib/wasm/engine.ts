// Loads the wasm once, on first need, and replaces it if it traps.

import { instantiate, type Exports } from "../generated/bindings.js";
import { fault, ignore, log } from "../report.ts";
// The build swaps in bytes-inlined.ts for the files that carry the wasm inside them.
import { wasmBytes } from "./bytes-fetched.ts";

/** A call that traps gives `undefined`, as does every later call on that instance. */
export type Engine = {
  [Name in keyof Exports]-?: (...args: Parameters<Exports[Name]>) => ReturnType<Exports[Name]> | undefined;
} & { crash?: Error };

const RETRIES = 5;
const MOST_CRASHES = 10;
const PATIENCE_MS = 20_000;

/** Called when an engine arrives after a failure, and when one crashes. */
export const engineListeners = new Set<() => void>();

let compiled: WebAssembly.Module | undefined;
let loading: Promise<Engine> | undefined;
let failures = 0;
let crashes = 0;

const notify = (): void => engineListeners.forEach((listener) => listener());

export function loadEngine(): Promise<Engine> {
  return (loading ??= new Promise((resolve, reject) => {
    const patience = setTimeout(() => {
      failures++;
      reject(fault("yuragi.wasm is still downloading after 20 s; check the network. Effects start when it arrives"));
    }, PATIENCE_MS);
    const started = start().finally(() => clearTimeout(patience));
    started.then(resolve, reject);
    started.then(
      () => {
        loading = started;
        if (failures) notify();
        failures = 0;
      },
      () => {
        loading = undefined;
        // Only tags listen; a lone function call has had its answer.
        if (failures++ < RETRIES && engineListeners.size) setTimeout(() => loadEngine().catch(ignore), 500 << failures);
      },
    );
  }));
}

async function start(): Promise<Engine> {
  const bytes = compiled ? undefined : await wasmBytes();
  let exports: Exports;
  try {
    exports = await instantiate((compiled ??= await WebAssembly.compile(bytes!)));
  } catch (cause) {
    throw fault(
      "the browser refused the WebAssembly; a Content-Security-Policy needs 'wasm-unsafe-eval' in script-src, and yuragi.wasm must be whole and of this version",
      cause,
    );
  }

  const engine: Record<string, unknown> = {};
  for (const [name, call] of Object.entries(exports) as [string, (...args: unknown[]) => unknown][]) {
    engine[name] = (...args: unknown[]) => {
      try {
        return engine.crash ? undefined : call(...args);
      } catch (cause) {
        // The instance is still callable but damaged, for every effect on the page.
        const crash = fault("the WebAssembly crashed and is restarting; if this repeats, report it as a bug", cause);
        log((engine.crash = crash));
        loading = ++crashes < MOST_CRASHES ? undefined : Promise.reject(crash);
        loading?.catch(ignore);
        queueMicrotask(notify);
      }
    };
  }
  return engine as Engine;
}
