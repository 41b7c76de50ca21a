// The kusudama as a binary glTF model.

import { Document, WebIO, type Material } from "@gltf-transform/core";
import { kusudamaGeometry } from "yuragi";
import { splitList } from "../../lib/options/parse.ts";
import { localUrl } from "../playground/own-pictures.ts";
import { context2d } from "../shared/canvas.ts";
import { rgbaOf } from "../shared/color.ts";
import { loadPicture, pngOf } from "../shared/pictures.ts";
import type { Encoder } from "./job.ts";

const TEXTURE_SIZE = [2048, 1024] as const;

const linear = (level: number): number => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);

/** One of the two papers, with the picture printed on it. */
async function paperOf(model: Document, color: string, picture?: HTMLImageElement): Promise<Material> {
  const [red, green, blue, alpha] = rgbaOf(color);
  const paper = model.createMaterial().setMetallicFactor(0).setRoughnessFactor(0.9);
  if (alpha < 1) paper.setAlphaMode("BLEND");
  if (!picture) return paper.setBaseColorFactor([linear(red), linear(green), linear(blue), alpha]);

  const context = Object.assign(context2d(...TEXTURE_SIZE), { fillStyle: color });
  context.fillRect(0, 0, ...TEXTURE_SIZE);
  context.drawImage(picture, 0, 0, ...TEXTURE_SIZE);
  const png = new Uint8Array(await (await pngOf(context)).arrayBuffer());
  // An opaque picture hides both papers alike.
  const twin = model
    .getRoot()
    .listTextures()
    .find((each) => !indexedDB.cmp(each.getImage(), png));
  return paper.setBaseColorTexture(twin ?? model.createTexture().setMimeType("image/png").setImage(png));
}

export const encode: Encoder = async ({ setup, name }) => {
  const number = (option: string): number => Number(setup.get(option));
  const shape = { columns: number("columns"), rows: number("rows"), spikes: number("spikes") };
  const geometry = await kusudamaGeometry({ ...shape, split: setup.get("split") as "alternating" | "uniform" });

  const model = new Document();
  const buffer = model.createBuffer();
  const accessor = (type: "SCALAR" | "VEC2" | "VEC3", array: Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>) =>
    model.createAccessor().setBuffer(buffer).setType(type).setArray(array);
  const positions = accessor("VEC3", geometry.positions.slice());
  const picture = setup.isOn("texture") ? await loadPicture(localUrl(setup.get("texture"))) : undefined;
  // In glTF, v runs down the picture. Its middle faces the front, as on the tag.
  const uvs =
    picture &&
    accessor(
      "VEC2",
      geometry.uvs.map((value, i) => (i % 2 ? 1 - value : value - 0.25)),
    );

  const mesh = model.createMesh("Kusudama");
  for (const [paper, color] of splitList(setup.get("colors")).slice(0, 2).entries()) {
    const indices = Uint32Array.from(geometry.indices).filter((_, i) => geometry.papers[Math.floor(i / 3)] === paper);
    const material = (await paperOf(model, color, picture)).setName(`Paper ${paper + 1}`);
    // With no normals a viewer shades each face flat, which is how folded paper looks.
    const part = model
      .createPrimitive()
      .setAttribute("POSITION", positions)
      .setAttribute("TEXCOORD_0", uvs ?? null);
    mesh.addPrimitive(part.setIndices(accessor("SCALAR", indices)).setMaterial(material));
  }
  model.getRoot().setDefaultScene(model.createScene().addChild(model.createNode("Kusudama").setMesh(mesh)));
  return [new File([await new WebIO().writeBinary(model)], `${name}.glb`, { type: "model/gltf-binary" })];
};
