import { type KeyboardEvent, useState } from 'react'
import { Input } from '../../base/ui/input.tsx'
import { MOD_KEY } from '../../base/ui/keyboard.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { openCommandPalette } from '../../editor/view/palette-store.ts'
import { Palette } from './palette.tsx'
import { TREE_SECTIONS } from './tree-items.ts'
import { TreeSection } from './tree-section.tsx'

/** The arrow keys go from the search box through the rows of all sections. Enter in the box opens the first match. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, [data-tree-row]')]
  const index = stops.indexOf(event.target as HTMLElement)
  if (index < 0 || event.nativeEvent.isComposing) return
  if (event.key === 'Enter' && index === 0) stops[1]?.click()
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return
  event.preventDefault()
  stops[index + (event.key === 'ArrowDown' ? 1 : -1)]?.focus()
}

export function ProjectTree() {
  const [query, setQuery] = useState('')
  return (
    <nav aria-label="Project tree" className="flex h-full flex-col bg-sunken" onKeyDown={moveFocus}>
      <div className="relative m-2.5 shrink-0">
        <Input
          type="search"
          aria-label="Search the project"
          placeholder="Search"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          className={query ? undefined : 'pe-14'}
        />
        {!query && (
          <button
            type="button"
            aria-label={`Command palette, ${MOD_KEY} K`}
            onClick={openCommandPalette}
            className="absolute inset-y-1 end-1 rounded-sm px-1.5 text-subtle text-xs hover:bg-hover"
          >
            {MOD_KEY} K
          </button>
        )}
      </div>
      <div className="flex min-h-0 flex-1 flex-col gap-2.5 overflow-y-auto px-2.5">
        {TREE_SECTIONS.map((section) => (
          <TreeSection key={section} section={section} query={query} />
        ))}
      </div>
      <ForBuilders>
        <Palette />
      </ForBuilders>
    </nav>
  )
}
