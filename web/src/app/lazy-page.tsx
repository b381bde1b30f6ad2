import { use, type ComponentType } from 'react';

export interface LazyPage {
  Page: ComponentType;
  preload: () => Promise<unknown>;
}

/** Like `React.lazy`, but a page that was preloaded renders at once, without suspending. */
export function lazyPage(load: () => Promise<{ default: ComponentType }>): LazyPage {
  let loading: ReturnType<typeof load> | undefined;
  function preload() {
    if (loading) return loading;
    const started = (loading = load());
    // React's `use` reads a promise that carries its own outcome without waiting for it.
    started.then(
      (value) => Object.assign(started, { status: 'fulfilled', value }),
      () => undefined,
    );
    return started;
  }
  function Page() {
    const Loaded = use(preload()).default;
    return <Loaded />;
  }
  return { Page, preload };
}
