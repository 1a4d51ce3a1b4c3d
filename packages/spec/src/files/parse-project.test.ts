import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { decodeProjectFile, exportProject, LIMITS, parseProject } from '../index.ts'

const example = (name) => readFileSync(new URL(`../../../../examples/${name}.yaml`, import.meta.url), 'utf8')
const desk = example('support-desk')
const HEAD = 'format: 1\nname: demo\n'

function refusal(text) {
  try {
    parseProject(text)
  } catch (error) {
    return error.problems[0]
  }
  throw new Error('The document was accepted.')
}

describe('reading a project file', () => {
  it.each(['support-desk', 'engineering'])('finds no problem in %s', (name) => {
    expect(parseProject(example(name)).problems).toEqual([])
  })

  const clean = parseProject(desk).project
  it.each([
    ['a byte-order mark', `\uFEFF${desk}`],
    ['CRLF line ends', desk.replaceAll('\n', '\r\n')],
    ['CR line ends', desk.replaceAll('\n', '\r')],
    ['a closing marker', `${desk}---\n`],
    ['a document marker and comments', `# Our desk\n---\n${desk}# End\n`],
    [
      'empty keys',
      `${desk.replace('    kind: instance\n', '    kind: instance\n    params:\n    memory:\n')}limits:\n`,
    ],
    ['JSON indented with tabs', JSON.stringify(clean, null, '\t')],
    ['JSON with a byte-order mark and CRLF', `\uFEFF${JSON.stringify(clean, null, 2).replaceAll('\n', '\r\n')}`],
  ])('reads a file with %s as the clean one', (_, text) => {
    expect(parseProject(decodeProjectFile(new TextEncoder().encode(text))).project).toEqual(clean)
  })

  it('reads an agent with nothing under it as one with defaults', () => {
    expect(parseProject(`${HEAD}agents:\n  helper:\n`).project.agents).toEqual({ helper: {} })
  })

  it('follows anchors and merge keys, and leaves the copies independent', () => {
    const { agents } = parseProject(
      `${HEAD}agents:\n  a: &a { memory: { turns: 3 } }\n  b: { <<: *a, role: B }\n`,
    ).project
    expect(agents.b).toEqual({ memory: { turns: 3 }, role: 'B' })
    expect(agents.b.memory).not.toBe(agents.a.memory)
  })

  it('gives the line and the nearest key for an unknown key', () => {
    expect(refusal(`${HEAD}agents:\n  a:\n    role: A\n    instrucions: Help.\n`)).toEqual({
      severity: 'error',
      code: 'unknown-key',
      path: 'agents.a.instrucions',
      line: 6,
      message: 'Unknown key "instrucions". Did you mean "instructions"?',
    })
  })

  it.each([
    ['a tab', `${HEAD}agents:\n\ta: {}\n`, 'syntax', 4, /spaces, not tabs/],
    ['an unquoted colon', `${HEAD}description: Note: this\n`, 'syntax', 3, /in quotes/],
    ['a text that starts with !', `${HEAD}description: !Important note\n`, 'syntax', 3, /quotes/],
    ['cut-off JSON', '{\n  "format": 1,\n  "name": "de', 'syntax', 3, /not valid JSON/],
    ['a Markdown fence', `\`\`\`yaml\n${HEAD}\`\`\`\n`, 'syntax', 1, /Remove the ``` lines/],
    ['a no-break space', 'format:\u00A01\nname: demo\n', 'syntax', 1, /no-break space/],
    ['two documents', `${HEAD}---\n${HEAD}`, 'syntax', 3, /one project/],
    ['a number in quotes', `${HEAD}limits: { tokens: "5" }\n`, 'invalid-value', 3, /without quotes/],
    ['a repeated key', `${HEAD}agents:\n  a: {}\n  a: {}\n`, 'duplicate-key', 5, /"a" is there twice/],
    ['a newer format', 'format: 2\nname: demo\nrobots: {}\n', 'newer-format', 1, /Upgrade Baton/],
    ['no format', 'name: demo\n', 'missing-key', undefined, /format: 1/],
    ['an empty file', '', 'not-a-project', undefined, /format: 1/],
    ['a bad name', `${HEAD}agents:\n  my agent: {}\n`, 'invalid-name', 4, /starts with a letter/],
    ['a number for text', `${HEAD}description: 2024\n`, 'invalid-value', 3, /in quotes/],
    ['yes for true', `${HEAD}agents:\n  a:\n    parallelTools: yes\n`, 'invalid-value', 5, /true or false/],
    ['zero iterations', `${HEAD}agents:\n  a: { maxIterations: 0 }\n`, 'invalid-value', 4, /more than 0/],
    ['a tool with no kind', `${HEAD}agents:\n  a:\n    tools:\n      t: { agent: a }\n`, 'missing-key', 6, /"kind"/],
    [
      'an empty list of approvers',
      `${HEAD}agents:\n  a:\n    tools:\n      t: { kind: agent, agent: b, approval: { approvers: [] } }\n`,
      'invalid-value',
      6,
      /at least/i,
    ],
    ['a turn with no message', `${HEAD}tests:\n  x: { turns: [{}] }\n`, 'missing-key', 4, /"message"/],
    ['a key that would be lost', `${HEAD}agents:\n  __proto__: {}\n`, 'invalid-name', 4, /__proto__/],
  ])('names the place and the remedy for %s', (_, text, code, line, message) => {
    const problem = refusal(text)
    expect([problem.code, problem.line]).toEqual([code, line])
    expect(problem.message).toMatch(message)
  })

  it('asks for UTF-8', () => {
    expect(() => decodeProjectFile(Buffer.from(`${HEAD}description: café\n`, 'latin1'))).toThrow(/UTF-8/)
    expect(() => decodeProjectFile(Buffer.from(`\uFEFF${HEAD}`, 'utf16le'))).toThrow(/UTF-8/)
  })

  it('refuses what is past a limit, and names the limit', () => {
    const agents = (count) => `${HEAD}agents:\n${Array.from({ length: count }, (_, n) => `  a${n}: {}\n`).join('')}`
    const nested = (depth) => `${HEAD}description: ${'['.repeat(depth)}${']'.repeat(depth)}\n`
    expect(parseProject(agents(LIMITS.agents)).problems).toEqual([])
    expect(refusal(agents(LIMITS.agents + 1)).message).toContain('2,000 agents')
    expect(refusal(`${HEAD}# ${'x'.repeat(LIMITS.documentBytes)}`).message).toContain('10 MB')
    expect(refusal(nested(70)).code).toBe('too-deep')
    expect(refusal(nested(2_000_000)).code).toBe('too-deep')
    expect(refusal(`[${'1,'.repeat(4_000_000)}]`).message).toContain('500,000 keys and values')
    expect(refusal(`${HEAD}agents: &loop\n  a: *loop\n`).code).toBe('too-deep')
  })

  it.each([
    ['a long text with many aliases', `a: &a ${'x'.repeat(1e6)}\nb:\n${'  - *a\n'.repeat(900)}`, 'aliases written out'],
    [
      'a large map merged often',
      `a: &a {b: [${'1,'.repeat(9_000)}]}\nb:\n${'  - <<: *a\n'.repeat(900)}`,
      'aliases written out',
    ],
    ['an alias before its anchor', 'a: [*a, &a x]', 'must come after'],
    // The fault at the start is not reported, so nothing was parsed.
    ['too many items', `a: b: c\nb:\n${'  - x\n'.repeat(300_000)}`, '500,000 keys and values'],
    ['too many empty items', `a: b: c\nb:\n${'-\n'.repeat(300_000)}`, '500,000 keys and values'],
    ['too many lines', '\n'.repeat(2e6), '1,000,000 lines'],
  ])('refuses %s', (_, text, message) => {
    expect(refusal(HEAD + text).message).toContain(message)
  })

  it('refuses aliases that multiply', () => {
    const levels = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n},`.repeat(9)}]\n`)
    expect(refusal(`${HEAD}k0: &k0 x\n${levels.join('')}`).message).toMatch(/alias/i)
  })
})

describe('exporting a project', () => {
  it.each(['yaml', 'json'])('round-trips any text through %s', (format) => {
    const text = fc.oneof(
      fc.string({ unit: 'binary', minLength: 1 }),
      fc.string({
        unit: fc.constantFrom(' ', '\n', '\r', '\t', '#', ':', '-', '"', '\\', 'a', '\0', '😀', 'ש'),
        minLength: 1,
        size: 'large',
      }),
      fc.constantFrom('null', '1e3', 'true', '<<', '---\nx'),
    )
    fc.assert(
      fc.property(text, (instructions) => {
        const project = { format: 1, name: 'demo', agents: { a: { instructions } } }
        expect(parseProject(exportProject(project, format)).project).toEqual(project)
      }),
      { seed: 1, numRuns: 300 },
    )
  })

  it('keeps order, so that a one-field edit is a one-line diff', () => {
    const { project } = parseProject(desk)
    const before = exportProject(project, 'yaml').split('\n')
    expect(JSON.stringify(parseProject(before.join('\n')).project)).toBe(JSON.stringify(project))
    project.agents.shippingInfoAgent.role = 'Shipping Clerk'
    const after = exportProject(project, 'yaml').split('\n')
    expect(after.filter((line, index) => line !== before[index])).toEqual(['    role: Shipping Clerk'])
  })

  it('leaves defaults out', () => {
    const tools = { t: { kind: 'agent', agent: 'b', approval: false, passContext: false } }
    const a = {
      kind: 'agent',
      id: 'a',
      role: 'a',
      maxIterations: 10,
      parallelTools: true,
      memory: { overflow: 'trim' },
      tools,
    }
    const project = { format: 1, name: 'demo', agents: { a, b: { tools: {} } }, limits: { modelCalls: 200 } }
    expect(JSON.parse(exportProject(project, 'json'))).toEqual({
      format: 1,
      name: 'demo',
      agents: { a: { memory: {}, tools: { t: { kind: 'agent', agent: 'b' } } }, b: {} },
    })
  })
})
