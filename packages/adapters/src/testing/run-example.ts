import { readFile } from 'node:fs/promises'
import { InMemoryConversation, type ResolveModel } from '@baton/engine'
import { parseProject } from '@baton/spec'
import { createOutboundClient } from '../outbound/outbound-client.ts'
import { Toolbox } from '../tools/toolbox.ts'

/** Sends one message to the first agent of a project in examples/, and approves whatever asks for it. */
export async function runExample(name: string, message: string, resolveModel: ResolveModel) {
  const { project } = parseProject(
    await readFile(new URL(`../../../../examples/${name}.yaml`, import.meta.url), 'utf8'),
  )
  const [agent = ''] = Object.keys(project.agents ?? {})
  const tools = new Toolbox({ outbound: createOutboundClient(), secrets: async () => [] }).toolsFor({
    project,
    draft: true,
  })
  const { advance, decide } = await new InMemoryConversation({ project, resolveModel, tools }).createRun({
    agent,
    message,
  })
  let run = await advance()
  while (run.status === 'waiting') {
    for (const { id } of run.approvals) decide(id, { decision: 'approve', by: 'test' })
    run = await advance()
  }
  return run
}
