import type { ModelCall } from '@baton/engine'
import { parseJson } from '@baton/spec'
import { CALL_MARKS } from './read-calls.ts'

const THINK_TAGS = ['think', 'thinking', 'thought']
const OPENINGS = [...THINK_TAGS.map((tag) => `<${tag}>`), '[THINK]']
const CLOSINGS = [...THINK_TAGS.map((tag) => `</${tag}>`), '[/THINK]']
const MARKS = [...OPENINGS, ...CLOSINGS, ...CALL_MARKS]
const LONGEST_MARK = Math.max(...MARKS.map((mark) => mark.length))
const LOOK_AHEAD = 70

const anyOf = (marks: string[]) => marks.map((mark) => mark.replace(/[[\]|]/g, '\\$&')).join('|')
const IN_TEXT = new RegExp(`\`+|\\n|"|\\\\.|${anyOf(MARKS)}`, 'g')
const IN_REASONING = new RegExp(anyOf(CLOSINGS), 'g')

/** How much of a text's end may be the start of a mark, of a run of backticks or of an escape, or a mark with too little after it. */
function undecidedEnd(text: string): number {
  const tail = text.slice(-LONGEST_MARK - 1)
  for (let at = 0; at < tail.length; at++) {
    if (!'<[`\\'.includes(tail.charAt(at))) continue
    const rest = tail.slice(at)
    if (/^`+$|^\\$/.test(rest) || MARKS.some((mark) => `${mark} `.startsWith(rest))) return rest.length
  }
  return 0
}

/** As in "the <think> tag" and "close it with </think>." */
function isUsedAsWord(mark: string, before: string, after: string): boolean {
  const rest = mark === '<function=' ? after.slice(after.indexOf('>') + 1) : after
  return /\p{L} $/u.test(before) && /^([.,;:)?!]| \p{Ll})/u.test(rest)
}

const count = (text: string, mark: string) => text.split(mark).length - 1

/** Whether a whole text closes a block of reasoning that it never opened, since its chat template does that. */
export function beginsInReasoning(text: string): boolean {
  const closing = new RegExp(IN_REASONING.source).exec(text)
  if (!closing) return false
  const [before, after] = [text.slice(0, closing.index), text.slice(closing.index + closing[0].length)]
  const isQuoted =
    before.endsWith('`') ||
    count(before, '```') % 2 === 1 ||
    count(before, '<tool_call>') > count(before, '</tool_call>') ||
    parseJson(text) !== undefined
  return (
    !isQuoted && !OPENINGS.some((mark) => before.includes(mark)) && !isUsedAsWord(closing[0], before.slice(-2), after)
  )
}

export interface Content {
  text: string
  reasoning: string
  /** From the first mark of a call to the end. */
  markup: string
}

/**
 * Tells a model's answer from the reasoning and the calls that it writes into the same text, piece by piece, so that neither
 * is ever passed on as the answer. A mark inside Markdown code, or inside a string of a JSON answer, is text.
 */
export class ContentReader {
  private readonly content: Content = { text: '', reasoning: '', markup: '' }
  private pending = ''
  /** The block of reasoning that is open. */
  private block: { opening: string; text: string } | undefined
  private hasReasoned = false
  private backticks = 0
  /** Undefined until the text has begun. */
  private isJson: boolean | undefined
  private isInString = false
  private latest = ''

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

  /** The server has sent reasoning apart from the text, so the text does not begin with it after all. */
  expectNoReasoning(): void {
    if (this.block?.opening === '' && this.block.text === '') this.block = undefined
  }

  end(): Content {
    this.read(this.pending.length)
    const { block, content } = this
    if (!block) return content
    if (block.opening) return { ...content, reasoning: content.reasoning + block.text }
    // The reasoning that was expected never ended, so it was the answer.
    this.block = undefined
    this.pending = block.text
    return this.end()
  }

  private read(length: number): void {
    const all = this.pending
    const text = all.slice(0, length)
    this.pending = all.slice(length)
    let at = 0
    while (at < text.length && !this.content.markup) {
      const marks = this.block ? IN_REASONING : IN_TEXT
      marks.lastIndex = at
      const { 0: mark = '', index = text.length } = marks.exec(text) ?? ({} as Partial<RegExpExecArray>)
      this.write(text.slice(at, index))
      at = index + mark.length
      if (mark) this.take(mark, all.slice(at, at + LOOK_AHEAD))
    }
    this.content.markup += text.slice(at)
  }

  private take(mark: string, after: string): void {
    const { block, content } = this
    if (block) {
      content.reasoning += block.opening ? block.text : block.text.replace(/^\s*<think>/, '')
      if (this.isJson === undefined) content.text = ''
      this.block = undefined
      this.hasReasoned = true
    } else if (!MARKS.includes(mark)) {
      this.write(mark)
      this.followQuoting(mark)
    } else if (this.backticks > 0 || this.isInString || isUsedAsWord(mark, this.latest, after)) this.write(mark)
    else if (OPENINGS.includes(mark)) this.block = { opening: mark, text: '' }
    else if (CALL_MARKS.includes(mark)) content.markup = mark
  }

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
    this.latest = (this.latest + kept.slice(-2)).slice(-2)
    this.content.text += kept
    this.call.onText(kept)
  }
}
