import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { exactTransformer, type Project, parseProject, type Run, type TraceSpan } from '@baton/spec'
import { createTRPCClient, httpLink } from '@trpc/client'
import type { AppRouter } from '../api/trpc/app-router.ts'
import { packageRoot } from '../platform/package-root.ts'
import type { RunNews } from '../runtime/log/run-bus.ts'

export const examplePath = (name: string): string => join(packageRoot, 'examples', `${name}.yaml`)

export const example = (name: string): Project => parseProject(readFileSync(examplePath(name), 'utf8')).project

/** Talks to a running Baton as a program would. */
export class ApiClient {
  constructor(
    public url: string,
    /** Sent with every request: a session's cookie, or a key. */
    public headers: Record<string, string> = {},
  ) {}

  get trpc() {
    return createTRPCClient<AppRouter>({
      links: [httpLink({ url: `${this.url}/trpc`, headers: this.headers, transformer: exactTransformer })],
    })
  }

  /** A body that is text is sent as it is, and any other as JSON. */
  async send<T>(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(this.url + path, {
      method,
      headers: { 'content-type': 'application/json', ...this.headers, ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    })
    const text = await response.text()
    const isJson = response.headers.get('content-type')?.includes('json')
    return { status: response.status, headers: response.headers, body: (isJson ? JSON.parse(text) : text) as T }
  }

  /** Stores a project under a new name, and returns that. */
  async createProject(document: Partial<Project>): Promise<string> {
    const name = `project-${randomUUID()}`
    await this.expectOk('PUT', `/api/v1/projects/${name}`, { format: 1, ...document, name })
    return name
  }

  /** Runs the draft. */
  run(project: string, message: string, options: object = {}): Promise<Run> {
    return this.expectOk('POST', `/api/v1/projects/${project}/runs`, { message, draft: true, ...options })
  }

  getRun(id: string): Promise<Run> {
    return this.expectOk('GET', `/api/v1/runs/${id}`)
  }

  decide(approvalId: string, decision: object = {}): Promise<Run> {
    return this.expectOk('POST', `/api/v1/approvals/${approvalId}`, { decision: 'approve', ...decision })
  }

  async trace(runId: string): Promise<TraceSpan[]> {
    return (await this.expectOk<{ spans: TraceSpan[] }>('GET', `/api/v1/runs/${runId}/trace`)).spans
  }

  /** A run's server-sent events, each with the id of its frame. */
  async *events(runId: string, headers: Record<string, string> = {}): AsyncGenerator<RunNews & { frameId?: string }> {
    const { body } = await fetch(`${this.url}/api/v1/runs/${runId}/events`, {
      headers: { ...this.headers, ...headers },
    })
    let unread = ''
    for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
      const frames = (unread + text).split('\n\n')
      unread = frames.pop() ?? ''
      for (const frame of frames) {
        const [, frameId, data] = /^(?:id: (\d+)\n)?data: (.*)$/s.exec(frame) ?? []
        if (data) yield { ...JSON.parse(data), frameId }
      }
    }
  }

  /** Follows a run until an event matches, and returns the run as it is then. */
  async until(runId: string, matches: (news: RunNews) => boolean): Promise<Run> {
    for await (const news of this.events(runId)) if (matches(news)) return this.getRun(runId)
    throw new Error(`The run ended first: ${JSON.stringify(await this.getRun(runId))}`)
  }

  ended(runId: string): Promise<Run> {
    return this.until(runId, ({ type }) => ['run.completed', 'run.failed', 'run.cancelled'].includes(type))
  }

  async expectOk<T>(method: string, path: string, body?: unknown, headers?: Record<string, string>): Promise<T> {
    const response = await this.send<T>(method, path, body, headers)
    if (response.status !== 200)
      throw new Error(`${method} ${path}: ${response.status} ${JSON.stringify(response.body)}`)
    return response.body
  }
}
