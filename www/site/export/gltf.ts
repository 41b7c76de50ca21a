// The kusudama as a binary glTF model.

import { Document, WebIO, type Material } from "@gltf-transform/core";
import { kusudamaGeometry, type KusudamaGeometry } from "yuragi";
import { loadPicture } from "../playground/own-pictures.ts";
import type { Setup } from "../playground/setup.ts";
import { splitList } from "../playground/values.ts";
import { context2d } from "../shared/canvas.ts";
import { rgbOf } from "../shared/color.ts";
import type { Encoder } from "./job.ts";

const TEXTURE_SIZE = [2048, 1024] as const;

const linear = (level: number): number => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);

/** As a PNG, since glTF takes no SVG. */
async function textureBytes(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const context = context2d(...TEXTURE_SIZE);
  context.drawImage(await loadPicture(url), 0, 0, ...TEXTURE_SIZE);
  const png = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  return new Uint8Array(await png!.arrayBuffer());
}

async function papersOf(model: Document, setup: Setup): Promise<Material[]> {
  const paper = (name: string): Material => model.createMaterial(name).setMetallicFactor(0).setRoughnessFactor(0.9);
  const url = setup.get("texture");
  if (url) {
    const texture = model
      .createTexture()
      .setMimeType("image/png")
      .setImage(await textureBytes(url));
    return [paper("Printed paper").setBaseColorTexture(texture)];
  }
  const colors = splitList(setup.get("colors")).slice(0, 2);
  return colors.map((color, i) => {
    const [red, green, blue] = rgbOf(color).map((byte) => linear(byte / 255));
    return paper(`Paper ${i + 1}`).setBaseColorFactor([red!, green!, blue!, 1]);
  });
}

/** Sorts the triangles between the papers as the tag does: by column, and by the half of the quad. */
function indicesByPaper({ indices, uvs }: KusudamaGeometry, columns: number, rows: number, papers: number): number[][] {
  const sorted = Array.from({ length: papers }, (): number[] => []);
  for (let i = 0; i < indices.length; i += 3) {
    const face = [...indices.subarray(i, i + 3)];
    const middle = (axis: number): number => face.reduce((sum, corner) => sum + uvs[2 * corner + axis]!, 0) / 3;
    sorted[(Math.floor(middle(0) * columns) + Math.floor(2 * middle(1) * rows)) % papers]!.push(...face);
  }
  return sorted;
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
  // In glTF, v runs down the picture. Its middle faces the front, as on the tag.
  const uvs = accessor(
    "VEC2",
    geometry.uvs.map((value, i) => (i % 2 ? 1 - value : value - 0.25)),
  );

  const papers = await papersOf(model, setup);
  const mesh = model.createMesh("Kusudama");
  // With no normals a viewer shades each face flat, which is how folded paper looks.
  indicesByPaper(geometry, shape.columns, shape.rows, papers.length).forEach((indices, i) => {
    const part = model.createPrimitive().setAttribute("POSITION", positions).setAttribute("TEXCOORD_0", uvs);
    mesh.addPrimitive(part.setIndices(accessor("SCALAR", new Uint32Array(indices))).setMaterial(papers[i]!));
  });
  model.getRoot().setDefaultScene(model.createScene().addChild(model.createNode("Kusudama").setMesh(mesh)));
  return [new File([await new WebIO().writeBinary(model)], `${name}.glb`, { type: "model/gltf-binary" })];
};
