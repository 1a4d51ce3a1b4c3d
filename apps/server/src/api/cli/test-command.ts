import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { readProjectFile } from '@baton/adapters'
import { inMemoryTestHost, planAttempts, runTests } from '@baton/engine'
import {
  type Attempt,
  BatonError,
  describeProblem,
  isError,
  MAX_REPEAT,
  type Project,
  tallyOf,
  testTitle,
  writeJson,
} from '@baton/spec'
import { teamFingerprint } from '../../analysis/tests/fingerprints.ts'
import { EXIT } from './exit-status.ts'
import { printable } from './printable.ts'
import { StepsFile } from './steps-file.ts'
import {
  describePassAll,
  describeSummary,
  junitReport,
  passAllOf,
  printReport,
  reportOf,
  type TestReport,
} from './test-report.ts'
import { withCases } from './with-cases.ts'
import { filesOfTests, withSurroundings } from './with-surroundings.ts'

export const DRY_RUN_NOTE =
  'Simulated by Dry run, which tries only the wiring. For a real model, set OPENAI_API_KEY or OPENAI_BASE_URL.'

export function parseRepeat(text: string): number {
  const repeat = Number(text)
  if (Number.isInteger(repeat) && repeat >= 1 && repeat <= MAX_REPEAT) return repeat
  throw new BatonError('wrong-call', `--repeat takes a whole number from 1 to ${MAX_REPEAT}.`)
}

async function writeReport(file: string, text: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true })
    .then(() => writeFile(file, text))
    .catch((error) => {
      throw new BatonError('unwritable-file', `Cannot write ${file}: ${error.message}.`)
    })
}

function exitStatusOf(reports: TestReport[]): number {
  if (reports.some(({ outcome }) => outcome === 'pending')) return EXIT.failed
  const checks = reports.flatMap(({ attempts }) =>
    attempts.flatMap(({ turns }) => turns.flatMap(({ checks }) => checks)),
  )
  const failures = checks.filter(({ outcome }) => outcome === 'failed')
  if (failures.length === 0) return EXIT.ok
  return failures.every(({ kind }) => kind === 'approval') ? EXIT.needsApproval : EXIT.failed
}

async function readTests(file: string, { cases, sideEffects }: { cases?: string; sideEffects?: boolean }) {
  if (sideEffects && cases === undefined) throw new BatonError('wrong-call', '--side-effects goes with --cases.')
  const read = await readProjectFile(file)
  if (cases === undefined) return read
  const project = await withCases(read.project, cases, { runsWrites: sideEffects })
  return { ...read, project, problems: read.problems.filter(({ path }) => !path.startsWith('tests.')) }
}

/** `--only` takes what reports show, which several tests may share, or else a name. */
function namesFor(project: Project, text: string): string[] {
  const titled = Object.keys(project.tests ?? {}).filter((name) => testTitle(project, name) === text)
  return titled.length > 0 ? titled : [text]
}

export async function testCommand(
  file: string,
  options: {
    cases?: string
    sideEffects?: boolean
    only?: string[]
    repeat: string
    json?: boolean
    junit?: string
    steps?: string
  },
) {
  const repeat = parseRepeat(options.repeat)
  const read = await readTests(file, options)
  const { project, problems } = read
  const plan = planAttempts(project, { names: options.only?.flatMap((text) => namesFor(project, text)), repeat })
  if (options.junit !== undefined) {
    if ([file, options.cases ?? file].map((path) => resolve(path)).includes(resolve(options.junit))) {
      throw new BatonError(
        'wrong-call',
        '--junit names a file that is read, which it would overwrite. Name another file.',
      )
    }
    // Before any model is paid for.
    await writeReport(options.junit, junitReport(project.name, [], repeat))
  }
  const steps = options.steps === undefined ? undefined : await StepsFile.open(options.steps)
  const team = teamFingerprint(project)
  const errors = problems.filter(isError)
  for (const error of errors) console.error(printable(`${file}: ${describeProblem(error)}`))

  const interrupt = new AbortController()
  process.once('SIGINT', () => interrupt.abort())
  const attemptsOf = new Map(plan.map(({ name }): [string, Attempt[]] => [name, []]))
  await withSurroundings(read, (surroundings) =>
    runTests(inMemoryTestHost(surroundings, filesOfTests(read.files)), plan, {
      signal: interrupt.signal,
      report(planned, attempt, { recording }) {
        const { name } = planned
        steps?.keep(planned, team, recording)
        const attempts = attemptsOf.get(name) ?? []
        if (attempts.push(attempt) === repeat && !options.json)
          printReport(reportOf(testTitle(project, name), attempts, repeat), repeat)
      },
    }),
  )
  await steps?.save()

  const tests = [...attemptsOf].map(([name, attempts]) => reportOf(testTitle(project, name), attempts, repeat))
  const summary = tallyOf(tests.map(({ outcome }) => outcome))
  if (options.junit !== undefined) await writeReport(options.junit, junitReport(project.name, tests, repeat))
  const passAll = passAllOf(tests, repeat)
  if (options.json) console.log(writeJson({ summary, passAll, tests, problems: errors }, 2))
  else console.log(`\n${describeSummary(summary)}${describePassAll(passAll)}`)
  if (tests.some(({ attempts }) => attempts.some(({ simulated }) => simulated))) {
    console.error(DRY_RUN_NOTE)
  }
  return errors.length > 0 ? EXIT.failed : exitStatusOf(tests)
}
