// Each of these runs in the page, before its scripts.

/** Takes out of Chromium what Chrome 87 or Safari 14 did not have. */
export function removeNewerFeatures() {
  const typedArray = Object.getPrototypeOf(Uint8Array.prototype);
  const newInArrays = 'at findLast findLastIndex toReversed toSorted toSpliced with';
  const newer: [object, string][] = [
    [Array.prototype, newInArrays],
    [typedArray, newInArrays],
    [Array, 'fromAsync'],
    [String.prototype, 'at isWellFormed toWellFormed'],
    [Object, 'hasOwn groupBy'],
    [Map, 'groupBy'],
    [Set.prototype, 'union intersection difference isSubsetOf'],
    [Promise, 'withResolvers try'],
    [URL, 'canParse parse'],
    [URLSearchParams.prototype, 'size'],
    [AbortSignal, 'timeout any abort'],
    [AbortSignal.prototype, 'reason throwIfAborted'],
    [Crypto.prototype, 'randomUUID'],
    [Intl, 'Segmenter supportedValuesOf'],
    [HTMLDialogElement.prototype, 'showModal close'],
    [HTMLFormElement.prototype, 'requestSubmit'],
    [window, 'structuredClone reportError requestIdleCallback BroadcastChannel WeakRef'],
  ];
  for (const [owner, names] of newer) for (const name of names.split(' ')) delete owner[name];

  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const isObject = options && typeof options === 'object';
    const { capture, once, passive } = isObject ? options : {};
    add.call(this ?? window, type, listener, isObject ? { capture, once, passive } : options);
  };
}

/** What Chrome does under "Block all cookies". */
export function blockSiteData() {
  const refuse = () => {
    throw new DOMException('Access is denied for this document.', 'SecurityError');
  };
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, { get: refuse });
  }
  IDBFactory.prototype.open = refuse;
  ServiceWorkerContainer.prototype.register = async () => refuse();
}
