import { useSyncExternalStore } from 'react';
import { deviceStorage } from './browser-storage';

/** A value outside React that components can follow. Prerendered pages show `initial`. */
export function createStore<Value>(initial: Value, current = initial) {
  const listeners = new Set<() => void>();
  const get = () => current;
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
  return {
    get,
    set(value: Value) {
      current = value;
      for (const listener of listeners) listener();
    },
    useValue: () => useSyncExternalStore(subscribe, get, () => initial),
  };
}

/**
 * The same, kept on the device until sign-out and shared by its tabs. `accept` sees each copy that
 * is read from the device, and may give another value in its place.
 */
export function createKeptStore<Value>(
  name: string,
  initial: Value,
  accept = (kept: Value) => kept,
) {
  if (import.meta.env.SSR) return createStore(initial);
  const key = `chayan.${name}`;
  const read = () =>
    accept((JSON.parse(deviceStorage.getItem(key) ?? 'null') as Value | null) ?? initial);
  const store = createStore(initial, read());
  addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) store.set(read());
  });
  return {
    ...store,
    set(value: Value) {
      deviceStorage.setItem(key, JSON.stringify(value));
      store.set(value);
    },
  };
}
