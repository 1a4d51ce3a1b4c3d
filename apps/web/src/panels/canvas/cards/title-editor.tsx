import { behaviourOf, ownerOf } from '@baton/spec'
import { useState } from 'react'
import { onEnter } from '../../../base/ui/keyboard.ts'
import { editDocument, getDocument } from '../../../editor/document/document-store.ts'
import { editCard } from '../view-store.ts'
import { focusCardOf, focusField } from './card-focus.ts'

/** Renames an agent on its card, by writing its role. Enter or a click elsewhere keeps the words; Escape does not. */
export function TitleEditor({ agent, title }: { agent: string; title: string }) {
  const [first] = useState(() => behaviourOf(getDocument(), agent)?.role || title)
  const [role, setRole] = useState(first)

  function finish(field: HTMLInputElement): void {
    editCard(undefined)
    const typed = field.value.trim()
    if (!typed || typed === first) return
    editDocument(`Rename ${title}`, (draft) => {
      const { section, name } = ownerOf(draft, agent)
      const holder = draft[section]?.[name]
      if (holder) Object.assign(holder, { role: typed })
    })
  }

  return (
    <input
      ref={focusField}
      aria-label="Title"
      dir="auto"
      value={role}
      className="nodrag nopan -ms-1 block w-full select-text rounded-sm bg-surface px-1 font-semibold leading-tight outline-2 outline-accent outline-offset-0"
      onChange={({ target }) => setRole(target.value)}
      onClick={(event) => event.stopPropagation()}
      onBlur={({ target }) => finish(target)}
      onKeyDown={(event) => {
        const field = event.currentTarget
        onEnter(() => focusCardOf(field))(event)
        if (event.key !== 'Escape' || event.nativeEvent.isComposing) return
        event.preventDefault()
        field.value = first
        focusCardOf(field)
      }}
    />
  )
}
