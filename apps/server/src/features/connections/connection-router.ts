import { fetchDescription } from '@baton/adapters'
import { BatonError } from '@baton/spec'
import * as z from 'zod'
import { procedure, router } from '../../trpc/trpc.ts'
import { draftSchema, draftScope } from '../tools/draft-scope.ts'

const FETCH_SECONDS = 60

export const connectionRouter = router({
  /** Only fetches. The browser parses the text, so that a large description holds up no run. */
  fetchDescription: procedure.input(draftSchema.extend({ url: z.string() })).mutation(({ ctx, input, signal }) => {
    const deadline = AbortSignal.timeout(FETCH_SECONDS * 1000)
    const step = { signal: signal ? AbortSignal.any([signal, deadline]) : deadline, oauth: undefined }
    return ctx.toolbox
      .explore(draftScope(input), step, (use) => fetchDescription(input.url, use))
      .catch((error) => {
        if (!deadline.aborted) throw error
        const remedy = 'Download it, and choose the file.'
        throw new BatonError('timeout', `The description did not arrive within ${FETCH_SECONDS} s. ${remedy}`)
      })
  }),
})
