import type { KnowledgeBase } from '@baton/spec'

export interface Passage {
  /** A file's name, or a web page's title. */
  file: string
  /** The address of a web page. */
  url?: string
  /** Its page, or the headings above it. */
  location?: string
  text: string
}

export interface Retrieval {
  /** The best first. */
  passages: Passage[]
  /** What the search had to do without, such as a file that is still being read. */
  warnings: string[]
}

export interface SearchOptions {
  topK: number
  signal?: AbortSignal
  /** Whose files and providers may be used. Absent for a file that runs without a server. */
  projectId?: string
}

/** Searches the files of knowledge bases. */
export interface KnowledgeIndex {
  search(base: KnowledgeBase, query: string, options: SearchOptions): Promise<Retrieval>
}
