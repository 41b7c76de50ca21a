// `controls`: a slideshow's buttons and roles, after the WAI-ARIA carousel pattern.

import { BUTTONS_CSS } from "../../generated/buttons.ts";
import type { Shadow } from "../../player/outlet.ts";
import { sheetsFor } from "../../tag/sheets.ts";

export interface Standing {
  count: number;
  current: number;
  /** `undefined` where there is no autoplay. */
  isPlaying: boolean | undefined;
  labels: string;
}

export interface Commands {
  move(step: 1 | -1): void;
  show(slide: number): void;
  play(plays: boolean): void;
}

const LABELS = ["Previous slide", "Next slide", "Pause", "Play", "Slide"];
/** As many as a phone has room for. With more slides, they are those around the current one. */
const MOST_DOTS = 9;

function create(name: string, part: string, onclick?: () => void): HTMLElement {
  const element = Object.assign(document.createElement(name), { onclick });
  element.part.add(part);
  return element;
}

export class Buttons {
  readonly #shadow: Shadow;
  readonly #commands: Commands;
  readonly #all = create("div", "controls");
  readonly #pause = create("button", "pause", () => this.#commands.play(!this.#standing?.isPlaying));
  readonly #previous = create("button", "previous", () => this.#commands.move(-1));
  readonly #next = create("button", "next", () => this.#commands.move(1));
  readonly #dots = create("div", "dots");
  readonly #dotOf = new Map<number, HTMLElement>();
  #standing?: Standing;

  constructor(shadow: Shadow, commands: Commands) {
    this.#shadow = shadow;
    this.#commands = commands;
    // The pause comes first, so that the keyboard finds it before anything that moves.
    this.#all.append(this.#pause, this.#previous, this.#next, this.#dots);
    // A link or a label around the tag is not what was pressed.
    this.#all.onclick = (event) => event.preventDefault();
    shadow.box.addEventListener("focusin", ({ target }) => {
      const isByKeyboard = (target as Element).matches(":focus-visible");
      if (isByKeyboard && target !== this.#pause && this.#standing?.isPlaying) commands.play(false);
    });
  }

  /** Without a `standing`, takes it all away. */
  show(standing?: Standing): void {
    const { box, plain, slots } = this.#shadow;
    const before = this.#standing;
    this.#standing = standing;
    if (standing) this.#adoptSheet();
    if (JSON.stringify(standing) === JSON.stringify(before)) return;

    const { count = 0, current = 0, isPlaying, labels = "" } = standing ?? {};
    const given = labels.split(/[,、，]/);
    const [previous, next, pause, play, slide] = LABELS.map((label, i) => given[i]?.trim() || label);
    box.ariaRoleDescription = standing ? "carousel" : null;
    plain.ariaLive = standing ? (isPlaying ? "off" : "polite") : null;
    slots.forEach((slot, i) => {
      slot.role = standing ? "group" : null;
      slot.ariaRoleDescription = standing ? slide!.toLowerCase() : null;
      slot.ariaLabel = standing ? `${i + 1} / ${count}` : null;
    });
    if (!standing) return this.#all.remove();

    if (!before) box.prepend(this.#all);
    [this.#previous.ariaLabel, this.#next.ariaLabel] = [previous!, next!];
    this.#pause.ariaLabel = isPlaying ? pause! : play!;
    this.#pause.hidden = isPlaying === undefined;
    this.#pause.part.toggle("paused", !isPlaying);
    this.#showDots(count, current, slide!);
  }

  /** A dot stays its slide's, so that one with the focus keeps it. */
  #showDots(count: number, current: number, label: string): void {
    const first = Math.max(0, Math.min(current - (MOST_DOTS >> 1), count - MOST_DOTS));
    const end = Math.min(first + MOST_DOTS, count);
    for (const [slide, dot] of this.#dotOf) {
      if (slide >= first && slide < end) continue;
      if (dot.matches(":focus")) this.#next.focus();
      dot.remove();
      this.#dotOf.delete(slide);
    }
    for (let slide = end - 1; slide >= first; slide--) {
      if (!this.#dotOf.has(slide)) {
        const dot = create("button", "dot", () => this.#commands.show(slide));
        this.#dotOf.set(slide, this.#dots.insertBefore(dot, this.#dotOf.get(slide + 1) ?? null));
      }
      const dot = this.#dotOf.get(slide)!;
      dot.ariaLabel = `${label} ${slide + 1}`;
      dot.ariaCurrent = slide === current ? "true" : null;
      dot.part.toggle("current", slide === current);
    }
  }

  #adoptSheet(): void {
    const { box } = this.#shadow;
    const { adoptedStyleSheets: sheets } = box.getRootNode() as ShadowRoot;
    sheets.push(...sheetsFor(box.ownerDocument, BUTTONS_CSS).filter((sheet) => !sheets.includes(sheet)));
  }
}
