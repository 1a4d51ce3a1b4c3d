import type { Outcome, ToolStep, Tools } from '@baton/engine'
import { BatonError, copyJson, type Failure, isTooDeep, LIMITS, shorten, type Tool } from '@baton/spec'
import { makeUpValue } from '../models/dry-run/make-up-value.ts'
import { SecretGuard } from '../secrets/secret-guard.ts'
import { assertSettingsFilled } from './assert-settings-filled.ts'
import { failureOf, MAX_ERROR_CHARS } from './failure-of.ts'
import { toolAdapters } from './index.ts'
import { withoutSecrets } from './returned-files.ts'
import type { Arguments, CreateAdapter, ToolAdapter } from './tool-adapter.ts'
import type { ToolEnvironment } from './tool-environment.ts'
import { type ToolScope, ToolUse } from './tool-use.ts'

type UseStep = Pick<ToolStep, 'signal'> &
  Partial<Pick<ToolStep, 'oauth' | 'report' | 'conversationId'>> & { inheritsOAuth?: boolean }

/** The tools of every kind, for one process. Nothing that a tool returns, throws or logs leaves here with a secret in it. */
export class Toolbox {
  private readonly adapters = new Map<Tool['kind'], Promise<ToolAdapter<Tool>>>()

  constructor(private readonly environment: ToolEnvironment) {}

  /** The engine's port, for one run. */
  toolsFor(scope: ToolScope): Tools {
    return {
      call: (tool, args, step) => this.call(scope, tool, args, step),
      readFile: async (...args) => (await import('../files/read-file.ts')).readFile(...args),
      readRows: async (...args) => (await import('../files/read-file.ts')).readRows(...args),
      makeUp: makeUpValue,
      admit: async (tool, signal) => {
        const adapter = await this.adapterFor(tool)
        return 'poolOf' in adapter ? adapter.poolOf?.(tool, scope)?.take(scope, signal) : undefined
      },
      members: async (tool, step) => {
        const adapter = await this.adapterFor(tool)
        const listed = await this.attempt(scope, { ...step, inheritsOAuth: !tool.oauth }, async (use) => {
          if (!('members' in adapter && adapter.members)) return []
          assertSettingsFilled(scope, tool, step.oauth)
          return adapter.members(tool, use)
        })
        return 'error' in listed ? listed : { members: listed.value }
      },
    }
  }

  /** Does what a form or a trigger needs of the outside, such as reading a description, under the rules of a call. */
  async explore<T>(scope: ToolScope, step: UseStep, work: (use: ToolUse) => Promise<T>): Promise<T> {
    const result = await this.attempt(scope, step, work)
    if ('error' in result) throw new BatonError(result.error.code, result.error.message)
    return result.value
  }

  async close(): Promise<void> {
    const adapters = await Promise.all(this.adapters.values())
    await Promise.all(adapters.map((adapter) => 'close' in adapter && adapter.close?.()))
  }

  private adapterFor({ kind }: Tool): Promise<ToolAdapter<Tool>> {
    const adapter =
      this.adapters.get(kind) ??
      toolAdapters[kind]().then(({ createAdapter }) => (createAdapter as CreateAdapter<Tool>)(this.environment))
    this.adapters.set(kind, adapter)
    return adapter
  }

  private async call(scope: ToolScope, tool: Tool, args: Arguments, step: ToolStep): Promise<Outcome> {
    const adapter = await this.adapterFor(tool)
    if ('steer' in adapter) return adapter.steer(tool, args, step)
    const { member, context, memo, files } = step
    return step.effect(async ({ idempotencyKey }) => {
      const result = await this.attempt(scope, { ...step, inheritsOAuth: !tool.oauth }, (use) => {
        assertSettingsFilled(scope, tool, step.oauth)
        return adapter.perform(
          tool,
          { args, member, context, memo, files: withoutSecrets(files, use.secrets), idempotencyKey },
          use,
        )
      })
      if ('error' in result) return { status: 'failed', error: result.error }
      const { output = null, note, isQuestion, ...writes } = result.value
      const kept = note ? shorten(note, LIMITS.toolResultCharsForModel) : undefined
      return { status: 'completed', output, note: kept, isQuestion, writes }
    })
  }

  /** Rejects only if the step is aborted, or the secrets cannot be read. */
  private async attempt<T>(
    scope: ToolScope,
    step: UseStep,
    work: (use: ToolUse) => Promise<T>,
  ): Promise<{ value: T } | { error: Failure }> {
    const secrets = new SecretGuard(await this.environment.secrets(scope.projectId), this.environment.howToAddSecret)
    const use = new ToolUse(this.environment, scope, secrets, step)
    try {
      const value = await work(use)
      if (isTooDeep(value))
        throw new BatonError(
          'too-deep',
          `The tool ran, but its result is nested more than ${LIMITS.nesting} levels deep.`,
        )
      return { value: secrets.mask(value) }
    } catch (error) {
      step.signal.throwIfAborted()
      const { code, message } = failureOf(error)
      return { error: { code, message: shorten(secrets.mask(message), MAX_ERROR_CHARS) } }
    } finally {
      // A copy, since an MCP session goes on logging to the use that opened it.
      if (step.report) Object.assign(step.report, secrets.mask(copyJson(use.report)))
    }
  }
}
