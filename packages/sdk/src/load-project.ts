import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { assertRunnable, BatonError, decodeProjectFile, defaultAgent, LIMITS, parseProject } from '@baton/spec'
import type { Program } from './program.ts'
import { ProgramRunner } from './program-runner.ts'
import { readOptions } from './read-options.ts'
import type { LoadedProject, Settings } from './types.ts'

/** Reads a project that was exported from the canvas, as YAML or JSON. `settings` apply to all of its runs. */
export async function loadProject(file: string | URL, settings?: Settings): Promise<LoadedProject> {
  const defaults = readOptions('loadProject', {}, settings)
  // One byte past the limit is enough to refuse the file.
  const bytes = await buffer(createReadStream(file, { end: LIMITS.documentBytes })).catch((error) => {
    throw new BatonError('unreadable-file', `Cannot read ${file}: ${error.message}.`)
  })
  const { project } = parseProject(decodeProjectFile(bytes))

  function programOf(agent: string | undefined): Program {
    assertRunnable(project, agent)
    return { project, agent }
  }

  // A mistake in the default agent must not keep the others from running, so it is checked when it is used.
  return Object.assign(new ProgramRunner(project.name, () => programOf(defaultAgent(project)), defaults), {
    agent(name: string) {
      const program = programOf(name)
      return new ProgramRunner(name, () => program, defaults)
    },
  })
}
