/**
 * Holds the browser's code to Chrome 87 and Safari 14. The build lowers syntax, `tsconfig.json` stops
 * at ES2023, and `app/old-browsers` supplies a few built-ins. These are what is left.
 */
const TOO_NEW = {
  globals: [
    'structuredClone',
    'reportError',
    'requestIdleCallback',
    'BroadcastChannel',
    'CompressionStream',
    'DecompressionStream',
    'WeakRef',
    'navigation',
  ],
  members: [
    'toSpliced',
    'with',
    'requestSubmit',
    'showPicker',
    'showPopover',
    'checkVisibility',
    'throwIfAborted',
    'canParse',
    'Segmenter',
    'supportedValuesOf',
    'locks',
    'startViewTransition',
  ],
};

const message = 'Chrome 87 or Safari 14 lacks this.';
const ban = (selector, more = '') => ({ selector, message: `${message} ${more}`.trim() });
const inText = (pattern) =>
  `:matches(Literal[value=${pattern}], TemplateElement[value.raw=${pattern}])`;

export const oldBrowserRules = {
  'no-restricted-globals': [
    'error',
    ...TOO_NEW.globals.map((name) => ({ name, message })),
    ...['localStorage', 'sessionStorage'].map((name) => ({
      name,
      message: 'This throws where site data is blocked: use firebase/browser-storage.',
    })),
  ],
  'no-restricted-properties': [
    'error',
    ...TOO_NEW.members.map((property) => ({ property, message })),
    ...['any', 'abort'].map((property) => ({ object: 'AbortSignal', property, message })),
    { object: 'URL', property: 'parse', message },
  ],
  'no-restricted-syntax': [
    'error',
    ban('AwaitExpression:not(:function AwaitExpression)', 'Await inside a function.'),
    ban('Literal[regex.pattern=/\\(\\?<[=!]/]', 'Do without the look-behind.'),
    ban(inText('/\\(\\?<[=!]/'), 'Do without the look-behind.'),
    ban('Literal[regex.flags=/[dv]/]'),
    ban('JSXAttribute[name.name=/^(inert|popover)$/]'),
    ban(inText('/:(is|where|has)\\(|color-mix\\(|@container|\\d[dsl]v[hw]\\b/')),
  ],
};
