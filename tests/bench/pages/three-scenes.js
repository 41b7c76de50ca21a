// The classic flag, the classic toon fire and the default kusudama, as one would write them on three.js.

import * as THREE from "three";
import { kusudamaGeometry } from "/dist/yuragi.js";
import { stage } from "./three-stage.js";

function shaded(geometry, texture, vertexShader, fragmentShader) {
  const uniforms = { time: { value: 0 }, map: { value: texture } };
  const head = "uniform float time; uniform sampler2D map; varying vec3 v;";
  const sources = { vertexShader: head + vertexShader, fragmentShader: head + fragmentShader };
  const material = new THREE.ShaderMaterial({
    uniforms,
    ...sources,
    side: THREE.DoubleSide,
    transparent: true,
    forceSinglePass: true,
  });
  return [[new THREE.Mesh(geometry, material)], (seconds) => (uniforms.time.value = seconds)];
}

const SCENES = {
  flag: async ({ src }) =>
    shaded(
      new THREE.PlaneGeometry(1, 2 / 3, 64, 43),
      await new THREE.TextureLoader().loadAsync(src),
      `void main() {
        v = vec3(uv, .1 * sin(10. * position.x - time) + .1 * sin(5. * position.y - time));
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position.xy, v.z, 1);
      }`,
      "void main() { gl_FragColor = texture2D(map, v.xy) * vec4(vec3(2. * v.z + .65), 1); }",
    ),
  "toon-fire": async ({ noise }) =>
    shaded(
      new THREE.PlaneGeometry(2, 2),
      Object.assign(await new THREE.TextureLoader().loadAsync(noise), {
        wrapS: THREE.RepeatWrapping,
        wrapT: THREE.RepeatWrapping,
      }),
      "void main() { v = vec3(uv.x, 1. - uv.y, 0); gl_Position = vec4(position, 1); }",
      `void main() {
        vec3 margin = smoothstep(0., .7, v.y - vec3(0, .25, .4)) - texture2D(map, v.xy + vec2(0, .6 * time)).r;
        vec3 f = clamp(.5 + margin / fwidth(margin), 0., 1.);
        gl_FragColor = vec4(vec3(1, .82, .12) * (f.x - f.y) + vec3(1, .48, 0) * (f.y - f.z) + vec3(.78, .12, 0) * f.z, f.x);
      }`,
    ),
  async kusudama() {
    const { positions, indices } = await kusudamaGeometry({ columns: 16, rows: 8, spikes: -0.36 });
    const geometry = new THREE.BufferGeometry().setAttribute("position", new THREE.BufferAttribute(positions, 3));
    geometry.setIndex(new THREE.BufferAttribute(indices, 1));
    const ball = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color: "#e8452c", flatShading: true }));
    const key = new THREE.DirectionalLight("white", 2);
    key.position.set(-1, 1, 1);
    return [[ball, key, new THREE.AmbientLight()], (seconds) => (ball.rotation.y = seconds / 4)];
  },
};

export default async function run(name, options) {
  stage({ ...options, antialias: name !== "toon-fire" }, ...(await SCENES[name](options)));
}
