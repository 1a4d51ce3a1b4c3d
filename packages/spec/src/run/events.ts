import type { InstructionBlock, ModelChoice } from '../document/agent.ts'
import type { StepCost } from '../experiments/effort.ts'
import type { GuardrailNote } from '../guardrails/guardrail.ts'
import type { JsonSchema } from '../types/json-schema.ts'
import type { SummaryParts } from './approval-summary.ts'
import type { Escalation, Notice, TakeoverView } from './conversations.ts'
import type { AssistantMessage, FinishReason, ToolOffer, WithheldTool } from './messages.ts'
import type { PaidResponse } from './paid-responses.ts'
import type { RunFile } from './run-files.ts'
import type { Usage } from './usage.ts'

export interface Failure {
  code: string
  message: string
}

/** Turns `from` to `to` of an agent's memory, both included. Memory only grows, so a range always means the same. */
export interface TurnRange {
  from: number
  to: number
}

/** How a request is shortened after it overflowed the model's context. */
export interface Compaction {
  /** The newest whole turns of memory that fit in this many characters are kept. */
  memoryChars: number
  /** Also of each file's text. The files in memory are only named. */
  toolResultChars: number
  /** The part of a file that the model read last stays whole, or it could never read on. */
  keepsLastPart?: true
}

/** The model that an attempt goes to, with its settings. */
export type CalledModel = ModelChoice & { provider: string; name: string }

/** An earlier message of the conversation, as a caller that keeps the history itself reports it. */
export interface Said {
  role: 'user' | 'assistant'
  text: string
  /** What the user had attached. */
  files?: RunFile[]
}

export interface Decision {
  decision: 'approve' | 'reject'
  reason?: string
  /** The arguments to run with instead, if the approver edited them. */
  arguments?: unknown
  /** A person or an API key, or else `caller`, `terminal`, `test` or `time-out`. */
  by: string
}

/** What a call shows to people. No model sees it. */
export interface ToolReport {
  /** What it printed, and the requests that it made. */
  log?: { level: 'info' | 'warn' | 'error' | 'request'; text: string }[]
  /** Where its result comes from. */
  sources?: { title: string; url?: string; location?: string; text: string }[]
}

export interface VariableWrite {
  id: string
  name: string
  value?: unknown
}

/** A reused call's write to a variable, which the steps `within` one span do not see `until` another has started. */
export interface LateWrite {
  id: string
  /** What they see in its place. Absent for the variable's default. */
  previous?: unknown
  within: string
  until: string
}

/** A condition that did not hold, with the fault if it could not be evaluated. */
export interface UnmetCondition {
  when: string
  fault?: string
}

export interface FactChange {
  add?: string
  remove?: string
}

/** What is known of the customer, or why nothing may be. */
export interface Remembered {
  facts: string[]
  withheld?: string
}

/** What a call writes beside its result. */
export interface ToolWrites {
  /** Only in a run that has no store of facts, whose conversation keeps them instead. */
  facts?: FactChange
  context?: { set: Record<string, unknown>; removed: string[] }
  /** What the same tool of the same agent gets at its next call in this conversation. Null clears it. */
  memo?: unknown
  /** The agent that takes over once the calls beside this one have ended. */
  handoff?: { agent: string; sticky: boolean }
  /** The run ends once the steps under way have, and makes no further model call. */
  escalation?: Escalation
}

/** What a conversation carries from run to run, beside its agents' memory. */
export interface ConversationState {
  /** By the agent's id and the tool's name. */
  memos: Record<string, unknown>
  /** By the variable's id. One that nothing has written has its default. */
  variables?: Record<string, unknown>
  /** The id of the agent that takes the next message, by the id of the agent that it is addressed to. */
  sticky?: Record<string, string>
  /** Those on its customer, if its runs have no store for them. */
  facts?: string[]
  /** What earlier runs did since the last answer, and what an agent has yet to be told of. */
  unanswered?: Effect[]
  /** What was said while the agent was paused for a person, line by line. */
  aside?: string[]
  /** Set once the guardrails' judges have read it. */
  isAsideJudged?: true
}

/** A call whose side effect began. Its arguments and result are cut short. */
export interface Effect {
  tool: string
  arguments: string
  /** A call that failed, or was cut off, may have taken effect all the same. */
  isDone: boolean
  /** Only for the agent whose model made the call, by its id. */
  result?: { agentId: string; text: string }
  /** The agents that it was made by, or on behalf of, and that have no memory of it, with what each had been asked. */
  untold: { agentId: string; task: string }[]
}

/** What a call did to the variables: all that it meant to write, or nothing and the reason. */
export interface Assignments {
  variables?: VariableWrite[]
  setFault?: string
}

/** Stands in for what a step would do: one step of a fork, or every call of a tool in a test. */
export interface StandIn {
  spanId?: string
  /** Or `EVERY_WRITE`, with no output. */
  tool?: string
  /** If set, it stands in only for the calls of `tool` that have these arguments and bound inputs. */
  given?: { arguments: unknown; inputs?: Record<string, unknown> }
  /** The step's result. It does not run, and asks for no approval unless `afterApproval` is set. */
  output?: unknown
  afterApproval?: boolean
  /** For a stage: its task. */
  task?: string
}

/** How many items of a run's For each stages have no answer, and how many there are in all. */
export interface FailedItems {
  count: number
  of: number
}

/** What the end of a run says of people's part in its conversation. */
export interface Handover {
  /** Set if the run has asked for a person. */
  escalation?: Escalation
  /** Set if the conversation was a person's to answer when the run ended. */
  takeover?: TakeoverView
  /** Set if the output is a person's reply. `name` is for the customer, and `by` for the team. */
  operator?: { name: string; by: string }
  /** Set if the output is a line of Baton's own. */
  notice?: Notice
}

/** Only in the runs of tests and experiments. */
export interface Reuse {
  /** Set if another run may take this step in place of one with the same key. */
  key?: string
  /** Set if the step was taken from another run: what it cost there. */
  reused?: StepCost
}

/** What each type of event holds: only what the log does not say already. */
export interface EventFields {
  'run.created': {
    agent: string
    message: string
    attachments?: RunFile[]
    /** The top agent's model gets it before the message, and the agent remembers it. */
    history?: Said[]
    context?: Record<string, unknown>
    /** Set if Baton has verified `context.user`, which is then read-only. */
    signedIn?: true
    variables?: VariableWrite[]
    standIns?: StandIn[]
    /** What was found in the message, which is stored masked. */
    guardrails?: GuardrailNote[]
    /** Set if several people read the answer, or a builder is trying the draft in Agent Chat. */
    audience?: 'group' | 'builder'
    /** What a test makes up as known of its customer. */
    facts?: string[]
    /** The runs whose steps it may take. If this is set, even to none, its own steps get keys. */
    reuses?: string[]
  }
  /** The steps before this event are reused from another run, which was forked at `from`. */
  'run.forked': { runId: string; from: string; lateWrites?: LateWrite[] }
  /** The steps before this event are those of an earlier try at the same message. `firstRunId` is where they began. */
  'run.retried': {
    runId: string
    firstRunId?: string
    /** The steps that had gone on from failed items, and are new work now, each with the run that last did it. */
    renewed?: Record<string, string>
  }
  /** A worker took the run up: at first, and again after a wait or a restart. */
  'run.started': object
  /** What the conversation's earlier runs left, with the caller's variables over it. Left out if that is nothing. */
  'run.recalled': { conversation: ConversationState }
  /** It holds for the model calls that start after it. A run that is taken up again reads the facts again. */
  'run.remembered': Remembered
  'run.waiting': { approvalIds: string[] }
  'run.completed': { output: unknown; failedItems?: FailedItems } & Handover
  'run.failed': { error: Failure }
  /** With `takeover`, it was stopped because a person took the conversation. */
  'run.cancelled': Pick<Handover, 'takeover'>

  'agent.started': {
    agent: string
    agentId: string
    role: string
    /** As written, with their placeholders. Each model call has them resolved. */
    instructions: InstructionBlock[]
    /** Set on a sequence: its stages' agents. */
    stages?: string[]
    /**
     * Set on a For each stage, which has no model: `agent` is that of its items. A chained stage goes over the answers
     * of the one before it, place by place, and so has no `items` of its own. An outline has none either.
     */
    forEach?: { expression: string; count: number; isChained?: true; items?: unknown[] }
    /** Set on an item of such a stage. */
    item?: { number: number; label: string }
    /** Set on an agent that takes over from another. `tool` is absent if an earlier message's hand-off was sticky. */
    handedBy?: { agent: string; tool?: string }
    /** Set if a sticky hand-off sends the message straight on to this agent. */
    sendsTo?: string
    task: string
    /** Those that come with the task. */
    files?: RunFile[]
    /** Those in its memory, or in the history that the caller sent. */
    recalledFiles?: RunFile[]
    answerType?: JsonSchema
    /** Whether its tools share its caller's context. If not, they start one of their own. */
    hasContext: boolean
    /** Its tools that keep facts on the customer. With any, its model is shown those facts. */
    factTools?: string[]
    /** The turns that it started from. Absent for an agent without memory; `to` is 0 while the memory is empty. */
    memory?: TurnRange
    /** The summary of all before those turns that it started from. */
    summary?: string
    /** How many of those turns, from the oldest, are past its window. It gets them only through a new summary. */
    overflowTurns?: number
    /** What its earlier invocations did before they failed or were stopped. Its model is told with the task. */
    unanswered?: Effect[]
    /** The conversation's aside, if its memory does not hold that. Its model is told before the task. */
    aside?: string[]
  }
  /** One of its `before` steps does not run. */
  'agent.skipped': { index: number; tool: string } & UnmetCondition
  /** It has no `output` if it handed off. `sticky` is the id of the agent that takes the next message, or null for itself. */
  'agent.completed': { output?: unknown; sticky?: string | null }
  'agent.failed': { error: Failure }

  'model.started': {
    model: CalledModel
    /** Why the models before this one, if it is a fallback, were not asked. */
    passedOver?: Failure[]
    simulated?: true
    /** `system` and `tools` are left out where they are those of the agent's previous call. */
    system?: string
    tools?: ToolOffer[]
    withheld?: WithheldTool[]
    /** The instruction blocks that were left out. */
    omitted?: UnmetCondition[]
    /** The agent's budget ends with this call, so it is asked to answer with what it has. */
    lastIteration?: true
    /** Set if the response must call a tool. */
    toolChoice?: 'required'
    /** Set on the call that summarizes the agent's oldest turns, which is not one of its iterations. */
    purpose?: 'summary'
  }
  /** An attempt failed or was cut short, and the call is made again. */
  'model.retried': {
    error: Failure
    delayMs: number
    compaction?: Compaction
    /** Set if the next attempts are offered other tools: a model whose files are shortened needs the one that reads them. */
    tools?: ToolOffer[]
    /** Set if the next attempt goes to another model. */
    model?: CalledModel
    /** Set if a response came and was of no use. The next attempts add `reminder` to the system message. */
    usage?: Usage
    reminder?: string
  }
  'model.completed': {
    message: AssistantMessage
    finishReason: FinishReason
    usage: Usage
    /** Set if the server reported no usage. It counts against the run's limit. */
    estimatedTokens?: number
    /** How the request was changed to suit the server, a sentence each. */
    adaptations?: string[]
    /** The guardrail whose words stand in place of the response. */
    blocked?: string
  } & Reuse
  'model.failed': { error: Failure }
  /** The answer missed its type. `feedback` is the message that asks the model to repair it. */
  'answer.rejected': { feedback: string }

  /** Just before the event with the text that was checked. A check of the message has the top agent's span, before its start. */
  'guardrail.checked': {
    notes: GuardrailNote[]
    paid?: PaidResponse[]
    /** Set if the text was the user's lines in the conversation's aside. */
    aside?: 'passed' | 'withheld'
  }

  'tool.started': {
    tool: string
    /** Absent if the agent has no such tool. */
    toolKind?: string
    /** For a member: the tool that it belongs to. */
    memberOf?: string
    callId: string
    arguments: unknown
    /** The values of its bound inputs. */
    inputs?: Record<string, unknown>
    /** Set on a before step whose result the model reads. */
    isShown?: true
  }
  /** Its side effect is about to begin. If no result follows, nobody knows whether it happened. */
  'tool.dispatched': {
    /** Set if the call may be made again, under the same key. */
    idempotent?: true
  }
  /** The files that a call returns, just before its result. A delegation passes on those that were made below it. */
  'tool.files': { files: RunFile[] }
  /** The model reads `note` before the output. Neither the result type nor `set` sees it. */
  'tool.completed': { output: unknown; note?: string; report?: ToolReport } & ToolWrites & Assignments & Reuse
  'tool.failed': { error: Failure; report?: ToolReport }

  'approval.requested': {
    approvalId: string
    /** The headline for people. Absent if the rule has none, or a value that it names is missing. */
    summary?: string
    /** What the summary is written from again after an edit. */
    summaryParts?: SummaryParts
    /** Written for the model, so never for a caller. */
    description: string
    parameters: JsonSchema
    /** Set in a fork that goes on inside the call. It began with these arguments, so they cannot be edited. */
    begunWith?: unknown
    /** When it is rejected, if nobody has decided. */
    expiresAt?: string
    /** The email addresses of the only people who may decide, on a server with accounts. */
    approvers?: string[]
    /** Set if Dry run made up the arguments of a call that may write, which is reason enough to ask. */
    simulated?: true
    /** The condition that asked for it, with the fault if it asked because it could not be evaluated. */
    condition?: { when: string; fault?: string }
    /** The calls of the same tool in this run, and in the unanswered ones before it. */
    earlier?: Effect[]
  }
  /** With edited arguments, `summary` takes the place of the request's. */
  'approval.decided': { approvalId: string; summary?: string } & Decision
  /** The call ended, by a failure or a time-out above it, before anybody decided. */
  'approval.withdrawn': { approvalId: string }
}

export type EventType = keyof EventFields

/** An event before the log has numbered it. `at` is an ISO 8601 time; events of the run itself have no span. */
export type NewEvent<T extends EventType = EventType> = {
  [K in T]: { type: K; spanId: K extends `run.${string}` ? null : string; at: string } & EventFields[K]
}[T]

export type RunEvent = NewEvent & { seq: number }

/** A piece of a model's text or reasoning, streamed and never stored. It starts at `offset` in that of its attempt. */
export interface TextDelta {
  type: 'model.delta' | 'reasoning.delta'
  spanId: string
  attempt: number
  offset: number
  text: string
}

export function newEvent<T extends EventType>(
  type: T,
  spanId: NewEvent<T>['spanId'],
  fields: EventFields[T],
): NewEvent<T> {
  return { type, spanId, at: new Date().toISOString(), ...fields } as NewEvent<T>
}
