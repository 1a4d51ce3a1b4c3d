import type {
  AssistantMessage,
  Failure,
  FinishReason,
  JsonSchema,
  ModelRequest,
  ModelSettings,
  NewEvent,
  Tool,
  Turn,
  TurnRange,
  Usage,
} from '@baton/spec'

export interface ModelResponse {
  /** A call's id may be empty or one used before: the engine then makes one. */
  message: AssistantMessage
  finishReason: FinishReason
  usage: Usage
}

export interface Model {
  provider: string
  name: string
  simulated: boolean
  /**
   * Makes one attempt, and resolves only with a response that the server finished. Rejects with a ModelError; the
   * engine decides on retries, so that they show in the trace. Stops at once when `signal` aborts.
   */
  generate(request: ModelRequest, call: { signal: AbortSignal; onText(text: string): void }): Promise<ModelResponse>
}

/** Finds the model for an agent's settings. Rejects with a BatonError if they name none. */
export type ResolveModel = (settings: ModelSettings | undefined) => Promise<Model>

/** How a step stands when nothing more can be done for it now. */
export type Outcome =
  { status: 'completed'; output: unknown } | { status: 'failed'; error: Failure } | { status: 'waiting' }

/** What the engine lends to a tool for one call. */
export interface ToolStep {
  signal: AbortSignal
  /** Runs an agent below this call, or goes on with it if it has started. */
  delegate(request: { agent: string; task: string; passContext: boolean; resultType?: JsonSchema }): Promise<Outcome>
  /**
   * The only way for a tool to touch the outside. `perform` runs once all before it is stored. After a crash it runs
   * again only if the tool is `idempotent`; otherwise the outcome is reported as unknown. The key is stable for the step.
   */
  effect(perform: (call: { idempotencyKey: string }) => Promise<Outcome>): Promise<Outcome>
}

/** Carries out a call whose arguments fit the tool's parameters. It is called again after `waiting`. */
export type CallTool = (tool: Tool, args: Record<string, unknown>, step: ToolStep) => Promise<Outcome>

/** What an agent remembers of its turns up to number `through`. */
export interface Summary {
  text: string
  through: number
}

export interface NewTurn {
  agentId: string
  /** Counts from 1 for each agent of a conversation. */
  number: number
  messages: Turn
  /** Replaces the agent's summary. */
  summary?: Summary
}

export interface RunLog {
  /**
   * Stores events, and the turns that they add to memory, all or nothing. Calls never overlap.
   * A rejection stops the run where it is, to be resumed from what was stored.
   */
  append(events: NewEvent[], turns: NewTurn[]): Promise<void>
}

/** The memory of one conversation. It is written through the RunLog. */
export interface Memory {
  /** An agent's newest turns, at most `limit`, oldest first. `total` is the number of its last, even if that was deleted. */
  latest(agentId: string, limit: number): Promise<{ turns: Turn[]; total: number }>
  /** A deleted turn is empty. */
  read(agentId: string, range: TurnRange): Promise<Turn[]>
  summary(agentId: string): Promise<Summary | undefined>
}
