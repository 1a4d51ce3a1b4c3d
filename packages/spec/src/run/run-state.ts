import { sameData } from '../diff/same-data.ts'
import type { GuardrailNote } from '../guardrails/guardrail.ts'
import type {
  Assignments,
  CalledModel,
  Compaction,
  ConversationState,
  Decision,
  EventFields,
  Failure,
  Handover,
  Remembered,
  Said,
  StandIn,
  ToolReport,
  ToolWrites,
  VariableWrite,
} from './events.ts'
import type { AssistantMessage, FinishReason, ToolOffer } from './messages.ts'
import type { RunFile } from './run-files.ts'
import type { Usage } from './usage.ts'

export const RUN_STATUSES = ['queued', 'running', 'waiting', 'completed', 'failed', 'cancelled'] as const

export type RunStatus = (typeof RUN_STATUSES)[number]
export type SpanStatus = Exclude<RunStatus, 'queued'>

/** Ended without an answer or a result. */
export const endedEarly = (status: RunStatus): status is 'failed' | 'cancelled' =>
  status === 'failed' || status === 'cancelled'

export const hasEnded = (status: RunStatus): boolean => status === 'completed' || endedEarly(status)

interface SpanBase {
  id: string
  parentId: string | null
  /** In the order in which they started. */
  childIds: string[]
  /** The agent's, the model's or the tool's name. An approval bears its tool's. */
  name: string
  /** The name in people's words. The log does not hold it: `entitle` sets it. */
  title?: string
  status: SpanStatus
  startedAt: string
  endedAt?: string
  /** Counted on model calls, and summed upward. */
  usage: Usage
  error?: Failure
  /** Taken over from the run that this one is a fork or a retry of, or is compared with. */
  reused?: true
}

export interface AgentSpan extends SpanBase, Omit<EventFields['agent.started'], 'agent'> {
  kind: 'agent'
  /** What its tools see now. Agents that share a context hold the same object. */
  context: Record<string, unknown>
  skipped: EventFields['agent.skipped'][]
  /** All the files that it has now, by name. The agents of a chain of hand-offs hold the same map, and the same `made`. */
  held: Map<string, RunFile>
  /** Those that its tools or its stages have returned. */
  made: RunFile[]
  /** On a For each stage: how many of its items have completed or failed. */
  endedItems?: number
  /** On such a stage and its items, which do not see what the others write: the variables and memos that it has. */
  apart?: Pick<ConversationState, 'variables' | 'memos'>
  output?: unknown
}

export interface ModelSpan extends SpanBase, Omit<EventFields['model.started'], 'system' | 'tools'> {
  kind: 'model'
  /** Where the call went first. `model` is where its latest attempt did. */
  firstModel: CalledModel
  system: string
  tools: ToolOffer[]
  /** The attempts that came before the last. Its length is the number of the current attempt. */
  retries: EventFields['model.retried'][]
  /** In force for this call, and for its agent's later ones. */
  compaction?: Compaction
  message?: AssistantMessage
  finishReason?: FinishReason
  adaptations?: string[]
  feedback?: string
  /** The guardrail whose words `message` holds in place of the response. */
  blocked?: string
  /** What was known of the customer when it started. */
  facts?: string[]
}

export interface ToolSpan extends SpanBase, Pick<Assignments, 'setFault'> {
  kind: 'tool'
  toolKind?: string
  memberOf?: string
  callId: string
  inputs?: Record<string, unknown>
  /** Set on a before step whose result the model reads. */
  isShown?: true
  report?: ToolReport
  writes?: ToolWrites
  /** `previous` is absent where a variable had its default. */
  variables?: (VariableWrite & { previous?: unknown })[]
  /** Whether its side effect has begun. */
  dispatched?: true
  /** Whether that side effect may be begun again. */
  idempotent?: true
  /** What the model asked for: parsed, or its text if that was not JSON. An approver's edit is in the approval. */
  arguments: unknown
  output?: unknown
  /** What the model reads before the output. */
  note?: string
  files?: RunFile[]
}

export interface ApprovalSpan extends SpanBase, Readonly<EventFields['approval.requested']> {
  kind: 'approval'
  /** After an edit, that of the edited arguments. */
  summary?: string
  /** The agents from the top one to the one that made the call. */
  agentPath: string[]
  /** Their titles, set with `title`. */
  agentTitles?: string[]
  arguments: unknown
  /** The values of the bound inputs, which cannot be edited. */
  inputs?: Record<string, unknown>
  /** The latest that the asking agent has, and any that the arguments name. */
  files?: RunFile[]
  decision?: Decision
}

export type Span = AgentSpan | ModelSpan | ToolSpan | ApprovalSpan

/** Everything that a run's log says, folded. The engine resumes from it, and every screen draws from it. */
export interface RunState extends Handover {
  status: RunStatus
  agent: string
  message: string
  attachments: RunFile[]
  /** Every file that an agent of the run has, by name. */
  files: Map<string, RunFile>
  /** What its tools have returned, in order. */
  made: RunFile[]
  history: Said[]
  context: Record<string, unknown>
  signedIn?: true
  /** The variables that the caller gave. */
  given: VariableWrite[]
  standIns: StandIn[]
  /** By the id of the model call or the tool call whose text was checked. Those on the message have the top agent's. */
  guardrails: Map<string, GuardrailNote[]>
  givenFacts?: string[]
  remembered?: Remembered
  forkOf?: EventFields['run.forked']
  retryOf?: EventFields['run.retried']
  conversation: ConversationState
  createdAt: string
  endedAt?: string
  output?: unknown
  error?: Failure
  usage: Usage
  /** Of the model calls that `usage` lacks. */
  estimatedTokens: number
  modelCalls: number
  /** Time spent working, up to the latest event. Waiting for a person or a worker does not count. */
  workMs: number
  lastEventAt: string
  /** In the order in which they started. */
  spans: Map<string, Span>
  /** The spans that have not ended. */
  open: Set<Span>
  // These are among `spans`, and are kept so that no step of a long run has to look through all of those.
  /** The calls whose side effect has begun, in that order. */
  acted: ToolSpan[]
  /** The invocations that were told of such calls. */
  told: AgentSpan[]
  /** The For each stages. */
  lists: AgentSpan[]
}

export const memoKey = (agent: AgentSpan, tool: ToolSpan): string => `${agent.agentId}/${tool.name}`

/** The made-up result of a step, if it has one. `tool` is the name that a call was made by. */
export function standInFor(state: RunState, spanId: string, tool?: string): StandIn | undefined {
  const call = spanOfKind(state, 'tool', spanId)
  const fits = ({ tool: name, given }: StandIn) =>
    name === tool && (!given || sameData(given, { arguments: call?.arguments, inputs: call?.inputs }))
  return state.standIns.find(
    (standIn) => standIn.output !== undefined && (standIn.spanId === spanId || (tool && fits(standIn))),
  )
}

/** As a stand-in's tool: every one that may change something gets a made-up result. */
export const EVERY_WRITE = '*'

/** The span with this id, if it has started and is of this kind. */
export function spanOfKind<K extends Span['kind']>(state: RunState, kind: K, id: string | null) {
  const span = id === null ? undefined : state.spans.get(id)
  return span?.kind === kind ? (span as Extract<Span, { kind: K }>) : undefined
}

/** The span with this id, then each one above it. */
export function* lineage(state: RunState, id: string | null): Generator<Span> {
  for (let span = state.spans.get(id ?? ''); span; span = state.spans.get(span.parentId ?? '')) yield span
}

/** The span with this id if it is an agent's, else that of the agent that it belongs to. */
export function nearestAgent(state: RunState, id: string | null): AgentSpan | undefined {
  for (const span of lineage(state, id)) if (span.kind === 'agent') return span
  return undefined
}

export const pendingApprovals = (state: RunState): ApprovalSpan[] =>
  [...state.open].filter((span) => span.kind === 'approval')

/** The iterations of one invocation, in order. */
export const modelCallsOf = (state: RunState, agent: AgentSpan): ModelSpan[] =>
  agent.childIds.flatMap((id) => spanOfKind(state, 'model', id) ?? []).filter((call) => !call.purpose)
