import { type Attempt, BatonError, MAX_REPEAT, nameSchema, outcomeOfTally, tallyOf } from '@baton/spec'
import * as z from 'zod'
import { readSuite } from '../../analysis/tests/read-suite.ts'
import type { Routes } from '../../platform/http/routes.ts'
import type { Services } from '../wiring/services.ts'
import { conditional, matchingDraft } from './if-match.ts'

const params = z.object({ name: z.string() })
const body = z.strictObject({
  names: z.array(nameSchema).optional().describe('By default, all'),
  repeat: z.int().min(1).max(MAX_REPEAT).optional(),
})

const verdict = z.enum(['passed', 'failed', 'not-judged'])
const outcome = z.enum([...verdict.options, 'pending'])
const check = z.object({ kind: z.string(), outcome: verdict, expected: z.string(), actual: z.string() })
const turn = z.object({
  message: z.string(),
  reply: z.string().optional(),
  runId: z.string().optional(),
  checks: z.array(check),
})
const attempt = z.object({ outcome: verdict, simulated: z.boolean(), durationMs: z.number(), turns: z.array(turn) })

const resultSchema = z.object({
  id: z.int(),
  status: z.enum(['running', 'completed', 'stopped', 'interrupted']),
  revision: z.int().describe('Of the draft that is tested'),
  passed: z.boolean().describe('Whether it has completed, and every test has passed'),
  summary: z.record(outcome, z.int()),
  tests: z.array(
    z.object({
      name: z.string(),
      title: z.string().optional(),
      outcome,
      passRate: z.number(),
      attempts: z.array(attempt).describe('Empty while the tests are running'),
    }),
  ),
})

async function resultOf(services: Services, projectId: string, id: number) {
  const suite = await readSuite(services, projectId, id)
  if (!suite) throw new BatonError('not-found', `This project has no test run ${id}.`)
  const { status, revision, repeat } = suite
  const attemptsOf = new Map(suite.tests.map(({ test }): [string, Attempt[]] => [test, []]))
  for (const attempt of status === 'running' ? [] : await services.testHistory.attempts(projectId, id))
    attemptsOf.get(attempt.test)?.push(attempt)
  const tests = suite.tests.map(({ test: name, title, tally }) => ({
    name,
    title,
    outcome: outcomeOfTally(tally),
    passRate: tally.passed / repeat,
    attempts: attemptsOf.get(name) ?? [],
  }))
  const summary = tallyOf(tests.map((test) => test.outcome))
  return { id, status, revision, passed: status === 'completed' && summary.passed === tests.length, summary, tests }
}

export type TestsResult = Awaited<ReturnType<typeof resultOf>>

export const testRoutes: Routes<Services> = async (app, services) => {
  app.post(
    '/projects/:name/tests',
    {
      schema: {
        summary: "Start the draft's tests",
        params,
        headers: conditional,
        body: body.nullish(),
        response: { 202: resultSchema },
      },
    },
    async ({ params: { name }, headers, body }, reply) => {
      const project = await matchingDraft(services, name, headers['if-match'])
      const id = await services.suites.start(project, { names: body?.names, repeat: body?.repeat ?? 1 })
      const result = await resultOf(services, project.id, id)
      return reply.code(202).header('location', `/api/v1/projects/${name}/tests/${id}`).send(result)
    },
  )

  app.get(
    '/projects/:name/tests/:id',
    {
      schema: {
        summary: 'Read the result of a test run, or how far it has come',
        params: params.extend({ id: z.coerce.number().pipe(z.int32()) }),
        response: { 200: resultSchema },
      },
    },
    async ({ params: { name, id } }) => resultOf(services, (await services.projects.head({ name })).id, id),
  )
}
