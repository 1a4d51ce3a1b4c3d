import { BatonError, type CaseHeadings, type CasesFile, fileFormat, headingOf, LIMITS, readCases } from '@baton/spec'

const MAX_LISTED_COLUMNS = 200

/**
 * Throws if the file as a whole is at fault. A row that is gets a fault in the answer. A file with no column of
 * messages gives only its `columns`, so that one of them can be chosen.
 */
export async function readCasesFile(
  name: string,
  bytes: Uint8Array,
  { headings = {}, signal }: { headings?: CaseHeadings; signal?: AbortSignal } = {},
): Promise<{ columns: string[]; file?: CasesFile }> {
  const refusal = (reason: string) => new BatonError('unreadable-file', `Cannot read the cases in ${name}. ${reason}`)
  if (bytes.length > LIMITS.casesFileBytes)
    throw refusal(`It is larger than the limit of ${LIMITS.casesFileBytes / 1024 / 1024} MB.`)
  const { readRecords } = await import('./read-file.ts')
  const read = await readRecords(
    { format: fileFormat(name) ?? 'text', column: headingOf('message', headings) ?? 'message' },
    bytes,
    signal,
  )
  if ('fault' in read) throw refusal(read.fault)
  const columns = read.columns.slice(0, MAX_LISTED_COLUMNS)
  if (!read.records && columns.length === 0) throw refusal('It is empty.')
  if (!read.records) return { columns }
  if (read.records.length > LIMITS.cases)
    throw refusal(`It has more than ${LIMITS.cases.toLocaleString('en')} cases, which is the limit. Split it.`)
  const file = readCases(read.records, headings)
  if (file.cases.length + file.faults.length === 0) throw refusal('It has no cases. Add a row with a message.')
  return { columns, file }
}
