import { FireMesh } from "@wolffo/three-fire/vanilla";
import { TextureLoader } from "three";
import { stage } from "./three-stage.js";

export default async function run({ size, profile, ...camera }) {
  const fire = new FireMesh({ fireTex: await new TextureLoader().loadAsync(profile) });
  fire.scale.set(...size);
  stage(camera, [fire], (seconds) => fire.update(seconds));
}
