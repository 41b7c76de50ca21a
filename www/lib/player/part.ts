// What plugs into a player: pictures, slides, orbit and so on. A build has only the parts that its effects need.

import type { Size } from "../canvas.ts";
import type { Value } from "../options/parse.ts";
import type { Effect } from "../options/schema.ts";
import type { Settings } from "../options/settings.ts";
import type { TextureCache } from "../pictures/cache.ts";
import type { Layout, TextureRequest } from "../pictures/request.ts";
import type { Presence } from "../presence.ts";
import type { Scene } from "../wasm/scene.ts";
import type { Outlet } from "./outlet.ts";

/** An effect, with what it takes to play it. */
export interface Kit extends Effect {
  /** Its place in the wasm's registry. */
  id: number;
  parts: PartClass[];
  lateParts: LatePart[];
}

/** A part that is fetched once one of these options is set, or one of these methods is called. */
export interface LatePart {
  options: string[];
  /** What they have to be set to, if not just anything. */
  value?: string;
  methods: string[];
  load(): Promise<PartClass>;
}

export interface PartClass {
  /** A part may have none of the hooks, and only methods. */
  new (supplies: Supplies, textures: TextureCache): Part | object;
  /** Its methods that a tag and a handle offer as their own. */
  readonly methods?: string[];
}

/** What a part is handed. */
export interface Supplies {
  readonly kit: Kit;
  readonly outlet: Outlet;
  readonly settings: Settings;
  readonly scene: Scene;
  readonly presence: Presence;
  /** Asks for a frame, as the pose has changed. */
  redraw(): void;
  /** Asks for `encode` and `requests` to be called again. */
  reload(): void;
  /** Says that a texture has come, has failed or is late. */
  textureChanged(): void;
}

export interface Status {
  /** On the page, where it can take input. */
  isConnected: boolean;
  isSeen: boolean;
  canDraw: boolean;
}

export interface Part {
  readonly textures?: TextureCache;
  /** The page's own content shows, so there is nothing to draw. */
  readonly isResting?: boolean;
  /** In device pixels, where the canvas covers less than the box. */
  readonly size?: Size;
  /** What is wrong, though the effect goes on. */
  readonly error?: Error;
  /** How to use it, for a visitor who cannot see it. */
  readonly hint?: string;

  /** Looks for a change of style now, for a caller that cannot wait to hear of it. */
  check?(): void;
  /** The live value of an option that it moves. */
  read?(name: string): Value | undefined;
  optionsChanged?(names: string[]): void;
  picturesChanged?(): void;
  /** The page has set the whole pose. */
  poseChanged?(): void;
  /** Follows any change: of those above, of the status, or of a texture. */
  update?(status: Status): void;
  /** Writes the numbers of the options that it is in charge of. */
  encode?(values: Float32Array): void;
  requests?(layout: Layout): TextureRequest[];
  /** Follows `requests`, and gets whatever else `ready` is to wait for. */
  prepare?(): Promise<unknown>;
  /** Follows each frame. */
  drawn?(isMoving: boolean): void;
  /** Takes an event that the page routes by itself. */
  pointer?(event: Event): void;
  destroy?(): void;
}
