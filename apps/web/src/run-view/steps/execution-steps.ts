import {
  type AgentSpan,
  type GuardrailNote,
  itemsOf,
  type ModelSpan,
  ROOT_SPAN_ID,
  type RunState,
  type Span,
  spanOfKind,
  subAgentSpanId,
  type ToolSpan,
} from '@baton/spec'
import {
  type CallGroup,
  type GroupProgress,
  groupedChildren,
  progressOf,
  stageProgress,
  type Trouble,
  troubleIn,
} from '../spans/call-groups.ts'
import { previewsIn } from '../spans/preview-of.ts'
import { beforeIndexOf, stageNumberOf } from '../spans/span-place.ts'

/** A folded group still lists this many of its calls that failed or wait. It counts them all. */
const SHOWN_TROUBLES = 3

interface Placed {
  key: string
  /** How many delegations, stages and groups lie above it. */
  level: number
}

export interface SpanStep extends Placed {
  span: AgentSpan | ModelSpan | ToolSpan
  /** The agent that a tool delegated to, once it has started. */
  agent?: AgentSpan
  /** Whether it is a call of the group above it, which has named the tool. */
  isGrouped: boolean
  /** What tells it from its siblings: of a task or arguments, a summary, or what a model said while it called tools. */
  preview: string
  /** How a model's request was changed, less what an earlier step has said of the same model. */
  adaptations?: string[]
}

export interface GroupStep extends Placed, GroupProgress {
  group: CallGroup
  agent?: AgentSpan
  isOpen: boolean
}

/** A For each stage. Folded, it lists only some of its items that failed or wait. */
export interface ListStep extends Placed, GroupProgress {
  stage: AgentSpan
  isOpen: boolean
}

/** A `before` step of `owner` that did not run. */
export interface SkippedStep extends Placed {
  skipped: AgentSpan['skipped'][number]
  owner: AgentSpan
}

/** A guardrail that masked or blocked a text of `owner`. */
export interface GuardrailStep extends Placed {
  note: GuardrailNote
  owner: Span
}

export type Step = SpanStep | GroupStep | ListStep | SkippedStep | GuardrailStep

/** That a file went to the model as expected is left to the trace. */
const ROUTINE = / was (sent as (an image(, scaled down [^,]+)?|a PDF|text)|only named)\.$/

function newAdaptations({ name, adaptations }: ModelSpan, said: Set<string>): string[] | undefined {
  const fresh = adaptations?.filter((sentence) => !ROUTINE.test(sentence) && !said.has(`${name} ${sentence}`))
  for (const sentence of fresh ?? []) said.add(`${name} ${sentence}`)
  return fresh
}

const troubledCalls = (calls: Span[], { failed, waiting }: Trouble) =>
  calls.filter((call) => failed.has(call) || waiting.has(call)).slice(0, SHOWN_TROUBLES)

/** The calls, hand-offs and stages of a run in reading order, a sub-agent's below the call that delegated to it. */
export function executionSteps(state: RunState, openGroups: ReadonlySet<string> = new Set()): Step[] {
  const steps: Step[] = []
  const listed = new Set<SkippedStep['skipped']>()
  const said = new Set<string>()
  const trouble = troubleIn(state)
  const previewOf = previewsIn(state)
  const delegateOf = (call: Span) => spanOfKind(state, 'agent', subAgentSpanId(call.id))
  const stack: { item: Span | CallGroup; level: number; isGrouped: boolean }[] = []
  function enter(items: (Span | CallGroup)[], level: number, isGrouped = false): void {
    for (const item of items.toReversed()) stack.push({ item, level, isGrouped })
  }

  /** A skipped step has no span, so it goes before the first that came after it. */
  function listSkipped(span: Span, level: number): void {
    const owner = spanOfKind(state, 'agent', span.parentId)
    for (const skipped of owner?.skipped ?? []) {
      if (!owner || listed.has(skipped) || skipped.index > (beforeIndexOf(span) ?? Infinity)) continue
      listed.add(skipped)
      steps.push({ key: `${owner.id} ${skipped.index}`, level, skipped, owner })
    }
  }

  function listGuardrails(owner: Span, level: number): void {
    for (const [index, note] of (state.guardrails.get(owner.id) ?? []).entries()) {
      if (note.action !== 'pass') steps.push({ key: `${owner.id} guardrail ${index}`, level, note, owner })
    }
  }

  const root = state.spans.get(ROOT_SPAN_ID)
  if (root) listGuardrails(root, 0)
  enter(root ? [root] : [], 0)
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { item, level, isGrouped } = next
    if (item.kind === 'approval') continue
    if (item.kind === 'group') {
      const isOpen = openGroups.has(item.id)
      const agent = item.calls.map(delegateOf).find(Boolean)
      steps.push({ key: item.id, level, group: item, agent, isOpen, ...progressOf(state, item, trouble) })
      enter(isOpen ? item.members : troubledCalls(item.calls, trouble), level + 1, true)
      continue
    }
    if (item.kind === 'agent' && item.forEach) {
      const [isOpen, items] = [openGroups.has(item.id), itemsOf(state, item)]
      steps.push({ key: item.id, level, stage: item, isOpen, ...stageProgress(state, item, trouble) })
      enter(isOpen ? items : troubledCalls(items, trouble), level + 1)
      continue
    }
    const isItem = item.kind === 'agent' && item.item !== undefined
    const nests = item.kind === 'tool' || isItem || stageNumberOf(item) !== undefined
    // An item is one line, which says why it failed. Its steps show only if they explain more.
    const isOneLine = isItem && !trouble.waiting.has(item) && (item.error || !trouble.failed.has(item))
    if (!isOneLine) enter(groupedChildren(state, item), nests ? level + 1 : level)
    if (item.kind === 'agent' && !nests && !item.handedBy) continue
    listSkipped(item, level)
    steps.push({
      key: item.id,
      level,
      span: item,
      agent: delegateOf(item),
      isGrouped: isGrouped && item.kind === 'tool',
      preview: previewOf(item),
      adaptations: item.kind === 'model' ? newAdaptations(item, said) : undefined,
    })
    if (item !== root) listGuardrails(item, level)
  }
  return steps
}
