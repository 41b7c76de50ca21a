// The plain objects that cross to and from the wasm. `src/wasm/host.rs` knows their fields by the same names.

/** Where all that moves in an effect stands. With the options, it decides the picture. It survives JSON. */
export interface Pose {
  /** The clock, in seconds. */
  time: number;
  /** Seconds by which the motion is ahead of the clock, so that neighbours are out of step; 0 once `time` is set. */
  lead: number;
  /** How far round each wave or spin is, in turns; empty while that follows from the time alone. */
  phases: number[];
  /** The camera, in degrees. */
  yaw: number;
  pitch: number;
  /** The magnification that the visitor chose. */
  zoom: number;
  /** The slides at progress 0 and 1, and how far the change between them has come. */
  from: number;
  to: number;
  progress: number;
  /** The pointer's trail; empty once it has settled. */
  stir: number[];
  /** How far a flag has followed its options, and where simulated cloth has moved to; empty is at rest. */
  cloth: number[];
}

export const FIRST_POSE: Pose = {
  time: 0,
  lead: 0,
  phases: [],
  yaw: 0,
  pitch: 0,
  zoom: 1,
  from: 0,
  to: 0,
  progress: 0,
  stir: [],
  cloth: [],
};

/** The part of the box that a frame covers. */
export interface Patch {
  /** In pixels. */
  width: number;
  height: number;
  /** As shares of the box. */
  left: number;
  top: number;
  across: number;
  down: number;
  /** 1 if it has no sharp edges, so that it can do with fewer pixels. */
  isSoft: number;
}

/** From a place in the box that a picture was laid out for, 0 to 1 from the top left, to one in its texture. */
export interface Placement {
  scaleX: number;
  scaleY: number;
  offsetX: number;
  offsetY: number;
  /** For what burns: that box, and how tall its flames are, in device pixels. */
  width?: number;
  height?: number;
  room?: number;
}

/** Of a page's own shader. */
export interface Uniform {
  name: string;
  /** As GLSL names it: a float, int or bool, or a vector of one. */
  type: string;
  value: number[];
}
