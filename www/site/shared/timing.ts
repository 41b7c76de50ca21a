export const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;
