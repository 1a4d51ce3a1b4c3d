import { BatonError, type CasesFile, fileFormat, LIMITS, readCases } from '@baton/spec'

/** Throws if the file as a whole is at fault. A row that is gets a fault in the answer. */
export async function readCasesFile(name: string, bytes: Uint8Array, signal?: AbortSignal): Promise<CasesFile> {
  const refusal = (reason: string) => new BatonError('unreadable-file', `Cannot read the cases in ${name}. ${reason}`)
  if (bytes.length > LIMITS.casesFileBytes)
    throw refusal(`It is larger than the limit of ${LIMITS.casesFileBytes / 1024 / 1024} MB.`)
  const { readRecords } = await import('./read-file.ts')
  const read = await readRecords({ format: fileFormat(name) ?? 'text', column: 'message' }, bytes, signal)
  if ('fault' in read) throw refusal(read.fault)
  if (read.records.length > LIMITS.cases)
    throw refusal(`It has more than ${LIMITS.cases.toLocaleString('en')} cases, which is the limit. Split it.`)
  const file = readCases(read.records)
  if (file.cases.length + file.faults.length === 0) throw refusal('It has no cases. Add a row with a message.')
  return file
}
