import { BatonError, DEFAULT_TOP_K, hasSources, type KnowledgeTool, own } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'

export const createAdapter: CreateAdapter<KnowledgeTool> = (environment) => ({
  async perform({ knowledge: name, topK = DEFAULT_TOP_K }, { args }, use) {
    const base = own(use.scope.project.knowledge, name)
    if (!base || !hasSources(base))
      throw new BatonError('no-files', `The knowledge base ${name} has no files or sites. Add one.`)
    const knowledge = use.scope.knowledge ?? environment.knowledge
    if (!knowledge) {
      const message = `${name} cannot be searched here. Run the project on a Baton server, or with baton run.`
      throw new BatonError('no-knowledge-index', message)
    }
    const { passages, warnings } = await knowledge.search(base, args.query as string, {
      topK,
      signal: use.signal,
      projectId: use.scope.projectId,
    })
    for (const warning of warnings) use.log('warn', warning)
    use.report.sources = passages.map(({ file, ...passage }) => ({ title: file, ...passage }))
    const note =
      warnings.length > 0
        ? 'The search was incomplete, so the documents may say more than this.'
        : passages.length === 0 && 'Nothing matches. Try other words, or say that the documents do not cover it.'
    return { output: { passages, ...(note && { note }) } }
  },
})
