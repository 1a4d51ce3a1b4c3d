import type {
  AssistantMessage,
  ConversationState,
  FactChange,
  Failure,
  FinishReason,
  JsonSchema,
  ModelChoice,
  ModelRequest,
  ModelSettings,
  NewEvent,
  OAuthSettings,
  RunFile,
  Tool,
  ToolReport,
  ToolWrites,
  Turn,
  TurnRange,
  Usage,
} from '@baton/spec'

export interface ModelResponse {
  /** A call's id may be empty or one used before: the engine then makes one. */
  message: AssistantMessage
  finishReason: FinishReason
  usage: Usage
  /** How the request was changed to suit the server, a sentence each. */
  adaptations?: string[]
  /** Set if the response has shown that the model must be asked another way, which the next attempt will do. */
  voidedBy?: Failure
}

/** The bytes of one conversation's files. */
export interface FileBytes {
  /** Resolves with their hash, once they are stored. */
  put(bytes: Uint8Array): Promise<string>
  /** Rejects with a BatonError if the conversation has no such file. */
  get(sha256: string): Promise<Uint8Array>
}

/** A file's text, with a `note` on what that leaves out, such as scanned pages. Or why it has none, in a sentence. */
export type FileText =
  | {
      text: string
      note?: string
      /** A guardrail has masked some of it, so no model may get the file itself. */
      isMasked?: true
    }
  | { fault: string }

/** A table's rows, each by its columns' names. Or why the file gives none, in a sentence. */
export type FileRows = { rows: Record<string, unknown>[] } | { fault: string }

/** Reads a file of the run. */
export interface FileReader {
  bytes(file: RunFile): Promise<Uint8Array>
  text(file: RunFile): Promise<FileText>
}

/** The files of the agent that makes a call. */
export interface CallFiles extends FileReader {
  /** Throws a BatonError, which tells the model what it has, if the agent has no such file. */
  named(name: string): RunFile
  /** Returns a file with the call's result. Its name may change, if it is taken. Throws a BatonError past a limit. */
  add(file: Omit<RunFile, 'size' | 'sha256'>, bytes: Uint8Array): Promise<RunFile>
}

/** One attempt at a call: how it is stopped, and who hears the response as it is written. */
export interface ModelCall {
  signal: AbortSignal
  onText(text: string): void
  onReasoning(text: string): void
  /** For the request's file parts. */
  files?: FileReader
}

export interface Model {
  provider: string
  name: string
  simulated: boolean
  /** Where it is served. Under one name, two servers may have two models. */
  address?: string
  /** What it is called with. */
  settings?: ModelChoice
  /** Why the models before it, if it is a fallback, are not asked. */
  passedOver?: Failure[]
  /** The model to ask if this one fails. Rejects with a BatonError if none that is left can be used. */
  fallback?(): Promise<Model>
  /**
   * Makes one attempt, and resolves only with a response that the server finished. Rejects with a ModelError; the
   * engine decides on retries, so that they show in the trace. Stops at once when `signal` aborts.
   */
  generate(request: ModelRequest, call: ModelCall): Promise<ModelResponse>
}

/** Finds the model for an agent's settings. Rejects with a BatonError if they name none. */
export type ResolveModel = (settings: ModelSettings | undefined) => Promise<Model>

/** How a step stands when nothing more can be done for it now. */
export type Outcome =
  | {
      status: 'completed'
      output: unknown
      note?: string
      isQuestion?: boolean
      writes?: ToolWrites
      variables?: Record<string, unknown>
    }
  | { status: 'failed'; error: Failure }
  | { status: 'waiting' }

/** The facts on one customer, oldest first. */
export interface FactStore {
  read(): Promise<string[]>
  /** Makes the change that `plan` wants of the facts as they are now, with no other in between. */
  change(plan: (facts: string[]) => FactChange): Promise<void>
}

/** Finds the facts on a run's customer, or says why it may not have any. */
export type OpenFacts = () => Promise<FactStore | { withheld: string }>

/** What the engine lends to a tool for one call. */
export interface ToolStep {
  signal: AbortSignal
  /** What a tool keeps outside the log, such as a session, it must keep apart by this. */
  conversationId: string
  /** The tool's own, else that of the nearest delegation above it. */
  oauth: OAuthSettings | undefined
  /** The member that is called, if the tool has members. */
  member: string | undefined
  /** Not to be changed in place: a change is one of the outcome's `writes`. */
  context: Readonly<Record<string, unknown>>
  /** What an earlier call of this tool in this conversation wrote as its `memo`. */
  memo: unknown
  /** What the tool puts here before it returns or throws is stored, also after a failure or a time-out. */
  report: ToolReport
  files: CallFiles
  facts: {
    /** Those that the model was shown. */
    shown(): string[]
    /** As a store's, once all before it is stored. It may be repeated after a crash. The result belongs in the outcome's `writes`. */
    change(plan: (facts: string[]) => FactChange): Promise<ToolWrites>
  }
  /** Runs an agent below this call, or goes on with it if it has started. */
  delegate(request: {
    agent: string
    task: string
    files?: RunFile[]
    passContext: boolean
    resultType?: JsonSchema
  }): Promise<Outcome>
  /**
   * The only way for a tool to touch the outside. `perform` runs once all before it is stored. After a crash it runs
   * again only if the tool is `idempotent`; otherwise the outcome is reported as unknown. The key is stable for the step.
   */
  effect(perform: (call: { idempotencyKey: string }) => Promise<Outcome>): Promise<Outcome>
}

/** One of the tools that a tool stands for. */
export interface Member {
  name: string
  description: string
  parameters: JsonSchema
  isRead?: boolean
}

export interface Tools {
  /**
   * Waits until there is room for a call, which neither counts against its time-out nor begins its side effect.
   * Resolves with the function that gives the room back, if the call takes any.
   */
  admit?(tool: Tool, signal: AbortSignal): Promise<(() => void) | undefined>
  /** Carries out a call whose arguments fit the tool's parameters. It is called again after `waiting`. */
  call(tool: Tool, args: Record<string, unknown>, step: ToolStep): Promise<Outcome>
  /** It is asked before each model call of an agent that has the file, so it should remember. */
  readFile(file: RunFile, bytes: () => Promise<Uint8Array>, signal?: AbortSignal): Promise<FileText>
  /** The cells of a CSV file or a workbook are text, as the sheet shows them. A workbook of several sheets needs `sheet`. */
  readRows(file: RunFile, bytes: () => Promise<Uint8Array>, sheet?: string, signal?: AbortSignal): Promise<FileRows>
  /** A value of a type, whose strings come from `text`. */
  makeUp?(type: JsonSchema, text: string): unknown
  /** What a tool of a kind that has members stands for now. It is asked before every model call. */
  members(
    tool: Tool,
    step: Pick<ToolStep, 'signal' | 'oauth' | 'conversationId'>,
  ): Promise<{ members: Member[] } | { error: Failure }>
}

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

export interface LogBatch {
  events: NewEvent[]
  /** The turns that the events add to memory. */
  turns: NewTurn[]
  /** The conversation's state after the events, if they change it. */
  conversation?: ConversationState
}

export interface RunLog {
  /**
   * Stores a batch, all or nothing. Calls never overlap.
   * A rejection stops the run where it is, to be resumed from what was stored.
   */
  append(batch: LogBatch): Promise<void>
}

/** The memory of one conversation. It is written through the RunLog. */
export interface Memory {
  /** An agent's newest turns, at most `limit`, oldest first. `total` is the number of its last, even if that was deleted. */
  latest(agentId: string, limit: number): Promise<{ turns: Turn[]; total: number }>
  /** A deleted turn is empty. */
  read(agentId: string, range: TurnRange): Promise<Turn[]>
  summary(agentId: string): Promise<Summary | undefined>
  /** What the earlier runs left. Undefined if that is nothing. */
  state(): Promise<ConversationState | undefined>
}
