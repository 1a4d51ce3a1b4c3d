import { attachFiles, readProjectFile } from '@baton/adapters'
import { InMemoryConversation, type InMemoryRun } from '@baton/engine'
import { assertMessage, assertRunnable, BatonError, defaultAgent, own, type Run, writeJson } from '@baton/spec'
import { askApproval, describeApproval } from './ask-approval.ts'
import { EXIT } from './exit-status.ts'
import { printable } from './printable.ts'
import { prepareFolder, saveFiles } from './save-files.ts'
import { withSurroundings } from './with-surroundings.ts'

/** Goes on until the run ends, or waits for an approval that nobody can be asked for. Ctrl C cancels it. */
async function complete(run: InMemoryRun): Promise<Run> {
  const interrupt = new AbortController()
  process.once('SIGINT', () => interrupt.abort())
  for (;;) {
    const result = await run.advance(interrupt.signal)
    const [approval] = result.approvals
    if (!approval || !process.stdin.isTTY) return result
    if (!(await askApproval(run, approval))) interrupt.abort()
  }
}

function report({ status, output, error, effects, approvals, forEach = [], simulated }: Run, run: InMemoryRun): void {
  if (simulated) console.error('Simulated by Dry run. For a real model, set OPENAI_API_KEY or OPENAI_BASE_URL.')
  for (const { agent, items, failed } of forEach) {
    for (const { number, label, error } of failed) {
      console.error(printable(`${agent} failed on item ${number} of ${items}, ${label}: ${error.message}`))
    }
  }
  const { escalation } = run.state
  if (escalation)
    console.error(printable(`The agent asked for a person, and only a server has an inbox: ${escalation.summary}`))
  if (status === 'completed') {
    const text = typeof output === 'string' ? output : writeJson(output, 2)
    console.log(process.stdout.isTTY ? printable(text) : text)
  } else if (status === 'waiting') {
    console.error('The run needs an approval, and there is no terminal to ask on:')
    for (const approval of approvals) console.error(describeApproval(run, approval))
  } else {
    console.error(error ? `The run failed: ${printable(error.message)}` : 'The run was cancelled.')
    if (effects) console.error('Running it again may repeat these calls:')
    for (const { tool, arguments: args, isDone } of effects ?? []) {
      console.error(printable(`  ${tool} ${args} ${isDone ? 'was done' : 'may have taken effect'}`))
    }
  }
}

interface RunOptions {
  agent?: string
  attach?: string[]
  out?: string
  json?: boolean
}

export async function runCommand(file: string, message: string, options: RunOptions) {
  const { attach = [], out } = options
  assertMessage(message, undefined, attach)
  const read = await readProjectFile(file)
  const { project } = read
  if (options.agent !== undefined && !own(project.agents, options.agent)) {
    const names = Object.keys(project.agents ?? {}).join(', ') || 'none'
    throw new BatonError(
      'wrong-call',
      `--agent: ${file} has no agent named "${options.agent}". Its agents are: ${names}.`,
    )
  }
  const agent = options.agent ?? defaultAgent(project)
  assertRunnable(project, agent)

  const conversation = new InMemoryConversation()
  const attachments = attach.length > 0 ? await attachFiles(attach, conversation.files) : undefined
  if (out !== undefined) await prepareFolder(out)

  const { started, run } = await withSurroundings(read, async (surroundings) => {
    const started = await conversation.createRun({ agent, message, attachments }, surroundings)
    return { started, run: await complete(started) }
  })
  const files = await saveFiles(run.files, conversation.files, out ?? '.')

  if (options.json) console.log(writeJson({ ...run, files }, 2))
  else report(run, started)
  if (run.status === 'waiting') return EXIT.needsApproval
  return run.status === 'completed' ? EXIT.ok : EXIT.failed
}
