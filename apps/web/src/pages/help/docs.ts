import readme from '../../../../../README.md?raw'
import credits from './credits.md?raw'
import { readSections, type Section } from './read-sections.ts'

// The docs are built into the app, so they are there offline and describe the release that is running.

const byPath = (files: Record<string, string>) =>
  new Map(Object.entries(files).map(([path, content]) => [path.replace(/^(\.\.\/)+/, ''), content]))

const PROSE = byPath(
  import.meta.glob<string>(['../../../../../docs/**/*.md', '../../../../../CHANGELOG.md'], {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
).set('docs/credits.md', credits)

/** What the docs link to outside their folder. A test fails if a link leads to a file that is not here. */
const SOURCES = byPath(
  import.meta.glob<string>(['../../../../../examples/*.yaml', '../../../../../packages/spec/src/run/events.ts'], {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
)

const IMAGES = byPath(
  import.meta.glob<string>('../../../../../docs/images/*', { query: '?url', import: 'default', eager: true }),
)

export interface Doc {
  /** In the repository. */
  path: string
  /** What follows `/help/` in its address. */
  slug: string
  title: string
  markdown: string
  sections: Section[]
}

function docOf([path, markdown]: [string, string]): Doc {
  const sections = readSections(markdown)
  const slug = path.replace(/^docs\/|\.md$/g, '').toLowerCase()
  return { path, slug, title: sections[0]?.title ?? slug, markdown, sections }
}

const exampleLinks = [...SOURCES.keys()]
  .filter((path) => path.startsWith('examples/'))
  .map((path) => `- [${path}](${path})`)

export const PAGES: Doc[] = [...PROSE].map(docOf)

export const DOCS: Doc[] = [
  ...PAGES,
  ...[...SOURCES].map(([path, code]) => docOf([path, `# ${path}\n\n~~~~\n${code}~~~~`])),
  docOf(['examples', `# The templates' files\n\n${exampleLinks.join('\n')}`]),
]

function locate(href: string, from: string): { path: string; hash: string } {
  const { pathname, hash } = new URL(href, `file:///${from}`)
  return { path: pathname.replace(/^\/|\/$/g, ''), hash: decodeURIComponent(hash.slice(1)) }
}

/** Where a relative link in the file `from` leads. */
export function followLink(href: string, from: string): { doc: Doc; hash: string } | undefined {
  const { path, hash } = locate(href, from)
  const doc = DOCS.find((candidate) => candidate.path === path)
  return doc && { doc, hash }
}

export const imageUrl = (src: string, from: string): string | undefined => IMAGES.get(locate(src, from).path)

export interface DocGroup {
  title: string
  entries: { label: string; doc: Doc }[]
}

/** The rows of the README's table of docs, and then the pages that it leaves out. */
function readGroups(): DocGroup[] {
  const groups = [...readme.matchAll(/^\| ([^|[]+) \| (\[.+) \|\r?$/gm)].map(([, title = '', links = '']) => ({
    title,
    entries: [...links.matchAll(/\[([^\]]+)\]\(([^)]+)\)/g)].flatMap(([, label = '', href = '']) => {
      const doc = followLink(href, 'README.md')?.doc
      return doc ? [{ label, doc }] : []
    }),
  }))
  const listed = new Set(groups.flatMap(({ entries }) => entries.map(({ doc }) => doc)))
  const rest = PAGES.filter((doc) => !listed.has(doc)).map((doc) => ({ label: doc.title, doc }))
  return [...groups, { title: 'More', entries: rest }].filter(({ entries }) => entries.length > 0)
}

export const DOC_GROUPS = readGroups()
