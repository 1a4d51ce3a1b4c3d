import type { FileText } from '@baton/engine'
import { BatonError, fileFormat, type RunFile } from '@baton/spec'
import { LRUCache } from 'lru-cache'
import { readPassages } from '../tools/knowledge/read-passages.ts'

const texts = new LRUCache<string, FileText, { file: RunFile; bytes(): Promise<Uint8Array> }>({
  maxSize: 32 * 1024 * 1024,
  sizeCalculation: (read) => ('text' in read ? read.text.length : 0) + 200,
  async fetchMethod(_key, _stale, { context: { file, bytes } }) {
    const format = fileFormat(file.name)
    if (!format) return { fault: 'Baton reads no text from this kind of file.' }
    const passages: string[] = []
    try {
      for await (const batch of readPassages(format, [await bytes()]))
        passages.push(...batch.passages.map(({ text }) => text))
    } catch (error) {
      if (error instanceof BatonError) return { fault: error.message }
      throw error
    }
    return { text: passages.join('\n') }
  },
})

/** The text of a run's file. This process remembers the latest. */
export const readFile = (file: RunFile, bytes: () => Promise<Uint8Array>): Promise<FileText> =>
  texts.forceFetch(`${file.sha256} ${fileFormat(file.name)}`, { context: { file, bytes } })
