// The frame of every control: its name, its inputs, what it means and what is wrong.

import { create } from "../../shared/dom.ts";
import type { Inputs, Owner } from "./inputs.ts";

export interface Control {
  element: HTMLElement;
  /** Shows the setup's current value. */
  refresh(): void;
}

export interface Description {
  name: string;
  /** By default its name. */
  id?: string;
  /** With code between backticks. */
  hint?: string;
  inputs(owner: Owner): Inputs;
  value?(): string;
  change?(value: string): void;
  /** Whether an empty value would change it back. */
  isChanged?(): boolean;
  /** Why it can have no effect for now. */
  obstacle?(): string | undefined;
  isShown?(): boolean;
}

export function control({ name, id = name, hint = "", ...it }: Description): Control {
  const problem = create("p", { className: "problem", role: "status" });
  const complain = (text: string): void => void (problem.textContent = text);
  const change = (value: string): void => {
    complain("");
    it.change?.(value);
  };
  const inputs = it.inputs({ change, complain });
  const undo = create("button", { type: "button", className: "undo", ariaLabel: `Reset ${name}`, title: "Reset" }, "×");
  undo.addEventListener("click", () => {
    change("");
    // The button has just gone, and would take the focus with it.
    element.querySelector<HTMLElement>("select, textarea, input:not([type=radio]), :checked")?.focus();
  });

  const fieldset = create("fieldset", { className: "inputs" }, ...inputs.elements);
  const obstacle = create("p", { className: "obstacle" });
  const words = hint.split("`").map((text, i) => (i % 2 ? create("code", {}, text) : text));
  const element = create(
    "div",
    { className: "control", id: `control-${id}`, role: "group", ariaLabel: `${name} option` },
    create("span", { className: "name", title: hint.replaceAll("`", "") }, name, undo),
    fieldset,
    problem,
    obstacle,
    create("p", { className: "hint", id: `hint-${id}` }, ...words),
  );
  element.setAttribute("aria-describedby", `hint-${id}`);

  const refresh = (): void => {
    element.hidden = !(it.isShown?.() ?? true);
    obstacle.textContent = it.obstacle?.() ?? "";
    fieldset.disabled = !!obstacle.textContent;
    undo.hidden = !it.isChanged?.();
    inputs.show(it.value?.() ?? "");
  };
  return { element, refresh };
}
