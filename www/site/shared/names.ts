/** An effect's name as a heading. */
export const titleOf = ({ name }: { name: string }): string => name[0]!.toUpperCase() + name.slice(1).replace("-", " ");
