import * as z from 'zod'
import { guardrailSchema } from '../guardrails/guardrail-schema.ts'
import type { Path } from '../problem.ts'
import { connectionSchema } from '../tools/connection/index.ts'
import { functionSchema } from '../tools/function/index.ts'
import { knowledgeBaseSchema } from '../tools/knowledge/index.ts'
import { variableSchema } from '../variables/variable.ts'
import { identifierSchema, nameSchema } from './names.ts'

/** The sections of a document that hold resources: named things that agents and tools share. */
export const resourceKeys = {
  variables: z.record(identifierSchema, variableSchema).optional(),
  connections: z.record(nameSchema, connectionSchema).optional(),
  functions: z.record(nameSchema, functionSchema).optional(),
  knowledge: z.record(nameSchema, knowledgeBaseSchema).optional(),
  /** Checks on messages, tool results and answers. They hold for every agent. */
  guardrails: z.record(nameSchema, guardrailSchema).optional(),
}

export type ResourceSection = keyof typeof resourceKeys
export type Resource<S extends ResourceSection = ResourceSection> = NonNullable<
  z.infer<(typeof resourceKeys)[S]>
>[string]

/** A place that names a resource, which may not exist. */
export interface ResourceUse {
  name: string
  path: Path
  rename(to: string): void
}
