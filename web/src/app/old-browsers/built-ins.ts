// What our code and its libraries use, and Chrome 87 or Safari 14 lacks. Lint forbids the rest.

function provide(owner: object, methods: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(methods)) {
    if (name in owner) continue;
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}

type Test = (item: unknown, index: number, all: unknown[]) => unknown;

function at(this: ArrayLike<unknown>, index = 0) {
  return this[index < 0 ? this.length + index : index];
}

provide(String.prototype, { at });
provide(Array.prototype, {
  at,
  findLastIndex(this: unknown[], test: Test) {
    let index = this.length - 1;
    while (index >= 0 && !test(this[index], index, this)) index -= 1;
    return index;
  },
  findLast(this: unknown[], test: Test) {
    return this[this.findLastIndex(test)];
  },
  toReversed(this: unknown[]) {
    return [...this].reverse();
  },
  toSorted(this: unknown[], compare?: (a: unknown, b: unknown) => number) {
    return [...this].sort(compare);
  },
});

provide(Object, {
  hasOwn: (object: object, key: string) => Object.prototype.hasOwnProperty.call(object, key),
});

provide(crypto, {
  randomUUID() {
    const digits = [...crypto.getRandomValues(new Uint8Array(31))];
    return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place) => {
      const digit = (digits.pop() ?? 0) % 16;
      return (place === 'x' ? digit : 8 + (digit % 4)).toString(16);
    });
  },
});

provide(AbortSignal, {
  timeout(milliseconds: number) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), milliseconds);
    return controller.signal;
  },
});

provide(window, {
  /** Enough for the charts, which copy plain options with it. */
  structuredClone: (plain: unknown): unknown => plain && JSON.parse(JSON.stringify(plain)),
});
