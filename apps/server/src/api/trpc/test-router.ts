import { readCasesFile } from '@baton/adapters'
import { CASE_COLUMNS, MAX_REPEAT, nameSchema } from '@baton/spec'
import * as z from 'zod'
import { readSuite } from '../../analysis/tests/read-suite.ts'
import { inProject, ofRun } from './inputs.ts'
import { procedure, router } from './trpc.ts'

const ofSuite = inProject.extend({ suiteId: z.int32() })

export const testRouter = router({
  start: procedure
    .input(
      inProject.extend({ names: z.array(nameSchema).optional(), repeat: z.int().min(1).max(MAX_REPEAT).default(1) }),
    )
    .mutation(async ({ ctx, input }) => ctx.suites.start(await ctx.projects.head({ id: input.projectId }), input)),

  stop: procedure.input(ofSuite).mutation(async ({ ctx, input: { projectId, suiteId } }) => {
    if (await ctx.db.testSuite.count({ where: { projectId, id: suiteId } })) await ctx.suites.end(suiteId, 'stopped')
  }),

  history: procedure
    .input(inProject.extend({ cursor: z.int32().nullish() }))
    .query(({ ctx, input }) => ctx.testHistory.list(input.projectId, input.cursor ?? undefined)),

  suite: procedure.input(ofSuite).query(({ ctx, input }) => readSuite(ctx, input.projectId, input.suiteId)),

  progress: procedure
    .input(inProject.extend({ after: z.object({ suiteId: z.int32(), position: z.int32() }).optional() }))
    .query(({ ctx, input }) => ctx.testHistory.progress(input.projectId, input.after)),

  attempts: procedure
    .input(ofSuite.extend({ test: nameSchema }))
    .query(({ ctx, input }) => ctx.testHistory.attempts(input.projectId, input.suiteId, input.test)),

  /** How the draft stands. */
  standing: procedure
    .input(inProject)
    .query(async ({ ctx, input }) =>
      ctx.testHistory.standing(await ctx.snapshots.ofDraft(await ctx.projects.head({ id: input.projectId }))),
    ),

  record: procedure.input(ofRun).query(({ ctx, input }) => ctx.testRecorder.record(input.runId)),

  recordConversation: procedure
    .input(inProject.extend({ conversationId: z.uuid() }))
    .query(({ ctx, input }) => ctx.testRecorder.recordConversation(input.projectId, input.conversationId)),

  /** It stores nothing: the editor adds the cases to its draft. */
  readCases: procedure
    .input(
      inProject.extend({
        name: z.string().max(255),
        data: z.base64(),
        headings: z.partialRecord(z.enum(CASE_COLUMNS), z.string().min(1).nullable()).optional(),
      }),
    )
    .mutation(({ input: { name, data, headings }, signal }) =>
      readCasesFile(name, Buffer.from(data, 'base64'), { headings, signal }),
    ),
})
