declare module 'wink-bm25-text-search' {
  export default function bm25(): {
    defineConfig(config: { fldWeights: Record<string, number> }): void
    definePrepTasks(tasks: unknown[]): void
    addDoc(document: Record<string, string>, id: number): void
    consolidate(): void
    search(query: string, limit: number): [id: string, score: number][]
  }
}

declare module 'wink-nlp-utils' {
  const nlp: Record<'string' | 'tokens', Record<string, unknown>>
  export default nlp
}
