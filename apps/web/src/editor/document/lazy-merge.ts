type Merge = typeof import('./merge/merge-documents.ts').mergeDocuments

let loaded: Merge | undefined

/** The merge needs the parser of expressions, which the canvas opens without. Await this before taking up work from elsewhere. */
export async function loadMerge(): Promise<void> {
  loaded ??= (await import('./merge/merge-documents.ts')).mergeDocuments
}

export const mergeDocuments: Merge = (...sides) => {
  if (!loaded) throw new Error('mergeDocuments was called before loadMerge.')
  return loaded(...sides)
}
