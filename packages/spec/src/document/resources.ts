import * as z from 'zod'
import type { Path, Problem } from '../problem.ts'
import { connectionKind, connectionSchema } from '../tools/connection/index.ts'
import { functionKind, functionSchema } from '../tools/function/index.ts'
import { knowledgeBaseKind, knowledgeBaseSchema } from '../tools/knowledge/index.ts'
import { nameSchema } from './names.ts'

/** The sections of a document that hold resources: named things that tools share. */
export const resourceKeys = {
  connections: z.record(nameSchema, connectionSchema).optional(),
  functions: z.record(nameSchema, functionSchema).optional(),
  knowledge: z.record(nameSchema, knowledgeBaseSchema).optional(),
}

export type ResourceSection = keyof typeof resourceKeys
export type Resource<S extends ResourceSection = ResourceSection> = NonNullable<
  z.infer<(typeof resourceKeys)[S]>
>[string]

export interface ResourceKind<T> {
  /** As a sentence has it, after "a". */
  noun: string
  check(resource: T, path: Path): Iterable<Problem>
}

const resourceKinds: { [S in ResourceSection]: ResourceKind<Resource<S>> } = {
  connections: connectionKind,
  functions: functionKind,
  knowledge: knowledgeBaseKind,
}

export const RESOURCE_SECTIONS = Object.keys(resourceKinds) as ResourceSection[]

export const isResourceSection = (key: string | undefined): key is ResourceSection =>
  RESOURCE_SECTIONS.some((section) => section === key)

export const resourceKind = (section: ResourceSection): ResourceKind<Resource> => resourceKinds[section]
