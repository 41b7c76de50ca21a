import { ignore, log } from "../report.ts";

/** An effect's `ready` promise, and the `load` and `error` events that say the same. */
export class Readiness {
  promise!: Promise<void>;
  /** What it last settled with. */
  error?: Error;
  #settle?: [resolve: () => void, reject: (error: Error) => void];
  #owesLoad = false;
  /** The message of the last `error` event, which is not repeated. */
  #announced?: string;
  readonly #target?: EventTarget;

  constructor(target?: EventTarget) {
    this.#target = target;
    this.reopen(true);
  }

  get isPending(): boolean {
    return !!this.#settle;
  }

  /** Like an <img>, it fires `load` for new content and not for a new size. */
  reopen(isNewContent: boolean): void {
    this.#owesLoad ||= isNewContent;
    if (this.#settle) return;
    this.promise = new Promise((...settle) => (this.#settle = settle));
    this.promise.catch(ignore);
  }

  /** The page is trying again, so the same error would be news. */
  forgetError(): void {
    this.#announced = undefined;
  }

  /** Settles the promise and tells nobody. */
  abandon(error: Error): void {
    this.#settle?.[1](error);
    this.#settle = undefined;
  }

  settle(error?: Error): void {
    const isNews = error ? error.message !== this.#announced : !!this.error;
    if (isNews) this.reopen(!error);
    [this.error, this.#announced] = [error, error?.message];
    if (error) {
      this.abandon(error);
      if (!isNews || !this.#target) return;
      log(error);
      this.#target.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
    } else {
      this.#settle?.[0]();
      this.#settle = undefined;
      if (!this.#owesLoad) return;
      this.#owesLoad = false;
      this.#target?.dispatchEvent(new Event("load"));
    }
  }
}
