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
