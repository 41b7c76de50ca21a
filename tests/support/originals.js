// The five originals, computed on the CPU from their formulas. Nothing here is shared with the product.

const clamp = (x, low = 0, high = 1) => Math.min(Math.max(x, low), high);
const modulo = (x, n) => ((x % n) + n) % n;
const mix = (a, b, t) => a + (b - a) * t;
const fade = (t) => t * t * (3 - 2 * t);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const along = (origin, direction, t) => origin.map((x, i) => x + direction[i] * t);
const square = (n) => modulo(n, 61) ** 2 % 61;

const WRAPS = {
  clamp: (i, n) => clamp(i, 0, n - 1),
  repeat: modulo,
  mirror: (i, n) => Math.min(modulo(i, 2 * n), 2 * n - 1 - modulo(i, 2 * n)),
};

/** Filtered linearly, at (u, v) from the top left, as levels from 0 to 1. */
function sample({ width, height, data }, wrap, u, v) {
  const [x, y] = [u * width - 0.5, v * height - 0.5];
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const start = (dx, dy) => 4 * (WRAPS[wrap](row + dy, height) * width + WRAPS[wrap](column + dx, width));
  const [a, b, c, d] = [start(0, 0), start(1, 0), start(0, 1), start(1, 1)];
  return [0, 1, 2].map(
    (i) => mix(mix(data[a + i], data[b + i], x - column), mix(data[c + i], data[d + i], x - column), y - row) / 255,
  );
}

/** An opaque picture whose pixel at (u, v) from the top left is `colorAt`'s levels. */
export function render(width, height, colorAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let i = 0; i < width * height; i++) {
    const color = colorAt(((i % width) + 0.5) / width, (Math.floor(i / width) + 0.5) / height);
    data.set(
      [...color, 1].map((level) => 255 * level),
      4 * i,
    );
  }
  return { width, height, data };
}

function camera({ yaw, pitch, distance, fov }, aspect) {
  const [[sy, cy], [sp, cp]] = [yaw, pitch].map((degrees) =>
    [Math.sin, Math.cos].map((f) => f((degrees * Math.PI) / 180)),
  );
  const [forward, right, up] = [
    [-cp * sy, -sp, -cp * cy],
    [cy, 0, -sy],
    [-sp * sy, cp, -sp * cy],
  ];
  const reach = Math.tan((fov * Math.PI) / 360);
  // A ray goes one unit along `forward` for each of its own.
  const ray = (u, v) => along(along(forward, right, (2 * u - 1) * reach * aspect), up, (1 - 2 * v) * reach);
  return { eye: forward.map((x) => -x * distance), forward, ray };
}

/** Olano's modified noise, at (u, v) from the top left of its texture. */
function modifiedNoise(u, v) {
  const [x, y] = [u * 61, (1 - v) * 61];
  let [value, slope] = [0, 0];
  for (const X of [Math.floor(x), Math.floor(x) + 1]) {
    for (const Y of [Math.floor(y), Math.floor(y) + 1]) {
      const hash = square(X + square(7 * Y));
      const weight = fade(1 - Math.abs(x - X)) * fade(1 - Math.abs(y - Y));
      value += weight * ((hash & 1 ? -1 : 1) * (x - X) + (hash & 2 ? -1 : 1) * (y - Y));
      slope += weight * (hash & 8 ? 1 : -1);
    }
  }
  return [0.5 + value / 2, 0.5 + slope / 2, 0];
}

export function flame({ time, profile, ...view }, aspect) {
  const [size, spacing] = [[2, 4, 2], 0.5];
  const { eye, forward, ray } = camera(view, aspect);
  const texture = render(256, 256, modifiedNoise);
  const noise = (x, y, z) => {
    const [Z, f] = [Math.floor(z), modulo(z, 1)];
    const [below, above] = [Z, Z + 1].map((layer) =>
      sample(texture, "repeat", x / 61, 1 - (y + square(3 * layer)) / 61).map((level) => 2 * level - 1),
    );
    return mix(below[0] + below[1] * f, above[0] + above[1] * (f - 1), fade(f));
  };
  return (u, v) => {
    let sum = [0, 0, 0];
    for (let k = -5; k <= 5; k++) {
      const point = along(eye, ray(u, v), k * spacing - dot(eye, forward));
      if (point.some((x, i) => Math.abs(x) > size[i] / 2)) continue;
      const [x, y, z] = [point[0], point[1] / 4 + 0.5, point[2]];
      const turbulence = [1, 2, 4, 8].reduce(
        (total, f) => total + Math.abs(noise(f * x, f * 2 * (y - time / 2), f * z)) / f,
        0,
      );
      const h = y + 1.3 * Math.sqrt(y) * turbulence;
      if (h <= 1) sum = along(sum, sample(profile, "clamp", Math.hypot(x, z), 1 - h), 1.5 * Math.min(1, h / 0.1));
    }
    return sum;
  };
}

export const distortion =
  ({ progress: P, map, first, second }) =>
  (u, v) => {
    const zoom = 0.2 + 0.8 * (1 - P);
    const [d] = sample(map, "clamp", u * zoom, (v - 0.5) * zoom + 0.5);
    const lead = clamp(1.6 * P - 0.4 * d - 0.2 * u);
    const t = lead < 0.5 ? 8 * lead ** 4 : 1 - 8 * (1 - lead) ** 4;
    const read = (picture, middle, scale) =>
      sample(picture, "mirror", middle + (u - 0.5) * scale, 0.5 + (v - 0.5) * scale);
    const [a, b] = [
      read(first, 0.5 - 0.3 * t, 1 - 0.2 * t),
      read(second, 0.5 + Math.sin(0.1 * (1 - t)), 0.9 + 0.1 * t),
    ];
    return a.map((level, i) => mix(level, b[i], t));
  };

export function flag({ time, picture, ...view }, aspect) {
  const { eye, ray } = camera(view, aspect);
  const height = picture.height / picture.width;
  const above = ([x, y, z]) => z - 0.1 * Math.sin(10 * x - time) - 0.1 * Math.sin(5 * y - time);
  return (u, v) => {
    const direction = ray(u, v);
    // Marches along the ray to where it first passes through the cloth.
    for (let t = view.distance - 0.7, step = 0.01; t < view.distance + 0.7; t += step) {
      const [before, after] = [t, t + step].map((each) => above(along(eye, direction, each)));
      if (before * after > 0) continue;
      const [x, y, z] = along(eye, direction, t + (step * before) / (before - after));
      if (Math.abs(x) > 0.5 || Math.abs(y) > height / 2) continue;
      return sample(picture, "clamp", x + 0.5, 0.5 - y / height).map((level) => level * (2 * z + 0.65));
    }
    return [0, 0, 0];
  };
}

export const toonFire =
  ({ time, noise }) =>
  (u, v) => {
    const [n] = sample(noise, "repeat", u, v + 0.6 * time);
    const bands = [0, 0.25, 0.4].filter((c) => n <= fade(clamp((v - c) / 0.7))).length;
    return [
      [0, 0, 0],
      [255, 210, 30],
      [255, 122, 0],
      [200, 30, 0],
    ][bands].map((level) => level / 255);
  };

/** The edges of the classic sphere that face the camera, each as two points in pixels. */
export function kusudamaEdges(view, width, height) {
  const [columns, rows] = [10, 10];
  const { eye, forward, ray } = camera(view, width / height);
  const [right, down] = [ray(1, 0.5), ray(0.5, 1)].map((edge) => along(edge, forward, -1));
  const seen = (point) => {
    const offset = along(point, eye, -1);
    return [
      [right, width],
      [down, height],
    ].map(([axis, side]) => (side / 2) * (1 + dot(offset, axis) / dot(axis, axis) / dot(offset, forward)));
  };
  const point = (j, i) => {
    const [theta, phi] = [(Math.PI * j) / rows, (2 * Math.PI * i) / columns];
    return [Math.cos(phi) * Math.sin(theta), Math.cos(theta), Math.sin(phi) * Math.sin(theta)];
  };
  const edges = [];
  for (let j = 0; j < rows; j++) {
    for (let i = 0; i < columns; i++) {
      const [v, f] = [[point(j, i), point(j, i + 1), point(j + 1, i + 1), point(j + 1, i)], (i + j) % 2];
      const faces =
        j === 0
          ? [[v[0], v[2], v[3]]]
          : j === rows - 1
            ? [[v[0], v[1], v[2]]]
            : [
                [v[0], v[1], v[2 + f]],
                [v[f], v[2], v[3]],
              ];
      for (const [a, b, c] of faces.map((face) => face.map(seen))) {
        const isFront = (b[0] - a[0]) * (c[1] - a[1]) < (b[1] - a[1]) * (c[0] - a[0]);
        if (isFront) edges.push([a, b], [b, c], [c, a]);
      }
    }
  }
  return edges;
}
