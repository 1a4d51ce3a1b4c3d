// Biome holds the layers of the two apps. It has no rule for a cycle among the folders inside one layer.
import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { root } from './processes.js'

const IMPORT = /(?:from|import\(?)\s*'(\.[^']+)'/g

/** A layer's own files count as one folder, and a folder includes all below it. @param {string} file */
const folderOf = (file) => posix.dirname(file).split('/').slice(0, 2).join('/')

/** For each folder, the folders that it imports, each with one file that does. @param {string} source */
function importsIn(source) {
  /** @type {Map<string, Map<string, string>>} */
  const imports = new Map()
  for (const path of readdirSync(source, { recursive: true, encoding: 'utf8' })) {
    const file = path.replaceAll('\\', '/')
    if (!/\.tsx?$/.test(file) || /\.test\.|(^|\/)(testing|generated)\//.test(file)) continue
    const from = folderOf(file)
    for (const [, target = ''] of readFileSync(join(source, file), 'utf8').matchAll(IMPORT)) {
      const to = folderOf(posix.join(posix.dirname(file), target))
      if (to !== from) imports.set(from, (imports.get(from) ?? new Map()).set(to, file))
    }
  }
  return imports
}

/** @param {ReturnType<typeof importsIn>} imports */
function* cyclesOf(imports) {
  const done = new Set()
  /** @param {string[]} trail @param {string} folder @returns {Generator<string[]>} */
  function* visit(trail, folder) {
    if (trail.includes(folder)) return yield [...trail.slice(trail.indexOf(folder)), folder]
    if (done.has(folder)) return
    for (const next of imports.get(folder)?.keys() ?? []) yield* visit([...trail, folder], next)
    done.add(folder)
  }
  for (const folder of imports.keys()) yield* visit([], folder)
}

for (const app of ['server', 'web']) {
  const imports = importsIn(join(root, 'apps', app, 'src'))
  for (const cycle of cyclesOf(imports)) {
    const steps = cycle.slice(1).map((to, index) => `  ${imports.get(cycle[index] ?? '')?.get(to)} imports from ${to}`)
    console.error(`Folders of apps/${app} import each other:\n${steps.join('\n')}`)
    process.exitCode = 1
  }
}
