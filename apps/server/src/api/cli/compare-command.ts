import { readProjectFile } from '@baton/adapters'
import { compareAttempt, fewAtOnce, inMemoryTestHost, planAttempts, type TestHost } from '@baton/engine'
import {
  BatonError,
  checkProject,
  describeProblem,
  isError,
  type Project,
  type ProjectWithFiles,
  testTitle,
  withModel,
  withTestsOf,
  writeJson,
} from '@baton/spec'
import { teamFingerprint } from '../../analysis/tests/fingerprints.ts'
import { type ComparedTest, comparisonReport, printComparison, whyIncomplete, whyNoneRan } from './compare-report.ts'
import { EXIT } from './exit-status.ts'
import { printable } from './printable.ts'
import { StepsFile } from './steps-file.ts'
import { DRY_RUN_NOTE, parseRepeat } from './test-command.ts'
import { withCases } from './with-cases.ts'
import { filesOfTests, withSurroundings } from './with-surroundings.ts'

interface Options {
  cases?: string
  modelA?: string
  modelB?: string
  agent?: string
  repeat: string
  reuse?: boolean
  steps?: string
  json?: boolean
}

type Side = ProjectWithFiles & { label: string }

async function readSide(file: string, model: string | undefined, agent: string | undefined): Promise<Side> {
  const read = await readProjectFile(file)
  if (model === undefined) return { ...read, label: file }
  if (!model.trim()) throw new BatonError('wrong-call', "A model's name is empty.")
  const label = `${file} with ${model}${agent ? ` for ${agent}` : ''}`
  return { ...read, project: withModel(read.project, { name: model }, agent), label }
}

/** The project whose tests both sides are held to: B's, or else A's. Cases may name a tool that only one of them has. */
async function sourceOf(a: Project, b: Project, cases: string | undefined): Promise<Project> {
  if (cases === undefined) return Object.keys(b.tests ?? {}).length > 0 ? b : a
  return withCases(b, cases).catch((error) => withCases(a, cases).catch(() => Promise.reject(error)))
}

async function readSides(fileA: string, fileB: string | undefined, options: Options): Promise<[Side, Side]> {
  const { modelA, modelB, agent, cases } = options
  const hasModel = modelA !== undefined || modelB !== undefined
  if (fileB === undefined && !hasModel)
    throw new BatonError('wrong-call', 'Name a second file, or a model with --model-b.')
  if (agent !== undefined && !hasModel) throw new BatonError('wrong-call', '--agent goes with --model-a or --model-b.')
  const [a, b] = [await readSide(fileA, modelA, agent), await readSide(fileB ?? fileA, modelB, agent)]
  const source = await sourceOf(a.project, b.project, cases)
  const fit = (side: Side) => ({ ...side, project: withTestsOf(side.project, source) })
  return [fit(a), fit(b)]
}

function withHosts<T>([a, b]: [Side, Side], work: (hosts: [TestHost, TestHost]) => Promise<T>): Promise<T> {
  const files = filesOfTests(new Map([...a.files, ...b.files]))
  return withSurroundings(a, (first) =>
    withSurroundings(b, (second) => work([inMemoryTestHost(first, files), inMemoryTestHost(second, files)])),
  )
}

export async function compareCommand(fileA: string, fileB: string | undefined, options: Options) {
  const repeat = parseRepeat(options.repeat)
  const sides = await readSides(fileA, fileB, options)
  const [a, b] = sides
  const plan = planAttempts(b.project, { repeat })
  const steps = options.steps === undefined ? undefined : await StepsFile.open(options.steps)
  const teams = [teamFingerprint(a.project), teamFingerprint(b.project)] as const
  const errors = sides.map(({ project, label }) =>
    checkProject(project).flatMap((problem) => (isError(problem) ? `${label}: ${describeProblem(problem)}` : [])),
  )
  for (const error of new Set(errors.flat())) console.error(printable(error))

  const interrupt = new AbortController()
  process.once('SIGINT', () => interrupt.abort())
  const tests = new Map(
    plan.map(({ name }): [string, ComparedTest] => [name, { title: testTitle(b.project, name), tries: [] }]),
  )
  await withHosts(sides, (hosts) =>
    fewAtOnce(plan, interrupt.signal, async (planned, signal) => {
      const reuse = steps?.earlier(planned, teams[0]) ?? (options.reuse ? [] : undefined)
      const [{ recording: ofA, ...first }, { recording: ofB, ...second }] = await compareAttempt(hosts, planned, {
        signal,
        reuse,
      })
      tests.get(planned.name)?.tries.push([first, second])
      steps?.keep(planned, teams[0], ofA)
      steps?.keep(planned, teams[1], ofB)
    }),
  )
  await steps?.save()

  const ended = [...tests.values()].filter(({ tries }) => tries.length === repeat)
  const report = comparisonReport([a.label, b.label], ended)
  if (options.json) console.log(writeJson(report, 2))
  else printComparison(report)
  if (ended.some(({ tries }) => tries.flat().some(({ attempt }) => attempt.simulated))) console.error(DRY_RUN_NOTE)
  if (ended.length < tests.size) console.error(`Interrupted after ${ended.length} of ${tests.size} tests.`)
  const mistake = whyNoneRan(ended)
  const fault =
    whyIncomplete(report) ?? (mistake && `No test got an answer on either side, so nothing was compared. ${mistake}`)
  if (fault) console.error(printable(fault))
  return report.regressed.length > 0 || fault || ended.length < tests.size ? EXIT.failed : EXIT.ok
}
