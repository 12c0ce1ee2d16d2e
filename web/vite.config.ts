import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  // The toy table's chunk holds three.js, and is fetched only when it is asked for.
  build: { chunkSizeWarningLimit: 700 },
  server: {
    proxy: {
      // The server checks that Origin matches Host, so Host is passed on as it came.
      '/api': {
        target: process.env.TINWAR_URL ?? 'http://127.0.0.1:7420',
        changeOrigin: false,
        ws: true,
      },
    },
  },
});
