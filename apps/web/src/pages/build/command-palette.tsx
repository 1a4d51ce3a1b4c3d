import { Command } from 'cmdk'
import { Search } from 'lucide-react'
import { Dialog } from 'radix-ui'
import { useState } from 'react'
import { matchesQuery } from '../../base/ui/matches-query.ts'
import { useReturnFocus } from '../../base/ui/return-focus.ts'
import { useIsPaletteOpen } from '../../editor/view/palette-store.ts'
import { useCommands } from './use-commands.ts'

const MAX_PER_GROUP = 30

const close = () => useIsPaletteOpen.setState(false)

function Commands() {
  const [query, setQuery] = useState('')
  const groups = Object.entries(useCommands())
    .map(([heading, commands]) => ({
      heading,
      commands: commands
        .filter(({ label, keywords = '' }) => matchesQuery(`${label} ${keywords}`, query))
        .slice(0, MAX_PER_GROUP),
    }))
    .filter(({ commands }) => commands.length > 0)

  return (
    <Command label="Command palette" shouldFilter={false} vimBindings={false} loop>
      <div className="flex items-center gap-2.5 border-b px-4">
        <Search aria-hidden className="size-4 text-subtle" />
        <Command.Input
          value={query}
          onValueChange={setQuery}
          placeholder="Go to an agent, or run a command"
          className="h-12 flex-1 text-lg outline-none placeholder:text-subtle"
        />
      </div>
      {groups.length === 0 && (
        <p className="wrap-anywhere px-4 py-8 text-center text-muted">Nothing matches "{query}".</p>
      )}
      <Command.List
        label="Commands"
        hidden={groups.length === 0}
        className="max-h-96 scroll-py-2 overflow-y-auto p-1.5"
      >
        {groups.map(({ heading, commands }) => (
          <Command.Group
            key={heading}
            heading={<span className="block px-2.5 pt-2 pb-1 font-medium text-subtle text-xs">{heading}</span>}
          >
            {commands.map(({ label, hint, keywords, run }) => (
              <Command.Item
                key={`${label} ${hint} ${keywords}`}
                value={`${label} ${hint} ${keywords}`}
                onSelect={() => {
                  close()
                  run()
                }}
                className="flex h-8 cursor-pointer items-center justify-between gap-4 rounded-md px-2.5 data-[selected=true]:bg-hover"
              >
                <span className="truncate">{label}</span>
                <span className="shrink-0 text-sm text-subtle">{hint}</span>
              </Command.Item>
            ))}
          </Command.Group>
        ))}
      </Command.List>
    </Command>
  )
}

export function CommandPalette() {
  const isOpen = useIsPaletteOpen()
  const returnFocus = useReturnFocus(isOpen)
  return (
    <Dialog.Root open={isOpen} onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 animate-appear bg-scrim" />
        <Dialog.Content
          aria-describedby={undefined}
          onCloseAutoFocus={returnFocus}
          className="fixed inset-x-4 top-[14vh] z-40 mx-auto max-w-140 animate-appear overflow-hidden rounded-xl border bg-raised shadow-dialog"
        >
          <Dialog.Title className="sr-only">Command palette</Dialog.Title>
          <Commands />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  )
}
