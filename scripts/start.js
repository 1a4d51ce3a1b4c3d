import { build } from './setup.js'

build()

// In this process, so that a signal sent to it reaches the server itself.
process.argv.splice(2, 0, 'serve')
await import(new URL('../dist/baton.js', import.meta.url).href)
