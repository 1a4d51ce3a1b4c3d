import fc from 'fast-check'
import { expect, it } from 'vitest'
import { checkProject } from '../checks/check-project.ts'
import { diagnose } from '../doctor/diagnose.ts'
import type { Project } from '../document/project.ts'
import { hasSideEffects } from '../fork/side-effects.ts'
import { isError } from '../problem.ts'
import { toolsOfProject } from '../tools/call-settings.ts'
import { unsafeTests } from './guard-writes.ts'
import { teamFromPlan } from './team-from-plan.ts'
import { PLANNING_GUIDE, SKILLS, teamPlanSchema } from './team-plan.ts'

const EMPTY: Project = { format: 1, name: 'new' }

it("builds the guide's example into a team that the doctor has nothing to say of", () => {
  const team = teamFromPlan(EMPTY, teamPlanSchema.parse(JSON.parse(PLANNING_GUIDE.split('\n').at(-1) ?? '')))
  expect([...checkProject(team), ...diagnose(team)]).toEqual([])
  expect(team).toMatchObject({
    agents: {
      concierge: { memory: { turns: 20 }, tools: { askSpa: { agent: 'spaSpecialist' } } },
      spaSpecialist: { instructions: expect.stringContaining('- The spa is open from 9 to 18.') },
      restaurantSpecialist: {
        tools: {
          bookTable: {
            connection: 'tableBook',
            approval: { summary: 'Book table: time {{ args.body.time }}, people {{ args.body.people }}' },
          },
        },
      },
    },
    connections: { tableBook: { url: 'https://table-book.example', auth: { token: { secret: 'TABLE_BOOK_TOKEN' } } } },
    triggers: { chat: { agent: 'concierge' } },
    tests: {
      asksSpa: { turns: [{ expect: { calls: ['askSpa'] } }] },
      asksRestaurant: { results: { bookTable: 'Booked table 4.' } },
    },
  })
})

it('builds a valid project from any plan, with approval on whatever writes', () => {
  const text = fc.oneof(
    fc.constantFrom(
      '',
      ' ',
      'Returns',
      'constructor',
      '__proto__',
      '返品',
      '{{ vars.x }}',
      '{{{ params.x }}}',
      'MCP',
      'v1',
      'calculate',
      'x'.repeat(90),
    ),
    fc.string({ unit: 'grapheme' }),
  )
  const list = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 3 })
  const action = fc.record({
    name: text,
    system: text,
    whenToCall: text,
    arguments: list(text),
    changesSomething: fc.boolean(),
    sampleResult: text,
  })
  const member = {
    role: text,
    facts: list(text),
    instructions: text,
    skills: list(fc.constantFrom(...SKILLS)),
    actions: list(action),
    sampleMessage: text,
  }
  const plans = fc.record({
    summary: text,
    extra: fc.constant('none' as const),
    specialists: list(fc.record({ ...member, whenToCall: text, taskNeeds: text })),
    lead: fc.record({ ...member, goodReply: text }),
  })
  fc.assert(
    fc.property(plans, (plan) => {
      const team = teamFromPlan(EMPTY, plan)
      expect([...checkProject(team).filter(isError), ...unsafeTests(EMPTY, team)]).toEqual([])
      for (const { tool } of toolsOfProject(team)) expect(!!tool.approval).toBe(hasSideEffects(tool, team))
    }),
    { seed: 7, numRuns: 150 },
  )
})
