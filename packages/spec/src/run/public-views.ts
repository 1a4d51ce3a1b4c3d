import * as z from 'zod'
import { blockOf } from '../guardrails/block-of.ts'
import { originOf } from './chain.ts'
import { effectsOf } from './effects.ts'
import { fileLink } from './file-links.ts'
import { failedItemsOf } from './items.ts'
import type { Turn } from './messages.ts'
import { plainMessage } from './plain-message.ts'
import {
  type AgentSpan,
  type ApprovalSpan,
  endedEarly,
  pendingApprovals,
  RUN_STATUSES,
  type RunState,
  type Span,
  spanOfKind,
} from './run-state.ts'
import { modelRequestOf, requestAdditionsOf } from './transcript.ts'

const usageSchema = z.object({
  inputTokens: z.int(),
  outputTokens: z.int(),
  cachedTokens: z.int().optional().describe("The part of inputTokens that was read from the provider's cache"),
  cacheWriteTokens: z.int().optional().describe('The part of inputTokens that was written to that cache'),
  reasoningTokens: z.int().optional().describe('The part of outputTokens that was spent on reasoning'),
})
const failureSchema = z.object({ code: z.string(), message: z.string() })
const fileSchema = z.object({
  id: z.string().describe('The SHA-256 of its bytes'),
  name: z.string(),
  mediaType: z.string(),
  size: z.int(),
  url: z.string().describe('A path on this server. It needs the same rights as the run.'),
})

/** A run as programs see it, from the HTTP API and from `baton run --json`. */
export const runSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  status: z.enum(RUN_STATUSES),
  output: z.unknown().optional().describe('Text, or the typed value'),
  error: failureSchema.optional(),
  files: z.array(fileSchema).describe('What its tools made or returned'),
  approvals: z
    .array(
      z.object({
        id: z.string(),
        agentPath: z.array(z.string()),
        tool: z.string(),
        summary: z.string().optional().describe("The call in people's words, if its approval has a summary"),
        arguments: z.unknown(),
        files: z.array(fileSchema).optional().describe('Those that the asking agent has'),
      }),
    )
    .describe('The pending ones'),
  effects: z
    .array(z.object({ tool: z.string(), arguments: z.string(), isDone: z.boolean() }))
    .optional()
    .describe('If it failed or was cancelled: the calls with side effects that it had begun'),
  forEach: z
    .array(
      z.object({
        spanId: z.string(),
        agent: z.string(),
        items: z.int(),
        completed: z.int(),
        failed: z.array(z.object({ number: z.int(), label: z.string(), error: failureSchema })),
      }),
    )
    .optional()
    .describe('Its For each stages. A completed run may have failed items, which a retry does again.'),
  escalation: z
    .object({ summary: z.string() })
    .optional()
    .describe('Set if it asked for a person. The output then says so, as text.'),
  takeover: z
    .object({ state: z.enum(['waiting', 'held']), name: z.string().optional() })
    .optional()
    .describe("Set if the conversation was a person's to answer when it ended"),
  blocked: z.string().optional().describe('The guardrail whose words stand in place of an answer'),
  usage: usageSchema,
  simulated: z.literal(true).optional().describe('Dry run stood in for a model'),
  rating: z
    .object({ rating: z.enum(['up', 'down']), comment: z.string().optional() })
    .optional()
    .describe('What was said of its answer'),
})

export const traceSpanSchema = z.object({
  id: z.string(),
  parentId: z.string().nullable(),
  kind: z.enum(['agent', 'model', 'tool', 'approval']),
  name: z.string(),
  status: z.enum(RUN_STATUSES).exclude(['queued']),
  startedAt: z.string(),
  endedAt: z.string().nullable(),
  input: z.unknown(),
  output: z.unknown().optional(),
  usage: usageSchema,
  error: failureSchema.optional(),
  reused: z.literal(true).optional().describe('In a fork or a retry: taken over from the original run'),
  attributes: z.record(z.string(), z.unknown()).describe('What is particular to the kind of span'),
})

export type Run = z.infer<typeof runSchema>
export type PendingApproval = Run['approvals'][number]
export type TraceSpan = z.infer<typeof traceSpanSchema>

export function toPendingApproval(runId: string, span: ApprovalSpan, base?: string): PendingApproval {
  const files = span.files?.map((file) => fileLink(runId, file, base))
  const { approvalId: id, agentPath, name: tool, summary } = span
  return { id, agentPath, tool, summary, arguments: span.arguments, files }
}

export const isSimulated = (state: RunState): boolean =>
  [...state.spans.values()].some((span) => span.kind === 'model' && span.simulated)

function toList(state: RunState, stage: AgentSpan): NonNullable<Run['forEach']>[number] {
  const failed = failedItemsOf(state, stage).flatMap(({ item, error }) => (item && error ? { ...item, error } : []))
  const { id: spanId, name: agent, forEach, endedItems = 0 } = stage
  return { spanId, agent, items: forEach?.count ?? 0, completed: endedItems - failed.length, failed }
}

export function toRun(ids: Pick<Run, 'id' | 'conversationId' | 'rating'>, state: RunState): Run {
  const { status, output, error, usage } = state
  const approvals = pendingApprovals(state).map((span) => toPendingApproval(ids.id, span))
  const begun = endedEarly(status) ? effectsOf(state) : []
  const effects = begun.length > 0 ? begun.map(({ untold, result, ...shown }) => shown) : undefined
  const files = state.made.map((file) => fileLink(ids.id, file))
  const forEach = state.lists.length > 0 ? state.lists.map((stage) => toList(state, stage)) : undefined
  return {
    ...ids,
    status,
    output,
    error,
    files,
    effects,
    approvals,
    forEach,
    escalation: state.escalation && { summary: state.escalation.summary },
    takeover: state.takeover,
    blocked: blockOf(state)?.guardrail,
    usage,
    simulated: isSimulated(state) || undefined,
  }
}

/** The turns that each agent span started from, by the span's id. */
export type RecalledTurns = Record<string, Turn[]>

function particulars(
  state: RunState,
  span: Span,
  recalled: RecalledTurns,
  isBrief: boolean,
): Pick<TraceSpan, 'input' | 'output' | 'attributes'> {
  switch (span.kind) {
    case 'agent': {
      const { role, instructions, answerType, hasContext, stages, handedBy, skipped } = span
      const attributes = { role, instructions, answerType, hasContext, stages, handedBy, skipped, files: span.files }
      return {
        input: span.task,
        output: span.output,
        attributes: { ...attributes, forEach: span.forEach, item: span.item },
      }
    }
    case 'model': {
      const { model, passedOver, simulated, purpose, withheld, omitted, lastIteration } = span
      const { finishReason, retries, feedback, adaptations, message } = span
      const agent = spanOfKind(state, 'agent', span.parentId)
      const additions = isBrief ? requestAdditionsOf(state, span) : undefined
      const request = additions ?? modelRequestOf(state, span, (agent && recalled[originOf(state, agent).id]) ?? [])
      return {
        input: { ...request, messages: request.messages.map(plainMessage) },
        output: message && plainMessage(message),
        attributes: {
          ...{ model, api: message?.api, passedOver, adaptations, simulated, purpose },
          ...{ withheld, omitted, lastIteration, finishReason, retries, feedback },
        },
      }
    }
    case 'tool':
      return {
        input: span.arguments,
        output: span.output,
        attributes: {
          callId: span.callId,
          toolKind: span.toolKind,
          inputs: span.inputs,
          variables: span.variables,
          setFault: span.setFault,
          note: span.note,
          files: span.files,
          ...span.report,
          ...span.writes,
        },
      }
    case 'approval':
      return {
        input: span.arguments,
        output: span.decision,
        attributes: {
          approvalId: span.approvalId,
          summary: span.summary,
          expiresAt: span.expiresAt,
          condition: span.condition,
          files: span.files,
        },
      }
  }
}

/** With `isBrief`, a model call's input does not repeat that of the call before it. */
export function toTraceSpan(state: RunState, span: Span, recalled: RecalledTurns, isBrief = false): TraceSpan {
  const { id, parentId, kind, name, status, startedAt, endedAt = null, usage, error, reused } = span
  const { attributes, ...content } = particulars(state, span, recalled, isBrief)
  return {
    id,
    parentId,
    kind,
    name,
    status,
    startedAt,
    endedAt,
    usage,
    error,
    reused,
    ...content,
    attributes: { ...attributes, guardrails: state.guardrails.get(id) },
  }
}
