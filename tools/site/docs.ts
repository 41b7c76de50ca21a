// The Markdown docs as pages of the site.

import { globbySync } from "globby";
import MarkdownIt from "markdown-it";
import anchor from "markdown-it-anchor";
import { rmSync } from "node:fs";
import { posix } from "node:path";
import { read, write } from "../shell.ts";
import { liveExample, presetGallery } from "./examples.ts";
import { layOut, linksFrom, rootFrom } from "./layout.ts";

/** The menu starts with these, and any other page follows them. */
const FIRST = ["guide", "embedding"].map((name) => `docs/${name}.md`);
const LAST = ["limits", "troubleshooting", "performance", "architecture"].map((name) => `docs/${name}.md`);

interface Place {
  /** The Markdown file, from the top of the repository. */
  source: string;
}

/** Where a file of the repository is on the site. */
const sitePath = (file: string): string =>
  file
    .replace(/^[A-Z]+\.md/, (name) => `docs/${name.toLowerCase()}`)
    .replace(/^www\/(pages\/)?/, "")
    .replace(/\.md(?=#|$)/, ".html");

/** As GitHub names a heading, so that one link serves in both places. */
const slugify = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w\- ]/g, "")
    .replaceAll(" ", "-");

const markdown = new MarkdownIt().use(anchor, { slugify, tabIndex: false });
const { rules } = markdown.renderer;
const { escapeHtml } = markdown.utils;

rules.link_open = (tokens, i, options, place, renderer) => {
  const [{ source }, href] = [place as unknown as Place, `${tokens[i]!.attrGet("href")}`];
  if (!/^(\w+:|#)/.test(href))
    tokens[i]!.attrSet("href", rootFrom(sitePath(source)) + sitePath(posix.join(posix.dirname(source), href)));
  return renderer.renderToken(tokens, i, options);
};
rules.fence = rules.code_block = (tokens, i, _, place) => {
  const { info, content } = tokens[i]!;
  const example = info === "html" ? liveExample(content, rootFrom(sitePath((place as unknown as Place).source))) : "";
  return `${example}<pre class="code"><code>${escapeHtml(content.trimEnd())}</code></pre>\n`;
};
// A wide table scrolls by itself, which the keyboard must be able to do too.
rules.table_open = () => '<div class="table" tabindex="0"><table>\n';
rules.table_close = () => "</table></div>\n";
rules.th_open = (tokens, i, options, _, renderer) =>
  tokens[i + 1]!.content ? renderer.renderToken(tokens, i, options) : "<td>";
rules.th_close = (tokens, i) => (tokens[i - 1]!.content ? "</th>" : "</td>");

const textOf = (source: string): string => read(source).replace(/^<!--.*-->\n/, "");
const titleOf = (source: string): string => escapeHtml(/^# (.*)/m.exec(textOf(source))![1]!.replaceAll("`", ""));

function pageOf(source: string, menu: Record<string, string>): string {
  const path = sitePath(source);
  const root = rootFrom(path);
  const gallery = source.startsWith("docs/reference/") ? presetGallery(posix.basename(source, ".md"), root) : "";
  const article = markdown.render(textOf(source), { source }).replace("<h2", () => `${gallery}<h2`);
  return `<title>${titleOf(source)} · Yuragi</title>
<link rel="stylesheet" href="${root}dist/docs.css">
<script type="module" src="${root}dist/docs.js"></script>
<main class="docs wrap">
<nav id="menu" aria-label="Docs">${linksFrom(path, menu)}</nav>
<article class="prose">${article}</article>
</main>`;
}

export function writeDocs(): void {
  rmSync("www/docs", { recursive: true, force: true });
  const others = globbySync("docs/*.md", { ignore: [...FIRST, ...LAST] }).toSorted();
  const sources = [...FIRST, ...others, ...globbySync("docs/reference/*.md").toSorted(), ...LAST, "CHANGELOG.md"];
  const menu = Object.fromEntries(sources.map((source) => [sitePath(source), titleOf(source)]));
  for (const source of sources) write(`www/${sitePath(source)}`, layOut(sitePath(source), pageOf(source, menu)));
}
