import {
  createModelResolver,
  createOutboundClient,
  identifyFile,
  providerFromEnvironment,
  proxySettings,
  secretsFromEnvironment,
  stdioServersFrom,
  Toolbox,
  valuesFromEnvironment,
} from '@baton/adapters'
import type { Surroundings, TestHost, Tools } from '@baton/engine'
import { fillValues, type Project, type ProjectWithFiles } from '@baton/spec'

/** Lends `work` the model, the secrets, the values, the knowledge and the tools that the environment gives a project file. */
export async function withSurroundings<T>(
  read: ProjectWithFiles,
  work: (surroundings: Surroundings & { toolsFor(other: Project): Tools }) => Promise<T>,
): Promise<T> {
  const values = valuesFromEnvironment(process.env)
  const project = fillValues(read.project, values)
  const provider = providerFromEnvironment(process.env)
  // A malformed variable is a wrong call, and not a failure of the run's first request.
  proxySettings(process.env)
  const outbound = createOutboundClient()
  const models = { providers: async () => (provider ? [provider] : []), outbound }
  const resolveModel = createModelResolver(models)
  const index =
    project.knowledge &&
    (await (await import('../../workspace/knowledge/index-in-memory.ts')).indexInMemory(read, models, values))
  const toolbox = new Toolbox({
    outbound,
    secrets: async () => secretsFromEnvironment(process.env),
    knowledge: index?.knowledge,
    stdioServers: stdioServersFrom(process.env),
  })
  const toolsFor = (project: Project) => toolbox.toolsFor({ project, draft: true })
  return work({ project, resolveModel, tools: toolsFor(project), toolsFor }).finally(() =>
    toolbox.close().then(outbound.close).then(index?.close),
  )
}

/** Opens the files that a project's tests attach, from those beside its document. */
export const filesOfTests =
  (files: Map<string, Blob>): TestHost['openFile'] =>
  async ({ name, sha256 }) => {
    const blob = files.get(sha256)
    const bytes = blob && new Uint8Array(await blob.arrayBuffer())
    return bytes && { ...(await identifyFile({ name }, bytes)), bytes }
  }
