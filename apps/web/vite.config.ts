import tailwindcss from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

const serverPort = process.env.BATON_PORT ?? '9090'

// The server refuses proxied requests and an Origin that differs from the Host, so requests pass through unchanged.
const server = { target: `http://127.0.0.1:${serverPort}`, changeOrigin: false, xfwd: false }

export default defineConfig({
  plugins: [react(), tailwindcss()],
  cacheDir: `node_modules/.vite/${serverPort}`,
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    chunkSizeWarningLimit: 1_000,
    rolldownOptions: {
      input: ['index.html', 'hosted.html'],
      // Dependencies' React directives mean nothing in a bundle for the browser.
      onLog: (level, log, report) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && report(level, log),
    },
  },
  server: {
    host: '127.0.0.1',
    proxy: { '/trpc': server, '/api': server, '/healthz': server, '^/(p|assets)/': server },
  },
})
