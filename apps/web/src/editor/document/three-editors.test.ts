import * as spec from '@baton/spec'
import fc from 'fast-check'
import { produce } from 'immer'
import { afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest'
import { DraftSync } from './draft-sync.ts'
import { Journal } from './journal.ts'
import { loadMerge } from './lazy-merge.ts'

// Every edit writes a word that no other does, so that a test can look for it afterwards.

const start = (): spec.Project => ({
  format: 1,
  name: 'desk',
  variables: { email: { type: 'string', description: 'Theirs' } },
  agents: {
    a: {
      role: 'Lead',
      instructions: 'Lead the team.',
      tools: { ask: { kind: 'agent', agent: 'b', description: 'Ask' } },
    },
    b: { role: 'Second', instructions: 'Help.' },
    c: { role: 'Third' },
  },
  triggers: { chat: { kind: 'chat', agent: 'a' } },
})

const NAMES = ['a', 'b', 'c', 'd', 'e', 'constructor']
const pick = <T>(items: T[], at: number): T => items[at % items.length]
const agentAt = (draft, at: number) => pick(Object.keys(draft.agents), at)
const ownerAt = (draft, at: number) => ({ section: 'agents', name: agentAt(draft, at) }) as const

function withWord(text = '', word: string, at: number): string {
  const words = text.split(' ').filter(Boolean)
  return words.toSpliced(at % (words.length + 1), 0, word).join(' ')
}

function onTool(draft, at: number, other: number, edit): void {
  const owner = ownerAt(draft, at)
  const name = pick(Object.keys(draft.agents[owner.name].tools ?? {}), other)
  if (name) edit(owner, name, draft.agents[owner.name].tools[name])
}

const EDITS: Record<string, (draft, word: string, at: number, other: number) => void> = {
  type(draft, word, at, other) {
    const agent = draft.agents[agentAt(draft, at)]
    agent.instructions = withWord(agent.instructions, word, other)
  },
  deleteWord(draft, _, at, other) {
    const agent = draft.agents[agentAt(draft, at)]
    const words = agent.instructions?.split(' ')
    if (words) agent.instructions = words.toSpliced(other % words.length, 1).join(' ')
  },
  setModel: (draft, word, at) => void Object.assign(draft.agents[agentAt(draft, at)], { model: { name: word } }),
  addAgent: (draft, word, at) => spec.addAgent(draft, pick(NAMES, at), { role: word }, { x: at, y: 0 }),
  renameAgent: (draft, _, at, other) => spec.renameAgent(draft, agentAt(draft, at), pick(NAMES, other)),
  removeAgent: (draft, _, at) =>
    void (Object.keys(draft.agents).length > 2 && spec.removeAgent(draft, agentAt(draft, at))),
  move: (draft, _, at, other) => spec.setPosition(draft, 'agents', agentAt(draft, at), { x: at, y: other }),
  connect: (draft, word, at, other) =>
    spec.addTool(draft, ownerAt(draft, at), pick(['ask', 'consult'], at + other), {
      kind: 'agent',
      agent: agentAt(draft, other),
      description: word,
    }),
  describeTool: (draft, word, at, other) =>
    onTool(draft, at, other, (_owner, _name, tool) =>
      Object.assign(tool, { description: withWord(tool.description, word, other) }),
    ),
  renameTool: (draft, _, at, other) =>
    onTool(draft, at, other, (owner, name, tool) => spec.updateTool(draft, owner, name, pick(NAMES, other), tool)),
  removeTool: (draft, _, at, other) => onTool(draft, at, other, (owner, name) => spec.removeTool(draft, owner, name)),
  useVariable: (draft, word, at, other) =>
    onTool(draft, at, other, (_owner, _name, tool) =>
      Object.assign(tool, { availableWhen: `vars.${Object.keys(draft.variables)[0]} == '${word}'` }),
    ),
  renameVariable: (draft, _, at) =>
    spec.renameResource(draft, 'variables', Object.keys(draft.variables)[0], pick(NAMES, at)),
}

const wordsIn = (value: unknown) => new Set(JSON.stringify(value).match(/\bw\d+x\b/g))

const step = fc.record({
  editor: fc.nat(2),
  does: fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom('type', ...Object.keys(EDITS)) },
    {
      weight: 2,
      arbitrary: fc.constantFrom('save', 'save', 'refresh', 'go offline', 'come back', 'lose an answer', 'PUT'),
    },
  ),
  at: fc.nat(50),
  other: fc.nat(50),
})

beforeAll(loadMerge)
beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

it('ends three editors on one sound document, and loses no word that nobody deleted or was asked about', async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 50, size: 'max' }), async (steps) => {
    let stored = { revision: 1, document: start(), receipts: [] }
    const [written, deleted, shown] = [new Set(), new Set(), new Set()]

    function change(before: spec.Project, recipe): spec.Project {
      try {
        const after = produce(before, recipe)
        const [had, has] = [wordsIn(before), wordsIn(after)]
        for (const word of has) written.add(word)
        for (const word of had) if (!has.has(word)) deleted.add(word)
        return after
      } catch (error) {
        expect(error).toBeInstanceOf(spec.BatonError)
        return before
      }
    }

    const editors = ['one', 'two', 'three'].map((tab) => {
      const line = { isUp: true, losesAnswer: false }
      async function ask(answer) {
        if (!line.isUp) throw new Error('offline')
        const answered = structuredClone(answer())
        if (!line.losesAnswer) return answered
        line.losesAnswer = false
        throw new Error('offline')
      }
      function save({ document, revision, tab }) {
        if (revision !== stored.revision) return stored
        stored = {
          document: spec.readProject(structuredClone(document)),
          revision: revision + 1,
          receipts: [...stored.receipts, spec.receiptOf(tab, revision)],
        }
        return { revision: stored.revision }
      }
      const sync = new DraftSync({
        stored: structuredClone(stored),
        server: {
          isRefusal: () => false,
          newerThan: (revision) => ask(() => (revision === stored.revision ? null : stored)),
          save: (draft) => ask(() => save(draft)),
        },
        journal: new Journal(() => ({ length: 0, setItem() {}, removeItem() {} }), 'desk', tab),
        onDocument() {},
        onState: ({ conflicts }) => wordsIn(conflicts.map(({ mine }) => mine)).forEach((word) => void shown.add(word)),
      })
      return { line, sync }
    })

    const whileOffline = (error) => expect(error.message).toBe('offline')
    for (const [index, { editor, does, at, other }] of steps.entries()) {
      const { line, sync } = editors[editor]
      const word = `w${index + 10}x`
      if (does === 'save') await sync.flush().catch(whileOffline)
      else if (does === 'refresh') await sync.refresh().catch(whileOffline)
      else if (does === 'go offline' || does === 'come back') line.isUp = does === 'come back'
      else if (does === 'lose an answer') line.losesAnswer = true
      else if (does === 'PUT') {
        const document = change(stored.document, (draft) => EDITS.type(draft, word, at, other))
        stored = { ...stored, document, revision: stored.revision + 1 }
      } else sync.edit(change(sync.document, (draft) => void EDITS[does](draft, word, at, other)))
    }
    for (const { line, sync } of editors) {
      Object.assign(line, { isUp: true, losesAnswer: false })
      await sync.flush()
    }
    for (const { sync } of editors) await sync.refresh()

    for (const { sync } of editors) expect(JSON.stringify(sync.document)).toBe(JSON.stringify(stored.document))
    const kept = wordsIn(stored.document)
    expect([...written].filter((word) => !kept.has(word) && !deleted.has(word) && !shown.has(word))).toEqual([])
    // Two editors can each draw half of a cycle. Problems then shows it, and only they can say which half is to go.
    const errors = spec.checkProject(stored.document).filter(spec.isError)
    expect(errors.filter(({ code }) => code !== 'delegation-cycle')).toEqual([])
  })
  await fc.assert(property, { seed: 20_817, numRuns: 300 })
})
