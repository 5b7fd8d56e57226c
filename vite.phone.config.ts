// The phones' page is built apart: for older browsers, and into a folder that holds nothing of the dealer's.
import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';

export default defineConfig({
  root: resolve(import.meta.dirname, 'renderer/phone'),
  plugins: [vue({ features: { optionsAPI: false } })],
  build: {
    outDir: resolve(import.meta.dirname, 'out/phone'),
    emptyOutDir: true,
    target: ['safari15', 'ios15', 'chrome90'],
    license: { fileName: 'licences.json' },
    // The page's security policy admits no inlined font.
    assetsInlineLimit: 0,
  },
});
