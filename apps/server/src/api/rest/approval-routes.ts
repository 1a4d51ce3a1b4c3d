import { runSchema } from '@baton/spec'
import * as z from 'zod'
import { hangUpSignal } from '../../platform/http/hang-up-signal.ts'
import type { Routes } from '../../platform/http/routes.ts'
import { decisionSchema } from '../../runtime/approvals/approval-service.ts'
import { waitSchema } from '../../runtime/runs/run-schemas.ts'
import type { Services } from '../wiring/services.ts'

export const approvalRoutes: Routes<Services> = async (app, { approvals, runs }) => {
  app.post(
    '/approvals/:id',
    {
      schema: {
        summary: 'Approve or reject a call',
        params: z.object({ id: z.string() }),
        body: decisionSchema.extend({ wait: waitSchema }),
        response: { 200: runSchema },
      },
    },
    async ({ actor, params, body: { wait, ...decision } }, reply) => {
      const runId = await approvals.decideAs(actor, params.id, decision)
      return wait ? runs.settled(runId, hangUpSignal(reply)) : runs.get(runId)
    },
  )
}
