import { describe, expect, it } from 'vitest'
import { suggestName } from '../document/suggest-name.ts'
import { checkProject, checkValue, fillPlaceholders, problemsBlocking, resolveAgent } from '../index.ts'

const project = (parts) => ({ format: 1, name: 'demo', ...parts })
const calls = (...targets) => ({
  tools: Object.fromEntries(targets.map((agent) => [`${agent}Tool`, { kind: 'agent', agent }])),
})
const found = (parts) => checkProject(project(parts)).map(({ code, path }) => `${code} at ${path}`)

describe('checking a project', () => {
  it('gives the path of a cycle', () => {
    const [problem, ...rest] = checkProject(project({ agents: { top: calls('a'), a: calls('b'), b: calls('a') } }))
    expect(rest).toEqual([])
    expect(problem).toMatchObject({ code: 'delegation-cycle', path: 'agents.b.tools.aTool.agent' })
    expect(problem.message).toContain('a → b → a')
  })

  it('finds a cycle through a definition, and none in a diamond', () => {
    const agents = { a: calls('b'), b: { kind: 'instance', definition: 'B' } }
    expect(found({ agents, definitions: { B: calls('a') } })).toEqual([
      'delegation-cycle at definitions.B.tools.aTool.agent',
    ])
    expect(found({ agents: { a: calls('b', 'c'), b: calls('d'), c: calls('d'), d: {} } })).toEqual([])
  })

  it('walks a ring of 2,000 agents', () => {
    const agents = Object.fromEntries(Array.from({ length: 2_000 }, (_, n) => [`a${n}`, calls(`a${(n + 1) % 2_000}`)]))
    expect(found({ agents })).toEqual(['delegation-cycle at agents.a1999.tools.a0Tool.agent'])
  })

  it('suggests the agent that a dangling reference may mean', () => {
    const [problem] = checkProject(project({ agents: { a: calls('shiping'), shipping: {} } }))
    expect(problem).toMatchObject({
      code: 'unknown-agent',
      message: expect.stringContaining('Did you mean "shipping"?'),
    })
  })

  it("does not take JavaScript's own names for agents", () => {
    expect(found({ agents: { a: calls('constructor') } })).toEqual([
      'unknown-agent at agents.a.tools.constructorTool.agent',
    ])
    expect(found({ agents: { a: calls('constructor'), constructor: {} } })).toEqual([])
  })

  it('checks parameters against their definition', () => {
    const params = { days: { type: 'number' }, shop: { type: 'string' }, tone: { type: 'string', default: 'warm' } }
    expect(
      found({
        definitions: { D: { params, instructions: '{{ params.dayz }}' } },
        agents: {
          a: { kind: 'instance', definition: 'D', params: { days: '30', extra: 1 } },
          b: { kind: 'instance', definition: 'E' },
        },
      }),
    ).toEqual([
      'unknown-param at agents.a.params.extra',
      'wrong-param-type at agents.a.params.days',
      'missing-param at agents.a.params.shop',
      'unknown-definition at agents.b.definition',
      'unknown-param at definitions.D.instructions',
    ])
  })

  it('checks ids, types and trigger paths', () => {
    const chat = (path) => ({ kind: 'chat', agent: 'helpDesk', path })
    expect(
      found({
        agents: { helpDesk: { responseType: { type: 'strng' } }, renamed: { id: 'helpDesk' } },
        triggers: { a: chat(undefined), b: chat('/help-desk'), c: chat('/v1/x'), d: chat('/v10') },
      }),
    ).toEqual([
      'duplicate-id at agents.renamed.id',
      'invalid-type at agents.helpDesk.responseType',
      'duplicate-path at triggers.b.path',
      'reserved-path at triggers.c.path',
    ])
  })

  it('blocks only the agents that can reach a mistake', () => {
    const draft = project({ agents: { top: calls('broken'), broken: calls('gone'), sound: {} } })
    expect(problemsBlocking(draft, 'top', checkProject(draft)).map(({ code }) => code)).toEqual(['unknown-agent'])
    expect(problemsBlocking(draft, 'sound', checkProject(draft))).toEqual([])
  })
})

describe('instructions', () => {
  it('fills placeholders once, and leaves all other braces alone', () => {
    const definitions = {
      D: {
        params: { a: { type: 'string' }, b: { type: 'boolean', default: true } },
        instructions: '{{params.a}} {{ params.b }} {"x": {"y": 1}} {{ name }}',
      },
    }
    const agents = { i: { kind: 'instance', definition: 'D', params: { a: '$& {{ params.b }}', b: false } } }
    const { instructions, params } = resolveAgent(project({ definitions, agents }), 'i')
    expect(fillPlaceholders(instructions[0].text, { params })).toBe(
      '$& {{ params.b }} false {"x": {"y": 1}} {{ name }}',
    )
  })
})

describe('types', () => {
  it('matches a pattern that would block a native RegExp', () => {
    const type = { type: 'string', pattern: '^(a+)+$' }
    expect(checkValue(type, `${'a'.repeat(5_000)}!`)).toContain('must match pattern')
    expect(checkValue(type, 'aaa')).toBeUndefined()
  })

  it('keeps two patterns of one type apart, and takes an older draft', () => {
    const properties = { a: { pattern: '^a$' }, b: { pattern: '^b$' } }
    const type = { $schema: 'http://json-schema.org/draft-07/schema#', type: 'object', properties }
    expect(checkValue(type, { a: 'a', b: 'b' })).toBeUndefined()
    expect(checkValue(type, { a: 'a', b: 'a' })).toContain('"b"')
  })
})

describe('a suggested name', () => {
  it.each([
    ['Returns & Refunds Specialist', [], 'returnsRefundsSpecialist'],
    ['Crème brûlée SQL chef', [], 'cremeBruleeSqlChef'],
    ['客户支持', [], 'agent'],
    ['客户支持', ['agent', 'agent2'], 'agent3'],
    ['24/7 desk', [], 'agent247Desk'],
    ['x'.repeat(80), ['x'.repeat(64)], `${'x'.repeat(63)}2`],
  ])('for %s is valid and free', (role, taken, name) => {
    expect(suggestName(role, { style: 'camel', fallback: 'agent', taken })).toBe(name)
  })
})
