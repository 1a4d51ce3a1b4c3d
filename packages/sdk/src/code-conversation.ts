import { Readable } from 'node:stream'
import { untilAborted } from '@baton/adapters'
import { InMemoryConversation } from '@baton/engine'
import { plainEvent } from '@baton/spec'
import { AnswerText } from './answer-text.ts'
import { forCode } from './as-json.ts'
import { nameInCode, type Program } from './program.ts'
import { readOptions } from './read-options.ts'
import { type RunRequest, runProgram } from './run-program.ts'
import type { Conversation, Run, RunOptions, Settings, StreamEvent } from './types.ts'

/** Each of its runs takes the team as it is when the run is asked for. */
export class CodeConversation<Output> implements Conversation<Output> {
  readonly #memory = new InMemoryConversation()
  readonly #program: () => Program
  readonly #settings: Settings
  #earlier: Promise<unknown> = Promise.resolve()
  readonly id = this.#memory.id

  constructor(program: () => Program, settings: Settings) {
    this.#program = program
    this.#settings = settings
  }

  async run(message: string, options?: RunOptions): Promise<Run<Output>> {
    return this.#inTurn(this.#program(), { message, options: this.#options(options) })
  }

  async *stream(message: string, given?: RunOptions): AsyncGenerator<StreamEvent<Output>> {
    const program = this.#program()
    const options = this.#options(given)
    const stop = new AbortController()
    const events = new Readable({ objectMode: true, read() {} })
    const answer = new AnswerText()
    const result = this.#inTurn(program, {
      message,
      options,
      stop,
      onEvent(event, state) {
        const copy = forCode(plainEvent(event))
        events.push('agent' in copy ? { ...copy, agent: nameInCode(program, copy.agent) } : copy)
        for (const text of answer.follow(state, event)) events.push(text)
      },
    })
    const ended = Promise.allSettled([result]).then(() => events.push(null))
    try {
      yield* events
      yield { type: 'result', run: await result }
    } finally {
      stop.abort()
      await ended
    }
  }

  #options(given: RunOptions | undefined): RunOptions {
    return readOptions('A run', this.#settings, given, ['attachments', 'variables', 'signal'])
  }

  #inTurn(program: Program, request: RunRequest): Promise<Run<Output>> {
    const { signal } = request.options
    // One that is cancelled in the queue ends at once, and touches nothing.
    const turn = signal ? untilAborted(this.#earlier, signal).catch(() => {}) : this.#earlier
    const result = turn.then(() => runProgram(program, this.#memory, request))
    this.#earlier = Promise.allSettled([this.#earlier, result]).then(() => {})
    return result as Promise<Run<Output>>
  }
}
