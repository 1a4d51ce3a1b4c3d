import { own } from '../../own.ts'
import { ROOT_SPAN_ID } from '../../run/span-ids.ts'
import { addInstruction } from '../fixes.ts'
import { leadsToAgent, takesTask } from '../offered-tools.ts'
import { isSmallTalk } from './is-small-talk.ts'
import { promptBasis } from './prompt-basis.ts'
import { fieldOf, type RunRule, type Tally } from './run-rule.ts'

/** Fewer different messages than this show no habit. */
const MIN_MESSAGES = 10
const MESSAGES_PER_SPECIALIST = 3

const isAlways = ({ count, of }: Tally) => count === of

export const neverCalled: RunRule = {
  code: 'never-called',
  isHabit: true,
  basis: promptBasis,
  observe({ project, agent, state, span, modelCalls }) {
    // A `before` step counts as a call here: the specialist has had its say.
    const called = new Set(span.childIds.map((id) => state.spans.get(id)?.name))
    const offeredAt = new Map(modelCalls.toReversed().flatMap(({ id, tools }) => tools.map(({ name }) => [name, id])))
    const specialists = Object.entries(agent.tools).flatMap(([tool, settings]) => {
      const spanId = offeredAt.get(tool)
      return spanId && leadsToAgent(settings, project) ? { tool, hit: !called.has(tool), example: { spanId } } : []
    })
    // Among many specialists, some go unasked by chance.
    const minMessages = Math.max(MIN_MESSAGES, specialists.length * MESSAGES_PER_SPECIALIST)
    return specialists.map((observation) => ({ ...observation, minMessages }))
  },
  isEnough: isAlways,
  report: (subject) => ({
    path: fieldOf(subject, 'description'),
    message: `${subject.agent.name} never calls ${subject.tool}.`,
    why: 'If some of these messages were for this specialist, they got an answer without its knowledge. Describe the situation in the words that users write.',
  }),
}

const ANSWER_YOURSELF = 'Answer greetings, thanks and small talk yourself, without calling a tool.'

/** To delegate every real question is an orchestrator's job, so it takes small talk to show the fault. */
export const alwaysDelegates: RunRule = {
  code: 'always-delegates',
  basis: promptBasis,
  observe({ project, agent, state, span, calls }) {
    if (span.id !== ROOT_SPAN_ID) return []
    const delegation = calls.find(({ name }) => {
      const tool = own(agent.tools, name)
      return tool && takesTask(tool, project)
    })
    const example =
      delegation && isSmallTalk(state.message) ? { spanId: delegation.id, detail: state.message.trim() } : undefined
    return [{ hit: delegation !== undefined, example, minMessages: MIN_MESSAGES }]
  },
  isEnough: isAlways,
  report: (subject, message) => ({
    path: fieldOf(subject, 'instructions'),
    message: `${subject.agent.name} delegates every message, even "${message}".`,
    why: `Each delegation adds at least two model calls and their waiting time. Tell it what to keep: "${ANSWER_YOURSELF}"`,
    fix: addInstruction(subject.project, subject.agent.name, ANSWER_YOURSELF),
  }),
}
