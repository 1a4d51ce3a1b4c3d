import tailwindcss from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { defineConfig, type Rolldown } from 'vite'
import { compression } from 'vite-plugin-compression2'

const serverPort = process.env.BATON_PORT ?? '9090'

// The server refuses proxied requests and an Origin that differs from the Host, so requests pass through unchanged.
const server = { target: `http://127.0.0.1:${serverPort}`, changeOrigin: false, xfwd: false }

// What opens the canvas comes in two files. Left alone it would be over a hundred, which compress badly.
const groups = [
  { name: 'app', tags: ['$initial' as const], priority: 1 },
  { name: 'builder', test: /\/(project-layout|build-page)\.tsx$/ },
]

// The hosted chat and its launcher are built apart, each in a mode of its own, so that a visitor loads nothing of the builder.
const APART: Record<string, Rolldown.RolldownOptions> = {
  hosted: { input: 'hosted.html' },
  embed: { input: 'src/pages/hosted/launcher/embed.ts', output: { format: 'iife', entryFileNames: 'embed.js' } },
}

export default defineConfig(({ mode }) => ({
  plugins: [react(), tailwindcss(), compression({ algorithms: ['gzip'] })],
  cacheDir: `node_modules/.vite/${serverPort}`,
  build: {
    outDir: '../../dist/web',
    emptyOutDir: !APART[mode],
    chunkSizeWarningLimit: 1_000,
    rolldownOptions: {
      ...(APART[mode] ?? { output: { codeSplitting: { groups } } }),
      // Dependencies' React directives mean nothing in a bundle for the browser.
      onLog: (level, log, report) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && report(level, log),
    },
  },
  server: {
    host: '127.0.0.1',
    proxy: { '/trpc': server, '/api': { ...server, ws: true }, '/healthz': server, '^/(p|assets)/': server },
  },
}))
