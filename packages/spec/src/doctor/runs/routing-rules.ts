import { own } from '../../own.ts'
import { textOf } from '../../run/messages.ts'
import { ROOT_SPAN_ID } from '../../run/span-ids.ts'
import { addInstruction } from '../fixes.ts'
import { leadsToAgent, takesTask } from '../offered-tools.ts'
import { contentOf, wordsOf } from '../wording.ts'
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

/** Words that any message and any description may share. */
const COMMON = new Set(
  'what how who why where which can could would may will do doe did i my me you your we our they them not no there here in at by from as so get give task need want'.split(
    ' ',
  ),
)
/** Shared by a message and a description, they show that the one is a case for the other. */
const TELLING_WORDS = 2
/** Longer than this, an answer with a question mark does more than ask back. */
const QUESTION_CHARS = 200

const tellingWords = (text: string) => new Set(contentOf(wordsOf(text)).filter((word) => !COMMON.has(word)))

/** Small models make an answer up where larger ones delegate, and one such message is enough to tell. */
export const answersAlone: RunRule = {
  code: 'answers-alone',
  basis: (subject) => [subject.agent.toolChoice, promptBasis(subject)],
  observe({ project, agent, span, modelCalls: [first], calls }) {
    // With an earlier turn or a `before` step, it may know the answer already.
    if (!first?.message || first.toolChoice || agent.before.length > 0 || (span.memory?.to ?? 0) > 0) return []
    const asked = tellingWords(span.task)
    const fitting = first.tools.find(({ name, description }) => {
      const tool = own(agent.tools, name)
      const shared = [...tellingWords(description)].filter((word) => asked.has(word))
      return tool && leadsToAgent(tool, project) && shared.length >= TELLING_WORDS
    })
    const answer = textOf(first.message)
    const asksBack = answer.length < QUESTION_CHARS && /[?？]/.test(answer)
    return fitting
      ? [{ hit: calls.length === 0 && !asksBack, example: { spanId: first.id, detail: fitting.name } }]
      : []
  },
  isEnough: ({ count, of }) => count >= of / 4,
  report(subject, tool) {
    const path = fieldOf(subject, 'toolChoice')
    return {
      path,
      message: `${subject.agent.name} answered by itself where ${tool} fits the message.`,
      why: 'An answer without the specialist is made up, which small models are prone to. With Tool Use set to required, it must call a tool before it answers, for a greeting too.',
      fix: { label: 'Require a tool call', path, value: 'required' },
    }
  },
}

const ANSWER_YOURSELF = 'Answer greetings, thanks and small talk yourself, without calling a tool.'

/** To delegate every real question is an orchestrator's job, so it takes small talk to show the fault. */
export const alwaysDelegates: RunRule = {
  code: 'always-delegates',
  basis: promptBasis,
  observe({ project, agent, state, span, calls }) {
    if (span.id !== ROOT_SPAN_ID || agent.toolChoice === 'required') return []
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
