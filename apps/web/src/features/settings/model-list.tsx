import { Command } from 'cmdk'
import { Search } from 'lucide-react'

/** A searchable list of the models that a server offers. */
export function ModelList({ models, onPick }: { models: string[]; onPick: (model: string) => void }) {
  return (
    <Command
      label="Search models"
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
        {[...new Set(models)].map((model) => (
          <Command.Item
            key={model}
            value={model}
            onSelect={() => onPick(model)}
            className="wrap-anywhere cursor-pointer rounded-md px-2 py-1 aria-selected:bg-hover"
          >
            {model}
          </Command.Item>
        ))}
      </Command.List>
    </Command>
  )
}
