// The panel from which a setup leaves as code, or as a whole page.

import { byId, create, messageOf } from "../../shared/dom.ts";
import { dataUrlOf, fetchFile, report } from "../../shared/files.ts";
import { highlight } from "../../shared/highlight.ts";
import { Choice } from "../choice.ts";
import { connectCopyButton } from "../copy.ts";
import type { Effect } from "../effects.ts";
import { writeLink } from "../link.ts";
import { isOwn, ownPicture } from "../own-pictures.ts";
import { SAMPLES } from "../samples.ts";
import type { Setup } from "../setup.ts";
import { DIALECTS, type Dialect } from "./dialects.ts";

/** Stands for a sample's data, which would bury the code. */
const ELIDED = "data:image/svg+xml;base64,...";

const dialects = new Choice(byId("dialects"), "dialect", DIALECTS);
/** As data URLs, so that the code works wherever it is pasted. */
const samples = new Map<string, string>();

async function fetchSamples(setup: Setup): Promise<void> {
  const missing = setup.pictures.filter((picture) => !isOwn(picture) && !samples.has(picture));
  await Promise.all(missing.map(async (url) => samples.set(url, await dataUrlOf(await fetchFile(url)))));
}

function codeOf(setup: Setup, isWhole: boolean): string {
  const { write, isBundled } = dialects.chosen;
  return write(setup, (picture) => {
    const own = ownPicture(picture);
    if (own) return (isBundled ? "/" : "") + encodeURIComponent(own.name);
    return SAMPLES.includes(picture) ? (isWhole && samples.get(picture)) || ELIDED : picture;
  });
}

function hintOf(setup: Setup, { isBundled, adapt }: Dialect): (Node | string)[] {
  const own = setup.pictures.flatMap((picture) => ownPicture(picture)?.name ?? []);
  const needs = isBundled
    ? ["It needs ", create("a", { href: "downloads.html#npm" }, "the npm package"), "."]
    : ["Download gives a page that works as it is. For a page of your own, put the zip's files beside it."];
  return [
    ...needs,
    adapt ? " A scene takes the single flame, with no sparks or glow, and so does the preview now." : "",
    own.length ? ` It looks for ${own.join(", ")} ${isBundled ? "in your public folder" : "beside the page"}.` : "",
    own.length || setup.isOn("shader") ? " Your files stay in this browser, so a link leaves them out." : "",
  ];
}

function connectDownload(current: () => Setup): void {
  const [button, status] = [byId("download"), byId("download-status")];
  button.addEventListener("click", async ({ detail: clicks }) => {
    if (clicks > 1 || button.ariaDisabled) return;
    const setup = current().with();
    button.ariaDisabled = "true";
    report(status, "Packing…");
    try {
      const { pageZip } = await import("./page.ts").catch(() => {
        throw new Error("The packer did not load. Check your connection and reload the page.");
      });
      report(status, "Unpack it and open index.html. Saved", [await pageZip(setup)]);
    } catch (error) {
      report(status, messageOf(error));
    }
    button.ariaDisabled = null;
  });
}

export class Embed {
  /** `current` gives the setup as it is seen at that moment. */
  constructor(current: () => Setup, changed: () => void) {
    byId("dialects").addEventListener("change", changed);
    connectDownload(() => this.adapt(current()));
    connectCopyButton(byId("copy-link"), async () => new URL(writeLink(current()), location.href).href);
    connectCopyButton(byId("copy-code"), async () => {
      const setup = current().with();
      await fetchSamples(setup);
      return codeOf(setup, true);
    });
    // Code that is selected by hand is whole too.
    byId("snippet").addEventListener("pointerdown", () => fetchSamples(current()).catch(() => {}));
    byId("snippet").addEventListener("copy", (event) => {
      if (!`${getSelection()}`.includes(ELIDED)) return;
      event.preventDefault();
      event.clipboardData!.setData("text/plain", codeOf(current(), true));
    });
  }

  offer(effect: Effect): void {
    dialects.offer(effect);
  }

  adapt(setup: Setup): Setup {
    return dialects.chosen.adapt?.(setup) ?? setup;
  }

  show(setup: Setup): void {
    highlight(byId("snippet"), codeOf(setup, false));
    byId("embed-hint").replaceChildren(...hintOf(setup, dialects.chosen));
  }
}
