import { answeringAgent, type NewEvent, ROOT_SPAN_ID, type RunState, spanOfKind, type TextDelta } from '@baton/spec'
import type { StreamEvent } from './types.ts'

type AnswerEvent = Extract<StreamEvent, { type: 'answer.delta' | 'answer.reset' }>

/** Picks the answer out of all that a run's models write. The deltas since the last reset add up to a text answer. */
export class AnswerText {
  private source = ''
  private text = ''

  follow(state: RunState, event: NewEvent | TextDelta): AnswerEvent[] {
    if (event.type === 'run.completed') {
      const { output } = event
      return typeof output === 'string' && output !== this.text ? this.add('output', output) : []
    }
    if (event.type !== 'model.delta') return []
    const top = spanOfKind(state, 'agent', ROOT_SPAN_ID)
    const call = spanOfKind(state, 'model', event.spanId)
    const isAnswer = top && call && !call.purpose && call.parentId === answeringAgent(state, top)?.id
    return isAnswer ? this.add(`${call.id} ${event.attempt}`, event.text) : []
  }

  private add(source: string, text: string): AnswerEvent[] {
    const isReset = this.text !== '' && source !== this.source
    this.source = source
    this.text = isReset ? text : this.text + text
    const delta = { type: 'answer.delta', text } as const
    return isReset ? [{ type: 'answer.reset' }, delta] : [delta]
  }
}
