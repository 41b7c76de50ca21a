// The custom element of each effect.

import { propertyName, type Option } from "../options/schema.ts";
import { IS_BROWSER } from "../page.ts";
import { defineMembers, inert } from "../player/members.ts";
import type { Kit } from "../player/part.ts";
import { Player } from "../player/player.ts";
import { ShadowTree } from "./tree.ts";

/** A removed tag keeps its textures this long, since frameworks move nodes by removing them. */
const GRACE_MS = 100;

export function defineTag(kit: Kit): void {
  const tag = `yuragi-${kit.name}`;
  if (customElements.get(tag)) return;
  // React 18 writes `maxFps` as the attribute `maxfps`.
  const options = new Map(
    kit.options.flatMap((option) => [option.name, option.name.replace("-", "")].map((name) => [name, option])),
  );
  customElements.define(tag, (IS_BROWSER ? liveTag : inertTag)(kit, options));
}

/** For a test's imitation of the DOM. */
function inertTag(kit: Kit, options: Map<string, Option>): CustomElementConstructor {
  return class extends HTMLElement {
    static observedAttributes = [...options.keys()];
    static {
      defineMembers(this.prototype, kit, (element) => element.#player);
    }

    readonly #player = inert(kit, `<${this.localName}>`);

    attributeChangedCallback(name: string, _: string | null, value: string | null): void {
      this.#player.set(options.get(name)!, value);
    }
  };
}

function liveTag(kit: Kit, options: Map<string, Option>): CustomElementConstructor {
  return class extends HTMLElement {
    static observedAttributes = [...options.keys()];
    static {
      const upToDate = (element: InstanceType<typeof this>): Player => {
        element.#childrenChanged(element.#children.takeRecords());
        return element.#player;
      };
      defineMembers(this.prototype, kit, upToDate, (element) => element.#describe());
    }

    readonly #tree = new ShadowTree(this, kit);
    readonly #player = new Player(kit, this.#tree);
    readonly #children = new MutationObserver((records) => this.#childrenChanged(records));
    #sleepTimer?: ReturnType<typeof setTimeout>;

    constructor() {
      super();
      const attributeFilter = ["src", "srcset", "class", "style", "data-shader", "data-uniforms"];
      this.#children.observe(this, { childList: true, subtree: true, attributeFilter });
      // A picture's events do not bubble, but they can be caught on their way down.
      for (const type of ["load", "error", "loadeddata", "suspend"]) {
        this.addEventListener(type, (event) => this.#heard(event), true);
      }
    }

    override focus(how?: FocusOptions): void {
      if (this.#tree.box.hasAttribute("tabindex")) this.#tree.box.focus(how);
      else super.focus(how);
    }

    /** Also unsets an option that was given as a property. Vue unsets a number by setting 0 and then calling this. */
    override removeAttribute(name: string): void {
      const option = options.get(`${name}`.toLowerCase());
      if (option && !this.hasAttribute(name) && this.#player.settings.isGiven(option)) this.#set(option, null);
      super.removeAttribute(name);
    }

    attributeChangedCallback(name: string, _: string | null, value: string | null): void {
      this.#set(options.get(name)!, value);
    }

    connectedCallback(): void {
      clearTimeout(this.#sleepTimer);
      this.#children.takeRecords();
      this.#tree.assignChildren();
      this.#player.connect();
      this.#player.picturesChanged(false);
      // A property set before the upgrade is the element's own, and hides the class's.
      const self = this as Record<string, unknown>;
      for (const property of [...kit.options.map(({ name }) => propertyName(name)), "pose"]) {
        if (!Object.hasOwn(self, property)) continue;
        const value = self[property];
        delete self[property];
        self[property] = value;
      }
      this.#describe();
    }

    disconnectedCallback(): void {
      this.#player.disconnect();
      this.#sleepTimer = setTimeout(() => this.#player.sleepIfUnwanted(), GRACE_MS);
    }

    #set(option: Option, input: unknown): void {
      this.#player.set(option, input);
      this.#describe();
    }

    #describe(): void {
      const { settings, hint, hasFailed } = this.#player;
      this.#tree.describe(settings.values, hint, hasFailed);
    }

    #heard({ target, type }: Event): void {
      const picture = this.#tree.pictures().find((each) => each === target);
      if (target === this) this.#describe();
      else if (picture) this.#player.pictureSettled(picture, type.startsWith("load"));
    }

    #childrenChanged(records: MutationRecord[]): void {
      if (!records.length) return;
      const before = this.#tree.pictures();
      if (records.some(({ type }) => type === "childList")) this.#tree.assignChildren();
      const after = this.#tree.pictures();
      const isOfSlide = ({ target, attributeName }: MutationRecord): boolean =>
        !!attributeName && target !== this && after.some((picture) => target.contains(picture));
      if (before.length !== after.length || before.some((picture, i) => picture !== after[i])) {
        this.#player.picturesChanged(true);
        this.#describe();
      } else if (records.some(isOfSlide)) this.#player.invalidate();
    }
  };
}
