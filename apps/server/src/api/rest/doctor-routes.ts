import { nameSchema, symptomSchema } from '@baton/spec'
import * as z from 'zod'
import type { Routes } from '../../platform/http/routes.ts'
import type { Services } from '../wiring/services.ts'

const schema = {
  summary: 'The faults that recent runs show, as baton check --server reads them',
  params: z.object({ name: nameSchema }),
  response: { 200: z.object({ symptoms: z.array(symptomSchema) }) },
}

export const doctorRoutes: Routes<Services> = async (app, { projects, doctor }) => {
  app.get('/projects/:name/symptoms', { schema }, async ({ params: { name } }) => ({
    symptoms: await doctor.symptoms((await projects.head({ name })).id),
  }))
}
