// The pages that phones fetch are built apart: for older browsers, and into folders that hold nothing of the dealer's.
import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';

/** Each is built by itself, with its name as the mode, so that a guest fetches nothing of the staff's. */
export const SERVED_PAGES = ['phone', 'staff', 'screen'];

export default defineConfig(({ mode }) => {
  const page = SERVED_PAGES.includes(mode) ? mode : 'phone';
  return {
    root: resolve(import.meta.dirname, 'renderer', page),
    base: page === 'phone' ? '/' : `/${page}/`,
    plugins: [vue({ features: { optionsAPI: false } })],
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
