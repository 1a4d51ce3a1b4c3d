import { type Block, type Document, named } from '../document.ts'
import { layOutTable } from '../lay-out-table.ts'
import { childAt, childrenOf, damaged, descendants, isOn, linkId, type OfficeFile, type Xml } from '../office-file.ts'

/** What the layout repeats on each slide. */
const FURNITURE = ['sldNum', 'dt', 'sldImg', 'hdr']

const textOf = (body: Xml | undefined): string =>
  descendants(body, 'p')
    .map(({ children }) => children.map((run) => (run.name === 'br' ? '\n' : (childAt(run, 't')?.text ?? ''))).join(''))
    .filter((line) => line.trim())
    .join('\n')

const roleOf = (shape: Xml) => childAt(shape, 'nvSpPr', 'nvPr', 'ph')?.attributes.type ?? ''
const isTitle = (shape: Xml) => ['title', 'ctrTitle'].includes(roleOf(shape))

/** The shapes of a slide, out of their groups. */
const shapesOf = (parent: Xml | undefined): Xml[] =>
  parent?.children.flatMap((shape) => {
    if (shape.name === 'AlternateContent') return shapesOf(shape.children[0])
    return shape.name === 'grpSp' ? shapesOf(shape) : FURNITURE.includes(roleOf(shape)) ? [] : [shape]
  }) ?? []

function tableOf(table: Xml): Block {
  const hasHeader = isOn(childAt(table, 'tblPr')?.attributes.firstRow)
  return layOutTable(
    childrenOf(table, 'tr').map((row, at) =>
      childrenOf(row, 'tc')
        .filter(({ attributes }) => !isOn(attributes.hMerge) && !isOn(attributes.vMerge))
        .map((cell) => ({
          text: textOf(cell),
          columns: Number(cell.attributes.gridSpan),
          rows: Number(cell.attributes.rowSpan),
          isHeader: hasHeader && at === 0,
        })),
    ),
  )
}

/** A chart's titles, and the numbers that it draws. */
function chartBlocks(chart: Xml): Block[] {
  const points = (series: Xml, ...names: string[]) => {
    const values: string[] = []
    const source = series.children.find(({ name }) => names.includes(name))
    for (const point of descendants(descendants(source, 'lvl')[0] ?? source, 'pt'))
      values[Number(point.attributes.idx)] = childAt(point, 'v')?.text ?? ''
    return values
  }
  const tables = descendants(chart, 'ser').map((series): Block => {
    const labels = points(series, 'cat', 'xVal')
    const rows = points(series, 'val', 'yVal').flatMap((value, at) => [[labels[at] ?? '', value]])
    return { kind: 'table', columns: ['', descendants(childAt(series, 'tx'), 'v')[0]?.text ?? ''], rows }
  })
  return [{ kind: 'text', text: descendants(chart, 'title').map(textOf).join('\n') }, ...tables]
}

function slideBlocks(file: OfficeFile, path: string, slide: Xml): Block[] {
  const shapes = shapesOf(childAt(slide, 'cSld', 'spTree'))
  const title = shapes.filter(isTitle).map(textOf).join(' ').trim()
  const notes = shapesOf(childAt(file.linked(path, 'notesSlide'), 'cSld', 'spTree'))
    .map(textOf)
    .join('\n')
    .trim()
  const drawn = file.links(path).flatMap(({ type, path }): Block[] => {
    if (type === 'diagramData') return [{ kind: 'text', text: textOf(file.read(path)) }]
    return type === 'chart' ? chartBlocks(file.read(path)) : []
  })
  const body = shapes
    .filter((shape) => !isTitle(shape))
    .map((shape): Block => {
      const [table] = descendants(shape, 'tbl')
      return table ? tableOf(table) : { kind: 'text', text: textOf(shape) }
    })
  return [
    ...(title ? [{ kind: 'heading', depth: 1, text: title } as const] : []),
    ...body,
    ...drawn,
    ...(notes ? [{ kind: 'field', name: 'Notes', text: notes } as const] : []),
  ].filter((block) => block.kind !== 'text' || block.text)
}

export function readPptx(file: OfficeFile, main: string): Document {
  const paths = new Map(file.links(main).map(({ id, path }) => [id, path]))
  const hidden: number[] = []
  let hasPictures = false
  const blocks = childrenOf(childAt(file.read(main), 'sldIdLst'), 'sldId').flatMap((entry, index): Block[] => {
    const path = paths.get(linkId(entry))
    if (!path) throw damaged()
    const slide = file.read(path)
    if (!isOn(slide.attributes.show ?? '1')) {
      hidden.push(index + 1)
      return []
    }
    hasPictures ||= descendants(slide, 'pic').length > 0
    return [{ kind: 'place', name: `Slide ${index + 1}` }, ...slideBlocks(file, path, slide)]
  })
  return { blocks, hasPictures, notes: hidden.length > 0 ? [`Left out: the hidden ${named('slide', hidden)}.`] : [] }
}
