import { fetchDescription } from '@baton/adapters'
import * as z from 'zod'
import { draftSchema, draftScope } from './draft-scope.ts'
import { exploreInTime } from './explore-in-time.ts'
import { procedure, router } from './trpc.ts'

const FETCH_SECONDS = 60

export const connectionRouter = router({
  /** Only fetches. The browser parses the text, so that a large description holds up no run. */
  fetchDescription: procedure.input(draftSchema.extend({ url: z.string() })).mutation(({ ctx, input, signal }) => {
    const tooLate = `The description did not arrive within ${FETCH_SECONDS} s. Download it, and choose the file.`
    return exploreInTime(ctx.toolbox, draftScope(input), { seconds: FETCH_SECONDS, tooLate, hangUp: signal }, (use) =>
      fetchDescription(input.url, use),
    )
  }),
})
