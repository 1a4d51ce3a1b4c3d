import { setTimeout as sleep } from 'node:timers/promises'
import { readProjectFile } from '@baton/adapters'
import {
  asWritten,
  BatonError,
  describeProblem,
  isError,
  type Problem,
  ProblemsError,
  type Project,
  type ProjectWithFiles,
  pinnedFiles,
  writeJson,
} from '@baton/spec'
import type { FileStatus } from '../../workspace/knowledge/file-status.ts'
import type { SiteStatus } from '../../workspace/knowledge/site-reports.ts'
import type { TestsResult } from '../rest/test-routes.ts'
import { EXIT } from './exit-status.ts'
import { printable } from './printable.ts'
import { lastPulled } from './pull-record.ts'
import { RemoteBaton } from './remote-baton.ts'
import { describeSummary, printReport } from './test-report.ts'

interface PushOptions {
  server: string
  test?: boolean
  publish?: boolean
  note?: string
  force?: boolean
  timeout: string
}

const LONGEST_POLL_MS = 2_000

const say = (text: string) => console.log(printable(text))
const warn = (text: string) => console.error(printable(`Warning: ${text}`))

/** The steps of one push. Once the draft is stored, each names its revision, and so fails if anybody has edited since. */
class Push {
  private readonly path: string
  private readonly deadline: number
  private revision = { 'if-match': '' }

  constructor(
    private readonly baton: RemoteBaton,
    private readonly project: Project,
    private readonly seconds: number,
  ) {
    this.path = `/projects/${project.name}`
    this.deadline = Date.now() + seconds * 1000
  }

  async storeDraft(force: boolean, pulled: string | undefined): Promise<void> {
    const { baton, project, path } = this
    const body = writeJson(asWritten(project))
    const query = new URLSearchParams({ edits: force ? 'replace' : 'keep', ...(pulled && { pulled }) })
    const { headers } = await baton.send('PUT', `${path}?${query}`, { body })
    this.revision = { 'if-match': headers.get('etag') ?? '' }
    say(`Pushed the draft of "${project.name}" to ${baton.url}.`)
  }

  /** Uploads the files that the server lacks, and throws if it lacks anything else. */
  async supply(files: ProjectWithFiles['files']): Promise<void> {
    const { baton, project } = this
    let problems = await this.problems()
    const missing = new Set(problems.flatMap(({ code, path }) => (code === 'missing-file' ? path : [])))
    const uploaded = new Set<string>()
    for (const { name, sha256, path } of pinnedFiles(project)) {
      const body = missing.has(path.join('.')) && !uploaded.has(sha256) && files.get(sha256)
      if (!body) continue
      await baton.send('POST', '/files', { body })
      uploaded.add(sha256)
      say(`Uploaded ${name}.`)
    }
    if (uploaded.size > 0) problems = await this.problems()
    // Asking starts the reading of what was uploaded.
    await this.sources()
    for (const problem of problems) if (!isError(problem)) warn(describeProblem(problem))
    const errors = problems.filter(isError).map(describeProblem)
    if (errors.length === 0) return
    throw new BatonError('not-ready', [`"${project.name}" cannot run there until this is fixed:`, ...errors].join('\n'))
  }

  async awaitKnowledge(): Promise<void> {
    const sources = await this.until('the knowledge to be read', async () => {
      const all = await this.sources()
      return all.every(({ isBusy }) => !isBusy) && all
    })
    for (const { name, message } of sources) if (message) warn(`${name}: ${message}`)
  }

  async test(): Promise<void> {
    const { baton, path, revision: headers } = this
    const { id } = await this.until('the tests that are running there already', () =>
      baton.json<TestsResult>('POST', `${path}/tests`, { headers }).catch((error) => {
        if (error.code !== 'tests-running') throw error
        return false as const
      }),
    )
    const { tests, summary, passed, status } = await this.until('the tests', async () => {
      const result = await baton.json<TestsResult>('GET', `${path}/tests/${id}`)
      return result.status !== 'running' && result
    })
    for (const report of tests) printReport({ ...report, name: report.title ?? report.name }, 1)
    say(describeSummary(summary))
    if (tests.some(({ attempts }) => attempts.some(({ simulated }) => simulated))) {
      warn('Dry run stood in for a model, and tries only the wiring. Give the project a provider on that server.')
    }
    if (passed) return
    const names = tests.flatMap(({ name, title = name, outcome }) => (outcome === 'passed' ? [] : title)).join(', ')
    throw new BatonError(
      'tests-not-passed',
      names ? `These tests did not pass: ${names}.` : `The tests were ${status}.`,
    )
  }

  async publish(note: string | undefined): Promise<void> {
    const { version, accessChanges = [] } = await this.baton.json<{ version: number; accessChanges?: string[] }>(
      'POST',
      `${this.path}/publish`,
      { headers: { ...this.revision, 'content-type': 'application/json' }, body: writeJson({ note }) },
    )
    for (const change of accessChanges) warn(change)
    say(`Published version ${version}.`)
  }

  private async problems(): Promise<Problem[]> {
    const request = { headers: this.revision }
    return (await this.baton.json<{ problems: Problem[] }>('GET', `${this.path}/problems`, request)).problems
  }

  private async sources(): Promise<{ name: string; isBusy: boolean; message?: string }[]> {
    const sources = []
    for (const name of Object.keys(this.project.knowledge ?? {})) {
      const base = `${this.path}/knowledge/${name}`
      const { files } = await this.baton.json<{ files: FileStatus[] }>('GET', `${base}/files`)
      const { sites } = await this.baton.json<{ sites: SiteStatus[] }>('GET', `${base}/sites`)
      sources.push(
        ...files.map((file) => ({ ...file, isBusy: file.state === 'reading' || file.state === 'embedding' })),
        // A site that is being read again can be searched meanwhile.
        ...sites.map(({ url, state, readAt, message }) => {
          const isBusy = state === 'indexing' || (!readAt && state !== 'failed')
          return { name: url, isBusy, message }
        }),
      )
    }
    return sources
  }

  private async until<T>(what: string, look: () => Promise<T | false>): Promise<T> {
    for (let pauseMs = 50, hasSaid = false; ; pauseMs = Math.min(pauseMs * 1.5, LONGEST_POLL_MS)) {
      const found = await look()
      if (found) return found
      if (Date.now() > this.deadline) {
        throw new BatonError(
          'timeout',
          `Gave up waiting for ${what} after ${this.seconds} s. --timeout gives it longer.`,
        )
      }
      if (pauseMs > 500 && !hasSaid) say(`Waiting for ${what}…`)
      hasSaid ||= pauseMs > 500
      await sleep(pauseMs)
    }
  }
}

function explain({ code, message }: BatonError): string {
  if (code === 'stale-revision') return 'Somebody has changed the draft on the server during this push. Push again.'
  if (code !== 'unpublished-edits') return message
  return `${message}\nTo keep them, commit your file, run baton pull, and merge the two. To replace the draft, add --force.`
}

export async function pushCommand(file: string, options: PushOptions): Promise<number> {
  const baton = new RemoteBaton(options.server)
  const seconds = Number(options.timeout)
  if (!(seconds > 0)) throw new BatonError('wrong-call', '--timeout takes a number of seconds, such as 600.')
  if (options.note !== undefined && !options.publish) throw new BatonError('wrong-call', '--note needs --publish.')
  const { project, problems, files } = await readProjectFile(file)
  const errors = problems.filter(isError)
  if (errors.length > 0) throw new ProblemsError(errors, `${file} cannot be pushed until this is fixed:`)

  const push = new Push(baton, project, seconds)
  try {
    await push.storeDraft(options.force ?? false, await lastPulled(file, project.name))
    await push.supply(files)
    if (options.test || options.publish) await push.awaitKnowledge()
    if (options.test) await push.test()
  } catch (error) {
    if (!(error instanceof BatonError)) throw error
    throw new BatonError(error.code, `${explain(error)}${options.publish ? '\nNothing was published.' : ''}`)
  }
  // Apart, since a publish whose answer is lost may have happened.
  if (options.publish) {
    await push.publish(options.note).catch((error) => {
      throw error.code === 'stale-revision'
        ? new BatonError(error.code, `${explain(error)}\nNothing was published.`)
        : error
    })
  }
  return EXIT.ok
}
