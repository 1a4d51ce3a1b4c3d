import { Search } from 'lucide-react'
import { type ComponentProps, useEffect, useEffectEvent, useState } from 'react'
import { cn } from './cn.ts'
import { Input } from './input.tsx'

interface SearchInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  /** Its name, and its placeholder. */
  label: string
  /** What is being searched for. It may lag behind the keys, as a URL does. */
  query: string
  onSearch(query: string): void
  /** Searches only once the typing has paused for this long. */
  pauseMs?: number
}

export function SearchInput({ label, query, onSearch, pauseMs, className, ...props }: SearchInputProps) {
  // Holds the keys until `query` has caught up with them.
  const [typed, setTyped] = useState<string>()
  if (typed === query) setTyped(undefined)
  const search = useEffectEvent(onSearch)
  useEffect(() => {
    if (typed === undefined || !pauseMs) return
    const timer = setTimeout(() => search(typed), pauseMs)
    return () => clearTimeout(timer)
  }, [typed, pauseMs])

  return (
    <div className={cn('relative', className)}>
      <Search aria-hidden className="pointer-events-none absolute inset-y-0 start-2.5 my-auto size-3.5 text-muted" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        className="truncate ps-8"
        value={typed ?? query}
        onChange={({ target: { value } }) => {
          setTyped(value)
          if (!pauseMs) onSearch(value)
        }}
        {...props}
      />
    </div>
  )
}
