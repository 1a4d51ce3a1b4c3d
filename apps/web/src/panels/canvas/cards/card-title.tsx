import { useNodeId } from '@xyflow/react'
import { type ComponentProps, useState } from 'react'
import { onEnter } from '../../../base/ui/keyboard.ts'
import { getDocument } from '../../../editor/document/document-store.ts'
import { retitle, titleSource } from '../../../editor/edits/retitle.ts'
import { tryEdit } from '../../../editor/edits/try-edit.ts'
import { selectionAt } from '../../../editor/view/selection.ts'
import { useCanvasStore } from '../canvas-store.ts'
import { editCard } from '../view-store.ts'
import { focusCardOf, focusField, useIsEditing } from './card-focus.ts'

/** Enter or a click elsewhere keeps the words, and Escape does not. */
function TitleField({ style }: Pick<ComponentProps<'input'>, 'style'>) {
  const id = useNodeId()
  const path = useCanvasStore(({ nodes }) => nodes.find((node) => node.id === id)?.select)
  const [first] = useState(() => {
    const subject = selectionAt(path)
    return subject ? titleSource(getDocument(), subject) : ''
  })

  function finish(field: HTMLInputElement): void {
    // Going to another window does not end the writing.
    if (document.activeElement === field) return
    editCard(undefined)
    const title = field.value.trim()
    const subject = selectionAt(path)
    if (subject && title && title !== first) tryEdit(`Rename ${first}`, (draft) => retitle(draft, subject, title))
  }

  return (
    <input
      ref={focusField}
      aria-label="Title"
      dir="auto"
      defaultValue={first}
      style={style}
      className="nodrag nopan -ms-1 block w-full select-text rounded-sm bg-surface px-1 font-semibold leading-tight outline-2 outline-accent outline-offset-0"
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

/** A card's title. A double click finds it by its `data-title`, and turns it into a field. */
export function CardTitle({ title, ...props }: Pick<ComponentProps<'span'>, 'title' | 'className' | 'style'>) {
  if (useIsEditing()) return <TitleField style={props.style} />
  return (
    <span data-title dir="auto" title={title} {...props}>
      {title}
    </span>
  )
}
