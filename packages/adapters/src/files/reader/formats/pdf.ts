import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { getDocumentProxy } from 'unpdf'
import { type Block, type Document, Unreadable } from '../document.ts'
import { mendWords } from '../mend-words.ts'

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>

const PAGE_NUMBER = /^[\s\-–]*(?:(?:page|seite|p\.) ?)?\d{1,4}(?: ?(?:\/|of|von) ?\d+)?[\s\-–]*$/i
/** How many lines at the top and at the foot of a page can be a running header or footer. */
const MARGIN_LINES = 2

function refuse(error: Error): never {
  throw new Unreadable(
    error.name === 'PasswordException'
      ? 'It is locked with a password. Save a copy without one.'
      : 'It is damaged, or not a PDF file. Save it again as one.',
  )
}

/** The build puts the character maps beside this code. */
function characterMaps(): string {
  const built = fileURLToPath(new URL('./cmaps', import.meta.url))
  return existsSync(built) ? built : join(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'), '../cmaps')
}

async function linesOf(page: Page): Promise<string[]> {
  const { items } = await page.getTextContent()
  const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('')
  // What was typed into a form is not part of the page's text.
  const fields = (await page.getAnnotations()).flatMap(
    ({ fieldName, alternativeText, fieldValue, hidden, password }) => {
      const value = [fieldValue ?? []].flat().join(', ')
      return value && value !== 'Off' && !hidden && !password ? `${alternativeText || fieldName}: ${value}` : []
    },
  )
  // Some fonts give a radical for the character that looks the same.
  const lines = text.replace(/[\u2f00-\u2fd5]/g, (radical) => radical.normalize('NFKC')).split('\n')
  return [...lines, ...new Set(fields)].filter((line) => line.trim())
}

/** Tells the lines that stand in the margins of most pages. */
function runningLines(pages: string[][]): (line: string) => boolean {
  const shapeOf = (line: string) => line.replace(/\d+/g, '0')
  const counts = new Map<string, number>()
  for (const lines of pages) {
    const shapes = new Set([...lines.slice(0, MARGIN_LINES), ...lines.slice(-MARGIN_LINES)].map(shapeOf))
    for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1)
  }
  return (line) => (counts.get(shapeOf(line)) ?? 0) >= Math.max(2, pages.length / 2)
}

export async function readPdf(bytes: Buffer, onProgress?: () => void): Promise<Document> {
  const options = { cMapUrl: `${characterMaps()}/`, cMapPacked: true, standardFontDataUrl: undefined }
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch(refuse)
  const pages: string[][] = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number).catch(refuse)
    pages.push(await linesOf(page).catch(refuse))
    page.cleanup()
    onProgress?.()
  }

  // A scan often has a page number or the scanner's stamp as text, and a font may not say which letters it draws.
  const isRunning = runningLines(pages)
  const hasImages = bytes.includes('/Subtype /Image') || bytes.includes('/Subtype/Image')
  const saysNothing = (line: string) =>
    PAGE_NUMBER.test(line) || !/[\p{L}\p{N}]/u.test(line) || (hasImages && isRunning(line))
  const barePages = pages.flatMap((lines, at) => (lines.every(saysNothing) ? [at + 1] : []))

  const mended = await mendWords(pages, (line) => PAGE_NUMBER.test(line) || isRunning(line))
  const blocks = mended.flatMap((text, at): Block[] => [
    { kind: 'place', name: `Page ${at + 1}` },
    { kind: 'text', text },
  ])
  return { blocks, barePages }
}
