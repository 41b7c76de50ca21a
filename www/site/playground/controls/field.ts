import type { Option } from "../../../lib/options/schema.ts";
import { readValue } from "../values.ts";

/** A text box that passes on what is typed as soon as it can be read, and shows the value in force once it is left. */
export class Field {
  readonly #input: HTMLInputElement;
  #inForce = "";

  constructor(
    input: HTMLInputElement,
    option: Option,
    change: (value: string) => void,
    complain?: (text: string) => void,
  ) {
    this.#input = Object.assign(input, { type: "text", autocomplete: "off", spellcheck: false });
    input.addEventListener("input", () => {
      const typed = input.value;
      const { value, problem } = typed.trim() ? readValue(option, typed) : { value: "", problem: "" };
      input.ariaInvalid = `${!!problem}`;
      if (value !== undefined) change(value);
      complain?.(problem ? `“${typed.slice(0, 40)}”: ${problem}.` : "");
    });
    input.addEventListener("blur", () => Object.assign(input, { value: this.#inForce, ariaInvalid: null }));
  }

  show(value: string): void {
    this.#inForce = value;
    if (this.#input !== document.activeElement) this.#input.value = value;
  }
}
