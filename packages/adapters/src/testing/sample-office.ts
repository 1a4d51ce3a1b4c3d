import { strToU8, zipSync } from 'fflate'

/** `rId1` and so on lead to these parts, each given as its type and its path. */
const links = (...targets: [type: string, path: string][]) =>
  `<Relationships>${targets.map(([type, path], at) => `<Relationship Id="rId${at + 1}" Type="x/${type}" Target="${path}"/>`).join('')}</Relationships>`

function officeFile(main: string, parts: Record<string, string>): Buffer {
  const all = { '_rels/.rels': links(['officeDocument', main]), ...parts }
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(all).map(([path, xml]) => [path, strToU8(xml)]))))
}

/** Text, a number as it is stored with its format, or a cell's XML after `<c r="…"`. */
type SampleCell = string | [stored: number | string, format: string] | { xml: string }

interface SampleSheet {
  rows: SampleCell[][]
  merged?: string[]
  hiddenRow?: number
  isHidden?: boolean
}

export function sampleXlsx(sheets: Record<string, SampleSheet>, { is1904 = false } = {}): Buffer {
  const formats: string[] = []
  function cellXml(cell: SampleCell): string {
    if (typeof cell === 'string') return ` t="inlineStr"><is><t>${cell}</t></is>`
    return 'xml' in cell ? cell.xml : ` s="${formats.push(cell[1]) - 1}"><v>${cell[0]}</v>`
  }
  function sheetXml({ rows, merged = [], hiddenRow }: SampleSheet): string {
    const data = rows.map((row, index) => {
      const cells = row.map((cell, at) => `<c r="${String.fromCharCode(65 + at)}${index + 1}"${cellXml(cell)}</c>`)
      return `<row r="${index + 1}" hidden="${hiddenRow === index + 1}">${cells.join('')}</row>`
    })
    const merges = merged.map((range) => `<mergeCell ref="${range}"/>`)
    return `<worksheet><sheetData>${data.join('')}</sheetData><mergeCells>${merges.join('')}</mergeCells></worksheet>`
  }
  const all = Object.entries(sheets)
  const list = all.map(
    ([name, { isHidden }], at) =>
      `<sheet name="${name}" state="${isHidden ? 'hidden' : 'visible'}" r:id="rId${at + 2}"/>`,
  )
  return officeFile('xl/workbook.xml', {
    'xl/workbook.xml': `<workbook><workbookPr date1904="${is1904}"/><sheets>${list.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(
      ['styles', 'styles.xml'],
      ...all.map((_, at): [string, string] => ['worksheet', `${at}.xml`]),
    ),
    ...Object.fromEntries(all.map(([, sheet], at) => [`xl/${at}.xml`, sheetXml(sheet)])),
    'xl/styles.xml': `<styleSheet>
      <numFmts>${formats.map((code, at) => `<numFmt numFmtId="${at + 200}" formatCode='${code}'/>`).join('')}</numFmts>
      <cellXfs>${formats.map((_, at) => `<xf numFmtId="${at + 200}"/>`).join('')}</cellXfs></styleSheet>`,
  })
}

interface SampleSlide {
  title: string
  table?: string[][]
  notes?: string
  isHidden?: boolean
}

export function samplePptx(...slides: SampleSlide[]): Buffer {
  const body = (text: string) => `<p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody>`
  const shape = (role: string, text: string) =>
    `<p:sp><p:nvSpPr><p:nvPr><p:ph type="${role}"/></p:nvPr></p:nvSpPr>${body(text)}</p:sp>`
  const page = (shapes: string, isHidden = false) =>
    `<p:sld show="${!isHidden}"><p:cSld><p:spTree>${shapes}${shape('sldNum', '99')}</p:spTree></p:cSld></p:sld>`
  const parts = slides.flatMap(({ title, table = [], notes = '', isHidden }, at) => {
    const rows = table.map((row) => `<a:tr>${row.map((cell) => `<a:tc>${body(cell)}</a:tc>`).join('')}</a:tr>`)
    const frame = `<p:graphicFrame><a:tbl><a:tblPr firstRow="1"/>${rows.join('')}</a:tbl></p:graphicFrame>`
    return [
      [`ppt/${at}.xml`, page(frame + shape('title', title), isHidden)],
      [`ppt/_rels/${at}.xml.rels`, links(['notesSlide', `notes${at}.xml`])],
      [`ppt/notes${at}.xml`, page(shape('body', notes))],
    ]
  })
  return officeFile('ppt/presentation.xml', {
    'ppt/presentation.xml': `<p:presentation><p:sldIdLst>${slides.map((_, at) => `<p:sldId id="${256 + at}" r:id="rId${at + 1}"/>`).join('')}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': links(...slides.map((_, at): [string, string] => ['slide', `${at}.xml`])),
    ...Object.fromEntries(parts),
  })
}
