// The pages that phones fetch are built apart: for older browsers, and into folders that hold nothing of the dealer's.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import vue from '@vitejs/plugin-vue';
import { defineConfig, type Plugin } from 'vite';
import { languageFiles } from './build/language-files.ts';

/** The laptop would otherwise compress each file again for every phone, while the dealer deals. */
const compressedCopies: Plugin = {
  name: 'compressed-copies',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(html|js|css|svg)$/.test(file))) {
      const file = resolve(dir, name);
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
    }
  },
};

/** Each is built by itself, with its name as the mode, so that a guest fetches nothing of the staff's. */
export const SERVED_PAGES = ['phone', 'staff', 'screen'];

export default defineConfig(({ mode }) => {
  const page = SERVED_PAGES.includes(mode) ? mode : 'phone';
  return {
    root: resolve(import.meta.dirname, 'renderer', page),
    base: page === 'phone' ? '/' : `/${page}/`,
    plugins: [vue({ features: { optionsAPI: false } }), languageFiles, compressedCopies],
    build: {
      outDir: resolve(import.meta.dirname, 'out', page),
      emptyOutDir: true,
      target: ['safari15', 'ios15', 'chrome90'],
      license: { fileName: 'licences.json' },
      // The page's security policy admits no inlined font.
      assetsInlineLimit: 0,
    },
  };
});
