import * as yuragi from "yuragi";
import { connectExportForm } from "./export/form.ts";
import { buildPanel } from "./playground/controls/panel.ts";
import { connectCopyButton } from "./playground/copy.ts";
import { Editor } from "./playground/editor.ts";
import { EFFECTS, titleOf, type Effect } from "./playground/effects.ts";
import { showFrameTime } from "./playground/frame-time.ts";
import { readLink, writeLink } from "./playground/link.ts";
import { notify, notifyIgnored } from "./playground/notice.ts";
import { watchDrops } from "./playground/own-pictures.ts";
import type { Setup } from "./playground/setup.ts";
import { snippetHint, snippetOf } from "./playground/snippet.ts";
import { byId, create } from "./shared/dom.ts";
import { highlight } from "./shared/highlight.ts";
import { connectPauseButton } from "./shared/pause.ts";

const STARTERS: Record<string, string> = { flame: "&orbit", flag: "&src=pictures/flag.svg&orbit", kusudama: "&orbit" };
/** Browsers refuse to change the address as often as a slider moves. */
const ADDRESS_DELAY_MS = 200;

const starterLink = ({ name }: Effect): string => `#effect=${name}${STARTERS[name] ?? ""}`;
const tabs = new Map(EFFECTS.map((effect) => [effect, create("a", { href: starterLink(effect) }, titleOf(effect))]));
const backdrops = byId("backdrop").querySelectorAll("input");
/** Each effect's last setup, which has the visitor's own pictures that its link lacks. */
const lastSetups = new Map<Effect, Setup>();

let editor: Editor;
let refreshPanel: () => void;
let addressTimer: ReturnType<typeof setTimeout> | undefined;

function refresh(): void {
  const { setup } = editor;
  refreshPanel();
  highlight(byId("snippet"), snippetOf(setup));
  byId("embed-hint").textContent = snippetHint(setup);
  byId("stage").dataset.backdrop = setup.backdrop;
  for (const radio of backdrops) radio.checked = radio.value === setup.backdrop;
  tabs.get(setup.effect)!.href = writeLink(setup);
}

function changed(): void {
  refresh();
  clearTimeout(addressTimer);
  const address = location.href;
  addressTimer = setTimeout(() => {
    if (location.href === address) history.replaceState(null, "", writeLink(editor.setup));
  }, ADDRESS_DELAY_MS);
}

function edit(setup: Setup): void {
  const { effect } = setup;
  lastSetups.set(effect, setup);
  editor = new Editor(setup, changed);
  refreshPanel = buildPanel(byId("controls"), editor);
  byId("stage").replaceChildren(editor.tag);
  byId("effect-name").textContent = titleOf(effect);
  byId("effect-doc").textContent = effect.doc;
  for (const [each, tab] of tabs) tab.ariaCurrent = each === effect ? "true" : null;
  offerExports(effect);
  refresh();
}

function openAddress(): void {
  const { setup, ignored } = readLink(location.hash || starterLink(EFFECTS[0]!));
  const last = lastSetups.get(setup.effect);
  notifyIgnored(ignored);
  edit(last && writeLink(last) === writeLink(setup) ? last : setup);
}

/** The setup as it is seen at this moment, even while the camera is gliding. */
function settledSetup(): Setup {
  editor.keepCamera();
  return editor.setup;
}

const offerExports = connectExportForm(() => ({ setup: settledSetup(), tag: editor.tag }));
byId("effects").append(...tabs.values());
openAddress();

addEventListener("hashchange", openAddress);
byId("dismiss").addEventListener("click", () => notify());
byId("reset").addEventListener("click", () => {
  edit(readLink(starterLink(editor.setup.effect)).setup);
  changed();
});
for (const radio of backdrops) {
  radio.addEventListener("change", () => {
    editor.setup.backdrop = radio.value;
    changed();
  });
}
connectCopyButton(byId("copy-code"), () => snippetOf(settledSetup()));
connectCopyButton(byId("copy-link"), () => new URL(writeLink(settledSetup()), location.href).href);
connectPauseButton(yuragi);
watchDrops((files) => editor.useFiles(files));
void showFrameTime(byId("frame-time"));
