import type { Project } from '@baton/spec'
import { expect, it } from 'vitest'
import { hasUnpublishedChanges } from './unpublished-changes.ts'

const live: Project = { format: 1, name: 'desk', agents: { a: { role: 'A' } } }

it.each<[string, Partial<Project>, boolean]>([
  ['a moved card', { layout: { agents: { a: { x: 1, y: 1 } } } }, false],
  ['a note', { notes: { one: { text: 'Hi' } } }, false],
  ['a default written out', { agents: { a: { role: 'A', parallelTools: true } } }, false],
  ['a new project name', { name: 'other' }, false],
  ['a new role', { agents: { a: { role: 'B' } } }, true],
])('tells whether %s needs publishing', (_, change, expected) => {
  expect(hasUnpublishedChanges({ ...live, ...change }, live)).toBe(expected)
})
