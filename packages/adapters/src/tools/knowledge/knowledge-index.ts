/** Searches the files of knowledge bases. */
export interface KnowledgeIndex {
  search(query: string): Promise<unknown[]>
}
