import { on } from 'node:events'
import type { Worker } from 'node:worker_threads'
import { BatonError, type Code, copyJson, isRecord, readJson, writeJson } from '@baton/spec'
import { changesBetween } from '../changes-between.ts'
import type { ToolCall, ToolResult } from '../tool-adapter.ts'
import type { ToolUse } from '../tool-use.ts'
import { sandboxFetch } from './sandbox-fetch.ts'
import { sandboxFiles } from './sandbox-files.ts'
import type { FromSandbox, ToSandbox } from './sandbox-messages.ts'
import { withSandboxThread } from './sandbox-pool.ts'

async function converse(worker: Worker, { code, hosts = [] }: Code, call: ToolCall, use: ToolUse): Promise<ToolResult> {
  const send = (message: ToSandbox) => worker.postMessage(message)
  // Calls beside this one change the context meanwhile, and this one must not be taken to have undone that.
  const context = copyJson(call.context)
  const ended = new AbortController()
  const { files, idempotencyKey } = call
  const services = {
    fetch: sandboxFetch({ hosts, use, files, idempotencyKey, signal: ended.signal }),
    files: sandboxFiles(files),
  }
  try {
    send({ type: 'run', code, inputJson: writeJson({ args: call.args, context }) })
    for await (const [received] of on(worker, 'message', { signal: use.signal })) {
      const message = received as FromSandbox
      if (message.type === 'log') use.log(message.level, message.text)
      if (message.type === 'failed') throw new BatonError(message.code, message.message)
      if (message.type === 'request') {
        const answer = (result: object) =>
          ended.signal.aborted || send({ type: 'answered', id: message.id, resultJson: writeJson(result) })
        services[message.service](message.requestJson).then(
          (response) => answer({ response }),
          (error) => answer({ error: use.secrets.mask(error.message) }),
        )
      }
      if (message.type === 'returned') {
        const result = readJson<{ output: unknown; context: unknown }>(message.resultJson)
        return {
          output: result.output,
          context: changesBetween(context, isRecord(result.context) ? result.context : context),
        }
      }
    }
    throw new Error('The sandbox ended without a result.')
  } finally {
    ended.abort()
  }
}

/** Runs a user's code in a new QuickJS instance, on a thread that is ended when the call's time is up. */
export function runCode(code: Code, call: ToolCall, use: ToolUse): Promise<ToolResult> {
  return withSandboxThread(use.signal, (worker) => converse(worker, code, call, use))
}
