import type { ModelCall } from '@baton/engine'
import { CALL_MARKS } from './read-calls.ts'

const THINK_TAGS = ['think', 'thinking', 'thought']
const OPENINGS = [...THINK_TAGS.map((tag) => `<${tag}>`), '[THINK]']
const CLOSINGS = [...THINK_TAGS.map((tag) => `</${tag}>`), '[/THINK]']
const MARKS = [...OPENINGS, ...CLOSINGS, ...CALL_MARKS]
const LONGEST_MARK = Math.max(...MARKS.map((mark) => mark.length))

const anyOf = (marks: string[]) => marks.map((mark) => mark.replace(/[[\]|]/g, '\\$&')).join('|')
const IN_TEXT = new RegExp(`\`+|\\n|"|\\\\.|${anyOf(MARKS)}`, 'g')
const IN_REASONING = new RegExp(anyOf(CLOSINGS), 'g')

/** How much of a text's end may be the start of a mark, of a run of backticks, or of an escape. */
function undecidedEnd(text: string): number {
  const tail = text.slice(-LONGEST_MARK)
  for (let at = 0; at < tail.length; at++) {
    if (!'<[`\\'.includes(tail.charAt(at))) continue
    const rest = tail.slice(at)
    if (/^`+$|^\\$/.test(rest) || MARKS.some((mark) => mark.startsWith(rest))) return rest.length
  }
  return 0
}

export interface Content {
  text: string
  reasoning: string
  /** From the first mark of a call to the end. */
  markup: string
  /** It closed a block of reasoning that it never opened, since its chat template does that. */
  beganInReasoning: boolean
}

/**
 * Tells a model's answer from the reasoning and the calls that it writes into the same text, piece by piece, so that neither
 * is ever passed on as the answer. A mark inside Markdown code, or inside a string of a JSON answer, is text.
 */
export class ContentReader {
  private readonly content: Content = { text: '', reasoning: '', markup: '', beganInReasoning: false }
  private pending = ''
  /** The block of reasoning that is open. */
  private block: { opening: string; text: string } | undefined
  private hasReasoned = false
  private backticks = 0
  /** Undefined until the text has begun. */
  private isJson: boolean | undefined
  private isInString = false
  private lastCharacter = ''

  constructor(
    private readonly call: Pick<ModelCall, 'onText' | 'onReasoning'>,
    expectsReasoning = false,
  ) {
    if (expectsReasoning) this.block = { opening: '', text: '' }
  }

  add(piece: string): void {
    this.pending += piece
    this.read(this.pending.length - undecidedEnd(this.pending))
  }

  end(): Content {
    this.read(this.pending.length)
    const { block, content } = this
    if (!block) return content
    // Never closed. At the start that is reasoning which was cut off; elsewhere it was a word of the text.
    if (block.opening && this.isJson === undefined) return { ...content, reasoning: content.reasoning + block.text }
    this.block = undefined
    this.write(block.opening)
    this.pending = block.text
    this.read(this.pending.length, false)
    return content
  }

  private read(length: number, mayOpen = true): void {
    const text = this.pending.slice(0, length)
    this.pending = this.pending.slice(length)
    let at = 0
    while (at < text.length && !this.content.markup) {
      const marks = this.block ? IN_REASONING : IN_TEXT
      marks.lastIndex = at
      const { 0: mark = '', index = text.length } = marks.exec(text) ?? ({} as Partial<RegExpExecArray>)
      this.write(text.slice(at, index))
      at = index + mark.length
      if (mark) this.take(mark, text.charAt(at), mayOpen)
    }
    this.content.markup += text.slice(at)
  }

  private take(mark: string, next: string, mayOpen: boolean): void {
    const { block, content } = this
    if (block) {
      content.reasoning += block.opening ? block.text : block.text.replace(/^\s*<think>/, '')
      if (this.isJson === undefined) content.text = ''
      this.block = undefined
      this.hasReasoned = true
    } else if (!MARKS.includes(mark)) {
      this.write(mark)
      this.followQuoting(mark)
    } else if (this.backticks > 0 || this.isInString) this.write(mark)
    else if (OPENINGS.includes(mark) && mayOpen) this.block = { opening: mark, text: '' }
    else if (OPENINGS.includes(mark) || this.isUsedAsWord(next)) this.write(mark)
    else if (CALL_MARKS.includes(mark)) content.markup = mark
    else {
      content.beganInReasoning = content.reasoning === '' && content.text !== ''
      Object.assign(content, { reasoning: content.reasoning + content.text, text: '' })
      this.isJson = undefined
      this.hasReasoned = true
    }
  }

  /** As in "Close it with </think>." */
  private isUsedAsWord = (next: string) => this.lastCharacter === ' ' && /[ .,;:)?!]/.test(next)

  private followQuoting(mark: string): void {
    if (mark === '"') this.isInString = this.isJson === true && !this.isInString
    else if (mark === '\n') {
      this.isInString = false
      if (this.backticks < 3) this.backticks = 0
    } else if (mark.startsWith('`') && !this.isInString) {
      if (this.backticks === 0) this.backticks = mark.length
      else if (mark.length >= this.backticks) this.backticks = 0
    }
  }

  private write(text: string): void {
    if (!text) return
    if (this.block) {
      this.block.text += text
      this.call.onReasoning(text)
      return
    }
    // The blank lines between reasoning and the answer belong to neither.
    const kept = this.isJson === undefined && this.hasReasoned ? text.trimStart() : text
    if (!kept) return
    if (this.isJson === undefined && kept.trim()) this.isJson = /^\s*[{[]/.test(kept)
    this.lastCharacter = kept.slice(-1)
    this.content.text += kept
    this.call.onText(kept)
  }
}
