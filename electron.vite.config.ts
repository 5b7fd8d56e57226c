import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { build, type Plugin } from 'vite';
import { SERVED_PAGES } from './vite.phone.config.ts';
import { compileMessages } from './build/messages.mjs';

await compileMessages();

/** What went into a bundle, for the third-party notices. */
const license = { fileName: 'licences.json' };

/** A page waits for its typefaces, so they are fetched beside its scripts rather than after them. */
const earlyTypefaces: Plugin = {
  name: 'early-typefaces',
  transformIndexHtml: (_html, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => /-latin-\d.*\.woff2$/.test(file))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'font', crossorigin: true, href: `/${file}` },
      })),
};

/** What a page starts with comes in two scripts, since each file is a trip to the main process. */
const atFirst = Object.entries({
  shared: /renderer[\\/]ui[\\/](?!QrCode|english|languages)|contract|@vue[\\/]|lucide|-helper/,
  dealer: /renderer[\\/](dealer|ui[\\/](english|languages))/,
  projector: /renderer[\\/]projector/,
}).map(([name, test]) => ({ name, test, tags: ['$initial' as const] }));

/** The phones' page is built with the server that serves it, so that `dev` has it too. */
const phonesPage: Plugin = {
  name: 'phones-page',
  async writeBundle() {
    for (const mode of SERVED_PAGES)
      await build({ configFile: 'vite.phone.config.ts', mode, logLevel: 'warn' });
  },
};

export default defineConfig({
  main: {
    plugins: [phonesPage],
    build: {
      license,
      rolldownOptions: {
        input: {
          main: 'electron/main.ts',
          'file-thread': 'electron/workers/file-thread.ts',
          'odds-thread': 'electron/workers/odds-thread.ts',
          'laptops-process': 'electron/workers/laptops-process.ts',
          'phones-process': 'electron/workers/phones-process.ts',
          rehearse: 'electron/rehearse.ts',
        },
        output: {
          // Node loads it sooner than modules.
          format: 'cjs',
          entryFileNames: '[name].cjs',
          // Beside the entries, since code finds the pages and the workers from its own folder.
          chunkFileNames: '[name]-[hash].cjs',
        },
      },
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: {
      isolatedEntries: true,
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          dealer: 'electron/shell/preloads/dealer.ts',
          projector: 'electron/shell/preloads/projector.ts',
        },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [vue({ features: { optionsAPI: false } }), earlyTypefaces],
    build: {
      license,
      minify: true,
      // The pages' security policy admits no inlined font.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: {
          dealer: resolve('renderer/dealer/index.html'),
          projector: resolve('renderer/projector/index.html'),
          paper: resolve('renderer/paper/index.html'),
        },
        output: { codeSplitting: { groups: atFirst } },
      },
    },
  },
});
