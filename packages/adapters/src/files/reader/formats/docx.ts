import mammoth from 'mammoth'
import type { Document } from '../document.ts'
import { damaged, descendants, type OfficeFile } from '../office-file.ts'
import { readHtml } from './html.ts'

/** Maps each style that Word's outline counts as a heading, whatever its name. */
function headingStyles(file: OfficeFile, main: string): string[] {
  return descendants(file.linked(main, 'styles'), 'style').flatMap((style) => {
    const [name, level] = ['name', 'outlineLvl'].map((each) => descendants(style, each)[0]?.attributes['w:val'])
    if (!name || /['\\]/.test(name) || !(Number(level) < 6)) return []
    return `p[style-name='${name}'] => h${Number(level) + 1}:fresh`
  })
}

/** The lines that are printed at the top and the foot of pages, once each. Page numbers say nothing. */
function marginLines(file: OfficeFile, main: string): string[] {
  const lines = file
    .links(main)
    .filter(({ type }) => type === 'header' || type === 'footer')
    .flatMap(({ path }) => descendants(file.read(path), 'p'))
    .map((paragraph) =>
      descendants(paragraph, 'r')
        .flatMap(({ children }) => children.map(({ name, text }) => (name === 't' ? text : name === 'tab' ? ' ' : '')))
        .join(''),
    )
  return [...new Set(lines)].filter((line) => /\p{L}/u.test(line))
}

export async function readDocx(buffer: Buffer, file: OfficeFile): Promise<Document> {
  const { main = 'word/document.xml' } = file
  let hasPictures = false
  const convertImage = mammoth.images.imgElement(async () => {
    hasPictures = true
    return { src: '' }
  })
  const { value } = await mammoth
    .convertToHtml({ buffer }, { convertImage, styleMap: headingStyles(file, main), includeEmbeddedStyleMap: false })
    .catch(() => Promise.reject(damaged()))
  const { blocks } = readHtml(value.replace(/ <a href="#(?:foot|end)note-ref-\d+">↑<\/a>/g, ''))
  const margins = marginLines(file, main).join('\n')
  return {
    blocks: margins ? [{ kind: 'text', text: margins }, ...blocks] : blocks,
    hasPictures,
  }
}
