/** What the Tests page shows beside its lists. */
export interface Shown {
  test?: string
  suite?: string
}

/** The URL's search for it, which closes the trace of what was shown before. */
export const showing =
  ({ test, suite }: Shown) =>
  <S extends object>(search: S) => ({ ...search, test, suite, run: undefined, span: undefined, compare: undefined })
