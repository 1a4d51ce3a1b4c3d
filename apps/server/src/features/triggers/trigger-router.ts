import { triggerAdapter } from '@baton/adapters'
import { BatonError, own, type Trigger, triggerKind, triggerSource } from '@baton/spec'
import * as z from 'zod'
import type { Services } from '../../services.ts'
import { procedure, router } from '../../trpc/trpc.ts'
import { draftSchema, draftScope } from '../tools/draft-scope.ts'
import { exploreInTime } from '../tools/explore-in-time.ts'
import type { TriggerStore } from './trigger-store.ts'

const TEST_SECONDS = 20

type TriggerState = Awaited<ReturnType<TriggerStore['state']>>

/** Why a trigger that Baton serves by itself does not work. */
async function ownFault({ db, scheduler }: Services, projectId: string, name: string, trigger: Trigger) {
  const { access, tokenSecret } = triggerKind(trigger).access?.(trigger) ?? {}
  if (access === 'token' && (await db.secret.count({ where: { name: tokenSecret?.secret } })) === 0) {
    return `There is no secret named "${tokenSecret?.secret}", so no token can be checked. Add it in Settings.`
  }
  return scheduler.faultOf(projectId, name)
}

export const triggerRouter = router({
  /** Of the live version's triggers. */
  states: procedure.input(z.object({ projectId: z.uuid() })).query(async ({ ctx, input: { projectId } }) => {
    const live = await ctx.versions.live(await ctx.projects.head({ id: projectId }))
    const states: (TriggerState & { name: string; source?: string })[] = []
    for (const [name, trigger] of Object.entries(live?.document.triggers ?? {})) {
      const source = triggerSource(trigger)
      if (source) states.push({ name, source, ...(await ctx.triggerStore.state({ projectId, source })) })
      else {
        const detail = await ownFault(ctx, projectId, name, trigger)
        states.push({ name, status: detail ? 'failing' : 'listening', detail, faults: 0 })
      }
    }
    return states
  }),

  faults: procedure
    .input(z.object({ projectId: z.uuid(), source: z.string().regex(/^[ -~]*$/) }))
    .query(({ ctx, input }) => ctx.triggerStore.faults(input)),

  /** A mutation, since it makes requests with the trigger's credentials. */
  test: procedure.input(draftSchema.extend({ name: z.string() })).mutation(async ({ ctx, input, signal }) => {
    const scope = draftScope(input)
    const trigger = own(scope.project.triggers, input.name)
    const kind = trigger && triggerKind(trigger)
    if (!trigger || !kind?.source) throw new BatonError('trigger-not-found', `"${input.name}" connects to no service.`)
    const problems = [...(kind.check?.(trigger, []) ?? [])]
    if (problems[0]) throw new BatonError(problems[0].code, problems.map(({ message }) => message).join(' '))
    const adapter = await triggerAdapter(trigger)
    const timing = {
      seconds: TEST_SECONDS,
      tooLate: `The service did not answer within ${TEST_SECONDS} s.`,
      hangUp: signal,
    }
    return exploreInTime(ctx.toolbox, scope, timing, (use) => adapter.test(trigger, use))
  }),
})
