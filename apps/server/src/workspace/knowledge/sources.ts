import { type FileFormat, fileFormat, type KnowledgeBase } from '@baton/spec'

/** Something that a knowledge base searches: stored bytes, and how to read and cite them. */
export interface Source {
  /** What its passages are cited by: a file's name, or a page's title. */
  name: string
  sha256: string
  format: FileFormat
  /** Where a citation leads. */
  url?: string
}

/** The files that a base's document pins. */
export const pinnedSources = ({ files = {} }: KnowledgeBase): Source[] =>
  Object.entries(files).map(([name, { sha256 }]) => ({ name, sha256, format: fileFormat(name) ?? 'text' }))
