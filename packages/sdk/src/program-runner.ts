import { BatonError, copyJson, deploymentOf, type ModelChoice, toolsOfProject, withoutDefaults } from '@baton/spec'
import { CodeConversation } from './code-conversation.ts'
import { nameInCode, type Program } from './program.ts'
import { readOptions } from './read-options.ts'
import type { Conversation, Runnable, RunOptions, Settings } from './types.ts'

/** What an agent in code and an agent of a loaded project have in common. */
export class ProgramRunner<Output> implements Runnable<Output> {
  readonly #program: () => Program
  readonly #settings: Settings

  constructor(
    readonly name: string,
    program: () => Program,
    settings: Settings = {},
  ) {
    this.#program = program
    this.#settings = settings
  }

  run(message: string, options?: RunOptions) {
    return this.conversation().run(message, options)
  }

  stream(message: string, options?: RunOptions) {
    return this.conversation().stream(message, options)
  }

  conversation(settings?: Settings): Conversation<Output> {
    return new CodeConversation(this.#program, readOptions('A conversation', this.#settings, settings))
  }

  toProject() {
    const program = this.#program()
    const functions = [...toolsOfProject(program.project)].flatMap(({ owner, name, tool }) =>
      program.tools?.get(tool)?.execute ? `${name} of "${nameInCode(program, owner.name)}"` : [],
    )
    if (functions.length > 0) {
      const message = `A project cannot hold a function of your program, and these tools are such: ${functions.join(', ')}. Write each as { kind: 'custom', parameters, code }, or reach it through a connection or MCP.`
      throw new BatonError('closure', message)
    }
    const project = copyJson(program.project)
    const isInCode = ({ provider = '' }: ModelChoice) => program.providers?.has(provider)
    for (const name of Object.keys(project.agents ?? {})) {
      const model = deploymentOf(project, name)?.model
      if (model && isInCode(model)) delete model.provider
      if (model?.fallbacks) model.fallbacks = model.fallbacks.filter((fallback) => !isInCode(fallback))
    }
    return withoutDefaults(project)
  }
}
