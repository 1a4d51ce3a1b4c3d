import { format, getFormatDateInfo, getFormatFromId, isDateFormat, isValidFormat } from 'numfmt'
import { Unreadable } from '../document.ts'
import type { GridRow } from '../find-tables.ts'
import { childAt, childrenOf, damaged, isOn, linkId, type OfficeFile, type Xml } from '../office-file.ts'
import { assertCellCount, type Sheet } from '../sheet.ts'

const DAYS_FROM_1900_TO_1904 = 1_462

/** A string's runs, without the reading aids of Japanese. */
const stringOf = (item: Xml | undefined): string =>
  unescaped([item, ...childrenOf(item, 'r')].map((run) => childAt(run, 't')?.text ?? '').join(''))

const unescaped = (text: string) =>
  text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))).replace(/\r\n?/g, '\n')

/** All digits of a whole number, and of another the 15 that Excel keeps. */
function plainNumber(stored: string): string {
  if (/^-?\d+$/.test(stored)) return stored
  return Number(stored).toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 15 })
}

/** The built-in formats that differ from country to country, of which a file has only the number. */
function builtInPattern(id: number): string {
  if (id === 32 || id === 33) return 'h:mm:ss'
  if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58)) return 'yyyy-mm-dd'
  // The file does not say which currency.
  if ([5, 6, 42].includes(id)) return '#,##0'
  if ([7, 8, 44].includes(id)) return '#,##0.00'
  return getFormatFromId(id) || 'General'
}

/** Shows a stored number as its cell does, except that dates and times are ISO 8601 and nothing has an exponent. */
function numberShower(pattern: string, is1904: boolean): (stored: string) => string {
  if (/^(?:General|@)$|0E[+-]/i.test(pattern) || !isValidFormat(pattern)) return plainNumber
  if (isDateFormat(pattern) && !/\[(?:h+|m+|s+)\]/i.test(pattern)) {
    const { year, month, day, hours, minutes, seconds } = getFormatDateInfo(pattern)
    const date = year || month || day ? 'yyyy-mm-dd' : ''
    const time = hours || minutes || seconds ? 'hh:mm:ss' : ''
    const iso = date && time ? `${date}"T"${time}` : date || time
    return (stored) => format(iso, Number(stored) + (is1904 ? DAYS_FROM_1900_TO_1904 : 0))
  }
  // A currency's country would change the separators, and then 1.234 would mean two things in one sheet.
  const neutral = pattern.replace(/(?<=\[\$[^\]-]*)-[^\]]*/g, '')
  return (stored) => {
    const shown = format(neutral, Number(stored), { nbsp: false }).replace(/\s+/g, ' ').trim()
    return /[\p{L}\d]/u.test(shown) ? shown : plainNumber(stored)
  }
}

/** "C7" is row 7, and column 2 counted from 0. */
function positionOf(reference: string): { row: number; column: number } {
  const [, letters = '', digits] = /^\$?([A-Z]{1,3})\$?(\d*)$/.exec(reference.toUpperCase()) ?? []
  if (!letters) throw damaged()
  return { row: Number(digits), column: [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0) - 1 }
}

function cellReader(file: OfficeFile, main: string, is1904: boolean): (cell: Xml) => string {
  const strings = childrenOf(file.linked(main, 'sharedStrings'), 'si').map(stringOf)
  const styles = file.linked(main, 'styles')
  const patterns = new Map(
    childAt(styles, 'numFmts')?.children.map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  )
  const showers = childAt(styles, 'cellXfs')?.children.map(({ attributes: { numFmtId = '0' } }) =>
    numberShower(patterns.get(numFmtId) ?? builtInPattern(Number(numFmtId)), is1904),
  )
  return (cell) => {
    const { t: type = 'n', s: style = '0' } = cell.attributes
    const stored = childAt(cell, 'v')?.text.trim()
    if (!stored) return stringOf(childAt(cell, 'is'))
    if (type === 'b') return isOn(stored) ? 'TRUE' : 'FALSE'
    if (type === 'd') return stored.replace(/T00:00:00(?:\.0+)?Z?$/, '')
    if (type === 'n' && Number.isFinite(Number(stored))) return (showers?.[Number(style)] ?? plainNumber)(stored)
    const text = type === 's' ? strings[Number(stored)] : unescaped(stored)
    if (text === undefined) throw damaged()
    return text
  }
}

function readGrid(file: OfficeFile, path: string, readCell: (cell: Xml) => string): ReturnType<Sheet['read']> {
  const rows = new Map<number, GridRow>()
  const uncomputed: string[] = []
  let number = 0
  let count = 0
  function takeRow(row: Xml) {
    number = Number(row.attributes.r ?? number + 1)
    const cells: string[] = []
    let column = -1
    for (const cell of childrenOf(row, 'c')) {
      const { r: reference, t: type } = cell.attributes
      column = reference ? positionOf(reference).column : column + 1
      const text = readCell(cell).trim()
      if (text) cells[column] = text
      else if (type !== 'str' && childAt(cell, 'f')) uncomputed.push(reference ?? `row ${number}`)
    }
    count += cells.length
    assertCellCount(count)
    if (cells.length > 0) rows.set(number, { number, cells, isHidden: isOn(row.attributes.hidden) })
  }
  const sheet = file.read(path, new Map([['row', takeRow]]))

  // A merged cell's value belongs to each row and column that it covers.
  const width = [...rows.values()].reduce((most, { cells }) => Math.max(most, cells.length), 0)
  for (const { attributes } of childAt(sheet, 'mergeCells')?.children ?? []) {
    const [from, to] = (attributes.ref ?? '').split(':').map(positionOf)
    const text = from && rows.get(from.row)?.cells[from.column]
    if (!text || !to) continue
    for (let at = from.row; at <= Math.min(to.row, number); at++) {
      const row = rows.get(at)
      const last = Math.min(to.column, width - 1)
      count += last - from.column + 1
      assertCellCount(count)
      if (!row) continue
      for (let column = from.column; column <= last; column++) row.cells[column] = text
      row.merged = (row.merged ?? 0) + last - from.column
    }
  }
  const doubt = `The formula in ${uncomputed[0]} has no stored result. Open the file in a spreadsheet program, and save it.`
  return { rows: [...rows.values()], doubt: uncomputed.length > 0 ? doubt : undefined }
}

export function workbookSheets(file: OfficeFile, main: string): Sheet[] {
  const workbook = file.read(main)
  const readCell = cellReader(file, main, isOn(childAt(workbook, 'workbookPr')?.attributes.date1904))
  const links = new Map(file.links(main).map((link) => [link.id, link]))
  const sheets = childrenOf(childAt(workbook, 'sheets'), 'sheet').flatMap((sheet) => {
    const { name = '', state = 'visible' } = sheet.attributes
    const link = links.get(linkId(sheet))
    if (link?.type !== 'worksheet') return []
    return { name: unescaped(name), isHidden: state !== 'visible', read: () => readGrid(file, link.path, readCell) }
  })
  if (sheets.length === 0) throw new Unreadable('It has no sheet with cells.')
  return sheets
}
