import { DEFAULT_CUSTOMER_TURNS, MAX_CUSTOMER_TURNS, type TestCase } from '@baton/spec'
import { at, type Binding } from '../../../fields/form/binding.ts'
import { LongTextField, NumberField } from '../../../fields/form/text-field.tsx'

/** The customer that a model plays. */
export function CustomerFields({ test }: { test: Binding<TestCase> }) {
  return (
    <>
      <LongTextField
        binding={at(test, 'goal')}
        label="Goal"
        placeholder="Get a refund for order 20817. The boots are too small."
        hint="What they want, with the facts that they know. They are told to make up no others."
        // An empty goal stays, or this form would close under the cursor.
        parse={(value) => ({ value })}
      />
      <LongTextField
        binding={at(test, 'persona')}
        label="Persona"
        optional
        placeholder="In a hurry, and gives the order number only when asked."
      />
      <NumberField
        binding={at(test, 'maxTurns')}
        label="Maximum Messages"
        placeholder={String(DEFAULT_CUSTOMER_TURNS)}
        rule={{ whole: true, range: [1, MAX_CUSTOMER_TURNS] }}
        hint="The test fails if they are not done by then."
      />
    </>
  )
}
