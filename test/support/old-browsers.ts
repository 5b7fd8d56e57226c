// What Safari 15.0 or Chrome 90 lacks, and the bundler does not rewrite.
import { Linter } from 'eslint';

const anyOf = (names) => `/^(${names.trim().split(/\s+/).join('|')})$/`;

const METHODS = `at findLast findLastIndex toSorted toReversed toSpliced with isWellFormed toWellFormed union
  intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom toArray toBase64 getOrInsert
  getOrInsertComputed throwIfAborted showModal showPopover togglePopover requestSubmit checkVisibility
  startViewTransition formatRange`;
const MEMBERS = `hasOwn groupBy fromAsync withResolvers canParse fromBase64 subtle randomUUID wakeLock clipboard
  serviceWorker Segmenter DurationFormat supportedValuesOf`;
const GLOBALS = `structuredClone requestIdleCallback reportError BroadcastChannel Iterator Temporal AbortSignal
  CompressionStream DecompressionStream OffscreenCanvas`;

const SCRIPT = [
  'StaticBlock',
  'BinaryExpression[left.type=PrivateIdentifier]',
  'AwaitExpression:not(:function AwaitExpression)',
  'Literal[regex.flags=/v/]',
  // Vue gives its arrays methods of these names, each of which calls the browser's only if a page does.
  `CallExpression > MemberExpression.callee[computed=false][property.name=${anyOf(METHODS)}]:not(Property[key.name=${anyOf(METHODS)}] *)`,
  `MemberExpression[computed=false][object.name=/^(Object|Map|Array|Uint8Array|Promise|URL|Intl|crypto|navigator)$/][property.name=${anyOf(MEMBERS)}]`,
  `MemberExpression[object.property.name=crypto][property.name=${anyOf(MEMBERS)}]`,
  `:matches(CallExpression, NewExpression)[callee.name=${anyOf(GLOBALS)}]`,
  `MemberExpression[object.name=${anyOf(GLOBALS)}]`,
  // A library may ask whether the browser has one, but a `map` straight after `values()` assumes it.
  'CallExpression[callee.property.name=/^(map|filter|find|some|every|reduce|forEach|flatMap|take|drop)$/][callee.object.callee.property.name=/^(keys|values|entries)$/][callee.object.arguments.length=0]',
];

export function tooNewInScript(code) {
  const problems = new Linter().verify(code, {
    languageOptions: { ecmaVersion: 2022, sourceType: 'module' },
    linterOptions: { noInlineConfig: true },
    rules: { 'no-restricted-syntax': ['error', ...SCRIPT] },
  });
  const lines = code.split('\n');
  // The base64 library has its own way for a browser that lacks these. An end-to-end test takes them away.
  const isAskedFor = (use) =>
    /^[\w$]+\.(to|from)Base64/.test(use) && code.includes('typeof Uint8Array.fromBase64');
  return [
    ...problems
      .map(({ line, column }) => lines[line - 1].slice(column - 1, column + 79))
      .filter((use) => !isAskedFor(use)),
    // The bundler turns such a pattern into a string, which fails just the same when it is used.
    ...(code.match(/\(\?<[=!].{0,40}/g) ?? []),
  ];
}

const STYLE = [
  /@(container|layer|property|scope|starting-style)\b/,
  /:(has|user-valid|user-invalid|popover-open|modal)\b|:nth-[a-z-]+\([^)]* of /,
  /\b(color-mix|oklch|oklab|lch|lab|light-dark|round|mod|sin|cos)\(|(?<!gradient)\(from /,
  /\d(cq(w|h|i|b|min|max)|r?lh)\b|\bsubgrid\b|overflow(-[xy])?:clip/,
  /[{;](container(-type|-name)?|translate|rotate|scale|field-sizing|anchor-name):/,
  /@media[^{]*[<>]/,
  /[{;]\s*&|&\s*[{:.]/,
];

export function tooNewInStyles(css) {
  const withoutStrings = css.replace(/url\([^)]*\)|"[^"]*"/g, '');
  const found = STYLE.flatMap(
    (pattern) => withoutStrings.match(new RegExp(`(${pattern.source}).{0,40}`, 'g')) ?? [],
  );
  // A browser drops a declaration that it cannot read, so one that comes earlier in the rule must stand in for it.
  const [guarded, newUnit] = [
    /@supports[^{]*[dsl]v[hw][^{]*\{([^{}]*\{[^{}]*\})*\}/g,
    /\d[dsl]v(h|w|min|max)\b/,
  ];
  for (const [, block] of withoutStrings.replace(guarded, '').matchAll(/\{([^{}]*)\}/g)) {
    const declarations = block.split(';');
    for (const [at, declaration] of declarations.entries()) {
      const [property] = declaration.split(':');
      const hasFallback =
        !/^--|var\(/.test(declaration) &&
        declarations
          .slice(0, at)
          .some((each) => each.startsWith(`${property}:`) && !newUnit.test(each));
      if (newUnit.test(declaration) && !hasFallback) found.push(declaration);
    }
  }
  return found;
}
