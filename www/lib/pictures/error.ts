export class PictureError extends Error {
  /** The browser can show it, but WebGL may not read it. */
  readonly isForbidden: boolean;

  constructor(label: string, url: string, isForbidden: boolean) {
    const name = url.slice(0, 200) || "a picture";
    const permit =
      location.protocol === "file:"
        ? "serve the page over http, since browsers keep local files from WebGL"
        : "serve it from this origin, or with CORS (Access-Control-Allow-Origin)";
    super(
      isForbidden
        ? `${label} WebGL may not read ${name}; ${permit}`
        : `${label} could not load ${name}; check that it exists and is a whole picture`,
    );
    this.isForbidden = isForbidden;
  }
}
