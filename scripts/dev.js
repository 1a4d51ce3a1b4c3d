import { join } from 'node:path'
import { binOf, root, runTogether } from './processes.js'
import { setUp } from './setup.js'

setUp()

const port = process.env.BATON_PORT ?? '9090'
// Work in progress gets its own data, away from the projects that `npm start` keeps.
const serve = ['serve', '--port', port, '--data', process.env.BATON_DATA_DIR ?? '.data']

runTogether([
  { args: [binOf('tsx'), 'watch', '--clear-screen=false', 'apps/server/src/api/cli/main.ts', ...serve], cwd: root },
  { args: [binOf('vite', { from: 'apps/web' }), '--clearScreen', 'false'], cwd: join(root, 'apps/web') },
])
