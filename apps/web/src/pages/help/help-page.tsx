import { useLocation, useNavigate, useParams, useSearch } from '@tanstack/react-router'
import { TableOfContents } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Card } from '../../base/ui/card.tsx'
import { onEnter } from '../../base/ui/keyboard.ts'
import { SearchInput } from '../../base/ui/search-input.tsx'
import { AppHeader } from '../frame/app-header.tsx'
import { DocArticle } from './doc-article.tsx'
import { DocLink } from './doc-link.tsx'
import { DOC_GROUPS, DOCS, type Doc } from './docs.ts'
import { SearchResults } from './search-results.tsx'

function Contents({ onPick }: { onPick(): void }) {
  const nav = useRef<HTMLElement>(null)
  useEffect(() => {
    nav.current?.querySelector('[aria-current=page]')?.scrollIntoView({ block: 'nearest' })
  }, [])
  return (
    <nav ref={nav} aria-label="Docs" className="flex flex-col gap-4 px-2 pb-6">
      {DOC_GROUPS.map(({ title, entries }) => (
        <div key={title}>
          <p className="px-2.5 py-1 font-semibold text-sm">{title}</p>
          <ul aria-label={title}>
            {entries.map(({ label, doc }) => (
              <li key={doc.slug}>
                <DocLink
                  doc={doc}
                  onClick={onPick}
                  className="block scroll-my-24 rounded-md px-2.5 py-1 text-muted -outline-offset-2 hover:bg-hover hover:text-fg aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent max-md:py-2.5"
                >
                  {label}
                </DocLink>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  )
}

function Overview({ missing }: { missing: string }) {
  return (
    <div className="flex flex-col gap-4">
      {missing && (
        <Callout tone="warning">There is no page “{missing}” in the docs. Search, or pick one below.</Callout>
      )}
      <div>
        <h1 className="font-semibold text-xl tracking-tight">Baton's docs</h1>
        <p className="text-muted">If you are new here, begin with the tutorial. It takes ten minutes.</p>
      </div>
      <div className="grid gap-3 sm:grid-cols-2 xl:grid-cols-3">
        {DOC_GROUPS.map(({ title, entries }) => (
          <Card key={title} className="flex flex-col items-start gap-1 p-4">
            <h2 className="font-semibold">{title}</h2>
            {entries.map(({ label, doc }) => (
              <DocLink key={doc.slug} doc={doc} className="py-0.5 text-accent hover:underline">
                {label}
              </DocLink>
            ))}
          </Card>
        ))}
      </div>
    </div>
  )
}

function OnThisPage({ doc }: { doc: Doc }) {
  const sections = doc.sections.filter(({ depth }) => depth === 2)
  if (sections.length < 2) return null
  return (
    <nav aria-label="On this page" className="sticky top-8 flex flex-col text-sm">
      <p className="pb-1 font-semibold">On this page</p>
      {sections.map(({ id, title }) => (
        <DocLink key={id} doc={doc} hash={id} className="py-1 text-muted hover:text-fg aria-[current=page]:text-accent">
          {title}
        </DocLink>
      ))}
    </nav>
  )
}

/** The words are in the URL, so that Back leads from a result to the list. */
function SearchBox({ query, onSubmit }: { query: string; onSubmit(): void }) {
  const navigate = useNavigate({ from: '/help/$' })
  return (
    <search className="flex-1">
      <SearchInput
        label="Search the docs"
        maxLength={200}
        query={query}
        onSearch={(q) => void navigate({ search: { q: q || undefined }, replace: query !== '' })}
        onKeyDown={onEnter(onSubmit)}
      />
    </search>
  )
}

export function HelpPage() {
  const { _splat: slug = '' } = useParams({ from: '/help/$' })
  const { q = '' } = useSearch({ from: '/help/$' })
  const query = q.trim()
  const hash = useLocation({ select: (location) => location.hash })
  const doc = query ? undefined : DOCS.find((candidate) => candidate.slug === slug)
  const [isContentsOpen, setContentsOpen] = useState(false)
  const showsContents = isContentsOpen && !query
  const main = useRef<HTMLElement>(null)
  usePageTitle(doc ? `${doc.title} · Help` : 'Help')

  useEffect(() => {
    main.current?.scrollTo(0, 0)
    if (!doc) return
    // So that the keys scroll the page, unless the search box has just been emptied.
    if (!document.activeElement?.closest('search')) main.current?.focus()
    // A picture above the heading would push it down as it arrives.
    const reveal = () => document.getElementById(hash)?.scrollIntoView()
    reveal()
    const loading = [...(main.current?.querySelectorAll('img') ?? [])].filter((image) => !image.complete)
    for (const image of loading) image.onload = reveal
  }, [doc, hash])

  return (
    <div className="flex h-full flex-col">
      <AppHeader left={<span className="font-semibold">Help</span>} />
      <div className="flex min-h-0 flex-1 max-md:flex-col">
        <aside
          className={`flex min-h-0 flex-col bg-sunken md:w-64 md:border-e ${showsContents ? 'max-md:flex-1' : 'shrink-0 max-md:border-b'}`}
        >
          <div className="flex gap-2 p-3">
            <SearchBox query={q} onSubmit={() => main.current?.querySelector('a')?.focus()} />
            <Button
              className="md:hidden"
              aria-expanded={showsContents}
              onClick={() => setContentsOpen(!isContentsOpen)}
            >
              <TableOfContents /> Contents
            </Button>
          </div>
          <div className={`min-h-0 overflow-y-auto ${showsContents ? '' : 'max-md:hidden'}`}>
            <Contents onPick={() => setContentsOpen(false)} />
          </div>
        </aside>
        <main
          ref={main}
          tabIndex={-1}
          className={`min-h-0 min-w-0 flex-1 overflow-y-auto outline-none ${showsContents ? 'max-md:hidden' : ''}`}
        >
          <div className="mx-auto flex max-w-268 gap-10 px-4 pt-6 pb-24 md:px-10 md:pt-8">
            <div className="min-w-0 flex-1">
              {query ? <SearchResults query={query} /> : doc ? <DocArticle doc={doc} /> : <Overview missing={slug} />}
            </div>
            {doc && (
              <div className="w-44 shrink-0 max-xl:hidden">
                <OnThisPage doc={doc} />
              </div>
            )}
          </div>
        </main>
      </div>
    </div>
  )
}
