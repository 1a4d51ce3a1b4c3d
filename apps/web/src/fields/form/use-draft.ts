import { sameData } from '@baton/spec'
import { useEffect } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { rebaseText } from '../../base/ui/text-changes.ts'
import type { EditPlace } from '../../editor/unfinished/unfinished-edits.ts'
import { useTyped } from './use-typed.ts'

interface Fault {
  error: string
  /** The text may hold a password, and must not be stored anywhere. */
  isSecret?: true
}

/** What a control's content means. A `value` of undefined is "not set". */
export type Parsed<T> = { value: T | undefined; error?: undefined } | Fault

interface DraftOptions<T, Shown> {
  value: T | undefined
  show: (value: T | undefined) => Shown
  parse: (shown: Shown) => Parsed<T>
  onChange: (value: T | undefined) => void
  /** Where it is kept while it is not valid. */
  place?: EditPlace
  /** Makes the edits that led from `base` to `mine` in `theirs`. Text needs none. */
  rebase?: (base: Shown, mine: Shown, theirs: Shown) => Shown
}

interface Typed<T, Shown> extends Partial<Fault> {
  shown: Shown
  standsFor: T | undefined
}

/** What is left of the typing once the value has been changed from elsewhere: by undo, or by another person. */
function afterChange<T, Shown>(typed: Typed<T, Shown>, options: DraftOptions<T, Shown>): Typed<T, Shown> | undefined {
  const { value, show, parse, rebase } = options
  const [base, mine, theirs] = [show(typed.standsFor), typed.shown, show(value)]
  const isUnfinishedText = typeof mine === 'string' && typed.error !== undefined
  if (!rebase && !isUnfinishedText) return undefined
  const shown = rebase ? rebase(base, mine, theirs) : (rebaseText(String(base), String(mine), String(theirs)) as Shown)
  const parsed = parse(shown)
  if (parsed.error !== undefined) return { shown, standsFor: value, ...parsed }
  if (sameData(parsed.value, value)) return { shown, standsFor: value }
  // It differs from the document, so it stays unfinished until the next keystroke writes it.
  return typed.error ? { ...typed, shown } : undefined
}

/** Keeps what the user typed, such as `0.` or half a schema, while only valid values go to `onChange`. */
export function useDraft<T, Shown>(options: DraftOptions<T, Shown>) {
  const { value, show, parse, onChange, place } = options
  const [typed, setTyped] = useTyped<Typed<T, Shown>>(place)
  const draft = typed && !sameData(typed.standsFor, value) ? afterChange(typed, options) : typed
  useEffect(() => {
    if (draft !== typed) setTyped(draft && { ...draft, standsFor: value })
  })

  function change(shown: Shown): void {
    const parsed = parse(shown)
    if (parsed.error !== undefined) {
      setTyped({ shown, standsFor: value, ...parsed })
      return
    }
    try {
      if (!sameData(parsed.value, value)) onChange(parsed.value)
      setTyped({ shown, standsFor: parsed.value })
    } catch (error) {
      setTyped({ shown, standsFor: value, error: errorMessage(error) })
    }
  }

  return { shown: draft ? draft.shown : show(value), error: draft?.error, change, discard: () => setTyped(undefined) }
}
