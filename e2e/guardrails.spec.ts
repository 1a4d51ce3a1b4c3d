import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const MESSAGE = 'Order 4111111111111112, card 4111 1111 1111 1111'
const MASKED = 'Order 4111111111111112, card [card number]'

test('a guardrail is added, tried, seen at work, and weakened only with a warning', async ({
  page,
  builder,
  baton,
}) => {
  const { inspector } = builder
  const outcome = page.getByRole('status', { name: 'Outcome' })
  const lookFor = page.getByRole('combobox', { name: 'Look For' })
  await builder.openAgent('desk')
  await builder.button('Add').click()
  await page.getByRole('menuitem', { name: /^Guardrail/ }).click()
  await builder.field('Text to try').fill(MESSAGE)
  await expect(outcome).toContainText(`Masked Found 1 card number.${MESSAGE}What comes out${MASKED}`)
  await audit(page, 'new guardrail')
  await builder.button('Create Guardrail').click()

  await builder.send(MESSAGE)
  await expect(builder.chat).toContainText(MASKED)
  await builder.steps.getByRole('button', { name: /Sensitive data.*Masked 1 card number in the message/ }).click()
  await expect(builder.trace).toContainText('Masked 1 card number in the message')
  await expect(page.getByRole('region', { name: 'Span details' })).toContainText('Guardrail Sensitive data.')
  await expect(page.getByText('4111 1111')).toHaveCount(0)
  await baton.send('POST', '/api/v1/projects/shop/publish', {})

  await page.reload()
  await builder.row('sensitiveData').click()
  await lookFor.selectOption('pattern')
  await builder.field('Pattern').fill('K-(\\d+')
  await expect(inspector.getByRole('alert')).toContainText('missing closing )')
  await lookFor.selectOption('criterion')
  await builder.field('What Must Not Be in a Text').fill('Medical advice')
  await builder.field('What a Block Says').fill('Please ask a doctor.')
  await builder.field('Text to try').fill('Take two a day.')
  baton.script = ({ system }) =>
    JSON.stringify({ stamp: /s[\da-f]{6}/.exec(system)?.[0], reason: 'It gives a dose.', verdict: 'fail' })
  await builder.button('Ask the Model').click()
  await expect(outcome).toHaveText('Blocked It gives a dose.What comes outPlease ask a doctor.')
  await lookFor.selectOption('pattern')
  await expect(builder.field('Pattern')).toHaveValue('K-(\\d+')
  await builder.field('Pattern').fill('K-\\d+')

  await builder.button('Publish').click()
  await expect(page.getByRole('list', { name: 'Access changes' })).toHaveText(
    'The guardrail sensitiveData will no longer look for card numbers.',
  )
})
