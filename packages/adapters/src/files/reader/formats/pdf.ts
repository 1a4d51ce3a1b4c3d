import { getDocumentProxy } from 'unpdf'
import { type Block, type Document, Unreadable } from '../document.ts'

function refuse(error: Error): never {
  throw new Unreadable(
    error.name === 'PasswordException'
      ? 'It is locked with a password. Save a copy without one.'
      : 'It is damaged, or not a PDF file. Save it again as one.',
  )
}

export async function readPdf(bytes: Buffer, onProgress?: () => void): Promise<Document> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes)).catch(refuse)
  const pages: string[] = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number).catch(refuse)
    const { items } = await page.getTextContent().catch(refuse)
    pages.push(items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join(''))
    page.cleanup()
    onProgress?.()
  }
  return {
    blocks: pages.flatMap((text, at): Block[] => [
      { kind: 'place', name: `Page ${at + 1}` },
      { kind: 'text', text },
    ]),
    barePages: pages.flatMap((text, at) => (text.trim() ? [] : [at + 1])),
  }
}
