import { basename } from 'node:path';
import { circleThrough } from './import-circle.js';
import { importProblem } from './import-direction.js';

/** `judgeOf(file)` gives the function that names the problem with one of that file's imports. */
function ruleOnImports(judgeOf) {
  return {
    meta: { type: 'problem', schema: [] },
    create(context) {
      const problemWith = judgeOf(context.filename);
      return {
        'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration'(node) {
          const specifier = node.source?.value;
          if (typeof specifier !== 'string') return;
          const message = problemWith(specifier, node.importKind === 'type');
          if (message) context.report({ node, message });
        },
      };
    },
  };
}

export const importRules = {
  /** Judges by the folder alone, so a new feature is checked without being listed. */
  'import-direction': ruleOnImports(
    (file) => (specifier, typeOnly) => importProblem(file, specifier, typeOnly),
  ),
  'import-circle': ruleOnImports((file) => {
    const seen = new Set();
    return (specifier) => {
      const circle = circleThrough(file, specifier, seen)?.map((step) => basename(step));
      return circle && `Files import each other in a circle: ${circle.join(' > ')}.`;
    };
  }),
};
