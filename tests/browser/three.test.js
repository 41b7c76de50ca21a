// `yuragi/three` in a three.js scene.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { open, server, shot } from "../support/browser.js";
import { decibels, difference, region } from "../support/pixels.js";

const contents = `
  import * as THREE from "three";
  import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
  import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
  import { RenderPass } from "three/addons/postprocessing/RenderPass.js";
  import { Flame, pauseAll } from "yuragi/three";
  Object.assign(window, { THREE, EffectComposer, OutputPass, RenderPass, Flame, pauseAll });`;
server.routes["/three.js"] = buildSync({
  stdin: { contents, resolveDir: "." },
  bundle: true,
  write: false,
}).outputFiles[0].text;

/** Runs in the page: a flame 4 tall on the origin, in the middle of the picture. */
async function setUp(settings) {
  window.renderer = new THREE.WebGLRenderer({ antialias: true, preserveDrawingBuffer: true, ...settings });
  renderer.setSize(innerWidth, innerHeight);
  document.body.append(renderer.domElement);
  window.flame = new Flame({ time: 3, paused: true });
  window.scene = new THREE.Scene().add(flame);
  window.camera = new THREE.PerspectiveCamera(30, 1, 0.1, 500);
  camera.position.set(0, 2, 10);
  window.render = () => renderer.render(scene, camera);
  window.wall = (z, more) => {
    const mesh = new THREE.Mesh(
      new THREE.PlaneGeometry(99, 99),
      new THREE.MeshBasicMaterial({ color: "blue", ...more }),
    );
    scene.add(mesh.translateZ(z).translateY(2));
    return mesh;
  };
  await flame.ready;
}

/** Gives the page, and a function that runs code in it, renders once and looks. */
async function stage(settings = {}) {
  const page = await open("", { head: '<script src="/three.js"></script>', width: 300, height: 300 });
  await page.evaluate(setUp, settings);
  const see = async (code = "") => {
    await page.evaluate(`(async () => { ${code}; await flame.ready; render() })()`);
    assert.equal(await page.evaluate("renderer.getContext().getError()"), 0);
    return shot(page);
  };
  return [page, see];
}

const red = ({ data }) => data.reduce((sum, level, i) => sum + (i % 4 ? 0 : level), 0);
const fire = (png) => region(png, (r) => r > 40);
const assertNear = (value, wanted, share, what) =>
  assert.ok(Math.abs(value / wanted - 1) <= share, `${what}: ${value}, not ${wanted}`);

for (const depth of ["", "logarithmicDepthBuffer", "reversedDepthBuffer"]) {
  test(`solid things hide it and cut it, near and far${depth && `, with ${depth}`}`, async () => {
    const [, see] = await stage(depth ? { [depth]: true } : {});
    const whole = red(await see());
    assertNear(red(await see("window.it = wall(-3)")), whole, 0.02, "before a wall");
    const cut = red(await see("it.position.z = 0.2")) / whole;
    assert.ok(whole > 5e5 && cut > 0.3 && cut < 0.9, `${cut}`);
    assert.equal(red(await see("it.position.z = 3")), 0);
    assert.equal(red(await see("camera.position.z = 80")), 0);
    assertNear(red(await see("it.position.z = -3")), whole / 64, 0.15, "far away");
  });
}

test("it sorts with other transparent things, and with other flames", async () => {
  const [, see] = await stage();
  const whole = red(await see());
  assertNear(
    red(await see("window.it = wall(-3, { transparent: true, opacity: 0.75, depthWrite: false })")),
    whole,
    0.02,
    "in front",
  );
  assertNear(red(await see("it.position.z = 3")), whole / 4, 0.05, "behind");
  const before = red(
    await see(
      "it.visible = false; scene.add((window.gas = new Flame({ color: 'blue', time: 3, paused: true }))); gas.position.z = -1",
    ),
  );
  assert.ok(red(await see("gas.position.z = 1")) < 0.7 * before);
});

test("it is right when scaled, turned, parented, mirrored, and seen without perspective", async () => {
  const [, see] = await stage();
  const plain = await see();
  const { width, height, bottom } = fire(plain);
  assertNear(bottom, 262, 0.05, "its base");

  const scaled = await see(
    "flame.scale.setScalar(0.01); camera.position.multiplyScalar(0.01); camera.near = 0.001; camera.updateProjectionMatrix()",
  );
  assert.ok(decibels(scaled, plain) > 38);
  const carried = await see(`flame.scale.setScalar(1); camera.position.set(0, 2, 10);
    const cart = new THREE.Group().add(flame, camera);
    cart.position.set(1e5, -300, 7), cart.rotation.set(1, 2, 3), scene.add(cart)`);
  assert.ok(decibels(carried, plain) > 38);

  const stretched = fire(await see("flame.scale.x = -1.5"));
  assertNear(stretched.width, 1.5 * width, 0.05, "stretched");
  assertNear(stretched.height, height, 0.05, "stretched");
  const lying = fire(await see("flame.scale.x = 1; flame.rotation.z = -Math.PI / 2; flame.position.set(-2, 2, 0)"));
  assertNear(lying.width, height, 0.05, "lying");

  const flat = await see(`flame.rotation.z = 0; flame.position.set(0, 0, 0); scene.add(flame);
    camera = new THREE.OrthographicCamera(-2.68, 2.68, 2.68, -2.68, 0.1, 500); camera.position.set(0, 2, 300)`);
  assertNear(red(flat), red(plain), 0.1, "without perspective");
  assert.equal(red(await see("wall(3)")), 0);
});

test("it is round from above, and all around from inside", async () => {
  const [, see] = await stage();
  const above = fire(await see("camera.position.set(0, 12, 0); camera.lookAt(0, 0, 0)"));
  assertNear(above.width, above.height, 0.2, "from above");
  assert.ok(above.share > 0.04);
  assert.ok(fire(await see("camera.position.set(0, 1.2, 0.2); camera.lookAt(0, 1.2, -1)")).share > 0.95);
});

test("it looks the same under EffectComposer with multisampling, and in a scissored viewport", async () => {
  const [, see] = await stage();
  const plain = await see();
  const composed =
    await see(`const target = new THREE.WebGLRenderTarget(300, 300, { samples: 4, type: THREE.HalfFloatType });
    const composer = new EffectComposer(renderer, target);
    [new RenderPass(scene, camera), new OutputPass()].forEach((pass) => composer.addPass(pass));
    render = () => composer.render()`);
  assert.ok(decibels(composed, plain) > 34, `${decibels(composed, plain)} dB`);
  const part = fire(
    await see(`render = () => renderer.render(scene, camera); renderer.clear();
    renderer.setViewport(100, 0, 200, 200), renderer.setScissor(0, 0, 200, 300), renderer.setScissorTest(true)`),
  );
  assertNear(part.height, (2 / 3) * fire(plain).height, 0.1, "in a viewport");
  assert.equal(part.right, 200);
});

test("many share their programs and textures, are out of step, cost one draw each when far and none off screen", async () => {
  const [page, see] = await stage();
  await see("camera.position.z = 100");
  const made = await page.evaluate("[seen.compiles, seen.textureBytes()]");
  const draws = (code) => page.evaluate(`${code}; window.before = seen.draws; render(); seen.draws - before`);
  await page.evaluate(
    "window.many = Array.from({ length: 100 }, (_, i) => new Flame().translateX(i / 2 - 25)), void scene.add(...many)",
  );
  assert.equal(await draws(""), 101);
  assert.deepEqual(await page.evaluate("[seen.compiles, seen.textureBytes()]"), made);
  assert.ok((await page.evaluate("new Set(many.map(({ brightness }) => brightness.toFixed(3))).size")) > 60);
  assert.equal(await draws("camera.rotation.y = Math.PI"), 0);
});

test("its clock runs by itself until it is paused, and its options can change and be cloned", async () => {
  const [page, see] = await stage();
  const still = await see();
  assert.equal(difference(await see("await nextFrames(5)"), still).max, 0);
  assert.ok(difference(await see("flame.paused = false; await nextFrames(10)"), still).mean > 0.5);
  const stopped = await see("pauseAll()");
  assert.equal(difference(await see("await nextFrames(5)"), stopped).max, 0);

  const green = await see(
    "flame.color = new THREE.Color('lime'); flame.size = new THREE.Vector3(1, 3, 1); flame.time = 3",
  );
  assert.ok(region(green, (r, g) => g > r + 60).share > 0.01);
  assert.equal(difference(await see("scene.clear().add(flame.clone())"), green).max, 0);
  assert.ok(difference(await see("scene.clear().add(flame); flame.profile = '/first.png'"), green).mean > 1);
  assert.deepEqual([page.warnings, page.errors], [[], []]);
});

test("when it is moved it trails behind, and then stands straight again", async () => {
  const [, see] = await stage();
  const straight = await see("flame.turbulence = flame.swirl = 0");
  const carry = (step) => `for (let i = 0; i < 60; i++) {
    flame.time += 1 / 60, flame.position.x += ${step}, camera.position.x += ${step}, render() }`;
  const moving = await see(carry(0.12));
  assert.ok(fire(moving).left < fire(straight).left - 20 && fire(moving).right <= fire(straight).right);
  assert.ok(difference(await see(carry(0) + carry(0)), straight).mean < 0.05);
});

test("it survives a lost context, and dispose() frees all that it made", async () => {
  const [page, see] = await stage();
  const objects = await page.evaluate("seen.objects");
  const before = await see("flame.profile = '/first.png'");
  await page.evaluate("flame.dispose()");
  assert.equal(await page.evaluate("seen.objects"), objects);
  assert.equal(difference(await see(), before).max, 0);

  await page.evaluate(async () => {
    const hear = (type) =>
      new Promise((resolve) => renderer.domElement.addEventListener(type, () => setTimeout(resolve)));
    renderer.forceContextLoss();
    render();
    await hear("webglcontextlost");
    await (renderer.forceContextRestore(), hear("webglcontextrestored"));
    renderer.getContext().getError();
  });
  assert.equal(difference(await see(), before).max, 0);
  assert.deepEqual(page.errors, []);
});

test("a bad matrix or picture gives one error, and the scene goes on drawing", async () => {
  const [page, see] = await stage();
  const whole = await see();
  await see("scene.add(Object.assign(new Flame(), { frustumCulled: false }).translateX(NaN)); render()");
  assert.equal(difference(await see("await new Flame({ noise: '/missing.png' }).ready.catch(() => {})"), whole).max, 0);
  assert.equal(page.errors.length, 2);
  assert.match(page.errors.join(), /model matrix has a NaN[^]*could not load \/missing\.png/);
});
