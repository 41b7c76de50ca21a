// The visitor's own shader, and a control for each of its uniforms.

import { isUrl } from "../../../lib/parts/shader/source.ts";
import { declaredUniforms, withValues, type Uniform } from "../../../lib/parts/shader/uniforms.ts";
import { rgbaOf } from "../../shared/color.ts";
import { create, messageOf } from "../../shared/dom.ts";
import { fetchFile } from "../../shared/files.ts";
import type { Editor } from "../editor.ts";
import { useShaderFile } from "../files.ts";
import { notify } from "../notice.ts";
import { rounded } from "../values.ts";
import { control, type Control } from "./control.ts";
import { booleanInputs, colorInputs, numberInputs, type Inputs, type Owner } from "./inputs.ts";
import { filePicker } from "./pictures.ts";

const EXAMPLE = "pictures/shop/brush.glsl";
const MOST_UNIFORMS = 32;
const LARGEST = 1e6;

export function shaderInputs(editor: Editor, { change, complain }: Owner): Inputs {
  const placeholder = "vec4 transition(vec2 uv) { … }";
  const area = create("textarea", { ariaLabel: "shader", placeholder, rows: 7, spellcheck: false, wrap: "off" });
  area.addEventListener("input", () => {
    const isSource = !area.value.trim() || !isUrl(area.value);
    complain(isSource ? "" : "Paste the shader's source. The playground fetches none.");
    if (isSource) change(area.value.trim() && area.value);
  });
  const tryExample = (): Promise<void> =>
    fetchFile(EXAMPLE).then(
      (file) => useShaderFile(editor, new File([file], EXAMPLE)),
      (error) => notify(messageOf(error)),
    );
  return {
    elements: [
      area,
      ...filePicker("Open a file…", {}, ([file]) => useShaderFile(editor, file!)),
      create("button", { type: "button", className: "button", onclick: tryExample }, "Try an example"),
    ],
    show: (source) => area === document.activeElement || (area.value = source),
  };
}

const isColor = ({ name, type }: Uniform): boolean => /^vec[34]/.test(type) && /colou?r|tint/i.test(name);

/** A shader says nothing of ranges, so a slider goes from 0 to some way past the default. */
function partInputs(name: string, type: string, initial: number, owner: Owner): Inputs {
  if (type.startsWith("b")) return booleanInputs(name, owner);
  const isWhole = type.startsWith("i");
  const reach = Math.max(isWhole ? 10 : 1, Math.ceil(2 * Math.abs(initial)));
  const range: [number, number] = [initial < 0 || /dir/i.test(name) ? -reach : 0, reach];
  const limits = { min: -LARGEST, max: LARGEST, default: `${initial}` };
  return numberInputs({ name, kind: "number", unit: isWhole ? "count" : "plain", ...limits }, owner, { range });
}

function controlsOf(uniform: Uniform, all: Uniform[], editor: Editor): Control[] {
  const { name, type, value: initial } = uniform;
  const inForce = (): Uniform[] => withValues(all, editor.setup.get("uniforms"), () => {});
  const current = (): number[] => inForce()[all.indexOf(uniform)]!.value;
  const set = (value: number[]): void => {
    const changed = inForce()
      .with(all.indexOf(uniform), { ...uniform, value })
      .filter((each, i) => `${each.value}` !== `${all[i]!.value}`);
    editor.set("uniforms", changed.map((each) => `${each.name}: ${each.value.join(" ")}`).join("; "));
  };

  if (isColor(uniform)) {
    const asColor = ([red, green, blue, alpha = 1]: number[]): string =>
      `rgb(${[red!, green!, blue!].map((level) => Math.round(255 * level)).join(" ")}${alpha === 1 ? "" : ` / ${alpha}`})`;
    const asLevels = (color: string): number[] => initial.map((_, i) => rounded(rgbaOf(color)[i]!, 3));
    return [
      control({
        name,
        id: `uniform-${name}`,
        inputs: (owner) => colorInputs({ name, kind: "colors", count: 1, default: "" }, owner, () => "black"),
        value: () => asColor(current()),
        change: (color) => set(color ? asLevels(color) : initial),
        isChanged: () => `${current()}` !== `${initial}`,
      }),
    ];
  }
  return initial.map((first, part) => {
    const label = initial.length > 1 ? `${name}.${"xyzw"[part]}` : name;
    return control({
      name: label,
      id: `uniform-${name}-${part}`,
      inputs: (owner) => partInputs(label, type, first, owner),
      value: () => `${type.startsWith("b") ? !!current()[part] : current()[part]}`,
      change: (text) => set(current().with(part, text ? Number(JSON.parse(text)) : first)),
      isChanged: () => current()[part] !== first,
    });
  });
}

export function uniformInputs(editor: Editor): Inputs {
  const list = create("div", { className: "uniforms" });
  let [declared, controls] = ["", [] as Control[]];
  return {
    elements: [list],
    show() {
      const uniforms = declaredUniforms(editor.setup.get("shader"));
      if (JSON.stringify(uniforms) !== declared) {
        declared = JSON.stringify(uniforms);
        controls = uniforms.slice(0, MOST_UNIFORMS).flatMap((each) => controlsOf(each, uniforms, editor));
        list.replaceChildren(...controls.map(({ element }) => element));
      }
      for (const each of controls) each.refresh();
    },
  };
}
