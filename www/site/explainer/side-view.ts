// Draws the flame's box, its slices and its camera, for an onlooker who stands beside that camera.

import { sliceBox, type Slices } from "yuragi";
import type { Angles } from "../shared/camera.ts";
import { byId } from "../shared/dom.ts";

type Vector = [number, number, number];
type Point = [number, number];

/** Short of a right angle, from which every slice would be a bare line. */
const ONLOOKER = { turn: 81, pitch: 10 };
/** The camera goes round an ellipse, because the diagram is wider than it is tall. */
const CAMERA_REACH = { level: 4.6, overhead: 2.2 };

const radians = (degrees: number): number => (degrees * Math.PI) / 180;
const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const scale = (vector: Vector, by: number): Vector => vector.map((part) => part * by) as Vector;

function towards(yaw: number, pitch: number): Vector {
  const level = Math.cos(radians(pitch));
  return [level * Math.sin(radians(yaw)), Math.sin(radians(pitch)), level * Math.cos(radians(yaw))];
}

/** Each slice is a fan, so its triangles share their first corner. */
function polygons({ positions, indices }: Slices): Vector[][] {
  const fans = new Map<number, Set<number>>();
  for (let i = 0; i < indices.length; i += 3) {
    const hub = indices[i]!;
    fans.set(hub, (fans.get(hub) ?? new Set([hub])).add(indices[i + 1]!).add(indices[i + 2]!));
  }
  return [...fans.values()].map((fan) => [...fan].map((i) => [...positions.subarray(3 * i, 3 * i + 3)] as Vector));
}

function boxEdges(size: number[]): Vector[][] {
  const corner = (bits: number) => size.map((side, axis) => side * (((bits >> axis) & 1) - 0.5)) as Vector;
  return [0, 3, 5, 6].flatMap((bits) => [1, 2, 4].map((axis) => [corner(bits), corner(bits ^ axis)]));
}

function drawCamera([x, y]: Point): void {
  const heading = Math.atan2(-y, -x);
  const barb = (turn: number): Point => [-0.22 * Math.cos(heading + turn), -0.22 * Math.sin(heading + turn)];
  byId("sight").setAttribute("d", `M${x},${y}L0,0M${barb(0.45)}L0,0L${barb(-0.45)}`);
  byId("camera").setAttribute("transform", `translate(${x} ${y}) rotate(${(heading * 180) / Math.PI})`);
  byId("camera-label").setAttribute("transform", `translate(${x - 0.35} ${y + 0.7})`);
}

export async function drawSideView(flame: Angles & { size: ArrayLike<number>; spacing: number }) {
  const { yaw, pitch, size, spacing } = flame;
  const camera = towards(yaw, pitch);
  const cut = await sliceBox({ size, view: scale(camera, -1), spacing });

  const right = towards(yaw + ONLOOKER.turn + 90, 0);
  const up = towards(yaw + ONLOOKER.turn, ONLOOKER.pitch + 90);
  const project = (point: Vector): Point => [dot(point, right), -dot(point, up)];
  const trace = (points: Vector[]): string => points.map(project).join(" ");

  const slices = polygons(cut).map((corners) => {
    const polygon = document.createElementNS("http://www.w3.org/2000/svg", "polygon");
    polygon.setAttribute("points", trace(corners));
    return polygon;
  });
  byId("slices").replaceChildren(...slices);
  const edges = boxEdges(Array.from(size)).map((edge) => `M${trace(edge)}`);
  byId("box").setAttribute("d", edges.join(""));
  const reach = 1 / Math.hypot(Math.cos(radians(pitch)) / CAMERA_REACH.level, camera[1] / CAMERA_REACH.overhead);
  drawCamera(project(scale(camera, reach)));
  return { slices: slices.length, triangles: cut.indices.length / 3 };
}
