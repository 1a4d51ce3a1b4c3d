import { readAgentCard } from '@baton/adapters'
import { a2aToolKind, a2aToolSchema, BatonError, checkOAuth } from '@baton/spec'
import { procedure, router } from '../../trpc/trpc.ts'
import { draftSchema, draftScope } from '../tools/draft-scope.ts'

const CARD_SECONDS = 15

export const a2aRouter = router({
  /** A mutation, since it makes requests with the tool's credentials. */
  card: procedure
    .input(draftSchema.extend({ tool: a2aToolSchema }))
    .mutation(async ({ ctx, input, signal: hangUp }) => {
      const { tool } = input
      const scope = draftScope(input)
      const [problem] = [...(a2aToolKind.check?.(tool, scope.project, []) ?? []), ...checkOAuth(tool.oauth, [])]
      if (problem) throw new BatonError(problem.code, problem.message)
      const deadline = AbortSignal.timeout(CARD_SECONDS * 1000)
      const signal = AbortSignal.any(hangUp ? [hangUp, deadline] : [deadline])
      try {
        return await ctx.toolbox.explore(scope, { signal, oauth: tool.oauth }, (use) => readAgentCard(tool, use))
      } catch (error) {
        if (!deadline.aborted) throw error
        throw new BatonError('timeout', `${tool.url} did not answer within ${CARD_SECONDS} s. Check the URL.`)
      }
    }),
})
