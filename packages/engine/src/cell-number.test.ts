import { expect, it } from 'vitest'
import { cellNumber } from './cell-number.ts'

it.each([
  ['1,234,568.50', 1_234_568.5],
  ['1.234.568,50 €', 1_234_568.5],
  ['1 234,5', 1234.5],
  ['CHF 1’234.50', 1234.5],
  ['12,34,567', 1_234_567],
  ['1,234', 1234],
  ['1.234', 1.234],
  ['0,125', 0.125],
  ['12,5', 12.5],
  ['12.5%', 12.5],
  ['-$3', -3],
  ['(1,200)', -1200],
  ['1.2E+03', 1200],
  [7, 7],
  ['', Number.NaN],
  ['n/a', Number.NaN],
])('reads %s as %s', (cell, number) => expect(cellNumber(cell)).toBe(number))

it.each(['1.2M', '5 MIO', '10-20', '2025-01-02', '31.01.2024'])('refuses %s', (cell) =>
  expect(() => cellNumber(cell)).toThrow(`"${cell}" is not a number`),
)
