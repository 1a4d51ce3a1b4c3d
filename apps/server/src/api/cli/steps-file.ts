import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { PlannedAttempt, Recording } from '@baton/engine'
import { BatonError, readJson, writeJson } from '@baton/spec'
import * as z from 'zod'

const MARK = 'baton-steps-1'
/** The old team outlasts a few edits that are tested before it is compared again. */
const TEAMS_KEPT = 5

const stepsSchema = z.array(
  z.looseObject({ key: z.string(), cost: z.looseObject({ ms: z.number(), charges: z.array(z.looseObject({})) }) }),
)
const keptSchema = z.object({ team: z.string(), runs: z.array(z.object({ steps: stepsSchema })), asides: stepsSchema })
const fileSchema = z.object({ format: z.literal(MARK), tries: z.record(z.string(), z.array(keptSchema)) })

type Kept = Recording & { team: string }

const keyOf = ({ name, number }: PlannedAttempt) => `${name}/${number}`

async function readTries(file: string): Promise<Map<string, Kept[]>> {
  if (!existsSync(file)) return new Map()
  try {
    const { tries } = fileSchema.parse(readJson(await readFile(file, 'utf8')))
    return new Map(Object.entries(tries as unknown as Record<string, Kept[]>))
  } catch {
    throw new BatonError('wrong-call', `${file} is not a file of steps. Give --steps another name, or delete the file.`)
  }
}

/** What `--steps` names: for each try at each test, the latest recording of each of the latest teams. A team goes by its fingerprint. */
export class StepsFile {
  private constructor(
    private readonly file: string,
    private readonly tries: Map<string, Kept[]>,
  ) {}

  /** Refuses a file that cannot be written, or one of another kind, before any model is paid for. */
  static async open(file: string): Promise<StepsFile> {
    const steps = new StepsFile(file, await readTries(file))
    await steps.save()
    return steps
  }

  /** The team's own comes first: another's would word a task differently, and no later step would fit then. */
  earlier(planned: PlannedAttempt, team: string): Recording[] {
    return (this.tries.get(keyOf(planned)) ?? []).toSorted((a, b) => Number(b.team === team) - Number(a.team === team))
  }

  keep(planned: PlannedAttempt, team: string, recording: Recording): void {
    const others = this.tries.get(keyOf(planned))?.filter((kept) => kept.team !== team) ?? []
    this.tries.set(keyOf(planned), [{ team, ...recording }, ...others].slice(0, TEAMS_KEPT))
  }

  async save(): Promise<void> {
    const { file, tries } = this
    const unfinished = `${file}.${process.pid}`
    try {
      await mkdir(dirname(file), { recursive: true })
      await writeFile(unfinished, writeJson({ format: MARK, tries: Object.fromEntries(tries) }), { mode: 0o600 })
      await rename(unfinished, file)
    } catch (error) {
      throw new BatonError('unwritable-file', `Cannot write ${file}: ${(error as Error).message}.`)
    }
  }
}
