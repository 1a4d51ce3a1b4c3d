import { useMutation } from '@tanstack/react-query'
import { useNavigate, useParams } from '@tanstack/react-router'
import { errorMessage } from '../../base/api/error-message.ts'
import { Button, type ButtonProps } from '../../base/ui/button.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { recordTest, saveTest, suggestTestName } from '../save-as-test/recorded-test.ts'
import { ratingScope } from './use-rating.ts'

/** Turns an answer that was rated down into a test of the open project, and opens it. Elsewhere it shows nothing. */
export function MakeTestButton({ runId, ...look }: { runId: string } & Pick<ButtonProps, 'variant' | 'className'>) {
  const params = useParams({ from: '/projects/$name', shouldThrow: false })
  const navigate = useNavigate()
  const record = useMutation({
    scope: ratingScope(runId),
    mutationFn: recordTest,
    onError: (error) => toast.error(errorMessage(error)),
  })
  if (!params) return null

  const make = () =>
    record.mutate(runId, {
      onSuccess(test) {
        const name = suggestTestName(test.turns?.at(-1)?.message)
        if (saveTest(name, test)) void navigate({ to: '/projects/$name/tests', params, search: { test: name } })
      },
    })
  return (
    <ForBuilders>
      <Button size="sm" {...look} loading={record.isPending} onClick={make}>
        Make a test
      </Button>
    </ForBuilders>
  )
}
