import { ignore, log } from "./report.ts";

/** An effect's `ready` promise, and the `load` and `error` events that say the same. */
export class Outcome {
  promise!: Promise<void>;
  #settle?: [resolve: () => void, reject: (error: Error) => void];
  #owesLoad = false;
  #lastMessage?: string;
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

  /** Settles the promise and tells nobody. */
  abandon(error: Error): void {
    this.#settle?.[1](error);
    this.#settle = undefined;
  }

  settle(error?: Error): void {
    const isNews = error?.message !== this.#lastMessage;
    this.#lastMessage = error?.message;
    if (error) {
      if (isNews) this.reopen(false);
      this.abandon(error);
      if (!isNews) return;
      if (this.#target) log(error);
      this.#target?.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
    } else {
      if (isNews) this.reopen(true);
      this.#settle?.[0]();
      this.#settle = undefined;
      if (!this.#owesLoad) return;
      this.#owesLoad = false;
      this.#target?.dispatchEvent(new Event("load"));
    }
  }
}
