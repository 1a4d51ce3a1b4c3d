import { expect, it } from 'vitest'
import { spanContent } from './span-content.ts'

it("names an agent's and a tool's files", () => {
  const files = [{ name: 'a.png', mediaType: 'image/png', size: 3, sha256: 'abc' }]
  const [{ parts }] = JSON.parse(spanContent({ kind: 'agent', task: 'Look', files })['gen_ai.input.messages'])
  expect(parts[1]).toEqual({ type: 'file', modality: 'image', mime_type: 'image/png', file_id: 'abc', name: 'a.png' })
  expect(JSON.parse(spanContent({ kind: 'tool', files })['baton.tool.files'])).toEqual(files)
})
