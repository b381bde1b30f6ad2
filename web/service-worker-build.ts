interface BuiltWeb {
  outDir: string;
  /** The built files that a source module, such as `index.html`, needs in order to run. */
  filesOf: (source: string) => string[];
}

export function buildServiceWorker(_web: BuiltWeb): Promise<void> {
  return Promise.resolve();
}
