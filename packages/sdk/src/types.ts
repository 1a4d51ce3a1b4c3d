// This file is published, so it may import only what is published too.
import type { LogEvent, ModelApi, Preset, Project, RunFields, TraceSpan } from './document-types.ts'

type Values = Record<string, unknown>
type Entry<T> = NonNullable<T>[keyof NonNullable<T>]
type DocumentAgent = Exclude<Entry<Project['agents']>, { kind: 'instance' | 'sequence' }>
type Retyped<T> = T extends unknown
  ? { [K in keyof T]: K extends 'agent' ? Agent | string : K extends 'parameters' | 'resultType' ? Type : T[K] }
  : never

/** A schema that implements Standard Schema and Standard JSON Schema, as those of zod 4.2 and later do. */
export interface Schema<Input = unknown, Output = unknown> {
  readonly '~standard': {
    readonly types?: { readonly input: Input; readonly output: Output } | undefined
    readonly validate: (value: unknown) => unknown
    readonly jsonSchema: { readonly input: (options: { readonly target: 'draft-2020-12' }) => Values }
  }
}

/** A schema, or a plain JSON Schema. */
export type Type = Schema | (Values & { '~standard'?: never })

/** What comes out of a type. It is `Untyped` for a plain JSON Schema. */
export type OutputOf<T, Untyped = unknown> = T extends Schema<unknown, infer Output> ? Output : Untyped

/** A model server. */
export interface Provider {
  /** By default, that of OpenAI, or of the vendor whose `api` is given. */
  baseUrl?: string | undefined
  apiKey?: string | undefined
  /** For agents that name no model. */
  model?: string | undefined
  /** By default, the vendor's own on its own host, and `chat` on any other. */
  api?: ModelApi | undefined
  /** The server's dialect, if its address does not tell. */
  preset?: Preset | undefined
}

export interface ModelChoice extends Omit<NonNullable<DocumentAgent['model']>, 'provider' | 'fallbacks'> {
  /** The provider itself, a name from the run's `providers`, or `dry-run`. */
  provider?: Provider | string | undefined
}

export interface ModelSettings extends ModelChoice {
  /** Asked in order when the model fails. */
  fallbacks?: readonly ModelChoice[] | undefined
}

/** A tool as the project document has it. Its types may be schemas, and its `agent` an Agent. */
export type DocumentTool = Retyped<Entry<DocumentAgent['tools']>>

/** A file with its content. */
export interface FileData {
  name: string
  mediaType: string
  size: number
  bytes: Uint8Array
}

/** A path, a `file:` URL, or the content itself. A `File` brings its name; bytes and a `Blob` are called `file`. */
export type Attachment =
  string | URL | Blob | Uint8Array | { name: string; mediaType?: string | undefined; bytes: Uint8Array }

/** The files of the agent that makes a call. Its model knows them by name. */
export interface ToolFiles {
  /** Rejects, with the names that there are, if the agent has no such file. */
  get(name: string): Promise<FileData>
  /** Its text, as a model would read it: also of a PDF or a spreadsheet. */
  text(name: string): Promise<string>
  /** Returns a file with the call. Text and lists are written in the format of the name's ending. A name that is taken gets a number. */
  create(name: string, content: string | Uint8Array | readonly unknown[]): Promise<Omit<FileData, 'bytes'>>
}

export interface ToolCall {
  /** Aborts when the call times out or the run is cancelled. */
  signal: AbortSignal
  /** The run's context. Changes to it are kept for later calls. */
  context: Values
  /** Names this call, for a service that takes such a key. */
  idempotencyKey: string
  files: ToolFiles
}

type CallSettings = Omit<Extract<DocumentTool, { kind: 'variables' }>, 'kind' | 'variables' | 'resultType' | 'oauth'>

/** A tool that is a function of your program. */
export interface FunctionTool<Args = unknown, Result = unknown> extends CallSettings {
  kind?: never
  /** An object type. Without it, the tool has no arguments. */
  parameters?: Type | undefined
  /** A result that does not fit fails the call. */
  resultType?: Type | undefined
  /** The result reaches the model as text or JSON. What is thrown fails the call, and the model reads its message. */
  execute(args: Args, call: ToolCall): Result | Promise<Result>
}

export interface AgentConfig<ResponseType extends Type | undefined = Type | undefined>
  extends Omit<DocumentAgent, 'kind' | 'id' | 'icon' | 'color' | 'model' | 'memory' | 'responseType' | 'tools'>,
    Pick<Project, 'variables' | 'connections' | 'functions' | 'guardrails' | 'limits' | 'timeZone'> {
  /** Any text. No two agents of a team may share one. */
  name: string
  /** A model's name at the default provider, or its settings. */
  model?: string | ModelSettings | undefined
  /** Each becomes a tool, `delegate_to_<name>`, with one argument, `task`. */
  subAgents?: readonly Agent[] | undefined
  /** By the name that the model sees. */
  tools?: Record<string, FunctionTool | DocumentTool> | undefined
  /** Whether it remembers the earlier turns of a `conversation()`. `true` keeps 20. */
  memory?: boolean | DocumentAgent['memory']
  /** The type of its answer. Without it, the answer is text. */
  responseType?: ResponseType
}

export interface ApprovalRequest {
  id: string
  /** The agents from the top one to the one that makes the call. */
  agentPath: string[]
  tool: string
  /** The call in people's words, if its approval has a `summary`. */
  summary?: string | undefined
  description: string
  arguments: unknown
  /** The arguments that the tool's `inputs` bind, which cannot be edited. */
  inputs?: Values | undefined
  /** The asking agent's latest files, and any that the call names. */
  files: FileData[]
  /** Aborts when an answer is of no more use: the approval has timed out, or its call has ended. */
  signal: AbortSignal
}

export type ApprovalDecision =
  | boolean
  | { decision: 'approve'; arguments?: Values | undefined }
  | { decision: 'reject'; reason?: string | undefined }

/** What runs need from your program. Those of a run replace those of its conversation or project, key by key. */
export interface Settings {
  /** Decides the run's approvals, at any depth, one at a time. Without it, a run that needs one rejects. */
  onApproval?: ((request: ApprovalRequest) => ApprovalDecision | Promise<ApprovalDecision>) | undefined
  /** By name. The first is the default, in place of the environment's. */
  providers?: Record<string, Provider> | undefined
  /** The values of `{ secret: NAME }`, on top of the environment's `BATON_SECRETS_NAME`. */
  secrets?: Record<string, string | undefined> | undefined
  /** The values of `{ env: NAME }`, on top of the environment's `BATON_ENV_NAME`. */
  values?: Record<string, string | undefined> | undefined
  /** Simulates every model, and calls none. Tools do run. */
  dryRun?: boolean | undefined
  /** Uses each connection's `draft` address and credentials, as the canvas's chat does. */
  draft?: boolean | undefined
  /** JSON data for the tools and their expressions. No model sees it. */
  context?: Values | undefined
}

export interface RunOptions extends Settings {
  /** Files to send with the message, which may then be empty. */
  attachments?: readonly Attachment[] | undefined
  /** Values for the conversation's variables, `readOnly` ones included. */
  variables?: Values | undefined
  /** Cancels the run. */
  signal?: AbortSignal | undefined
}

/** How a run ended. */
export interface RunReport extends Omit<RunFields, 'output' | 'files'> {
  /** What its tools made or returned. */
  files: FileData[]
  /** The conversation's variables after the run. */
  variables: Values
  /** Every step, with its input and output. */
  trace(): TraceSpan[]
}

export interface Run<Output = unknown> extends RunReport {
  status: 'completed'
  output: Output
}

export type StreamEvent<Output = unknown> =
  | LogEvent
  /** More of the answer's text. */
  | { type: 'answer.delta'; text: string }
  /** The text so far was not the answer after all: the model went on to call a tool, or was asked again. */
  | { type: 'answer.reset' }
  /** The last event. */
  | { type: 'result'; run: Run<Output> }

export interface Runner<Output = unknown> {
  /** Resolves when the run has completed. Any other end rejects with a RunError. */
  run(message: string, options?: RunOptions): Promise<Run<Output>>
  /** Starts the run when the loop starts, and cancels it if the loop is left. Throws where `run` rejects. */
  stream(message: string, options?: RunOptions): AsyncIterable<StreamEvent<Output>>
}

/** Runs that share memory and variables. They take turns, in the order in which they were asked for. */
export interface Conversation<Output = unknown> extends Runner<Output> {
  readonly id: string
}

/** Each `run` and `stream` of it is a new conversation. */
export interface Runnable<Output = unknown> extends Runner<Output> {
  readonly name: string
  conversation(settings?: Settings): Conversation<Output>
  /** A copy of the document, which the canvas imports as JSON. Throws if a tool is a function of your program. */
  toProject(): Project
}

export interface Agent<Output = unknown> extends Runnable<Output> {
  /** Throws, and changes nothing, if that would close a cycle or give two agents one name. */
  addSubAgent(subAgent: Agent): this
  /** Replaces them all, under the same rules. */
  setSubAgents(subAgents: readonly Agent[]): this
  hasSubAgent(name: string): boolean
  getSubAgent(name: string): Agent | undefined
  getSubAgents(): Agent[]
  /** What it was made with, and the names of its sub-agents now. */
  getConfig(): Omit<AgentConfig, 'subAgents'> & { subAgentCount: number; subAgents: string[] }
}

/** It runs as its default agent: the first trigger's, else the first. */
export interface LoadedProject extends Runnable {
  /** Another of its agents. Throws if there is none of this name, or if a mistake keeps it from running. */
  agent(name: string): Runnable
  /** Frees the index of its knowledge files, if it has any. They cannot be searched after that. */
  close(): Promise<void>
}
