// The exported meshes, which need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { kusudamaGeometry, sliceBox } from "../../dist/yuragi.js";

test("sliceBox gives typed arrays, farthest slice first", async () => {
  const { positions, texCoords, indices } = await sliceBox({ size: [2, 4, 2], view: [0, 0, -5], spacing: 0.5 });
  assert.ok(positions instanceof Float32Array && indices instanceof Uint16Array);
  assert.deepEqual([...new Set(positions.filter((_, i) => i % 3 === 2))], [-1, -0.5, 0, 0.5]);
  assert.deepEqual(
    texCoords,
    positions.map((value, i) => value / [2, 4, 2][i % 3] + 0.5),
  );
  assert.equal(indices.length, 4 * 6);
});

test("kusudamaGeometry has 32-bit indices only when it needs them", async () => {
  for (const [side, Indices] of [
    [10, Uint16Array],
    [254, Uint16Array],
    [256, Uint32Array],
  ]) {
    const { positions, normals, uvs, indices } = await kusudamaGeometry({ columns: side, rows: side });
    assert.ok(indices instanceof Indices);
    assert.equal(indices.length, 6 * side * (side - 1));
    assert.equal(indices.reduce((a, b) => Math.max(a, b)) + 1, positions.length / 3);
    assert.deepEqual([normals.length / 3, uvs.length / 2], [positions.length / 3, positions.length / 3]);
  }
});

test("bad arguments are refused with their name and range", async () => {
  const box = { size: [1, 1, 1], view: [0, 0, 1], spacing: 0.1 };
  await assert.rejects(sliceBox(), /size is undefined; expected an array of three numbers/);
  await assert.rejects(sliceBox({ ...box, size: [1, NaN, 1] }), /size\[1\] is NaN; expected a number/);
  await assert.rejects(sliceBox({ ...box, view: [0, 0, 0] }), /length of sliceBox view is 0/);
  await assert.rejects(sliceBox({ ...box, spacing: 1e-7 }), /more than 100000 slices; widen the spacing/);
  await assert.rejects(kusudamaGeometry({ rows: 1e6 }), /rows is 1000000; expected a whole number from 2 to 2048/);
});
