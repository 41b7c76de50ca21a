// Installing from a git URL, where npm has to build the package first.

import { cpSync, existsSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { Project, run, temporaryFolder } from "./project.js";
import { assertDraws, pageWith, visitIn } from "./visit.js";

/** A repository with the checkout's files as they are now, committed or not. */
async function snapshot() {
  const cwd = temporaryFolder();
  const { output } = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of output.split("\0").filter(existsSync)) cpSync(file, join(cwd, file));
  await run("git", ["init"], { cwd });
  await run("git", ["add", "."], { cwd });
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false", "core.hooksPath=none"];
  await run("git", [...settings.flatMap((setting) => ["-c", setting]), "commit", "-m", "Snapshot"], { cwd });
  return `git+${pathToFileURL(cwd)}`;
}

/** Saves compiling the dependencies again. In the original, cargo would take the clone's output for the checkout's. */
function copyOfCargoOutput() {
  const [original, copy] = [process.env.CARGO_TARGET_DIR ?? "target", temporaryFolder()];
  const filter = (path) => basename(path) !== "incremental";
  cpSync(original, copy, { recursive: true, preserveTimestamps: true, filter });
  return copy;
}

test("installed from a git URL, it draws", async (t) => {
  const project = await Project.create({ source: await snapshot(), env: { CARGO_TARGET_DIR: copyOfCargoOutput() } });
  await build({ entryPoints: [project.path("main.js")], bundle: true, outdir: project.path("out") });
  project.write({
    "bundled.html": pageWith('<script src="out/main.js"></script>'),
    "plain.html": pageWith('<script type="module" src="node_modules/yuragi/dist/yuragi.js"></script>'),
  });
  for (const path of ["bundled.html", "plain.html"]) await assertDraws(await visitIn(t, project, path));
});
