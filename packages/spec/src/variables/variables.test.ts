import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import {
  addResource,
  addTool,
  checkProject,
  exportProject,
  parseProject,
  removeAgent,
  removeResource,
  removeTool,
  renameAgent,
  renameResource,
  setStages,
  updateTool,
} from '../index.ts'

const text = readFileSync(new URL('../../../../examples/billing.yaml', import.meta.url), 'utf8')
const billing = (edit = (same) => same) => structuredClone(parseProject(edit(text)).project)
const codes = (project) =>
  checkProject(structuredClone(project)).flatMap(({ severity, code }) => (severity === 'error' ? code : []))
const owner = (name) => ({ section: 'agents', name })

it('renames a variable in every condition, placeholder and write, and keeps its id', () => {
  const project = billing()
  project.agents.flow = { kind: 'sequence', stages: [{ agent: 'router', task: '{{vars.findings}} {{ vars.issue }}' }] }
  renameResource(project, 'variables', 'findings', 'report')
  renameResource(project, 'variables', 'issue', 'problem')
  expect(codes(project)).toEqual([])
  expect(exportProject(project, 'yaml')).not.toMatch(/vars\.(findings|issue)/)
  expect(project.agents.billingSpecialist.tools.findDuplicateCharges).toMatchObject({
    inputs: { issue: 'vars.problem' },
    set: { report: 'result.findings' },
  })
  addResource(project, 'variables', 'findings', { type: 'string' })
  expect([project.variables.report.id, project.variables.findings.id]).toEqual(['findings', 'findings2'])
  expect(() => renameResource(project, 'variables', 'report', 'in')).toThrow('reserved')
  expect(() => removeResource(project, 'variables', 'problem')).toThrow("generalSupport's consultBilling")
})

it('renames the argument that fills a variable, and no other of that name', () => {
  const project = billing()
  const approval = { when: 'args.issue != ""' }
  const save = { kind: 'variables', variables: ['issue', 'customerId'], approval, set: { findings: 'args.issue' } }
  const parameters = { type: 'object', properties: { issue: { type: 'string' } } }
  const other = { kind: 'custom', code: 'export default () => 1', parameters, approval: { ...approval } }
  project.agents.desk = { tools: { save: { ...save, inputs: { customerId: 'args.issue' } }, other } }
  renameResource(project, 'variables', 'issue', 'problem')
  renameResource(project, 'variables', 'customerId', 'customer')
  expect(codes(project)).toEqual([])
  const { tools } = project.agents.desk
  expect(tools.save).toEqual({
    kind: 'variables',
    variables: ['problem', 'customer'],
    approval: { when: 'args.problem != ""' },
    inputs: { customer: 'args.problem' },
    set: { findings: 'args.problem' },
  })
  expect(tools.other.approval.when).toBe('args.issue != ""')
})

it.each([
  ['vars.customerId != ""', 'vars.customerID != ""', 'invalid-condition'],
  ['vars.issue != ""', 'vars.discrepancyFound != "true"', 'invalid-condition'],
  ['when: vars.findings == ""', 'when: result.findings == ""', 'invalid-condition'],
  ['{{ vars.discrepancyFound }}', '{{ vars.discrepancy }}', 'unknown-variable'],
  ['[customerId, issue]', '[customerId, isue]', 'unknown-variable'],
  ['findings: result.findings', 'finding: result.findings', 'unknown-variable'],
  ['findings: { type: string }', 'findings: { type: string, readOnly: true }', 'read-only-variable'],
  ['findings: { type: string }', 'findings: { type: string, default: 3 }', 'wrong-variable-type'],
  ['findings: { type: string }', 'findings: { type: string, id: issue }', 'duplicate-id'],
  ['tool: findDuplicateCharges', 'tool: findDuplicates', 'unknown-tool'],
  ['          issue: vars.issue\n', '', 'unbound-argument'],
])('finds %s mistyped as %s', (right, wrong, code) => {
  expect(codes(billing((yaml) => yaml.replace(right, wrong)))).toEqual([code])
})

it('allows a loop of hand-offs, and no loop with a delegation or a stage in it', () => {
  const project = billing()
  addTool(project, owner('generalSupport'), 'back', { kind: 'handoff', agent: 'router' })
  expect(codes(project)).toEqual([])
  const closing = { kind: 'handoff', agent: 'router' }
  expect(() => addTool(project, owner('billingSpecialist'), 'back', closing)).toThrow(
    'billingSpecialist → router → generalSupport → billingSpecialist',
  )
  expect(() => updateTool(project, owner('generalSupport'), 'back', 'back', { ...closing, kind: 'agent' })).toThrow(
    'cycle',
  )
  project.agents.flow = { kind: 'sequence', stages: [] }
  addTool(project, owner('router'), 'toFlow', { kind: 'handoff', agent: 'flow' })
  expect(codes(project)).toEqual(['empty-sequence'])
  expect(() => setStages(project, 'flow', [{ agent: 'generalSupport' }])).toThrow(
    'flow → generalSupport → router → flow',
  )
  project.agents.flow.stages.push({ agent: 'generalSupport' })
  expect(codes(project)).toEqual(['delegation-cycle'])
})

it('keeps stages and before steps in step with what they name', () => {
  const project = billing()
  project.agents.flow = { kind: 'sequence', stages: [{ agent: 'router' }, { agent: 'billingSpecialist' }] }
  renameAgent(project, 'billingSpecialist', 'invoices')
  removeAgent(project, 'router')
  const { invoices, flow } = project.agents
  updateTool(project, owner('invoices'), 'findDuplicateCharges', 'check', invoices.tools.findDuplicateCharges)
  expect([flow.stages, invoices.before[0].tool]).toEqual([[{ agent: 'invoices' }], 'check'])
  removeTool(project, owner('invoices'), 'check')
  expect(invoices.before).toBeUndefined()
})
