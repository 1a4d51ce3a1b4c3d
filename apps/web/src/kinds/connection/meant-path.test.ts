import { expect, test } from 'vitest'
import { meantPath } from './meant-path.ts'

test.each([
  ['tickets/:id/close', 'tickets/{id}/close'],
  ['/tickets/<int:id>?by=:user', '/tickets/{id}?by={user}'],
  ['/tickets/{{ id }}', '/tickets/{id}'],
  ['https://desk.example/v1/tickets/:id', '/tickets/{id}'],
])('%s means %s', (path, meant) => expect(meantPath(path, 'https://desk.example/v1/')).toBe(meant))

test.each(['/tickets/{id}:close', '/tickets:search?after=12:30', 'https://desk.example/v10/tickets'])(
  '%s is left alone',
  (path) => expect(meantPath(path, 'https://desk.example/v1')).toBe(path),
)
