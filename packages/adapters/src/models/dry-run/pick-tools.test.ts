import { readFileSync } from 'node:fs'
import { parseProject } from '@baton/spec'
import { expect, test } from 'vitest'
import { pickTools } from './pick-tools.ts'

const tools = Object.entries({
  weatherTool: 'Call this when someone asks for a forecast for a city.',
  book_hotel: 'Reserves a room in a city.',
  zh: '查询订单的退货政策',
  ru: 'Стоимость доставки',
  ar: 'سياسة الإرجاع',
}).map(([name, description]) => ({ name, description, parameters: {} }))

test.each([
  ['What is the WEATHER?', ['weatherTool']],
  ['I am booking hotels', ['book_hotel']],
  ['Forecasts, and a reserved room', ['weatherTool', 'book_hotel']],
  ['Which cities?', ['weatherTool', 'book_hotel']],
  ['A room in the city', ['book_hotel']],
  ['我想退货', ['zh']],
  ['Какова стоимость?', ['ru']],
  ['ما هي سياسة المتجر', ['ar']],
  ['Hello! Can someone call this tool for me? Thanks', []],
  ['👍', []],
])('"%s" picks %j', (message, names) => {
  expect(pickTools(message, tools).map(({ name }) => name)).toEqual(names)
})

test("the Online shop's first starter question looks the order up, and asks for no refund", () => {
  const file = new URL('../../../../../examples/online-shop.yaml', import.meta.url)
  const { agents, triggers } = parseProject(readFileSync(file, 'utf8')).project
  const offers = Object.entries(agents.shopAssistant.tools).map(([name, { description = '' }]) => ({
    name,
    description,
    parameters: {},
  }))
  expect(pickTools(triggers.websiteChat.starters[0], offers).map(({ name }) => name)).toEqual(['getOrder'])
})
