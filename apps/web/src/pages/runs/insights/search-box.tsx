import { Search } from 'lucide-react'
import { useEffect, useState } from 'react'
import { Input } from '../../../base/ui/input.tsx'
import { useMergeSearch, useSearchValue } from '../../../editor/view/builder-view.ts'
import { MAX_SEARCH_CHARS } from './run-filter.ts'

const PAUSE_MS = 250

/** What is typed goes to the URL at each pause. */
export function SearchBox() {
  const inUrl = useSearchValue('q') ?? ''
  const mergeSearch = useMergeSearch()
  const [typed, setTyped] = useState<string>()
  if (typed === inUrl) setTyped(undefined)
  useEffect(() => {
    if (typed === undefined) return
    const timer = setTimeout(() => mergeSearch({ q: typed || undefined }, { replace: true }), PAUSE_MS)
    return () => clearTimeout(timer)
  }, [typed, mergeSearch])

  return (
    <div className="relative max-md:flex-1 md:w-64">
      <Search aria-hidden className="pointer-events-none absolute inset-y-0 start-2.5 my-auto size-3.5 text-muted" />
      <Input
        type="search"
        aria-label="Search messages and answers"
        placeholder="Search messages and answers"
        maxLength={MAX_SEARCH_CHARS}
        className="truncate pl-8"
        value={typed ?? inUrl}
        onChange={({ target }) => setTyped(target.value)}
      />
    </div>
  )
}
