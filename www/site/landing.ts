import { byId } from "./shared/dom.ts";

const words = byId<HTMLInputElement>("burning-text");
words.addEventListener("input", () => byId("burning").setAttribute("text", words.value));
