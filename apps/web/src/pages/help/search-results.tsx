import { SearchX } from 'lucide-react'
import { countOf } from '../../base/format/count-of.ts'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { DocLink } from './doc-link.tsx'
import { searchDocs } from './search-docs.ts'

export function SearchResults({ query }: { query: string }) {
  const results = searchDocs(query)
  return (
    <>
      <h1 className="font-semibold text-xl tracking-tight">Search</h1>
      <p role="status" className="wrap-anywhere mb-3 text-muted">
        {countOf(results.length, 'result')} for “{query}”
      </p>
      {results.length === 0 && (
        <EmptyState icon={<SearchX />} title="No page has all of these words" description="Try fewer or other words." />
      )}
      <ul aria-label="Search results" className="-mx-3">
        {results.map(({ doc, section, excerpt }) => (
          <li key={`${doc.slug}#${section.id}`}>
            <DocLink doc={doc} hash={section.id} className="block rounded-lg px-3 py-2.5 hover:bg-hover">
              <span className="block font-semibold">
                {section.depth > 1 && <span className="font-normal text-muted">{doc.title} › </span>}
                {section.title}
              </span>
              <span className="wrap-anywhere text-muted">
                {excerpt.map((piece, index) =>
                  index % 2 ? (
                    <mark key={index} className="rounded-sm bg-accent-soft font-medium text-accent">
                      {piece}
                    </mark>
                  ) : (
                    piece
                  ),
                )}
              </span>
            </DocLink>
          </li>
        ))}
      </ul>
    </>
  )
}
