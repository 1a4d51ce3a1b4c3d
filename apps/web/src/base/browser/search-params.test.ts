import { expect, test } from 'vitest'
import { validateProjectSearch } from '../../editor/view/project-search.ts'
import { parseSearch, stringifySearch } from './search-params.ts'

test.each(['1', '1e5', '0.10', 'true', 'null', '"a"', 'a&b=c #+/', 'مرحبا 🎉'])(
  '%j comes back from a URL as the same text',
  (span) => {
    expect(validateProjectSearch(parseSearch(stringifySearch({ span }))).span).toBe(span)
  },
)

test('unset and empty values leave the URL', () => {
  expect(stringifySearch(validateProjectSearch(parseSearch('?run=')))).toBe('')
})
