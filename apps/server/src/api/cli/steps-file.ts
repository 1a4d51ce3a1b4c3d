import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Recording } from '@baton/engine'
import { BatonError, readJson, writeJson } from '@baton/spec'
import * as z from 'zod'

const MARK = 'baton-steps-1'

const stepsSchema = z.array(
  z.looseObject({ key: z.string(), cost: z.looseObject({ ms: z.number(), charges: z.array(z.looseObject({})) }) }),
)
const recordingSchema = z.object({ runs: z.array(z.object({ steps: stepsSchema })), asides: stepsSchema })
const fileSchema = z.object({ format: z.literal(MARK), tries: z.record(z.string(), z.array(recordingSchema)) })

/** The latest recordings of each try at each test, by `NAME/NUMBER`. */
export type KeptTries = Map<string, Recording[]>

/** A file that is not there yet has none. Any other kind of file is refused, since it would be overwritten. */
export async function readSteps(file: string): Promise<KeptTries> {
  if (!existsSync(file)) return new Map()
  try {
    const { tries } = fileSchema.parse(readJson(await readFile(file, 'utf8')))
    return new Map(Object.entries(tries as unknown as Record<string, Recording[]>))
  } catch {
    throw new BatonError('wrong-call', `${file} is not a file of steps. Give --steps another name, or delete the file.`)
  }
}

export async function writeSteps(file: string, tries: KeptTries): Promise<void> {
  const unfinished = `${file}.${process.pid}`
  try {
    await mkdir(dirname(file), { recursive: true })
    await writeFile(unfinished, writeJson({ format: MARK, tries: Object.fromEntries(tries) }), { mode: 0o600 })
    await rename(unfinished, file)
  } catch (error) {
    throw new BatonError('unwritable-file', `Cannot write ${file}: ${(error as Error).message}.`)
  }
}
