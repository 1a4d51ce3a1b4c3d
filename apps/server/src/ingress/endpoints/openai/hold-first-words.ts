import { setTimeout as sleep } from 'node:timers/promises'
import type { Reply } from '../../gate/follow-answer.ts'

/** Too short to notice, and long enough for a fast model's "Let me look" to turn out to lead to a tool call. */
const HOLD_MS = 200

/** Passes replies on, but a model call's first words only if they still stand a moment later. */
export async function* holdFirstWords(replies: AsyncGenerator<Reply>): AsyncGenerator<Reply> {
  let held: { reply: Reply; until: Promise<void> } | undefined
  let isFlowing = false
  let next = replies.next()
  try {
    for (;;) {
      const result = await (held ? Promise.race([next, held.until]) : next)
      if (result?.done) return
      if (!result) {
        if (held) yield held.reply
        held = undefined
        isFlowing = true
        continue
      }
      const { view, text, takenBack } = result.value
      const until = takenBack ? undefined : held?.until
      isFlowing &&= !takenBack
      const holds = !isFlowing && text !== '' && view.message === undefined
      held = holds ? { reply: { view, text }, until: until ?? sleep(HOLD_MS) } : undefined
      yield { view, text: holds ? '' : text, takenBack }
      next = replies.next()
    }
  } finally {
    await replies.return(undefined)
  }
}
