import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { HELP_TOPICS } from '../frame/help-topics.ts'
import { DOC_GROUPS, DOCS, followLink, imageUrl } from './docs.ts'
import { readSections } from './read-sections.ts'
import { searchDocs } from './search-docs.ts'

function leadsSomewhere(href: string, from: string): boolean {
  const target = followLink(href, from)
  return !!target && (!target.hash || target.doc.sections.some(({ id }) => id === target.hash))
}

test("the navigation has every page of docs/, in the README's groups", () => {
  const files = readdirSync(new URL('../../../../../docs', import.meta.url), {
    recursive: true,
    encoding: 'utf8',
  }).filter((name) => name.endsWith('.md'))
  const listed = DOC_GROUPS.flatMap(({ entries }) => entries.map(({ doc }) => doc.path))
  expect(listed).toEqual(expect.arrayContaining(files.map((name) => `docs/${name}`)))
  expect(DOC_GROUPS[0].entries[0].doc.slug).toBe('tutorial')
  expect(DOC_GROUPS.length).toBeGreaterThan(5)
})

test('no link, anchor or picture in the docs is dead', () => {
  const dead = DOCS.flatMap(({ path, markdown }) =>
    [...markdown.replace(/(```|~~~~)[\s\S]*?\1|`[^`]*`/g, '').matchAll(/(!?)\[[^\]]*\]\((?!https?:)([^)]+)\)/g)]
      .filter(([, isImage, href]) => !(isImage ? imageUrl(href, path) : leadsSomewhere(href, path)))
      .map(([link]) => `${path}: ${link}`),
  )
  expect(dead).toEqual([])
})

test('each entry of the Help menu has its page and heading', () => {
  const slugs = Object.values(HELP_TOPICS).flatMap((topics) => topics.map(([slug]) => slug))
  expect(slugs.filter((slug) => !leadsSomewhere(slug.replace(/#|$/, '.md$&'), 'docs/'))).toEqual([])
})

test("anchors are GitHub's, and a comment in code is no heading", () => {
  const sections = readSections('# The `set` key\n```sh\n# comment\n```\n## Limits\nSee [this](a.md).\n## Limits')
  expect(sections.map(({ id, text }) => [id, text])).toEqual([
    ['the-set-key', '# comment'],
    ['limits', 'See this.'],
    ['limits-1', ''],
  ])
})

test('search finds a page by a mistyped word, marks the match, and takes any characters', () => {
  expect(searchDocs('knowlege').map(({ doc }) => doc.slug)).toContain('reference/knowledge')
  expect(searchDocs('baton_mcp')[0].excerpt.filter((_, index) => index % 2)).toContain('BATON_MCP_SERVERS')
  expect(searchDocs('([*\\')).toEqual([])
})
