/** What is behind the effect: in the preview, in an opaque file and on the downloaded page. */
export const BACKDROPS: Record<string, { ground: string; text: string }> = {
  dark: { ground: "#06081a", text: "#faf1df" },
  light: { ground: "#faf1df", text: "#141a40" },
};
