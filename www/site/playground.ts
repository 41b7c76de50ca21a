import { Exports } from "./export/form.ts";
import { Embed } from "./playground/code/embed.ts";
import { buildPanel } from "./playground/controls/panel.ts";
import { watchDrops } from "./playground/drops.ts";
import { Editor } from "./playground/editor.ts";
import { EFFECTS, type Effect } from "./playground/effects.ts";
import { isShaderFile, usePictures, useShaderFile } from "./playground/files.ts";
import { showFrameTime } from "./playground/frame-time.ts";
import { latestSetup, readAddress, record, starterLink } from "./playground/history.ts";
import { readLink, writeLink } from "./playground/link.ts";
import { notify, notifyProblems } from "./playground/notice.ts";
import { restorePictures } from "./playground/own-pictures.ts";
import type { Setup } from "./playground/setup.ts";
import { connectStage } from "./playground/stage.ts";
import { byId, create } from "./shared/dom.ts";
import { titleOf } from "./shared/names.ts";

const tabs = new Map(EFFECTS.map((effect) => [effect, create("a", { href: starterLink(effect) }, titleOf(effect))]));
const embed = new Embed(settledSetup, refresh);
const files = new Exports(() => editor, refresh);
const showStage = connectStage(() => editor);
const fileWay = byId<HTMLInputElement>("way-file");

let editor: Editor;
let refreshPanel: () => void;

/** The preview shows what the chosen way out will give. */
const adapt = (setup: Setup): Setup => (fileWay.checked ? files : embed).adapt(setup);

function refresh(): void {
  const { setup } = editor;
  byId("embed").hidden = fileWay.checked;
  byId("export").hidden = !fileWay.checked;
  files.show(setup);
  embed.show(setup);
  editor.show();
  showStage(adapt(setup));
  refreshPanel();
  tabs.get(setup.effect)!.href = writeLink(setup);
}

function edit(setup: Setup, isStep: boolean): void {
  const { effect } = setup;
  embed.offer(effect);
  files.offer(effect);
  const changed = (isStep: boolean): void => {
    // A file that was slow to open may come after the visitor has moved on.
    if (editor.setup !== setup) return;
    refresh();
    record(setup, isStep);
  };
  const frame = create("div", { className: "frame" });
  byId("stage").replaceChildren(frame);
  editor = new Editor(setup, { frame, adapt, changed });
  refreshPanel = buildPanel(byId("controls"), editor);
  byId("effect-name").textContent = titleOf(effect);
  byId("effect-name").title = effect.doc;
  for (const [each, tab] of tabs) tab.ariaCurrent = each === effect ? "true" : null;
  changed(isStep);
}

function openAddress(): void {
  const { setup, problems } = readAddress(EFFECTS[0]!);
  notifyProblems(problems);
  edit(setup, false);
}

function switchTo(effect: Effect): void {
  if (effect === editor.setup.effect) return;
  notify();
  edit(Object.assign(latestSetup(effect), { backdrop: editor.setup.backdrop }), true);
}

function reset(): void {
  const { effect, backdrop, box } = editor.setup;
  notify();
  edit(Object.assign(readLink(starterLink(effect)).setup, { backdrop, box }), true);
}

async function useFiles(dropped: File[]): Promise<void> {
  const [shader, pictures] = [dropped.find(isShaderFile), dropped.filter((file) => !isShaderFile(file))];
  if (shader) switchTo(EFFECTS.find(({ hasSlides }) => hasSlides)!);
  if (shader) await useShaderFile(editor, shader);
  if (pictures.length) await usePictures(editor, pictures);
}

/** The setup as it is seen at this moment, even while the camera is gliding. */
function settledSetup(): Setup {
  editor.keepPose();
  return editor.setup;
}

byId("effects").append(...tabs.values());
await restorePictures();
openAddress();

addEventListener("popstate", openAddress);
for (const [effect, tab] of tabs) {
  tab.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    switchTo(effect);
  });
}
byId("ways").addEventListener("change", refresh);
byId("dismiss").addEventListener("click", () => notify());
byId("reset").addEventListener("click", reset);
watchDrops(useFiles);
void showFrameTime(byId("frame-time"));
