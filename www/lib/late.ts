import { missingPart } from "./report.ts";

/** Something that few pages need, which is fetched for the first that does. */
export class Late<T> {
  value?: T;
  readonly #make: () => Promise<T>;
  #fetching?: Promise<T>;

  constructor(make: () => Promise<T>) {
    this.#make = make;
  }

  fetch(): Promise<T> {
    return (this.#fetching ??= this.#make().then(
      (value) => (this.value = value),
      (cause) => {
        this.#fetching = undefined;
        missingPart(cause);
      },
    ));
  }
}
