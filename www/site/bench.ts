// The benchmark page. All of it runs on the visitor's device, and nothing leaves it.

import { contextOf } from "./bench/original.ts";
import { RACES, type Row } from "./bench/races.ts";
import { timerQueriesOf } from "./bench/stopwatch.ts";
import { byId, create, messageOf } from "./shared/dom.ts";

/** For each side of each race. */
const SECONDS = 1.5;

const [run, status, stage, table, text] = [
  byId<HTMLButtonElement>("run"),
  byId("status"),
  byId("stage"),
  byId("rows"),
  byId<HTMLTextAreaElement>("text"),
];

function describeDevice(): string {
  const gl = contextOf(create("canvas"));
  if (!gl) throw new Error("This browser has no WebGL 2. Turn on hardware acceleration, and run it again.");
  const renderer = gl.getParameter(
    gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  const method = timerQueriesOf(gl) ? "GPU timer queries" : "waiting for each frame, as there are no GPU timer queries";
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return `${renderer}, at pixel ratio ${devicePixelRatio}. Timed by ${method}.`;
}

async function measure(): Promise<void> {
  const device = (byId("device").textContent = describeDevice());
  const lines = ["| what | beside | Yuragi | ratio |", "|---|--:|--:|--:|"];
  table.replaceChildren();
  stage.scrollIntoView({ block: "nearest" });
  for (const [i, race] of RACES.entries()) {
    status.textContent = `Running ${i + 1} of ${RACES.length}. Keep this tab in front.`;
    const row: Row = await race(stage, SECONDS);
    table.append(create("tr", {}, ...row.map((cell, column) => create(column ? "td" : "th", {}, cell))));
    lines.push(`| ${row.join(" | ")} |`);
    text.value = `${device}\n${navigator.userAgent}\n\n${lines.join("\n")}\n`;
  }
}

run.addEventListener("click", async () => {
  run.disabled = true;
  status.textContent = await measure().then(() => "Done.", messageOf);
  stage.replaceChildren();
  run.disabled = false;
});
byId("copy").addEventListener("click", () => {
  text.select();
  navigator.clipboard?.writeText(text.value).then(
    () => (status.textContent = "Copied."),
    () => (status.textContent = "This browser did not allow copying. The table is selected; copy it yourself."),
  );
});
