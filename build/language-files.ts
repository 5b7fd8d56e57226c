// A phone imports its language's file by address, so that it can ask again under another if the first fetch fails.
import { basename } from 'node:path';
import type { Plugin } from 'vite';

const QUERY = '?address';

export const languageFiles: Plugin = {
  name: 'language-files',
  enforce: 'pre',
  /** Each file has its own copy of Paraglide's formatters, since a shared one could not be asked for again. */
  async resolveId(source, importer) {
    if (source !== '../registry.js' || !importer?.includes('/compiled/phone/')) return null;
    const registry = await this.resolve(source, importer);
    return registry && `${registry.id}?for=${basename(importer, '.js')}`;
  },
  load(id) {
    if (!id.endsWith(QUERY)) return null;
    const file = id.slice(0, -QUERY.length);
    const chunk = this.emitFile({
      type: 'chunk',
      id: file,
      name: basename(file, '.js'),
      preserveSignature: 'strict',
    });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};
