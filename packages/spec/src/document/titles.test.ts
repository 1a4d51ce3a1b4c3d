import { expect, it } from 'vitest'
import { agentTitle, nameInWords, toolTitle } from './titles.ts'

const project = {
  format: 1,
  name: 'shop',
  definitions: { Clerk: { role: 'Sales Clerk' }, Judge: { role: 'Returns Judge' } },
  agents: {
    desk: { role: 'Front Desk' },
    sqlExpert: {},
    wordy: { role: 'You are a helpful assistant' },
    euClerk: { kind: 'instance', definition: 'Clerk' },
    usClerk: { kind: 'instance', definition: 'Clerk' },
    returns: { kind: 'instance', definition: 'Judge' },
  },
}

it.each([
  ['searchHelpCentre', 'Search help centre'],
  ['get_order-by-id', 'Get order by ID'],
  ['api2', 'API 2'],
  ['readXMLFeed', 'Read XML feed'],
])('writes %s as "%s"', (name, words) => expect(nameInWords(name)).toBe(words))

it.each([
  ['desk', 'Front Desk'],
  ['sqlExpert', 'SQL Expert'],
  ['wordy', 'Wordy'],
  ['euClerk', 'Eu Clerk'],
  ['returns', 'Returns Judge'],
  ['gone', 'Gone'],
])('calls the agent %s "%s"', (name, title) => expect(agentTitle(project, name)).toBe(title))

it.each([
  ['returnsTool', { kind: 'agent', agent: 'returns' }, 'Ask Returns Judge'],
  ['toDesk', { kind: 'handoff', agent: 'desk' }, 'Hand off to Front Desk'],
  ['consultReturns', { kind: 'agent', agent: 'returns' }, 'Consult returns'],
  ['weatherTool', undefined, 'Weather'],
])('calls the tool %s by what it does', (name, tool, title) => expect(toolTitle(project, name, tool)).toBe(title))
