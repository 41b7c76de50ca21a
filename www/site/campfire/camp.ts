// The night scene: a campfire among logs and stones, torches, and a clearing for them to light.

import * as THREE from "three";
import { Flame } from "yuragi/three";

const NIGHT = 0x070a1f;
const FIRELIGHT = 0xff8a3d;

const between = (low: number, high: number): number => low + (high - low) * THREE.MathUtils.seededRandom();
const around = (angle: number, radius: number, y = 0): THREE.Vector3 =>
  new THREE.Vector3().setFromCylindricalCoords(radius, angle, y);
const matte = (color: number, more?: THREE.MeshLambertMaterialParameters): THREE.Material =>
  new THREE.MeshLambertMaterial({ color, flatShading: true, ...more });

export class Camp {
  readonly scene = new THREE.Scene();
  readonly flames: Flame[] = [];
  readonly #lights: [light: THREE.PointLight, flame: Flame, candela: number][] = [];

  constructor() {
    THREE.MathUtils.seededRandom(7);
    this.scene.background = new THREE.Color(NIGHT);
    this.scene.fog = new THREE.Fog(NIGHT, 12, 38);
    this.scene.add(new THREE.HemisphereLight(0x4a5cb8, 0x10101c, 1.1));
    this.#addClearing();
    this.#addCampfire();
    for (const angle of [1.45, 2.45, 3.95, 5]) this.#addTorch(around(angle, 5.2));
  }

  flicker(): void {
    for (const [light, flame, candela] of this.#lights)
      light.intensity = (candela * flame.brightness) / flame.intensity;
  }

  #put(geometry: THREE.BufferGeometry, material: THREE.Material, position: THREE.Vector3): THREE.Mesh {
    const mesh = new THREE.Mesh(geometry, material);
    mesh.position.copy(position);
    this.scene.add(mesh);
    return mesh;
  }

  #light(flame: Flame, position: THREE.Vector3, lift: number, candela: number): void {
    const light = new THREE.PointLight(FIRELIGHT, candela, 0, 1.7);
    flame.position.copy(position);
    light.position.copy(position).y += lift;
    this.scene.add(flame, light);
    this.flames.push(flame);
    this.#lights.push([light, flame, candela]);
  }

  /** A log from one point to another. */
  #log(from: THREE.Vector3, to: THREE.Vector3, radius: number, material: THREE.Material): void {
    const geometry = new THREE.CylinderGeometry(0.85 * radius, radius, from.distanceTo(to), 7).rotateX(Math.PI / 2);
    this.#put(geometry, material, from.clone().lerp(to, 0.5)).lookAt(to);
  }

  #addClearing(): void {
    this.#put(new THREE.CircleGeometry(60, 24).rotateX(-Math.PI / 2), matte(0x4a4a34), new THREE.Vector3());
    const [needles, bark, cone] = [matte(0x35704f), matte(0x6b4a30), new THREE.ConeGeometry(1, 1, 7)];
    for (let i = 0; i < 46; i++) {
      const [place, height] = [around((i / 46) * 2 * Math.PI + between(0, 0.1), between(13, 23)), between(4.5, 8)];
      for (const tier of [0, 1, 2]) {
        const width = height * (0.3 - 0.07 * tier);
        this.#put(cone, needles, place.setY(height * (0.3 + 0.24 * tier))).scale.set(width, 0.5 * height, width);
      }
    }
    for (const angle of [2, 4.3])
      this.#log(around(angle - 0.33, 3.5, 0.27), around(angle + 0.33, 3.5, 0.27), 0.3, bark);

    const stars = Array.from({ length: 500 }, () =>
      new THREE.Vector3().setFromSphericalCoords(120, Math.acos(between(0.03, 1)), between(0, 2 * Math.PI)),
    );
    const twinkle = new THREE.PointsMaterial({ color: 0xaab4e8, size: 1.5, sizeAttenuation: false, fog: false });
    this.scene.add(new THREE.Points(new THREE.BufferGeometry().setFromPoints(stars), twinkle));
  }

  #addCampfire(): void {
    const [rock, granite] = [new THREE.DodecahedronGeometry(1), matte(0x77737a)];
    for (let i = 0; i < 13; i++) {
      const stone = this.#put(rock, granite, around((i / 13) * 2 * Math.PI, between(1.4, 1.52), 0.12));
      stone.scale.set(between(0.28, 0.38), between(0.2, 0.3), between(0.28, 0.36));
      stone.rotation.set(between(-0.4, 0.4), between(0, 3), between(-0.4, 0.4));
    }
    const charred = matte(0x3a2418, { emissive: 0x2a0a02 });
    for (let i = 0; i < 7; i++) {
      const angle = (i / 7) * 2 * Math.PI + between(0, 0.3);
      this.#log(around(angle, 1.1, 0.08), around(angle + 0.9, 0.2, between(0.6, 0.95)), between(0.11, 0.15), charred);
    }
    const embers = matte(0x1a0d08, { emissive: 0x2e0b02 });
    this.#put(new THREE.CircleGeometry(1.1, 12).rotateX(-Math.PI / 2), embers, new THREE.Vector3(0, 0.02, 0));
    this.#light(
      new Flame({ size: [2.6, 4.4, 2.6], spacing: 0.2, detail: 1.3, speed: 1.2 }),
      new THREE.Vector3(0, -0.1, 0),
      1.5,
      26,
    );
  }

  #addTorch(foot: THREE.Vector3): void {
    const top = foot.clone().setY(2);
    this.#log(foot, top, 0.05, matte(0x6b4a30));
    this.#put(new THREE.CylinderGeometry(0.17, 0.06, 0.3, 7), matte(0x2c2622), top);
    const flame = new Flame({ preset: "torch", wind: 0.15 });
    flame.scale.setScalar(0.3);
    this.#light(flame, top.setY(2.05), 0.5, 4);
  }
}
