import { isRecord, parseJson, writeJson } from '@baton/spec'
import { useState } from 'react'
import { useUser } from '../../base/api/session.ts'
import { randomId } from '../../base/browser/random-id.ts'
import { preference } from '../../base/ui/preference.ts'

export interface ReplyDraft {
  text: string
  /** New with each edit, so that the server knows a second try at the same reply. */
  key: string
}

const EMPTY: ReplyDraft = { text: '', key: '' }

/** A reply that is being written. It outlasts a reload, and losing the conversation to somebody else. */
export function useReplyDraft(conversationId: string) {
  const stored = preference(`reply.${useUser()?.id ?? ''}.${conversationId}`)
  const [draft, setDraft] = useState(() => {
    const kept = parseJson(stored.read() ?? '')
    return isRecord(kept) ? { text: String(kept.text), key: String(kept.key) } : EMPTY
  })

  function keep(text: string): ReplyDraft {
    const next = { text, key: randomId() }
    stored.write(text ? writeJson(next) : null)
    return next
  }

  return {
    draft,
    type: (text: string) => setDraft(keep(text)),
    /** What was typed while it was on its way stays. */
    forget({ text }: ReplyDraft) {
      // The box may have gone by now.
      stored.write(null)
      setDraft((now) => keep(now.text.startsWith(text) ? now.text.slice(text.length).trimStart() : now.text))
    },
  }
}
