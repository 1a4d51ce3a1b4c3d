import * as z from 'zod'
import type { Path } from '../problem.ts'
import { connectionKind, connectionSchema } from '../tools/connection/index.ts'
import { functionKind, functionSchema } from '../tools/function/index.ts'
import { knowledgeBaseKind, knowledgeBaseSchema } from '../tools/knowledge/index.ts'
import { variableSchema } from '../variables/variable.ts'
import { variableKind } from '../variables/variable-kind.ts'
import { identifierSchema, nameSchema } from './names.ts'

/** The sections of a document that hold resources: named things that agents and tools share. */
export const resourceKeys = {
  variables: z.record(identifierSchema, variableSchema).optional(),
  connections: z.record(nameSchema, connectionSchema).optional(),
  functions: z.record(nameSchema, functionSchema).optional(),
  knowledge: z.record(nameSchema, knowledgeBaseSchema).optional(),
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

export interface ResourceKind {
  /** As a sentence has it, after "a". */
  noun: string
  /** The rule for its name, if that is not the usual one. */
  nameSchema?: z.ZodType
  /** Set if something is stored under its `id`, which is its first name. */
  hasId?: true
}

const resourceKinds: Record<ResourceSection, ResourceKind> = {
  variables: variableKind,
  connections: connectionKind,
  functions: functionKind,
  knowledge: knowledgeBaseKind,
}

export const RESOURCE_SECTIONS = Object.keys(resourceKinds) as ResourceSection[]

export const isResourceSection = (key: string | undefined): key is ResourceSection =>
  RESOURCE_SECTIONS.some((section) => section === key)

export const resourceKind = (section: ResourceSection): ResourceKind => resourceKinds[section]
