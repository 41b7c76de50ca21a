// `createCloth` beside a soft body of Jolt Physics: one sheet, held along its left edge, falling for four seconds.

const [WIDTH, HEIGHT, STEPS] = [1.5, 1, 240];

/** With stretch, shear, bending, long-range attachments and 10 iterations, but with no air and no self-collision. */
function joltCloth(Jolt, { columns, rows }) {
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  layers.MapObjectToBroadPhaseLayer(0, new Jolt.BroadPhaseLayer(0));
  const world = new Jolt.JoltInterface(
    Object.assign(new Jolt.JoltSettings(), {
      mObjectLayerPairFilter: pairs,
      mBroadPhaseLayerInterface: layers,
      mObjectVsBroadPhaseLayerFilter: new Jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 1, pairs, 1),
    }),
  );

  const sheet = new Jolt.SoftBodySharedSettings();
  const at = (column, row) => row * (columns + 1) + column;
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      // The ripple lets it buckle.
      const mPosition = new Jolt.Float3(
        (WIDTH * column) / columns,
        (-HEIGHT * row) / rows,
        Math.sin(column + row / 2) / 1000,
      );
      sheet.mVertices.push_back(
        Object.assign(new Jolt.SoftBodySharedSettingsVertex(), { mPosition, mInvMass: +!!column }),
      );
      if (!row || !column) continue;
      const [corner, opposite] = [at(column - 1, row - 1), at(column, row)];
      sheet.AddFace(new Jolt.SoftBodySharedSettingsFace(corner, opposite - 1, opposite, 0));
      sheet.AddFace(new Jolt.SoftBodySharedSettingsFace(corner, opposite, corner + 1, 0));
    }
  }
  const weave = Object.assign(new Jolt.SoftBodySharedSettingsVertexAttributes(), {
    mCompliance: 0,
    mShearCompliance: 1e-4,
    mBendCompliance: 1e-2,
    mLRAType: Jolt.SoftBodySharedSettings_ELRAType_EuclideanDistance,
  });
  sheet.CreateConstraints(weave, 1, Jolt.SoftBodySharedSettings_EBendType_Distance);
  sheet.Optimize();

  const creation = new Jolt.SoftBodyCreationSettings(
    sheet,
    new Jolt.RVec3(0, 0, 0),
    Jolt.Quat.prototype.sIdentity(),
    0,
  );
  const bodies = world.GetPhysicsSystem().GetBodyInterface();
  const body = bodies.CreateSoftBody(
    Object.assign(creation, { mNumIterations: 10, mAllowSleeping: false, mUpdatePosition: false }),
  );
  bodies.AddBody(body.GetID(), Jolt.EActivation_Activate);
  const motion = Jolt.castObject(body.GetMotionProperties(), Jolt.SoftBodyMotionProperties);
  return {
    step: (seconds) => world.Step(seconds, 1),
    destroy: () => Jolt.destroy(world),
    get positions() {
      const points = Array.from({ length: at(columns, rows) + 1 }, (_, i) => motion.GetVertex(i).mPosition);
      return points.flatMap((point) => [point.GetX(), point.GetY(), point.GetZ()]);
    },
  };
}

/** The mean share by which the threads are longer or shorter than at rest. */
function stretchOf(positions, { columns, rows }) {
  const length = (a, b) => Math.hypot(...[0, 1, 2].map((axis) => positions[3 * a + axis] - positions[3 * b + axis]));
  let sum = 0;
  for (let cell = 0; cell < columns * rows; cell++) {
    const i = cell + Math.floor(cell / columns);
    sum +=
      Math.abs((length(i, i + 1) * columns) / WIDTH - 1) + Math.abs((length(i, i + columns + 1) * rows) / HEIGHT - 1);
  }
  return sum / (2 * columns * rows);
}

function fall(sheet, cells) {
  let [ms, stretch] = [0, 0];
  for (let step = 1; step <= STEPS; step++) {
    const before = process.cpuUsage();
    sheet.step(1 / 60);
    const { user, system } = process.cpuUsage(before);
    ms += (user + system) / 1000 / STEPS;
    if (step % 20 === 0) stretch = Math.max(stretch, stretchOf(sheet.positions, cells));
  }
  sheet.destroy();
  return { ms, text: `${ms.toFixed(2)} ms, ${(100 * stretch).toFixed(1)}% stretch` };
}

export async function cloth() {
  const Jolt = await (await import("jolt-physics")).default();
  const { createCloth } = await import("../../dist/yuragi.bundler.js");
  for (const cells of [
    { columns: 48, rows: 32 },
    { columns: 96, rows: 64 },
  ]) {
    const best = async (make) => {
      const falls = [];
      for (let round = 0; round < 3; round++) falls.push(fall(await make(), cells));
      return falls.toSorted((a, b) => a.ms - b.ms)[0];
    };
    const peer = await best(() => joltCloth(Jolt, cells));
    const ours = await best(() => createCloth({ width: WIDTH, height: HEIGHT, ...cells }));
    const label = `a step of cloth, ${cells.columns} × ${cells.rows} cells`;
    console.log(`| ${label} | Jolt Physics | ${peer.text} | ${ours.text} | ${(peer.ms / ours.ms).toFixed(1)}× |`);
  }
}
