// An ESLint rule: no two folders import each other, even by way of a third. A folder may use its
// own subfolders and they may use it, so only folders that share a parent are compared.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

const RELATIVE_IMPORT = /(?:from |import |import\()'(\.[^']+)'/g;

/**
 * The two folders, side by side, that an import passes between.
 * @param {string} file
 * @param {string} specifier
 * @returns {{ from: string, to: string } | null}
 */
function crossingOf(file, specifier) {
  const from = dirname(file).split(sep);
  const to = dirname(join(dirname(file), specifier)).split(sep);
  const depth = from.findIndex((name, at) => name !== to[at]) + 1;
  if (depth === 0 || depth > to.length) return null;
  return { from: from.slice(0, depth).join('/'), to: to.slice(0, depth).join('/') };
}

/** @returns {Map<string, Set<string>>} The folders that each folder imports. */
function readFolderImports() {
  const imports = new Map();
  const files = ['electron', 'renderer'].flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' }).map((file) => join(root, file)),
  );
  for (const file of files.filter((name) => /\.(ts|vue)$/.test(name))) {
    for (const [, specifier = ''] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)) {
      const { from, to } = crossingOf(file, specifier) ?? {};
      if (from) imports.set(from, (imports.get(from) ?? new Set()).add(to));
    }
  }
  return imports;
}

/** @type {Map<string, Set<string>> | undefined} */
let folderImports;

/**
 * The shortest chain of imports from one folder to another, if there is one.
 * @param {string} start
 * @param {string} end
 * @returns {string[] | undefined}
 */
function findChain(start, end) {
  folderImports ??= readFolderImports();
  const chains = new Map([[start, [start]]]);
  // A map's iterator also visits what is added on the way.
  for (const [folder, chain] of chains)
    for (const next of folderImports.get(folder) ?? [])
      if (!chains.has(next)) chains.set(next, [...chain, next]);
  return chains.get(end);
}

/** @type {import('eslint').Rule.RuleModule} */
export const noFolderLoops = {
  create: (context) => ({
    /** @param {import('eslint').Rule.Node & { source?: { value?: unknown } | null }} node */
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration'(node) {
      const specifier = String(node.source?.value);
      if (!specifier.startsWith('.')) return;
      const crossing = crossingOf(relative(context.cwd, context.filename), specifier);
      const chain = crossing && findChain(crossing.to, crossing.from);
      if (!chain) return;
      const loop = [crossing.from, ...chain].join(' → ');
      context.report({ node, message: `These folders import one another: ${loop}.` });
    },
  }),
};
