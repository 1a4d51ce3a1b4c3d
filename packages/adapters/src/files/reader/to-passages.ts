import { type Block, type Field, oneLine, type Table } from './document.ts'
import type { PassageBatch } from './protocol.ts'
import { PASSAGE_CHARS, splitText } from './split-text.ts'

const MAX_LOCATION_CHARS = 300
/** Of what a passage repeats so that it can be read alone: a column's name, a row's first cell or a table's first row. */
const MAX_REPEATED_CHARS = 200

/** Postgres can store neither U+0000 nor half a surrogate pair. */
const storable = (text: string) => text.replace(/[\0\p{Cs}]/gu, '')
const clipped = (text: string, limit = MAX_REPEATED_CHARS) =>
  text.length > limit ? `${text.slice(0, limit - 1)}…` : text

/** A row with each value after its column's name. One too long for a passage goes on after its first cell again. */
function* rowLines(cells: string[], columns: string[]): Generator<string> {
  const fields = cells.flatMap((cell, at) =>
    cell ? [{ label: columns[at] ? `${clipped(columns[at])}: ` : '', value: oneLine(cell) }] : [],
  )
  const whole = fields.map(({ label, value }) => label + value).join(' | ')
  if (whole.length <= PASSAGE_CHARS) return yield whole
  const key = clipped(`${fields[0]?.label}${fields[0]?.value}`)
  let line = ''
  for (const { label, value } of fields) {
    for (const piece of splitText(value, PASSAGE_CHARS - key.length - label.length - ' | '.length)) {
      const longer = line ? `${line} | ${label}${piece}` : label + piece
      if (longer.length > PASSAGE_CHARS) yield line
      line = longer.length > PASSAGE_CHARS ? `${key} | ${label}${piece}` : longer
    }
  }
  yield line
}

/** A table in pieces that can each be read alone. Where the first row may or may not be a header, each repeats it. */
function* tablePieces({ columns, rows }: Table): Generator<string> {
  if (columns) {
    yield* splitText(columns.filter((name, at) => name && !rows.some((row) => row[at])).join(' | '))
    for (const row of rows) yield* rowLines(row, columns)
    return
  }
  const lines = rows.map((row) => row.map(oneLine).join(' | '))
  const first = clipped(lines[0] ?? '')
  let piece = ''
  for (const line of lines.flatMap((each) => [...splitText(each, PASSAGE_CHARS - first.length - 1)])) {
    const longer = piece ? `${piece}\n${line}` : line
    if (longer.length > PASSAGE_CHARS) yield piece
    piece = longer.length > PASSAGE_CHARS ? `${first}\n${line}` : longer
  }
  yield piece
}

function* fieldPieces({ name, text }: Field): Generator<string> {
  const label = name ? `${clipped(name)}: ` : ''
  if (name.length > MAX_REPEATED_CHARS) yield* splitText(name)
  for (const piece of splitText(text, PASSAGE_CHARS - label.length)) yield label + piece
}

/** Fills passages with what stands under one heading. */
function* pack(blocks: Block[]): Generator<string> {
  let passage = ''
  let prose = ''
  function* add(pieces: Iterable<string>) {
    for (const piece of pieces) {
      if (passage.length + piece.length >= PASSAGE_CHARS) {
        yield passage
        passage = ''
      }
      if (piece) passage += passage ? `\n${piece}` : piece
    }
  }
  for (const block of blocks) {
    if (block.kind === 'text') prose += `${block.text}\n\n`
    if (block.kind !== 'table' && block.kind !== 'field') continue
    yield* add(splitText(prose.trim()))
    yield* add(block.kind === 'table' ? tablePieces(block) : fieldPieces(block))
    prose = ''
  }
  yield* add(splitText(prose.trim()))
  yield passage
}

/** If the whole is too long, each heading gives up some, so that the nearest is not lost. */
function locationOf(trail: string[]): string {
  const whole = trail.join(' › ')
  const share = Math.floor(MAX_LOCATION_CHARS / trail.length) - ' › '.length
  return whole.length > MAX_LOCATION_CHARS ? trail.map((each) => clipped(each, share)).join(' › ') : whole
}

/** Cuts a document into passages, each with its page and its headings. A heading with nothing under it counts as text. */
export function* toPassages(blocks: Block[]): Generator<PassageBatch['passages'][number]> {
  // The page, and then a heading for each depth.
  const trail: string[] = []
  let section: Block[] = []
  for (const block of [...blocks, { kind: 'place', name: '' } as const]) {
    if (block.kind !== 'place' && block.kind !== 'heading') {
      section.push(block)
      continue
    }
    const [depth, name] = block.kind === 'place' ? [0, block.name] : [block.depth, block.text]
    const location = storable(locationOf(trail.filter(Boolean))) || undefined
    const texts = [...pack(section)].filter((text) => /[\p{L}\p{N}]/u.test(text))
    const isBare = texts.length === 0 && trail.length > 1 && depth < trail.length
    for (const text of isBare ? splitText(trail.at(-1) ?? '') : texts) yield { location, text: storable(text) }
    trail.length = depth
    trail.push(oneLine(name))
    section = []
  }
}
