// Before Chrome 90 and Safari 15, a listener's `signal` is ignored, so the listener would stay for good.

function honoursSignal(): boolean {
  let wasRead = false;
  const options = {
    get signal() {
      wasRead = true;
      return undefined;
    },
  };
  document.createElement('i').addEventListener('click', () => undefined, options);
  return wasRead;
}

if (!honoursSignal()) {
  const { prototype } = EventTarget;
  const add = Reflect.get(prototype, 'addEventListener');
  prototype.addEventListener = function (this: EventTarget | undefined, type, listener, options) {
    const target = this ?? window;
    const signal = typeof options === 'object' ? options?.signal : undefined;
    if (signal?.aborted) return;
    add.call(target, type, listener, options);
    signal?.addEventListener('abort', () => target.removeEventListener(type, listener, options));
  };
}
