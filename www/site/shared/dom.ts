export function byId<Type extends Element = HTMLElement>(id: string): Type {
  const element = document.querySelector<Type>(`#${id}`);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** Strings among the children become text, never markup. */
export function create<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
