import { Artifact } from '@a2a-js/sdk'
import { hasEnded } from '@baton/spec'
import type { Reply } from '../../gate/follow-answer.ts'

export const ANSWER = 'answer'

/** Keeps one client's copy of the artifact `answer` the same as the reply. Words that are taken back are replaced. */
export class AnswerArtifact {
  private sent = ''
  private isOpen = false

  /** Undefined if the client's copy needs no change. */
  update({ text, view }: Reply) {
    const lastChunk = hasEnded(view.status) || view.status === 'waiting'
    const closes = lastChunk && (this.isOpen || view.message !== undefined)
    if (text === this.sent && !closes) return undefined
    const append = this.sent !== '' && text.startsWith(this.sent)
    const parts = [{ text: append ? text.slice(this.sent.length) : text }]
    this.sent = text
    this.isOpen = true
    return { artifact: Artifact.fromJSON({ artifactId: ANSWER, name: ANSWER, parts }), append, lastChunk }
  }
}
