// How an option is named and explained, wherever it is listed.

import { propertyName } from "../../www/lib/options/schema.ts";
import type { DescribedEffect, DescribedOption } from "../describe.ts";

export const tagName = ({ name }: DescribedEffect): string => `yuragi-${name}`;
export const typeName = ({ name }: DescribedEffect): string => propertyName(`-${name}`);

const quoted = (names: string[]): string[] => names.map((name) => `\`${name}\``);

/** The values that an option takes, in Markdown. */
export function allowedValues(option: DescribedOption): string {
  switch (option.kind) {
    case "number": {
      const unit = { plain: "", count: ", whole", degrees: " degrees", seconds: " seconds" }[option.unit];
      return option.max >= 1e6 ? `any number${unit.replace(/^ /, " of ")}` : `${option.min} to ${option.max}${unit}`;
    }
    case "size":
      return `three numbers, ${option.min} to ${option.max}`;
    case "boolean":
      return "on or off";
    case "choice":
      return quoted(option.names).join(", ");
    case "colors":
      return option.count > 1 ? `${option.count} CSS colours` : "a CSS colour";
    case "data":
    case "picture":
    case "subject":
      return [...quoted("names" in option ? option.names : []), "a picture"].join(", ");
    case "shader":
      return "a URL, or GLSL source";
    case "uniforms":
      return "an object, or `name: value; name: value`";
    case "url":
      return "a URL";
    case "text":
    case "lettering":
      return "text";
  }
}

export const defaultValue = (option: DescribedOption): string =>
  option.kind === "boolean"
    ? option.default === "false"
      ? "off"
      : "on"
    : option.default
      ? `\`${option.default}\``
      : "unset";

export const fullDoc = (option: DescribedOption): string =>
  `${option.doc} Values: ${allowedValues(option)}. Default: ${defaultValue(option)}.`;

/** The TypeScript types that its property gives and takes, and that its attribute takes in JSX. */
export function types(option: DescribedOption): { get: string; set: string; attribute: string } {
  const names = "names" in option ? option.names.map((name) => JSON.stringify(name)) : [];
  // Keeps editors suggesting the names beside any other string.
  const url = [...names, "(string & {})"].join(" | ");
  const [get, set = get, attribute = set] = ((): [string, string?, string?] => {
    switch (option.kind) {
      case "number":
        return option.on
          ? ["number", "number | boolean", "number | boolean | string"]
          : ["number", "number", "number | string"];
      case "size":
        return ["[number, number, number]", "readonly number[] | string", "string"];
      case "boolean":
        return ["boolean"];
      case "choice":
        return [names.join(" | ")];
      case "colors":
        return option.count > 1 ? ["string", "string | readonly string[]", "string"] : ["string"];
      case "data":
      case "picture":
      case "subject":
        return ["string | TexImageSource | Blob", `${url} | URL | TexImageSource | Blob`, url];
      case "shader":
        return ["string", "string | URL", "string"];
      case "uniforms":
        return ["string", "string | Record<string, number | boolean | string | readonly number[]>", "string"];
      default:
        return ["string"];
    }
  })();
  const canBeUnset = !option.default && option.name !== "progress";
  return { get: canBeUnset ? `${get} | null` : get, set: `${set} | null | undefined`, attribute };
}
