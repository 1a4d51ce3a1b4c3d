import { writeJson } from '../../json/json.ts'
import { isRecord, own } from '../../own.ts'
import { originOf } from '../../run/chain.ts'
import { ROOT_SPAN_ID } from '../../run/span-ids.ts'
import { toolKind } from '../../tools/tool-kinds.ts'
import type { Fix } from '../finding.ts'
import { takesTask } from '../offered-tools.ts'
import { wordsOf } from '../wording.ts'
import { hasNumber, numbersIn } from './numbers-in.ts'
import { promptBasis } from './prompt-basis.ts'
import { fieldOf, type Invocation, type RunRule, type Subject } from './run-rule.ts'

/** A message with more, or a longer one, is pasted material, of which a task rightly takes a part. */
const MAX_NUMBERS = 5
const MAX_MESSAGE_CHARS = 4_000

/** The tasks that the agent's model wrote. */
function tasksOf({ project, agent, calls }: Invocation) {
  return calls.flatMap(({ id: spanId, name: tool, arguments: args }) => {
    const settings = own(agent.tools, tool)
    const task = settings && takesTask(settings, project) && !settings.inputs?.task && isRecord(args) && args.task
    return typeof task === 'string' ? { spanId, tool, task } : []
  })
}

function addToDescription(subject: Subject, text: string): Fix | undefined {
  const tool = own(subject.agent.tools, subject.tool ?? '')
  const description = tool && (tool.description || `${toolKind(tool).defaultDescription(tool, subject.project)}.`)
  if (!description || description.includes(text)) return undefined
  const value = `${description.trimEnd()} ${text}`
  return { label: 'Add this to the description', path: fieldOf(subject, 'description'), value }
}

const WRITE_THE_TASK = 'Write the task yourself: say what you need back, and add what you know from the conversation.'

export const rawTask: RunRule = {
  code: 'raw-task',
  basis: promptBasis,
  observe(invocation) {
    const { state, span } = invocation
    if (originOf(state, span).id !== ROOT_SPAN_ID) return []
    const message = wordsOf(state.message).join(' ')
    return tasksOf(invocation).map(({ spanId, tool, task }) => {
      return { tool, hit: wordsOf(task).join(' ') === message, example: { spanId } }
    })
  },
  isEnough: ({ count, of }) => count >= 3 && count >= of / 2,
  report: (subject) => ({
    path: fieldOf(subject, 'description'),
    message: `${subject.agent.name} gives ${subject.tool} only the user's own message as its task.`,
    why: `A specialist sees nothing but its task, so a follow-up such as "and the other one?" means nothing to it. Tell the caller: "${WRITE_THE_TASK}"`,
    fix: addToDescription(subject, WRITE_THE_TASK),
  }),
}

const INCLUDE_IDS = 'The task must contain every ID and number that the user gave.'

export const missingId: RunRule = {
  code: 'missing-id',
  basis: promptBasis,
  observe(invocation) {
    const { state, span, calls } = invocation
    const tasks = tasksOf(invocation)
    if (tasks.length === 0 || state.message.length > MAX_MESSAGE_CHARS) return []
    // One that never reached this agent is its caller's fault.
    const given = numbersIn(state.message).filter((number) => hasNumber(span.task, number))
    if (given.length === 0 || given.length > MAX_NUMBERS) return []
    // It is not lost if it went to another tool, or travels in a variable or the context.
    const passedOn = writeJson([
      calls.map((call) => [call.arguments, call.inputs]),
      state.conversation.variables,
      span.context,
    ])
    const lost = given.find((number) => !hasNumber(passedOn, number))
    return tasks.map(({ spanId, tool }) => ({ tool, hit: lost !== undefined, example: { spanId, detail: lost } }))
  },
  isEnough: ({ count, of }) => count >= 2 && count >= of / 4,
  report: (subject, number) => ({
    path: fieldOf(subject, 'description'),
    message: `${subject.agent.name} leaves an ID or number that the user gave, such as ${number}, out of the task for ${subject.tool}.`,
    why: `A specialist cannot see the chat, so it has to ask back or guess. Tell the caller: "${INCLUDE_IDS}"`,
    fix: addToDescription(subject, INCLUDE_IDS),
  }),
}
