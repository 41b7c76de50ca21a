import { create } from "../shared/dom.ts";
import type { Effect } from "./effects.ts";

/** A row of radio buttons, some of which are for one effect only. */
export class Choice<Item extends { label: string; effect?: string }> {
  readonly #choices: { item: Item; radio: HTMLInputElement; chip: HTMLElement }[];

  constructor(container: HTMLElement, name: string, items: Record<string, Item>) {
    this.#choices = Object.entries(items).map(([value, item], i) => {
      const radio = create("input", { type: "radio", name, value, checked: !i });
      return { item, radio, chip: create("label", {}, radio, item.label) };
    });
    container.append(...this.#choices.map(({ chip }) => chip));
  }

  get chosen(): Item {
    return this.#choices.find(({ radio }) => radio.checked)!.item;
  }

  offer({ name }: Effect): void {
    for (const { item, radio, chip } of this.#choices) {
      chip.hidden = (item.effect ?? name) !== name;
      if (chip.hidden && radio.checked) this.#choices[0]!.radio.checked = true;
    }
  }
}
