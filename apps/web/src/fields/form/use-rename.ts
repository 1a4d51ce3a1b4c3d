import { type KeyboardEvent, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { onEnter } from '../../base/ui/keyboard.ts'
import type { EditPlace } from '../../editor/unfinished/unfinished-edits.ts'
import { useTyped } from './use-typed.ts'

export interface RenameOptions {
  name: string
  /** Why a new name cannot be used, if it cannot. */
  faultOf: (name: string) => string | undefined
  onRename: (name: string) => void
  /** Where a name that cannot be used is kept. */
  place?: EditPlace
}

/**
 * The props of an input for a name. A rename touches every reference, so it waits for blur or Enter, or for the form
 * or the page to go away, which send no blur.
 */
export function useRename({ name, faultOf, onRename, place }: RenameOptions) {
  const [typed, setTyped] = useTyped<{ text: string; replaces: string; error?: string }>(place)
  const draft = typed?.replaces === name ? typed : undefined
  useEffect(() => {
    if (typed && !draft) setTyped(undefined)
  })
  const wanted = draft?.text.trim() ?? name
  const error = wanted === name ? undefined : (faultOf(wanted) ?? draft?.error)
  // Closing a page fires several events with no render between them.
  const committed = useRef<typeof draft>(undefined)

  function commit(): void {
    if (!draft || committed.current === draft) return
    committed.current = draft
    if (error) {
      // One that is kept already may just have been discarded, along with its row.
      if (draft.error !== error) setTyped({ ...draft, error })
      return
    }
    try {
      if (wanted !== name) onRename(wanted)
      setTyped(undefined)
    } catch (refusal) {
      setTyped({ ...draft, error: errorMessage(refusal) })
    }
  }

  const commitOnLeaving = useEffectEvent(commit)
  useLayoutEffect(() => {
    const leaving = new AbortController()
    // Capturing puts this before the listeners that save the document.
    for (const type of ['beforeunload', 'pagehide', 'visibilitychange']) {
      addEventListener(type, () => commitOnLeaving(), { capture: true, signal: leaving.signal })
    }
    return () => {
      leaving.abort()
      commitOnLeaving()
    }
  }, [])

  return {
    error,
    input: {
      value: draft?.text ?? name,
      spellCheck: false,
      // Undo in this input is the browser's until the name is committed.
      'data-uncommitted': draft ? true : undefined,
      onChange: (event: { target: { value: string } }) => setTyped({ text: event.target.value, replaces: name }),
      onBlur: commit,
      onKeyDown(event: KeyboardEvent) {
        if (event.key === 'Escape') setTyped(undefined)
        onEnter(commit)(event)
      },
    },
  }
}
