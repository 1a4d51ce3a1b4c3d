import { DropdownMenu as Radix } from 'radix-ui'
import { Fragment, useRef, useState } from 'react'
import { MenuItem, MenuSeparator } from '../../base/ui/menu.tsx'
import { focusHome } from '../../base/ui/return-focus.ts'
import { useMenuEntries } from './use-menu-entries.ts'
import { type MenuRequest, useViewStore } from './view-store.ts'

/** The right-click menu. */
export function CanvasMenu({ request }: { request: MenuRequest }) {
  const { label, groups } = useMenuEntries(request)
  const [opener] = useState(document.activeElement)
  /** It runs once the menu has handed the focus back, since it may want the focus for itself. */
  const chosen = useRef<() => void>(undefined)

  function onClosed(event: Event): void {
    event.preventDefault()
    if (useViewStore.getState().menu) return
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus({ preventScroll: true })
    if (document.activeElement === document.body) focusHome()
    chosen.current?.()
  }

  return (
    <Radix.Root open modal={false} onOpenChange={() => useViewStore.setState({ menu: undefined })}>
      <Radix.Trigger
        aria-label={label}
        tabIndex={-1}
        className="fixed size-0"
        style={{ left: request.point.x, top: request.point.y }}
      />
      <Radix.Portal>
        <Radix.Content
          loop
          side="right"
          align="start"
          sideOffset={2}
          collisionPadding={8}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) min-w-56 animate-appear overflow-y-auto rounded-lg border bg-raised p-1 shadow-popover outline-none dark:border-line-strong"
          onCloseAutoFocus={onClosed}
          onContextMenu={(event) => event.preventDefault()}
        >
          {groups.map((entries, index) => (
            <Fragment key={entries[0]?.label}>
              {index > 0 && <MenuSeparator />}
              {entries.map(({ label, icon: Icon, keys, danger, run }) => (
                <MenuItem
                  key={label}
                  icon={<Icon />}
                  danger={danger}
                  onSelect={() => {
                    chosen.current = run
                  }}
                >
                  {label}
                  {keys && <kbd className="float-end ms-6 font-sans text-sm/5 text-subtle">{` ${keys}`}</kbd>}
                </MenuItem>
              ))}
            </Fragment>
          ))}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}
