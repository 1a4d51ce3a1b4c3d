import MiniSearch from 'minisearch'
import { type Doc, PAGES } from './docs.ts'
import type { Section } from './read-sections.ts'

const MAX_RESULTS = 30
const EXCERPT = { before: 60, length: 220 }

export interface Found {
  doc: Doc
  section: Section
  /** The text around the first match, cut so that every second piece is a word that matched. */
  excerpt: string[]
}

const places = PAGES.flatMap((doc) => doc.sections.map((section) => ({ doc, section })))

const index = new MiniSearch({
  fields: ['page', 'title', 'text'],
  tokenize: (text) => text.match(/[\p{L}\p{N}_]+/gu) ?? [],
  searchOptions: { boost: { title: 4, page: 2 }, prefix: true, combineWith: 'AND' },
})
index.addAll(places.map(({ doc, section: { title, text } }, id) => ({ id, page: doc.title, title, text })))

/** `terms` hold only letters, digits and underscores, so they are safe in a pattern. */
function excerptOf(text: string, terms: string[]): string[] {
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}_])(${terms.join('|')})(?![\\p{L}\\p{N}_])`, 'iu')
  const start = text.lastIndexOf(' ', text.search(pattern) - EXCERPT.before) + 1
  const end = start + EXCERPT.length
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`.split(pattern)
}

/** The sections that have every word, best first. If there are none, a typing mistake is forgiven. */
export function searchDocs(query: string): Found[] {
  const exact = index.search(query)
  const results = exact.length > 0 ? exact : index.search(query, { fuzzy: 0.25 })
  return results.slice(0, MAX_RESULTS).flatMap(({ id, terms }) => {
    const place = places[id]
    return place ? [{ ...place, excerpt: excerptOf(place.section.text, terms) }] : []
  })
}
