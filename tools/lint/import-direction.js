import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** From the top down. Files directly in the source folder, such as index.ts, are above them all. */
const LAYERS = {
  functions: ['audiences', 'features', 'gateways', 'platform', 'domain'],
  web: ['app', 'features', 'ui', 'firebase'],
};

/** Folders of the console that are not screens, but parts that any screen may use. */
const CONSOLE_KITS = ['spreadsheets'];

const ALIASES = { '@domain/': 'functions/src/domain/', '@web/': 'web/src/' };

const fromRoot = (path) => relative(ROOT, resolve(ROOT, path)).replaceAll(sep, '/');

/** The project path that an import names, or nothing for a package. */
function targetOf(file, specifier) {
  if (specifier.startsWith('.')) return fromRoot(resolve(ROOT, dirname(file), specifier));
  const alias = Object.keys(ALIASES).find((prefix) => specifier.startsWith(prefix));
  return alias && specifier.replace(alias, ALIASES[alias]);
}

function placeOf(path) {
  const [side, source, ...rest] = path.split('/');
  if (source !== 'src' || !(side in LAYERS)) return undefined;
  const [layer, feature, screen] = rest.slice(0, -1);
  return { side, layer, feature, screen, depth: LAYERS[side].indexOf(layer) };
}

function packageProblem(from, name, typeOnly) {
  if (from.layer === 'domain' && !/^zod(\/|$)/.test(name))
    return 'domain imports only zod and itself.';
  if (from.side !== 'web') return undefined;
  if (/^xlsx(\/|$)/.test(name))
    return 'Spreadsheets are read and written by functions, not in web.';
  const inConsole = from.layer === 'features' && from.feature === 'console';
  if (['reactfire', 'firebase/firestore'].includes(name) && !inConsole && !typeOnly) {
    return `${name} is too heavy for candidates: it belongs under web/src/features/console.`;
  }
}

function projectProblem(from, to) {
  if (!to) return 'Deployed code imports nothing from outside its source folder.';
  if (from.side !== to.side) {
    if (from.side === 'web' && to.layer === 'domain') return undefined;
    return 'web takes only domain from functions, and functions takes nothing from web.';
  }
  if (to.depth < from.depth) {
    return `Imports run downward: ${LAYERS[from.side].join(' > ')}.`;
  }
  if (from.layer !== 'features' || to.layer !== 'features') return undefined;
  const siblingScreens =
    from.feature === 'console' && from.screen && to.screen && !CONSOLE_KITS.includes(to.screen);
  if (from.feature !== to.feature || (siblingScreens && from.screen !== to.screen)) {
    return 'A feature imports no sibling: move what they share to a lower layer.';
  }
}

/** Why `file` may not import `specifier`, if it may not. */
export function importProblem(file, specifier, typeOnly = false) {
  const from = placeOf(fromRoot(file));
  if (!from) return undefined;
  if (from.layer && from.depth < 0) {
    return `${from.layer} is not one of the layers: ${LAYERS[from.side].join(', ')}.`;
  }
  const target = targetOf(file, specifier);
  return target ? projectProblem(from, placeOf(target)) : packageProblem(from, specifier, typeOnly);
}

/** Judges by the folder's depth alone, so a new feature is checked without being listed. */
export const importDirection = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration'(node) {
      const specifier = node.source?.value;
      if (typeof specifier !== 'string') return;
      const message = importProblem(context.filename, specifier, node.importKind === 'type');
      if (message) context.report({ node, message });
    },
  }),
};
