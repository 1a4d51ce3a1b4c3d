import { oneLine, type Table } from './document.ts'
import { assertCellCount } from './sheet.ts'

export interface Cell {
  text: string
  /** How many it spans. */
  columns?: number
  rows?: number
  isHeader?: boolean
}

/** As in browsers. */
const MAX_SPAN = 1_000
const MAX_NAME_CHARS = 80

/** Puts a cell in each row and column that it spans. */
function spread(rows: Cell[][]): (Cell | undefined)[][] {
  const grid: (Cell | undefined)[][] = rows.map(() => [])
  let count = 0
  for (const [top, cells] of rows.entries()) {
    let left = 0
    for (const cell of cells) {
      while (grid[top]?.[left]) left++
      const width = Math.min(Math.max(cell.columns || 1, 1), MAX_SPAN)
      for (const row of grid.slice(top, cell.rows === 0 ? undefined : top + Math.max(cell.rows || 1, 1))) {
        count += width
        assertCellCount(count)
        for (let at = left; at < left + width; at++) row[at] = cell
      }
    }
  }
  return grid.filter((row) => row.some((cell) => cell?.text))
}

/** A table of a page, a document or a slide, with its merged cells undone and its header found. */
export function layOutTable(cells: Cell[][]): Table {
  const grid = spread(cells)
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0)
  const isBanner = (row: (Cell | undefined)[]) => row.length > 1 && row.every((cell) => cell === row[0])
  let headers = grid.findIndex((row) => row.some((cell) => cell?.text && !cell.isHeader))
  const top = grid.findIndex((row) => !isBanner(row))
  const first = grid[top] ?? []
  // Few writers mark a header. Two columns are as often names and their values, so those are left as they are.
  const isName = (cell?: Cell) =>
    !cell?.text || (cell.text.length <= MAX_NAME_CHARS && /\p{L}|^\d{4}$/u.test(cell.text) && !cell.text.endsWith(':'))
  if (headers <= top && width > 2 && first.every(isName) && !grid.every((row) => row[0]?.isHeader))
    headers = top + (first.some((cell) => cell && cell === grid[top + 1]?.[first.indexOf(cell)]) ? 2 : 1)
  // A row across the whole table, right below the header, begins a group.
  while (headers > 0 && isBanner(grid[headers - 1] ?? [])) headers--
  if (headers < 0 || headers >= grid.length) headers = grid.length > 1 ? 1 : 0

  const across = <T>(make: (at: number) => T) => Array.from({ length: width }, (_, at) => make(at))
  const heads = grid.slice(0, headers)
  const nameAt = (at: number) => oneLine([...new Set(heads.map((row) => row[at]?.text))].join(' '))
  const rows = grid
    .slice(headers)
    .map((row) =>
      across((at) =>
        at > 0 && row[at] === row[at - 1] && (headers === 0 || isBanner(row)) ? '' : (row[at]?.text ?? ''),
      ),
    )
  return { kind: 'table', columns: headers > 0 ? across(nameAt) : undefined, rows }
}
