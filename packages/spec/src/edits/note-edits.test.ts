import { describe, expect, it } from 'vitest'
import type { Project } from '../document/project.ts'
import { exportProject } from '../files/export-project.ts'
import { parseProject } from '../files/parse-project.ts'
import { newNoteName, removeNote, writeNote } from './note-edits.ts'

describe('a note', () => {
  it('is exported and imported with its place, and leaves nothing behind', () => {
    const project: Project = { format: 1, name: 'desk' }
    const name = newNoteName(project)
    writeNote(project, name, '', { x: 10.4, y: 20 })
    writeNote(project, name, 'Refunds: ask\n# Finance')
    expect(parseProject(exportProject(project, 'yaml')).project).toMatchObject({
      notes: { [name]: { text: 'Refunds: ask\n# Finance' } },
      layout: { notes: { [name]: { x: 10, y: 20 } } },
    })
    removeNote(project, name)
    expect(project).toEqual({ format: 1, name: 'desk' })
  })
})
