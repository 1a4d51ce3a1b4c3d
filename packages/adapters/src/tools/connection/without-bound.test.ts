import { expect, it } from 'vitest'
import { withoutBound } from './without-bound.ts'

it('hides bound values however an address writes them, and nothing that only contains one', () => {
  const link = 'Link: </customers/17/orders?name=Ada+L&mail=ada%40shop.example&after=1700>; rel="next"'
  expect(withoutBound(link, [17, { name: 'Ada L', mail: ['ada@shop.example'] }, null])).toBe(
    'Link: </customers/[hidden]/orders?name=[hidden]&mail=[hidden]&after=1700>; rel="next"',
  )
})
