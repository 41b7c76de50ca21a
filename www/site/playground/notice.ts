import { byId } from "../shared/dom.ts";

const MOST_LISTED = 6;

/** Replaces the last notice; with no text, removes it. */
export function notify(text = ""): void {
  byId("notice").hidden = !text;
  byId("notice-text").textContent = text;
}

/** Removes this notice, if it is still the one that shows. */
export function withdraw(text?: string): void {
  if (byId("notice-text").textContent === text) notify();
}

export function notifyProblems(problems: string[]): void {
  const listed = problems.slice(0, MOST_LISTED);
  if (problems.length > MOST_LISTED) listed.push(`and ${problems.length - MOST_LISTED} more`);
  notify(listed.length ? `In this link, ${listed.join(";\n")}.` : "");
}
