import { Search } from 'lucide-react'
import type { ReactNode } from 'react'
import { usePalette } from '../../editor/view/palette-store.ts'

interface BoxProps {
  autoFocus: true
  value: string
  placeholder: string
  className: string
}

export const setQuery = (query: string): void => usePalette.setState({ query })

/** The palette's search box, which looks the same before and after the commands have loaded. */
export function PaletteSearch({ children }: { children: (props: BoxProps) => ReactNode }) {
  const { query, gift } = usePalette()
  return (
    <div className="flex items-center gap-2.5 border-b px-4">
      <Search aria-hidden className="size-4 text-subtle" />
      {children({
        autoFocus: true,
        value: query,
        placeholder: gift ? 'Find an agent' : 'Search the project, or run a command',
        className: 'h-12 flex-1 text-lg outline-none placeholder:text-subtle',
      })}
    </div>
  )
}
