/** Ends the words of an attempt that broke off, so that nobody takes them for the answer. */
const BROKEN_OFF = '[interrupted]'

const WHOLE_SENTENCES = /^[\s\S]*(?:\p{L}[.!?]\s+|[。！？\n])/u

const hasOpenFence = (text: string) => (text.match(/^ {0,3}```/gm)?.length ?? 0) % 2 === 1

/** The whole sentences that both texts begin with. */
function sharedSentences(said: string, text: string): string {
  let length = 0
  while (length < said.length && said[length] === text[length]) length++
  const shared = WHOLE_SENTENCES.exec(text.slice(0, length === said.length ? length + 1 : length))?.[0] ?? ''
  return hasOpenFence(shared) ? '' : shared
}

/**
 * Writes a reply that may start over into a stream that can only grow. Words that are said again are sent once, and other
 * words begin a new paragraph.
 */
export class StreamedText {
  /** All that the client has. */
  sent = ''
  /** The reply as it was when it was last sent. */
  private said = ''
  private isBrokenOff = false

  /** The model call that wrote the latest words has failed. */
  breakOff(): void {
    this.isBrokenOff = true
  }

  /** What to send, now that the reply is `text`. With `isFinal`, nothing will follow it. */
  next(text: string, isFinal: boolean): string {
    // Space is held until a word follows it, since a paragraph may end here.
    const reply = isFinal ? text : text.trimEnd()
    const { said } = this
    if (reply === said) this.isBrokenOff = false
    if (!reply || (!isFinal && said.startsWith(reply))) return ''
    const piece = reply.startsWith(said)
      ? reply.slice(said.length)
      : this.paragraphEnd() + (reply.slice(sharedSentences(said, reply).length) || reply)
    this.said = reply
    this.sent += piece
    this.isBrokenOff = false
    return piece
  }

  private paragraphEnd(): string {
    const fence = hasOpenFence(this.said) ? '\n```\n' : ''
    return `${fence}${this.isBrokenOff ? `… ${BROKEN_OFF}` : ''}\n\n`
  }
}
