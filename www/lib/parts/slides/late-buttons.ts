// Fetches a slideshow's buttons once it has `controls`, and keeps them in step with it.

import { Late } from "../../late.ts";
import type { Shadow } from "../../player/outlet.ts";
import { ignore } from "../../report.ts";
import type { Buttons, Commands, Standing } from "./buttons.ts";

export class LateButtons {
  readonly #late: Late<Buttons>;
  #standing?: Standing;

  constructor(shadow: Shadow, commands: Commands) {
    this.#late = new Late(async () => new (await import("./buttons.ts")).Buttons(shadow, commands));
  }

  prepare(): Promise<unknown> | undefined {
    return this.#standing && this.#late.fetch();
  }

  /** Without a `standing`, there are none. */
  show(standing?: Standing): void {
    this.#standing = standing;
    if (this.#late.value) this.#late.value.show(standing);
    // They work without WebGL too. If they cannot be fetched, `prepare` says so.
    else this.prepare()?.then(() => this.show(this.#standing), ignore);
  }
}
