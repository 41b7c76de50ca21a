// Without a `distance`, a tag frames itself, and does not tell how. So this measures it.

import { decode } from "../shared/pictures.ts";
import type { Tag } from "./effects.ts";
import type { Setup } from "./setup.ts";
import { withTwin } from "./tag.ts";

const FIRST_GUESS = 8;
const ROUNDS = 4;

/** How large the effect is in its box. */
async function spread(tag: Tag): Promise<number> {
  const { data } = await decode(await tag.capture({ width: 64 }));
  return Math.sqrt(data.reduce((sum, level, i) => (i % 4 === 3 ? sum + level : sum), 0));
}

/** The `distance` from which the effect looks as large as it does now. */
export const framingDistance = (setup: Setup, preview: Tag): Promise<number> =>
  withTwin(setup, preview, async (twin) => {
    const wanted = await spread(twin);
    let distance = FIRST_GUESS;
    for (let round = 0; round < ROUNDS; round++) {
      twin.distance = distance;
      distance *= (await spread(twin)) / wanted || 1;
    }
    return distance;
  });
