// No observer reports a change of style, but a transition does, whatever caused it.

/** An unseen element that inherits from `parent`, and calls `changed` when its style or its size changes. */
export function createProbe(parent: ParentNode, changed: () => void): HTMLElement {
  const probe = document.createElement("span");
  Object.assign(probe.style, {
    position: "absolute",
    whiteSpace: "nowrap",
    visibility: "hidden",
    forcedColorAdjust: "none",
    // With `step-start`, the new value can be read at once.
    transition: "all 1ms step-start",
    transitionBehavior: "allow-discrete",
  });
  probe.ontransitionrun = probe.ontransitionend = changed;
  return parent.appendChild(probe);
}
