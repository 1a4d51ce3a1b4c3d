let loaded: typeof import('./merge/index.ts') | undefined

/** The merge needs the parser of expressions, which the canvas opens without. Await this before taking up work from elsewhere. */
export async function loadMerge(): Promise<void> {
  loaded ??= await import('./merge/index.ts')
}

export function merge() {
  if (!loaded) throw new Error('The merge was used before loadMerge.')
  return loaded
}
