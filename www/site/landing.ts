import * as yuragi from "yuragi";
import { byId } from "./shared/dom.ts";
import { highlight } from "./shared/highlight.ts";
import { connectPauseButton } from "./shared/pause.ts";

connectPauseButton(yuragi);
for (const code of document.querySelectorAll(".code code")) highlight(code);

const slides = byId<HTMLElementTagNameMap["yuragi-distortion"]>("slides");
byId("previous").addEventListener("click", () => slides.previous());
byId("next").addEventListener("click", () => slides.next());
slides.addEventListener("change", ({ detail }) => {
  byId("slide-count").textContent = `${detail.index + 1} / ${slides.children.length}`;
});

const words = byId<HTMLInputElement>("burning-text");
words.addEventListener("input", () => byId("burning").setAttribute("text", words.value));
