import type { ModelSettings } from '../document/agent.ts'
import { attachmentsOfTests } from '../document/pinned-files.ts'
import type { Project } from '../document/project.ts'
import { sendsTopic } from '../notifications/notifications.ts'
import { isRecord } from '../own.ts'
import type { Path } from '../problem.ts'
import { DRY_RUN_PROVIDER } from '../providers/provider-presets.ts'
import type { Code } from '../tools/custom/code.ts'
import type { Tool } from '../tools/index.ts'
import { triggerKind } from '../triggers/trigger-kinds.ts'
import { valueUses } from '../values/value-uses.ts'

/** Something that a document names and a server must supply. */
export interface Need {
  kind: 'provider' | 'secret' | 'value' | 'server' | 'signIn' | 'file'
  /** Of a file, its hash. Of a sign-in, its MCP server's URL. */
  name: string
  path: Path
  /**
   * Unset if calls fail without it.
   * - `spare`: runs go on without it, but do less than the document says
   * - `draft`: only the draft uses it
   * - `code`: it was read from code, which may mean something else by it
   */
  use?: 'spare' | 'draft' | 'code'
}

/** The keys below which a sign-in goes on. Others may hold a user's own keys, and one of those may be `secret`. */
const NESTED = ['auth', 'oauth', 'headers', 'draft', 'smtp', 'imap']
const SECRET_IN_CODE = /\bsecret["']?\s*:\s*(["'`])([A-Za-z][\w-]{0,63})\1/g

function* secretsIn(settings: object | undefined, at: Path, use?: Need['use'], nested = NESTED): Generator<Need> {
  for (const [key, value] of Object.entries(settings ?? {})) {
    if (!isRecord(value)) continue
    const path = [...at, key]
    if (nested.includes(key))
      yield* secretsIn(value, path, key === 'draft' ? key : use, key === 'headers' ? [] : nested)
    else if (typeof value.secret === 'string') yield { kind: 'secret', name: value.secret, path, use }
  }
}

function* secretsInCode({ code, hosts }: Code, at: Path): Generator<Need> {
  if (!hosts?.length) return
  for (const name of new Set([...code.matchAll(SECRET_IN_CODE)].map((match) => match[2] as string))) {
    yield { kind: 'secret', name, path: [...at, 'code'], use: 'code' }
  }
}

function* providerAt(name: string | undefined, at: Path, use?: Need['use']): Generator<Need> {
  if (name !== undefined && name !== DRY_RUN_PROVIDER) yield { kind: 'provider', name, path: [...at, 'provider'], use }
}

function* providersOf(model: ModelSettings | undefined, at: Path): Generator<Need> {
  yield* providerAt(model?.provider, at)
  for (const [index, { provider }] of (model?.fallbacks ?? []).entries()) {
    yield* providerAt(provider, [...at, 'fallbacks', index], 'spare')
  }
}

function* needsOfTool(tool: Tool, at: Path): Generator<Need> {
  yield* secretsIn(
    { oauth: tool.oauth, headers: 'headers' in tool && tool.headers, smtp: 'smtp' in tool && tool.smtp },
    at,
  )
  if (tool.kind === 'custom') yield* secretsInCode(tool, at)
  if (tool.kind === 'mcp' && tool.server) yield { kind: 'server', name: tool.server, path: [...at, 'server'] }
  if (tool.kind === 'mcp' && tool.signIn && tool.url)
    yield { kind: 'signIn', name: tool.url, path: [...at, 'signIn'], use: 'spare' }
}

/** Every place where a document names a provider, a secret, a value, a stdio server, a sign-in or a file. */
export function* needsOf(project: Project): Generator<Need> {
  for (const section of ['agents', 'definitions'] as const) {
    for (const [name, owner] of Object.entries(project[section] ?? {})) {
      if ('model' in owner) yield* providersOf(owner.model, [section, name, 'model'])
      const tools: Record<string, Tool> = ('tools' in owner && owner.tools) || {}
      for (const [key, tool] of Object.entries(tools)) yield* needsOfTool(tool, [section, name, 'tools', key])
    }
  }
  for (const [name, connection] of Object.entries(project.connections ?? {})) {
    yield* secretsIn(connection, ['connections', name])
    for (const [key, operation] of Object.entries(connection.operations ?? {})) {
      if ('headers' in operation)
        yield* secretsIn({ headers: operation.headers }, ['connections', name, 'operations', key])
    }
  }
  for (const [name, code] of Object.entries(project.functions ?? {})) yield* secretsInCode(code, ['functions', name])
  for (const [name, { embedding, files = {} }] of Object.entries(project.knowledge ?? {})) {
    yield* providerAt(embedding?.provider, ['knowledge', name, 'embedding'], 'spare')
    for (const [file, { sha256 }] of Object.entries(files)) {
      yield { kind: 'file', name: sha256, path: ['knowledge', name, 'files', file] }
    }
  }
  for (const [name, { criterion, model }] of Object.entries(project.guardrails ?? {})) {
    if (criterion !== undefined) yield* providersOf(model, ['guardrails', name, 'model'])
  }
  for (const need of providersOf(project.judge?.model, ['judge', 'model'])) yield { ...need, use: 'draft' }
  for (const { sha256, path } of attachmentsOfTests(project)) yield { kind: 'file', name: sha256, path, use: 'draft' }
  for (const { name, path } of valueUses(project)) {
    yield { kind: 'value', name, path, use: path[0] === 'connections' && path[2] === 'draft' ? 'draft' : undefined }
  }
  const { slack, email } = project.notifications ?? {}
  if (slack) {
    const { botToken, appToken, signingSecret, mode } = slack
    const forButtons = sendsTopic(slack, 'approvals') && (mode === 'events' ? { signingSecret } : { appToken })
    yield* secretsIn({ botToken, ...forButtons }, ['notifications', 'slack'])
  }
  yield* secretsIn(email, ['notifications', 'email'])
  for (const [name, trigger] of Object.entries(project.triggers ?? {})) {
    const kind = triggerKind(trigger)
    const idle = [...(kind.idleSecrets?.(trigger) ?? []), kind.access?.(trigger)?.access !== 'token' && 'tokenSecret']
    for (const need of secretsIn(trigger, ['triggers', name])) if (!idle.includes(String(need.path[2]))) yield need
  }
}
