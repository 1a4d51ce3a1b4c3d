import { expect, test } from 'vitest'
import { assertRunnable, checkProject } from '../checks/check-project.ts'
import { fillPlaceholders } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import { updateTool } from '../edits/tool-edits.ts'
import type { Tool } from './index.ts'
import { toolMentions } from './tool-mentions.ts'

const clock: Tool = { kind: 'custom', code: '' }
const url = 'http://localhost/mcp'

test('a mention gives the name that the model calls, and any other stays as written', () => {
  const tools = toolMentions({
    clock,
    shop: { kind: 'mcp', url, include: { get_order: { name: 'findOrder' }, clock: {} } },
    all: { kind: 'mcp', url },
  })
  const fill = (text: string) => fillPlaceholders(text, { tools })
  expect(fill('{{tools.clock}} {{ tools.shop.get_order }} {{ tools.shop.clock }} {{ tools.all.echo }}')).toBe(
    'clock findOrder shop_clock echo',
  )
  const unknown = '{{ tools }} {{ tools.constructor }} {{ tools.clock.now }} {{ tools.shop.other }}'
  expect(fill(unknown)).toBe(unknown)
})

test("a rename is followed in every block of the tool's owner, and in nobody else's", () => {
  const instructions = [
    { text: 'Ask {{ tools.clock }}.' },
    { when: 'true', text: '{{tools.clock}}, not {{ tools.clock2 }}' },
  ]
  const project: Project = {
    format: 1,
    name: 'desk',
    definitions: { Clerk: { instructions, tools: { clock, clock2: clock } } },
    agents: { other: { instructions: '{{ tools.clock }}', tools: { clock } } },
  }
  updateTool(project, { section: 'definitions', name: 'Clerk' }, 'clock', 'time', clock)
  expect(instructions.map(({ text }) => text)).toEqual([
    'Ask {{ tools.time }}.',
    '{{tools.time}}, not {{ tools.clock2 }}',
  ])
  expect(project.agents?.other).toMatchObject({ instructions: '{{ tools.clock }}' })
})

test('an unknown tool is pointed out, and does not keep the agent from running', () => {
  const project: Project = {
    format: 1,
    name: 'desk',
    agents: { desk: { instructions: '{{ tools.clok }}', tools: { clock } } },
  }
  expect(checkProject(project)).toMatchObject([
    {
      severity: 'warning',
      path: 'agents.desk.instructions',
      message: expect.stringContaining('Did you mean "clock"?'),
    },
  ])
  expect(() => assertRunnable(project, 'desk')).not.toThrow()
})
