import { sameData } from '@baton/spec'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'

/** What a control's content means. A `value` of undefined is "not set". */
export type Parsed<T> = { value: T | undefined; error?: undefined } | { error: string }

interface DraftOptions<T, Shown> {
  value: T | undefined
  show: (value: T | undefined) => Shown
  parse: (shown: Shown) => Parsed<T>
  onChange: (value: T | undefined) => void
}

/**
 * Keeps what the user typed, such as `0.` or half a schema, while only valid values go to `onChange`.
 * A value that comes from elsewhere (undo, another tab) replaces what was typed at once.
 */
export function useDraft<T, Shown>({ value, show, parse, onChange }: DraftOptions<T, Shown>) {
  const [typed, setTyped] = useState<{ shown: Shown; standsFor: T | undefined; error?: string }>()
  const draft = typed && sameData(typed.standsFor, value) ? typed : undefined
  if (typed && !draft) setTyped(undefined)

  function change(shown: Shown): void {
    const parsed = parse(shown)
    if (parsed.error !== undefined) {
      setTyped({ shown, standsFor: value, error: parsed.error })
      return
    }
    try {
      if (!sameData(parsed.value, value)) onChange(parsed.value)
      setTyped({ shown, standsFor: parsed.value })
    } catch (error) {
      setTyped({ shown, standsFor: value, error: errorMessage(error) })
    }
  }

  return { shown: draft ? draft.shown : show(value), error: draft?.error, change }
}
