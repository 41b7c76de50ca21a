import { FireMesh } from "@wolffo/three-fire/vanilla";
import { BoxGeometry, Mesh, MeshBasicMaterial, TextureLoader } from "three";
import { Flame } from "yuragi/three";
import { stage } from "./three-stage.js";

/** A fire of 2 × 4 × 2 around each of `centres`, and a block that hides a part of them. */
export default async function run({ centres, isPeer, profile, quality }) {
  const fireTex = await new TextureLoader().loadAsync(profile);
  const fires = centres.map(([x, y, z]) => {
    const fire = isPeer ? new FireMesh({ fireTex }) : new Flame({ size: [2, 4, 2], quality });
    if (isPeer) fire.scale.set(2, 4, 2);
    fire.position.set(x, isPeer ? y : y - 2, z);
    return fire;
  });
  await Promise.all(fires.map((fire) => fire.ready));
  const block = new Mesh(new BoxGeometry(1, 1, 1), new MeshBasicMaterial())
    .translateX(1)
    .translateY(-1.5)
    .translateZ(3);
  stage(
    { distance: 9, fov: 45 },
    [...fires, block],
    (seconds) => isPeer && fires.forEach((fire) => fire.update(seconds)),
  );
}
