import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseProject, readYaml } from '@baton/spec'
import { readEntry } from '@baton/spec/catalogue'
import { describe, expect, it } from 'vitest'
import { packageRoot } from './platform/package-root.ts'

const pages = [
  'README.md',
  ...readdirSync(join(packageRoot, 'docs'), { recursive: true }).flatMap((name) =>
    name.endsWith('.md') ? `docs/${name}` : [],
  ),
]
const read = (path) => readFileSync(join(packageRoot, path), 'utf8')
const prose = (path) => read(path).replace(/```.*?```|`[^`\n]*\]\([^`\n]*`/gs, '')

const anchorsOf = (path) =>
  [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

/** Where in a project a sample may stand. */
const PLACES = [
  [],
  ['agents:'],
  ['triggers:'],
  ['agents:', 'a:'],
  ['agents:', 'a:', 'tools:'],
  ['agents:', 'a:', 'tools:', 't:', 'kind: agent\nagent: a'],
]

function faultsOf(sample) {
  if (sample.startsWith('# catalogue/')) {
    readEntry('sample', readYaml(sample))
    return []
  }
  const faults = PLACES.map((place) => {
    const depth = (level) => Math.min(level, 4)
    const lines = [...place, sample].map((text, level) => text.replace(/^/gm, '  '.repeat(depth(level))))
    try {
      return void parseProject(`${sample.startsWith('format:') ? '' : 'format: 1\nname: a\n'}${lines.join('\n')}`)
    } catch (error) {
      return error.message
    }
  })
  return faults.includes(undefined) ? [] : [sample, ...faults]
}

describe.each(pages)('%s', (page) => {
  it('links only to what exists, and is listed in the README', () => {
    const broken = [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page
      return !existsSync(join(packageRoot, target)) || (anchor && !anchorsOf(target).includes(anchor))
    })
    expect(broken.map(([link]) => link)).toEqual([])
    expect(`(README.md) ${read('README.md')}`).toContain(`(${page})`)
  })

  it.each([...read(page).matchAll(/```yaml\n(.*?)```/gs)].map(([, sample]) => sample))(
    'has a valid sample %#',
    (sample) => {
      expect(faultsOf(sample)).toEqual([])
    },
  )
})
