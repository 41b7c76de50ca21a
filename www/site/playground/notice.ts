import { byId } from "../shared/dom.ts";

const MOST_LISTED = 6;
const LONGEST_LISTED = 48;

/** Replaces the last notice; with no text, removes it. */
export function notify(text = ""): void {
  byId("notice").hidden = !text;
  byId("notice-text").textContent = text;
}

export function notifyIgnored(settings: string[]): void {
  const listed = settings
    .slice(0, MOST_LISTED)
    .map((text) => `“${text.length > LONGEST_LISTED ? `${text.slice(0, LONGEST_LISTED)}…` : text}”`);
  if (settings.length > MOST_LISTED) listed.push(`and ${settings.length - MOST_LISTED} more`);
  notify(listed.length ? `Ignored in this link, as unknown or not allowed: ${listed.join(", ")}.` : "");
}
