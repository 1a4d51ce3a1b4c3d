import { kebabCase } from '../../document/suggest-name.ts'
import type { Tool } from '../../tools/index.ts'
import { actionTool, fieldsOf } from './action-tool.ts'
import { entryOf, type Line, unquote } from './parse-script.ts'
import { isIf, type Subagent, setOf, statementsOf, type Writes } from './subagent.ts'
import { allOf, negated, type Value } from './translate-expression.ts'

export const isTransition = ({ code }: Line): boolean => /^(@utils\.)?transition +to\b/.test(code)
export const isRun = ({ code }: Line): boolean => /^run +@/.test(code)
export const isSet = ({ code }: Line): boolean => /^set +[@\w.]+ *=/.test(code)

const BINDING = /("[^"]*"|\w+) *= *((?:"(?:[^"\\]|\\.)*"|\[[^[\]]*\]|\{[^{}]*\}|[^,])*)/g

/** Each `name = expression` of a call's `with` lines. */
export const bindingsOf = (call: Line) =>
  call.children
    .filter(({ code }) => /^with\b/.test(code))
    .flatMap((line) =>
      [...line.code.slice(4, 5000).matchAll(BINDING)].map(([, name = '', source = '']) => ({
        name: unquote(name),
        source: source.trim(),
        line,
      })),
    )

/** The tool for an action, with the inputs that a call binds. */
export function boundAction(subagent: Subagent, action: Line, call: Line) {
  const fields = fieldsOf(action, 'inputs')
  const inputs = new Map<string, string>()
  const open = new Set(fields.filter(({ required }) => required).map(({ name }) => name))
  const defaults = fields.flatMap(({ name, initial, line }) => (initial ? [{ name, source: initial, line }] : []))
  for (const { name, source, line } of [...defaults, ...bindingsOf(call)]) {
    const field = fields.find((each) => each.name === name)
    const value = source === '...' ? undefined : subagent.translate(source)
    if (!field) subagent.leaveOut(line, 'The action has no such input, so the binding was left out.')
    else if (value) {
      const needsText = field.type.type === 'string' && (value.type === 'number' || value.type === 'boolean')
      inputs.set(name, needsText ? `string(${value.cel})` : value.cel)
      open.delete(name)
    } else {
      if (source !== '...')
        subagent.leaveOut(line, 'Baton has nothing for this expression, so the model fills in the input.')
      inputs.delete(name)
      open.add(name)
    }
  }
  const tool = {
    ...actionTool(action, subagent.script.team),
    inputs: inputs.size > 0 ? Object.fromEntries(inputs) : undefined,
  }
  return { tool, needsModel: open.size > 0 }
}

interface Call {
  title: string
  tool: Tool
  /** It holds the callback: what is set, run or gone to afterwards. */
  line: Line
  writes?: Writes
  /** Set if it is a before step. */
  step?: { when: Value[] }
}

/** Adds a tool. Its callback's `set`s go into it, and each `run` or `transition` there becomes due through a variable. */
export function addCall(subagent: Subagent, { title, tool, line, writes = new Map(), step }: Call): string {
  const next: { line: Line; due?: ReturnType<Subagent['flag']> }[] = []
  const read = (lines: Line[], when: Value[]) => {
    for (const statement of statementsOf(lines)) {
      const [first] = statement
      if (isSet(first)) subagent.assign(first, writes, { when: allOf(when), hasResult: true })
      else if (isIf(first)) {
        const arms = subagent.arms(statement, (source) => subagent.translate(source, writes, true))
        for (const arm of arms) read(arm.line.children, [...when, ...arm.when])
      } else if (isRun(first) || isTransition(first)) {
        if (step && when.length === 0) next.push({ line: first })
        else {
          const target = kebabCase(first.code.replace(/^.*\./, ''))
          const due = subagent.flag(`${target} due ${first.number}`, `Whether "${first.code}" is the next step`)
          writes.set(due.name, allOf(when) ?? { cel: 'true' })
          next.push({ line: first, due })
        }
      } else if (first.template !== undefined && !first.code) {
        subagent.leaveOut(first, 'Text under an action was left out. Move it into the instructions.')
      }
    }
  }
  read(line.children, [])
  const name = subagent.tool(title, { ...tool, set: setOf(writes) })
  if (step) subagent.before.push({ when: allOf(step.when)?.cel, tool: name })
  const earlier: Value[] = []
  for (const { line: statement, due } of next) {
    const when = due ? [due, ...earlier.slice(-10)] : (step?.when ?? [])
    const done: Writes = new Map(due && [[due.name, { cel: 'false' }]])
    if (!addStatement(subagent, statement, when, step ? 'before' : 'model', done)) continue
    if (due && !step) earlier.push(negated(due))
  }
  return name
}

/** Who makes a call: Baton before the model starts, the model, or both; or the model once its own work is done. */
export type Timing = 'before' | 'model' | 'both' | 'after'

/** Adds a `run` or a `transition`, and says whether it could. */
export function addStatement(subagent: Subagent, line: Line, when: Value[], timing: Timing, writes: Writes): boolean {
  const action = subagent.actionIn(line.code)
  const agent = subagent.agentIn(line.code)
  const bound = action && boundAction(subagent, action, line)
  const tool: Tool | undefined = bound?.tool ?? (agent ? { kind: 'handoff', agent } : undefined)
  if (!tool || agent === subagent.name) {
    subagent.leaveOut(line, 'This was left out, since it names its own subagent, or nothing that the script defines.')
    return false
  }
  const isStep = (timing === 'before' || timing === 'both') && !bound?.needsModel
  const isAsked = !isStep || timing === 'both'
  const name = addCall(subagent, {
    title: action ? entryOf(action).key : `to ${agent}`,
    tool: isAsked ? { ...tool, availableWhen: allOf(when)?.cel } : { ...tool, hidden: true },
    line,
    writes,
    step: isStep ? { when: isAsked ? [] : when } : undefined,
  })
  if (isAsked)
    subagent.ask(
      line,
      name,
      when,
      timing === 'after' ? `When your work here is done, call {{ tools.${name} }}.` : undefined,
    )
  return true
}
