// Keeps the page's own shaders in a scene in step with what its tag and its slides name.

import type { Source } from "../../pictures/load.ts";
import type { Supplies } from "../../player/part.ts";
import { ignore, warn } from "../../report.ts";
import { explain, isUrl, loadSource } from "./source.ts";
import { withValues } from "./uniforms.ts";

/** The slide that it leads to, or `undefined` for the tag's own. */
type Slide = number | undefined;

interface Wish {
  slide: Slide;
  shader: string;
  /** A slide's own, which win over the tag's. */
  uniforms?: string;
}

interface Entry {
  key: string;
  done?: Promise<void>;
  error?: Error;
}

export class Shaders {
  readonly #supplies: Supplies;
  readonly #entries = new Map<Slide, Entry>();

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
  }

  get error(): Error | undefined {
    return [...this.#entries.values()].find(({ error }) => error)?.error;
  }

  /** Builds those of the tag and of the `needed` slides, and drops the rest. Resolves once each is built or has failed. */
  stock(slides: Source[], needed: number[]): Promise<unknown> {
    const wishes = this.#wishes(slides, needed);
    for (const slide of this.#entries.keys()) {
      if (wishes.some((wish) => wish.slide === slide)) continue;
      this.#entries.delete(slide);
      this.#supplies.scene.setTransition(slide, "", false, []);
    }
    return Promise.all(wishes.map((wish) => this.#hold(wish)));
  }

  /** Makes the next `stock` build them again: all, or those that failed. */
  expire(isAll: boolean): void {
    for (const [slide, { error }] of this.#entries) if (isAll || error) this.#entries.delete(slide);
  }

  #wishes(slides: Source[], needed: number[]): Wish[] {
    const { outlet, settings } = this.#supplies;
    const own = settings.values.shader as string | null;
    const wishes: Wish[] = own ? [{ slide: undefined, shader: own }] : [];
    for (const slide of needed) {
      const picture = slides[slide];
      const named = picture instanceof Element && picture.closest<HTMLElement>("[data-shader],[data-uniforms]");
      if (!named || (named !== picture && !outlet.element.contains(named))) continue;
      const shader = named.dataset.shader || own;
      if (shader) wishes.push({ slide, shader, uniforms: named.dataset.uniforms });
    }
    return wishes;
  }

  #hold(wish: Wish): Promise<void> | undefined {
    const { outlet, scene, settings } = this.#supplies;
    const { slide, shader } = wish;
    const key = JSON.stringify([wish, settings.values.uniforms]);
    const before = this.#entries.get(slide);
    if (before?.key === key) return before.done;

    const entry: Entry = { key };
    const isCurrent = (): boolean => this.#entries.get(slide) === entry;
    this.#entries.set(slide, entry);
    return (entry.done = this.#build(wish, isCurrent).catch(({ message }: Error) => {
      if (!isCurrent()) return;
      scene.setTransition(slide, "", false, []);
      const name = isUrl(shader) ? ` ${shader.slice(0, 200)}` : "";
      entry.error = new Error(`${outlet.label} cannot use the shader${name}: ${message}`);
    }));
  }

  async #build({ slide, shader, uniforms = "" }: Wish, isCurrent: () => boolean): Promise<void> {
    const { outlet, scene, settings } = this.#supplies;
    const source = await loadSource(shader);
    if (!isCurrent()) return;
    const complain = (problem: string): void => warn(`${outlet.label} uniforms: ${problem}`);
    // The tag's uniforms are meant for its own shader, and a slide's takes those that it has.
    const ofTag = withValues(
      source.uniforms,
      `${settings.values.uniforms ?? ""}`,
      slide === undefined ? complain : ignore,
    );
    scene.setTransition(slide, source.code, source.isModern, withValues(ofTag, uniforms, complain));

    const complaint = await outlet
      .screen()
      .context.linked((mayAsk) => !isCurrent() || scene.linkTransition(slide, mayAsk));
    if (complaint !== undefined) throw new Error(explain(complaint, source));
  }
}
