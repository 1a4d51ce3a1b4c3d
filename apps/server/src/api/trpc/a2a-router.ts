import { readAgentCard } from '@baton/adapters'
import { a2aToolKind, a2aToolSchema, BatonError, checkOAuth } from '@baton/spec'
import { draftSchema, draftScope } from './draft-scope.ts'
import { exploreInTime } from './explore-in-time.ts'
import { procedure, router } from './trpc.ts'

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
      const tooLate = `${tool.url} did not answer within ${CARD_SECONDS} s. Check the URL.`
      return exploreInTime(ctx.toolbox, scope, { seconds: CARD_SECONDS, tooLate, hangUp, oauth: tool.oauth }, (use) =>
        readAgentCard(tool, use),
      )
    }),
})
