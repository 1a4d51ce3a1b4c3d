import { Dialog } from 'radix-ui'
import { onDemand } from '../../base/browser/on-demand.ts'
import { onEnter } from '../../base/ui/keyboard.ts'
import { useReturnFocus } from '../../base/ui/return-focus.ts'
import { Spinner } from '../../base/ui/spinner.tsx'
import { closeCommandPalette, usePalette } from '../../editor/view/palette-store.ts'
import { PaletteSearch, setQuery } from './palette-search.tsx'

/** Takes what is typed while the commands load. */
function EarlySearch() {
  const isEntered = usePalette((state) => state.isEntered)
  return (
    <>
      <PaletteSearch>
        {(props) => (
          <input
            {...props}
            aria-label="Command palette"
            readOnly={isEntered}
            onChange={(event) => setQuery(event.target.value)}
            onKeyDown={onEnter(() => usePalette.setState({ isEntered: true }))}
          />
        )}
      </PaletteSearch>
      <div className="grid h-20 place-items-center text-muted">
        <Spinner label="Loading the commands" />
      </div>
    </>
  )
}

const CommandList = onDemand(() => import('./command-list.tsx'), 'CommandList', EarlySearch)

export function CommandPalette() {
  const isOpen = usePalette((state) => state.isOpen)
  const returnFocus = useReturnFocus(isOpen)
  return (
    <Dialog.Root open={isOpen} onOpenChange={closeCommandPalette}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 animate-appear bg-scrim" />
        <Dialog.Content
          aria-describedby={undefined}
          onCloseAutoFocus={returnFocus}
          className="fixed inset-x-4 top-[14vh] z-40 mx-auto max-w-140 animate-appear overflow-hidden rounded-xl border bg-raised shadow-dialog"
        >
          <Dialog.Title className="sr-only">Command palette</Dialog.Title>
          <CommandList />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  )
}
