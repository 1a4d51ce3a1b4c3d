import { Command } from 'cmdk'
import { Search } from 'lucide-react'
import { Badge } from '../../base/ui/badge.tsx'

interface ModelListProps {
  models: string[]
  /** The one that the keyboard starts on. */
  current: string
  suggested: string | undefined
  onPick: (model: string) => void
}

/** A searchable list of the models that a server offers. */
export function ModelList({ models, current, suggested, onPick }: ModelListProps) {
  return (
    <Command
      label="Search models"
      defaultValue={models.includes(current) ? current : suggested}
      // The form around it takes any change for an edit, and would close the list.
      onChange={(event) => event.stopPropagation()}
      filter={(model, search) => Number(model.toLowerCase().includes(search.trim().toLowerCase()))}
    >
      <div className="flex items-center gap-2 border-b px-3">
        <Search aria-hidden className="size-3.5 text-muted" />
        <Command.Input
          placeholder="Search models"
          className="h-9 min-w-0 flex-1 outline-none placeholder:text-subtle"
        />
      </div>
      <Command.List label="Models" className="max-h-56 scroll-py-1 overflow-y-auto p-1">
        <Command.Empty className="px-2 py-4 text-center text-muted">No model matches.</Command.Empty>
        {[...new Set(suggested ? [suggested, ...models] : models)].map((model) => (
          <Command.Item
            key={model}
            value={model}
            onSelect={() => onPick(model)}
            className="wrap-anywhere flex cursor-pointer items-center justify-between gap-2 rounded-md px-2 py-1 aria-selected:bg-hover"
          >
            {model}
            {model === suggested && <Badge tone="accent">Suggested</Badge>}
          </Command.Item>
        ))}
      </Command.List>
    </Command>
  )
}
