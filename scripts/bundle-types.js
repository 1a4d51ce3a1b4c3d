// Writes the SDK's declarations to dist/types. An installed package has none of the packages that the source imports.
import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { binOf, root, run } from './processes.js'

const emitted = join(root, 'node_modules', '.baton', 'declarations')
const published = join(root, 'dist', 'types')

for (const folder of [emitted, published]) rmSync(folder, { recursive: true, force: true })
run(process.execPath, [binOf('typescript', { command: 'tsc' }), '-p', 'packages/sdk', '--outDir', emitted])

mkdirSync(published, { recursive: true })
const reached = new Set(['index'])
for (const name of reached) {
  const file = join(emitted, 'sdk', 'src', `${name}.d.ts`)
  for (const [, path = ''] of readFileSync(file, 'utf8').matchAll(/(?:from |import\()["']([^"']+)["']/g)) {
    const sibling = /^\.\/([\w-]+)\.ts$/.exec(path)?.[1]
    if (!sibling) throw new Error(`The SDK's published types must stand alone, but ${name}.ts needs ${path}.`)
    reached.add(sibling)
  }
  copyFileSync(file, join(published, `${name}.d.ts`))
}
