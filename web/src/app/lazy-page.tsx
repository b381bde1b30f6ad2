import { use, type ComponentType } from 'react';

export interface LazyPage {
  Page: ComponentType;
  preload: () => Promise<void>;
}

/** Like `React.lazy`, but a page that was preloaded renders at once, without suspending. */
export function lazyPage(load: () => Promise<{ default: ComponentType }>): LazyPage {
  let Loaded: ComponentType | undefined;
  let loading: Promise<void> | undefined;
  const preload = () => (loading ??= load().then((module) => void (Loaded = module.default)));
  function Page() {
    if (!Loaded) use(preload());
    return Loaded && <Loaded />;
  }
  return { Page, preload };
}
