import { readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin } from 'vitest/config';
import { inOneScope } from './tests/worker/in-one-scope.js';

const TABLE_COLOUR = '#24160d';

/** A standard MQTT broker, such as `wss://example.org/mqtt`, in the place of the command's own. */
const RELAY = process.env.SJOELBAK_RELAY ? new URL(process.env.SJOELBAK_RELAY) : null;
if (RELAY && !/^wss?:$/.test(RELAY.protocol))
  throw new Error(`SJOELBAK_RELAY must begin with wss:// or ws://, and is ${RELAY.href}`);

const pwa = VitePWA({
  // src/shell/app/updates.ts registers the service worker, and decides when a new one takes over.
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    // An id is read against the origin, so no relative one can name the app's own folder.
    id: '/sjoelbak/',
    name: 'Sjoelbak',
    short_name: 'Sjoelbak',
    description: 'Dutch shuffleboard: 30 discs, four gates, three rounds.',
    display: 'standalone',
    orientation: 'landscape',
    background_color: TABLE_COLOUR,
    theme_color: TABLE_COLOUR,
    categories: ['games'],
    // The icon keeps its subject in the safe zone, so one picture serves both purposes.
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${size}x${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
    screenshots: [
      ['board', '1280x800', 'wide', 'The sjoelbak from above'],
      ['standing', '1280x800', 'wide', 'The sjoelbak from where the player stands'],
      ['board-phone', '1266x585', 'narrow', 'The sjoelbak on a phone'],
    ].map(([name, sizes, shape, label]) => ({
      src: `screenshots/${name}.jpg`,
      sizes,
      type: 'image/jpeg',
      form_factor: shape === 'wide' ? 'wide' : 'narrow',
      label,
    })),
    shortcuts: [
      ['Real board', 'score-sheet', 'Echte bak'],
      ['Sjoelen 3D', 'sjoelen-3d'],
      ['Quoridor', 'quoridor'],
      ['Dry Stone Wall', 'stone-wall', 'Stapelmuur'],
    ].map(([name, route, nl = name]) => ({
      name,
      name_localized: { nl },
      url: `./#/${route}`,
      icons: [{ src: 'icon-192x192.png', sizes: '192x192', type: 'image/png' }],
    })),
  },
  workbox: {
    // Not the screenshots, which no page shows.
    globPatterns: ['**/*.{html,js,css,svg,png,woff2,txt}'],
    // Routes are in the fragment, so every other address under this folder is the host's own.
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

// In the page itself, so that it holds on any host. The development server needs inline styles.
const policy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: {
        'http-equiv': 'Content-Security-Policy',
        content: `default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'${RELAY ? `; connect-src 'self' ${RELAY.origin}${RELAY.pathname}` : ''}`,
      },
    },
  ],
};

// The typeface's licence must go with every copy of it.
const licence: Plugin = {
  name: 'typeface-licence',
  apply: 'build',
  generateBundle() {
    const source = readFileSync('node_modules/@fontsource-variable/bitter/LICENSE');
    this.emitFile({ type: 'asset', fileName: 'assets/bitter-licence.txt', source });
  },
};

export default defineConfig({
  // Relative paths let the app run from any folder of any static host.
  base: './',
  build: {
    outDir: 'dist/app',
    target: ['es2022', 'safari16'],
    // The page's policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The largest chunks are libraries, for the 3D view and for files, and are loaded on demand.
    chunkSizeWarningLimit: 1300,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'first', tags: ['$initial'] },
            // Or each would be a request of its own, twenty of them between Play and the board.
            { name: 'shared', test: /src\/(shell|sjoel|results)\/.*\.tsx?$/, minShareCount: 2 },
          ],
        },
      },
    },
  },
  define: { 'import.meta.env.RELAY': JSON.stringify(RELAY?.href ?? '') },
  worker: {
    format: 'es',
    rolldownOptions: {
      output: {
        // The entry keeps only its own lines, so no lazy chunk imports it: Safari may run it again.
        codeSplitting: {
          groups: [
            { name: 'common', tags: ['$initial'], test: (id) => !id.endsWith('.worker.ts') },
          ],
        },
      },
    },
  },
  plugins: [pwa, policy, licence],
  test: {
    // A browser test often waits, so it takes three to keep two cores busy.
    maxWorkers: 3,
    projects: [
      {
        plugins: [inOneScope],
        test: {
          name: 'unit',
          include: ['tests/{worker,src}/**/*.test.ts'],
          // No test mocks a module, so none needs them loaded anew.
          isolate: false,
          testTimeout: 60_000,
          // The style of a published file is part of what is tested.
          css: { include: /\.css\?inline/ },
        },
      },
      { test: { name: 'engines', include: ['tests/engines/*.test.ts'], testTimeout: 300_000 } },
      { test: { name: 'mutants', include: ['tests/mutants/*.test.ts'], testTimeout: 120_000 } },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          isolate: false,
          globalSetup: 'tests/browser/support/set-up.ts',
          testTimeout: 180_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 15_000, interval: 20 } },
        },
      },
    ],
  },
});
