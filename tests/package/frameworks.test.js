// Vue and React 18, which each set and unset options in a way of their own; and a test's imitation of the DOM.

import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { Project } from "./project.js";
import { assertDraws, assertWorks, visitIn } from "./visit.js";

const project = await Project.create({ links: ["vue", "react-18", "react-dom-18", "jsdom"] });
const ALIASES = { vue: {}, "react-18": { react: "react-18", "react-dom": "react-dom-18" } };

for (const [framework, alias] of Object.entries(ALIASES)) {
  test(`in ${framework}, props set options, and undefined and null restore the defaults`, async (t) => {
    const define = { "process.env.NODE_ENV": '"development"' };
    for (const flag of ["OPTIONS_API", "PROD_DEVTOOLS", "PROD_HYDRATION_MISMATCH_DETAILS"])
      define[`__VUE_${flag}__`] = "false";
    await build({
      absWorkingDir: project.root,
      entryPoints: [`${framework}.js`],
      outdir: "out",
      bundle: true,
      alias,
      define,
    });
    project.write({
      "index.html": `<!doctype html><body bgcolor="black"><div id="root"></div><script src="out/${framework}.js"></script>`,
    });
    const page = await visitIn(t, project, "");
    await page.waitForFunction("window.flame");
    await assertDraws(page);

    const values = () =>
      page.evaluate("nextFrames().then(() => [flame.speed, flame.fov, flame.maxFps, flame.orbit, flame.color])");
    const defaults = [1, 30, null, false, null];
    assert.deepEqual(await values(), defaults);
    for (const nothing of ["undefined", "null"]) {
      await page.evaluate("setProps({ speed: 2, fov: 50, maxFps: 12, orbit: true, color: 'teal' })");
      assert.deepEqual(await values(), [2, 50, 12, true, "teal"]);
      await page.evaluate(
        `setProps(Object.fromEntries(["speed", "fov", "maxFps", "orbit", "color"].map((name) => [name, ${nothing}])))`,
      );
      assert.deepEqual(await values(), defaults);
    }
    await assertWorks(page);
  });
}

test("under jsdom the tags are inert, and keep their options", async () => {
  assert.equal((await project.run("node", ["under-jsdom.js"])).output, "1.5 0 blue\n");
});
