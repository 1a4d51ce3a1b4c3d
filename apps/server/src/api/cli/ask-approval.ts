import { createInterface } from 'node:readline/promises'
import { type InMemoryRun, TIMED_OUT } from '@baton/engine'
import { BatonError, type Decision, type PendingApproval, pendingApprovals, readJson, writeJson } from '@baton/spec'
import { printable } from './printable.ts'

type Ask = (question: string) => Promise<string>

const spanOf = ({ state }: InMemoryRun, id: string) => pendingApprovals(state).find((span) => span.approvalId === id)

export function describeApproval(
  run: InMemoryRun,
  { id, agentPath, tool, summary, arguments: args, files = [] }: PendingApproval,
): string {
  const inputs = spanOf(run, id)?.inputs
  const bound = inputs ? [`Bound inputs: ${writeJson(inputs, 2)}`] : []
  const named = files.map(({ name }) => `File: ${name}`)
  const call = [summary ?? [], [...agentPath, tool].join(' → ')].flat()
  return printable([...call, writeJson(args, 2), ...bound, ...named].join('\n'))
}

async function askDecision(ask: Ask): Promise<Omit<Decision, 'by'> | undefined> {
  const choice = (await ask('[a]pprove, [e]dit or [r]eject? ')).trim().toLowerCase()
  if (['a', 'approve', 'y', 'yes'].includes(choice)) return { decision: 'approve' }
  if (['e', 'edit'].includes(choice))
    return { decision: 'approve', arguments: readJson(await ask('Arguments, as JSON: ')) }
  if (['r', 'reject', 'n', 'no'].includes(choice))
    return { decision: 'reject', reason: (await ask('Reason: ')) || undefined }
  return undefined
}

/** Asks on the terminal until there is a decision that the run takes. Returns false if the user leaves with Ctrl C or D. */
export async function askApproval(run: InMemoryRun, approval: PendingApproval): Promise<boolean> {
  const { expiresAt } = spanOf(run, approval.id) ?? {}
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const over = new AbortController()
  terminal.once('close', () => over.abort())
  const isExpired = () => expiresAt !== undefined && Date.parse(expiresAt) <= Date.now()
  const timer = setInterval(() => isExpired() && over.abort(), 200)
  console.error(`\nApproval required: ${describeApproval(run, approval)}`)
  try {
    while (!over.signal.aborted) {
      try {
        const decision = await askDecision((question) => terminal.question(question, { signal: over.signal }))
        if (!decision) continue
        run.decide(approval.id, { ...decision, by: 'terminal' })
        return true
      } catch (error) {
        if (error instanceof SyntaxError || error instanceof BatonError) console.error(printable(error.message))
        else if (!over.signal.aborted) throw error
      }
    }
    if (!isExpired()) return false
    console.error('Nobody decided in time, so the call is rejected.')
    run.decide(approval.id, TIMED_OUT)
    return true
  } finally {
    clearInterval(timer)
    terminal.close()
  }
}
