import { textOfLeaf } from '@baton/spec/markdown'
import {
  Document,
  ExternalHyperlink,
  HeadingLevel,
  type IParagraphOptions,
  type IRunOptions,
  LevelFormat,
  Packer,
  Paragraph,
  type ParagraphChild,
  Table,
  TableCell,
  TableRow,
  TextRun,
  WidthType,
} from 'docx'
import { Lexer, type Token, type Tokens, walkTokens } from 'marked'
import { forXml } from './for-xml.ts'
import { unwritable } from './table-of.ts'

/** So many hold up the process for a second or two. */
const MAX_PIECES = 25_000
const INDENT = 360
/** The page's width between its margins, in twentieths of a point. */
const TEXT_WIDTH = 9_026
const DEEPEST_LEVEL = 8
const CODE: IRunOptions = { font: 'Consolas' }
const STYLES: Record<string, IRunOptions> = {
  strong: { bold: true },
  em: { italics: true },
  del: { strike: true },
  codespan: CODE,
}

const textRuns = (text: string, style: IRunOptions) =>
  forXml(text)
    .split('\n')
    .map((line, index) => new TextRun({ ...style, text: line, break: index > 0 ? 1 : undefined }))

function inline(tokens: Token[], outer: IRunOptions = {}): ParagraphChild[] {
  return tokens.flatMap((token) => {
    const style = { ...outer, ...STYLES[token.type] }
    if (token.type === 'link' && /^(https?|mailto):/i.test(token.href)) {
      return new ExternalHyperlink({
        link: forXml(token.href),
        children: inline(token.tokens ?? [], { ...style, style: 'Hyperlink' }),
      })
    }
    return 'tokens' in token && token.tokens ? inline(token.tokens, style) : textRuns(textOfLeaf(token), style)
  })
}

function table({ header, rows }: Tokens.Table): Table {
  const margins = { top: 60, bottom: 60, left: 100, right: 100 }
  const row = (cells: Tokens.TableCell[], isHeader?: true) =>
    new TableRow({
      tableHeader: isHeader,
      children: cells.map(({ tokens, align }) => {
        const text = new Paragraph({
          children: inline(tokens, { bold: isHeader }),
          alignment: align ?? undefined,
          spacing: { after: 0 },
        })
        return new TableCell({ margins, children: [text] })
      }),
    })
  return new Table({
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    columnWidths: header.map(() => Math.floor(TEXT_WIDTH / header.length)),
    rows: [row(header, true), ...rows.map((cells) => row(cells))],
  })
}

/** Each numbered list counts for itself, so it gets a numbering of its own. */
type Numberings = { reference: string; start: number }[]

function list({ items, ordered, start }: Tokens.List, level: number, numberings: Numberings): (Paragraph | Table)[] {
  const reference = `list-${numberings.length}`
  if (ordered) numberings.push({ reference, start: Number(start) })
  const mark = ordered ? { numbering: { reference, level } } : { bullet: { level } }
  return items.flatMap(({ tokens }) => blocks(tokens, Math.min(level + 1, DEEPEST_LEVEL), numberings, mark))
}

function blocks(
  tokens: Token[],
  level: number,
  numberings: Numberings,
  mark?: IParagraphOptions,
): (Paragraph | Table)[] {
  const shown = tokens.filter(({ type }) => !['space', 'def', 'checkbox'].includes(type))
  const box = tokens.find(({ type }) => type === 'checkbox') as Tokens.Checkbox | undefined
  return shown.flatMap((token, index) => {
    const place = (index === 0 && mark) || { indent: { left: 2 * INDENT * level } }
    if (token.type === 'list') return list(token as Tokens.List, level, numberings)
    if (token.type === 'blockquote') return blocks(token.tokens ?? [], Math.min(level + 1, DEEPEST_LEVEL), numberings)
    if (token.type === 'table') return [table(token as Tokens.Table), new Paragraph({})]
    if (token.type === 'hr') return new Paragraph({ thematicBreak: true })
    const heading = token.type === 'heading' ? HeadingLevel[`HEADING_${token.depth as 1}`] : undefined
    const lead = index === 0 && box ? textRuns(box.checked ? '☑ ' : '☐ ', {}) : []
    return new Paragraph({
      ...place,
      heading,
      children: [...lead, ...inline([token], token.type === 'code' ? CODE : {})],
    })
  })
}

export function writeDocx(markdown: string): Promise<Buffer> {
  const numberings: Numberings = []
  const tokens = new Lexer().lex(markdown)
  let pieces = 0
  walkTokens(tokens, () => void pieces++)
  if (pieces > MAX_PIECES) {
    throw unwritable(
      `Word takes up to ${MAX_PIECES.toLocaleString('en')} cells and pieces of text. Make it .xlsx or .md, or split it.`,
    )
  }
  const children = blocks(tokens, 0, numberings)
  const levelsFrom = (start: number) =>
    Array.from({ length: DEEPEST_LEVEL + 1 }, (_, level) => ({
      level,
      start,
      format: LevelFormat.DECIMAL,
      text: `%${level + 1}.`,
      style: { paragraph: { indent: { left: 2 * INDENT * (level + 1), hanging: INDENT } } },
    }))
  return Packer.toBuffer(
    new Document({
      creator: 'Baton',
      lastModifiedBy: 'Baton',
      styles: { default: { document: { run: { font: 'Calibri', size: 22 }, paragraph: { spacing: { after: 120 } } } } },
      numbering: { config: numberings.map(({ reference, start }) => ({ reference, levels: levelsFrom(start) })) },
      sections: [{ children }],
    }),
  )
}
