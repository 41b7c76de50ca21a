// The site's own pictures. Links know them by these names.

/** With their alt text. */
export const SLIDES = new Map([
  ["lake-day", "A mountain lake by day"],
  ["lake-night", "A mountain lake by night"],
  ["coast-dusk", "A lighthouse at dusk"],
  ["dunes-dawn", "A camel caravan at dawn"],
]);

export const sampleUrl = (name: string): string => `pictures/${name}.svg`;
export const sampleName = (url: string): string => url.replace(/^pictures\/|\.svg$/g, "");

export const LANDSCAPES = [...SLIDES.keys()].map(sampleUrl);
export const SAMPLES = [...["flag", "logo", "washi"].map(sampleUrl), ...LANDSCAPES];
