// An ESLint rule: a feature uses only those before it in `evening/features.ts`, through their indexes, and the core
// uses none. Features add to the core's interfaces, so a field of a later one can be read with no import; that is caught too.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const LIST =
  /const LIST = \[([^\]]*)\]/.exec(readFileSync('electron/evening/features.ts', 'utf8'))?.[1] ?? '';
/** The folders' names: `guestList` is in `guest-list/`. */
const ORDER =
  LIST.match(/\w+/g)?.map((name) =>
    name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
  ) ?? [];

/**
 * How far along the list a file is; -1 if it is below the core.
 * @param {string} file
 */
function placeOf(file) {
  const [, layer, folder = ''] =
    /electron[\\/](core|features|evening)[\\/]([^\\/]+)/.exec(file) ?? [];
  if (layer === 'evening') return ORDER.length;
  return layer ? ORDER.indexOf(layer === 'core' ? layer : folder) : -1;
}

/** @type {import('eslint').Rule.RuleModule} */
export const earlierFeaturesOnly = {
  create(context) {
    const own = placeOf(context.filename);
    const { program, esTreeNodeToTSNodeMap } = context.sourceCode.parserServices;
    /** @type {import('typescript').TypeChecker} */
    const checker = program.getTypeChecker();

    /**
     * @param {import('estree').Node} owner
     * @param {import('estree').Node} key
     */
    function checkField(owner, key) {
      if (key.type !== 'Identifier') return;
      const type = checker.getTypeAtLocation(esTreeNodeToTSNodeMap.get(owner)).getNonNullableType();
      const places =
        type
          .getProperty(key.name)
          ?.declarations?.map((each) => placeOf(each.getSourceFile().fileName)) ?? [];
      if (places.length > 0 && places.every((place) => place > own))
        context.report({ node: key, message: `${key.name} belongs to a later feature.` });
    }

    return {
      ImportDeclaration(node) {
        const target = join(dirname(context.filename), String(node.source.value));
        const place = String(node.source.value).startsWith('.') ? placeOf(target) : -1;
        if (place > own) context.report({ node, message: 'That feature comes later in the list.' });
        else if (place > 0 && place < own && !target.endsWith('index.ts'))
          context.report({ node, message: 'Use another feature through its index.' });
      },
      MemberExpression: (node) =>
        node.computed ? undefined : checkField(node.object, node.property),
      ObjectPattern(node) {
        for (const each of node.properties)
          if (each.type === 'Property') checkField(node, each.key);
      },
    };
  },
};
