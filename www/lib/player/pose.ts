import { warn } from "../report.ts";
import { FIRST_POSE, type Pose } from "../wasm/values.ts";

/** The options that set a part of the pose, and whose properties read it. */
export const POSE_OPTIONS = ["time", "yaw", "pitch"] as const;

/** In the pointer's trail, and in cloth. */
const [MOST_NUMBERS, MOST_CLOTH_NUMBERS] = [60, 8000];
/** No wheel turns a whole number of times in any few of these, so no two leads look alike. */
const LEAD_SECONDS = 3.37;

const counts: Record<string, number> = {};

/** A lead that none of an effect's neighbours has. Its first has none. */
export const nextLead = (effect: string): number => (counts[effect] = (counts[effect] ?? -1) + 1) * LEAD_SECONDS;

const isSane = (value: unknown): boolean => typeof value === "number" && Math.abs(value) <= 1e12;

/** The fields that `input` has, or nothing if it is no pose. */
export function readPose(input: unknown, label: string): Partial<Pose> | undefined {
  const fields = Object.entries(input ?? {}).filter(([name]) => Object.hasOwn(FIRST_POSE, name));
  const isValid = ([name, value]: [string, unknown]): boolean =>
    Array.isArray(FIRST_POSE[name as keyof Pose])
      ? Array.isArray(value) &&
        value.length <= (name === "cloth" ? MOST_CLOTH_NUMBERS : MOST_NUMBERS) &&
        value.every(isSane)
      : isSane(value);
  if (fields.length && fields.every(isValid)) return structuredClone(Object.fromEntries(fields));
  if (input !== null && input !== undefined) warn(`${label} pose: expected an object as the pose property gives it`);
}
