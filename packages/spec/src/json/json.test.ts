import { describe, expect, it } from 'vitest'
import { readRows, writeRows } from '../conditions/condition-rows.ts'
import { evaluateExpression } from '../conditions/evaluate.ts'
import { exportProject } from '../files/export-project.ts'
import { parseProject } from '../files/parse-project.ts'
import { checkValue } from '../types/check-value.ts'
import { fitShown, fitValue } from '../types/fit-value.ts'
import { variableWrites } from '../variables/variable-values.ts'
import { copyJson, readJson, writeJson } from './json.ts'

const ID = '9007199254740993'
const AMOUNT = '12345678901234567.89'

it.each([ID, `-${ID}`, '9007199254740992', `${AMOUNT}00`, '0.10000000000000001', '1e400', '1E-400', '1'.repeat(1_000)])(
  'keeps %s as it was written',
  (number) => {
    for (const json of [number, `[${number}]`, `{"__proto__":{"a":${number}},"b":"${number}"}`]) {
      expect(writeJson(copyJson(readJson(json)))).toBe(json)
    }
  },
)

it('gives a plain number wherever a double holds the value', () => {
  const json = '[9007199254740991, 0.30000000000000004, 6.02e23, 1.50000000000000000000, 0e999, {"a": 1, "a": 2}]'
  expect(readJson(json)).toEqual(JSON.parse(json))
})

it('takes no record for a number, and refuses a number past the limits', () => {
  const posing = `[{"isLosslessNumber":true,"value":"1"},${ID}]`
  expect(writeJson(readJson(posing))).toBe(posing)
  for (const number of ['1'.repeat(1_001), '1e1000']) expect(() => readJson(number)).toThrow(/at most 1,000/)
})

describe('types', () => {
  it.each([
    ['{"type":"integer"}', ID, undefined],
    ['{"type":"integer"}', `${ID}.00`, undefined],
    ['{"type":"integer"}', AMOUNT, 'must be integer'],
    ['{"type":"object"}', ID, 'must be object'],
    ['{"maximum":9007199254740992}', ID, 'must be <= 9007199254740992'],
    [`{"items":{"minimum":${ID}}}`, `[${ID}]`, undefined],
    [`{"properties":{"a/b":{"exclusiveMinimum":${ID}}}}`, `{"a/b":${ID}}`, `must be > ${ID}`],
    [`{"enum":[${ID}]}`, '9007199254740992', `must be one of [${ID}]`],
    [`{"const":{"a":${ID},"b":1}}`, `{"b":1.0,"a":${ID}}`, undefined],
    ['{"uniqueItems":true}', `[${ID},9007199254740992]`, undefined],
    ['{"uniqueItems":true}', `[${ID},${ID}.0]`, 'duplicate'],
    ['{"multipleOf":2}', ID, 'multiple of 2'],
    ['{"multipleOf":0.01}', '19.99', undefined],
    ['{"maxLength":9223372036854775807}', '"a"', undefined],
    ['{"propertyNames":{"enum":["a"]}}', '{"a":1}', undefined],
    [
      '{"$defs":{"n":{"anyOf":[{"maximum":5},{"items":{"$ref":"#/$defs/n"},"type":"array"}],"not":{"const":7}}},"items":{"$ref":"#/$defs/n"}}',
      `[1,${ID}]`,
      'must be <= 5',
    ],
  ])('hold %s against %s', (type, value, miss) => {
    expect(checkValue(readJson(type), readJson(value))).toEqual(miss && expect.stringContaining(miss))
  })

  it('take a long number as a number or as text', () => {
    const type = { properties: { id: { type: 'integer' }, code: { type: 'string' }, count: { type: 'integer' } } }
    const given = readJson(`{"id":"${ID}","code":${ID},"count":"3"}`)
    expect(writeJson(fitValue(type, given))).toBe(`{"id":${ID},"code":"${ID}","count":3}`)
    expect(writeJson(fitShown(type, given))).toBe(`{"id":${ID},"code":${ID},"count":"3"}`)
    expect(writeJson(variableWrites({ variables: { id: { type: 'number' } } }, { id: ID }))).toContain(`"value":${ID}`)
  })
})

describe('expressions', () => {
  const args = readJson(`{"id":${ID},"shown":"${ID}","amount":${AMOUNT},"one":1,"a":123456789,"b":987654321}`)

  it.each([
    ['[args.id, args.amount, -args.amount]', `[${ID},${AMOUNT},-${AMOUNT}]`],
    [`args.id == ${ID} && args.id != 9007199254740992 && args.id in [${ID}]`, 'true'],
    ['args.id == args.shown && args.shown == args.id && args.one != "1"', 'true'],
    ['args.amount > 12345678901234567 && args.amount < 12345678901234568 && 1.5 < args.amount', 'true'],
    ['args.amount == args.amount && args.amount != args.one && args.one != args.amount', 'true'],
    [
      '[args.id + 1, args.id + args.one, args.amount * 2, args.one + 1]',
      '[9007199254740994,9007199254740994,24691357802469135.78,2]',
    ],
    ['string(args.id) + " " + string(args.amount)', `"${ID} ${AMOUNT}"`],
    ['[int(args.a) * int(args.b), string(args.a * args.b)]', '[121932631112635269,"121932631112635269"]'],
    [
      '[args.id * 3 / 18014398509481986, args.id * 10000, int(args.amount)]',
      '[1.5,90071992547409930000,12345678901234567]',
    ],
    [
      `args.id in [1, args.shown] && args.shown in [${ID}] && args.amount in [args.amount] && !(args.one in ["1"])`,
      'true',
    ],
    ['[7 / 2, 7 - (2 - 1), -(args.one + 0.0000000001), (args.one > 0 ? "a" : "b") + "c"]', '[3,6,-1.0000000001,"ac"]'],
    ['has(args.one) && [1, 2].map(n, n * args.one)[1] == 2 && !(true || 1 + 1 == 3) == false', 'true'],
  ])('work out %s exactly', (expression, json) => {
    expect(writeJson(evaluateExpression(expression, { args }))).toBe(`{"value":${json}}`)
  })

  it('refuse what they would round', () => {
    expect(evaluateExpression(`args.amount == ${AMOUNT}`, { args }).fault).toContain(`${AMOUNT} has more digits`)
  })

  it('show a long id in a row', () => {
    expect(writeRows(readRows(`args.id == -${ID}`))).toBe(`args.id == -${ID}`)
  })
})

it.each(['yaml', 'json'])('a project keeps its numbers in %s', (format) => {
  const list = `[${ID}, "${ID}", +${AMOUNT}, 0x10, 0x20000000000001, .5, {${ID}: 1e400}]`
  const { project } = parseProject(`format: 1\nname: a\nvariables:\n  ids: { type: array, default: ${list} }`)
  const again = parseProject(exportProject(project, format)).project
  expect(writeJson(again.variables.ids.default)).toBe(`[${ID},"${ID}",${AMOUNT},16,${ID},0.5,{"${ID}":1e400}]`)
})

it("rounds Baton's own settings, which some programs write with 17 digits", () => {
  const { project } = parseProject(
    '{"format":1,"name":"a","agents":{"a":{"model":{"temperature":0.69999999999999996}}}}',
  )
  expect(project.agents.a.model.temperature).toBe(0.7)
})

it('holds a value against a bound that is infinite', () => {
  expect(checkValue({ maximum: Infinity, minimum: -Infinity }, readJson(ID))).toBeUndefined()
})
