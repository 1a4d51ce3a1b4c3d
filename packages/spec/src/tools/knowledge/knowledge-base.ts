import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { LIMITS } from '../../limits.ts'
import { type Path, type Problem, warningAt } from '../../problem.ts'
import { fileNameSchema, sha256Schema } from './knowledge-file.ts'
import { siteSchema } from './site.ts'

/** Postgres's text search configurations, as of version 14. `simple` matches words as they are written. */
export const LANGUAGES = [
  ...['arabic', 'armenian', 'basque', 'catalan', 'danish', 'dutch', 'english', 'finnish', 'french', 'german'],
  ...['greek', 'hindi', 'hungarian', 'indonesian', 'irish', 'italian', 'lithuanian', 'nepali', 'norwegian'],
  ...['portuguese', 'romanian', 'russian', 'serbian', 'spanish', 'swedish', 'tamil', 'turkish', 'yiddish', 'simple'],
] as const

export type Language = (typeof LANGUAGES)[number]

export const DEFAULT_LANGUAGE: Language = 'english'

export const embeddingSchema = z.strictObject({
  provider: nameSchema,
  name: z.string().regex(/^[^\p{Cc}\p{Cs}]{1,256}$/u, 'Give the name of an embedding model.'),
})

export const knowledgeBaseSchema = z.strictObject({
  description: z.string().optional(),
  language: z.enum(LANGUAGES).optional(),
  embedding: embeddingSchema.optional(),
  files: z
    .record(fileNameSchema, z.strictObject({ sha256: sha256Schema }))
    .refine(
      (files) => Object.keys(files).length <= LIMITS.knowledgeFiles,
      `A knowledge base can have at most ${LIMITS.knowledgeFiles.toLocaleString('en')} files. Merge some, or add another knowledge base.`,
    )
    .optional(),
  sites: z.array(siteSchema).max(LIMITS.knowledgeSites).optional(),
})

export type KnowledgeBase = z.infer<typeof knowledgeBaseSchema>
export type EmbeddingModel = z.infer<typeof embeddingSchema>

export const hasSources = ({ files = {}, sites = [] }: KnowledgeBase = {}): boolean =>
  Object.keys(files).length + sites.length > 0

export function* checkKnowledgeBase(base: KnowledgeBase, path: Path): Generator<Problem> {
  if (!hasSources(base))
    yield warningAt([...path, 'files'], 'no-files', 'This knowledge base has nothing to search. Add a file or a site.')
}

/** Adds a file, or replaces the one of that name. */
export function pinFile(base: KnowledgeBase, name: string, sha256: string): void {
  base.files ??= {}
  base.files[name] = { sha256 }
}

export function unpinFile(base: KnowledgeBase, name: string): void {
  delete base.files?.[name]
  if (Object.keys(base.files ?? {}).length === 0) delete base.files
}
