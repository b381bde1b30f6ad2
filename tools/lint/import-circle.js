import { readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const CONFIG = fileURLToPath(new URL('../../tsconfig.json', import.meta.url));
const { options } = ts.getParsedCommandLineOfConfigFile(CONFIG, { allowJs: true }, ts.sys);

function projectFileOf(file, specifier) {
  if (!/^(\.|@domain\/|@web\/)/.test(specifier)) return undefined;
  return ts.resolveModuleName(specifier, file, options, ts.sys).resolvedModule?.resolvedFileName;
}

/** Keyed by the time of the last change too, as an editor keeps one ESLint running. */
const known = new Map();

function importsOf(file) {
  const key = `${file} ${statSync(file).mtimeMs}`;
  if (!known.has(key)) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    known.set(
      key,
      importedFiles.flatMap(({ fileName }) => projectFileOf(file, fileName) ?? []),
    );
  }
  return known.get(key);
}

function wayBack(from, home, seen) {
  if (from === home) return [home];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const way = wayBack(next, home, seen);
    if (way) return [from, ...way];
  }
}

/** The files through which an import leads back to `file`. Types and `import()` count. */
export function circleThrough(file, specifier, seen = new Set()) {
  const target = projectFileOf(file, specifier);
  return target && wayBack(target, file, seen);
}
