import type { Project } from '@baton/spec'
import { describe, expect, it } from 'vitest'
import { parsePath, suggestPath } from './service-path.ts'

describe('a service path', () => {
  it.each([
    ['support', '/support'],
    ['/support/', '/support'],
    [' /eu/support ', '/eu/support'],
    ['/', undefined],
  ])('typed as "%s" is %s', (text, value) => {
    expect(parsePath(text)).toEqual({ value })
  })

  it.each(['/my desk', '/a//b', '/客服'])('is refused as "%s"', (text) => {
    expect(parsePath(text).error).toContain('such as /support')
  })

  it('is suggested free, also of a path that a trigger only implies', () => {
    const project: Project = { format: 1, name: 'desk', triggers: { chat: { kind: 'chat', agent: 'frontDesk' } } }
    expect(suggestPath(project, 'frontDesk')).toBe('/front-desk-2')
    expect(suggestPath(project, 'backOffice')).toBe('/back-office')
  })
})
