// Compiles each language's file into a module for each page, which holds only that page's messages.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const inProject = (/** @type {string} */ path) =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));

export const LANGUAGES_FOLDER = inProject('renderer/ui/languages');
const COMPILED = join(LANGUAGES_FOLDER, 'compiled');
const BASE = 'en-GB';
/** By default Paraglide would fetch this from the internet. */
const PLUGIN = inProject('node_modules/@inlang/plugin-message-format/dist/index.js');

/** The sections of a language's file that each page is given. A browser's screen has the projector's, and staff the dealer's. */
export const SECTIONS_BY_PAGE = {
  phone: ['common', 'phone'],
  projector: ['common', 'projector'],
  paper: ['common', 'paper'],
  dealer: ['common', 'call'],
};

/** @typedef {Record<string, Record<string, unknown>>} Sections */

/** @returns {Sections} */
const read = (/** @type {string} */ language) =>
  JSON.parse(readFileSync(join(LANGUAGES_FOLDER, `${language}.json`), 'utf8'));

/** Another English holds only the messages that differ from the British. */
export function messagesOf(/** @type {string} */ language) {
  const own = read(language);
  if (!language.startsWith('en-')) return own;
  return Object.fromEntries(
    Object.entries(read(BASE)).map(([name, section]) => [name, { ...section, ...own[name] }]),
  );
}

/** Writes a project of Paraglide's into `folder`, and compiles it there. */
export async function compileInto(
  /** @type {string} */ folder,
  /** @type {Record<string, object>} */ byLanguage,
) {
  const { compile } = await import('@inlang/paraglide-js');
  const source = join(folder, 'source');
  const project = join(source, 'project.inlang');
  mkdirSync(project, { recursive: true });
  for (const [language, messages] of Object.entries(byLanguage))
    writeFileSync(join(source, `${language}.json`), JSON.stringify(messages));
  writeFileSync(
    join(project, 'settings.json'),
    JSON.stringify({
      baseLocale: BASE,
      locales: Object.keys(byLanguage),
      modules: [relative(source, PLUGIN).replaceAll('\\', '/')],
      'plugin.inlang.messageFormat': { pathPattern: './{locale}.json' },
    }),
  );
  await compile({
    project,
    outdir: join(folder, 'modules'),
    outputStructure: 'locale-modules',
    strategy: ['baseLocale'],
    emitTsDeclarations: true,
    emitReadme: false,
  }).catch((/** @type {Error} */ { message }) => {
    // The error's stack holds the whole plugin, as a data URL.
    throw new Error(`A language's file could not be compiled: ${message}`);
  });
}

export async function compileMessages() {
  const files = readdirSync(LANGUAGES_FOLDER).filter((name) => name.endsWith('.json'));
  const stamp = join(COMPILED, 'stamp');
  const changedAt = (/** @type {string} */ path) =>
    statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const inputs = [
    fileURLToPath(import.meta.url),
    PLUGIN,
    ...files.map((name) => join(LANGUAGES_FOLDER, name)),
  ];
  if (inputs.every((input) => changedAt(input) < changedAt(stamp))) return;

  const languages = files.map((name) => basename(name, '.json'));
  for (const [page, sections] of Object.entries(SECTIONS_BY_PAGE)) {
    const forPage = (/** @type {Sections} */ all) =>
      Object.fromEntries(
        sections.flatMap((name) =>
          Object.entries(all[name] ?? {}).map(([key, message]) => [`${name}_${key}`, message]),
        ),
      );
    await compileInto(
      join(COMPILED, page),
      Object.fromEntries(languages.map((language) => [language, forPage(messagesOf(language))])),
    );
  }
  writeFileSync(stamp, '');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await compileMessages();
