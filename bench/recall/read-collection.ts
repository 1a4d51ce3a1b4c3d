import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Collection {
  documents: { id: number; title: string; text: string }[]
  /** Those for which people found at least one relevant document. */
  questions: { query: string; relevant: Set<number> }[]
}

/** Each record begins with `.I`, and each of its fields with a line such as `.T` (title) or `.W` (text). */
function recordsOf(content: string): { title: string; text: string }[] {
  const field = (record: string, letter: string) =>
    record
      .split(/^(?=\.[A-Z]\s*$)/m)
      .filter((part) => part.startsWith(`.${letter}`))
      .map((part) => part.slice(2))
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim()
  const records = content.split(/^\.I .*$/m).slice(1)
  return records.map((record) => ({ title: field(record, 'T'), text: field(record, 'W') }))
}

/** Reads a test collection in the SMART format, such as Cranfield or CISI. Its judgements count records from 1. */
export function readCollection(folder: string): Collection {
  function read(pattern: RegExp): string {
    const name = readdirSync(folder).find((each) => pattern.test(each))
    if (!name) throw new Error(`${folder} has no file whose name matches ${pattern}.`)
    return readFileSync(join(folder, name), 'utf8')
  }
  const questions = recordsOf(read(/\.qry$/i)).map(({ text }) => ({ query: text, relevant: new Set<number>() }))
  for (const line of read(/rel$/i).trim().split('\n')) {
    const [question = 0, document = 0, grade = 0] = line.trim().split(/\s+/).map(Number)
    if (grade >= 0) questions[question - 1]?.relevant.add(document)
  }
  return {
    documents: recordsOf(read(/\.all/i)).map((record, index) => ({ id: index + 1, ...record })),
    questions: questions.filter(({ relevant }) => relevant.size > 0),
  }
}
