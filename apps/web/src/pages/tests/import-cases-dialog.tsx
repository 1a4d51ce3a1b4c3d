import {
  BatonError,
  type CaseHeadings,
  callablesOf,
  LIMITS,
  testsByName,
  testsFromCases,
  toolsOfTest,
} from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { Download, FileSpreadsheet } from 'lucide-react'
import { useEffect, useMemo, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { saveBlob } from '../../base/browser/save-blob.ts'
import { encodeFile } from '../../base/files/encode-file.ts'
import { FilePicker } from '../../base/files/file-picker.tsx'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { getDocument, useDocument, useProjectId } from '../../editor/document/document-store.ts'
import { offerUndo } from '../../editor/edits/offer-undo.ts'
import { saveTests } from '../../run-view/save-as-test/recorded-test.ts'
import { ColumnGuide, ColumnPicker } from './case-columns.tsx'
import { CasesPreview } from './cases-preview.tsx'

/** Its call is one that the project has, so that it can be imported as it is. The mark tells Excel the encoding. */
function saveSample(): void {
  const [tool] = toolsOfTest(getDocument(), {}).flatMap(callablesOf)
  const rows = [
    '\ufeffname,message,contains,calls,judge',
    `Late order,"Where is order 20817? It is late, and I need it.",20817,${tool?.name ?? ''},It apologizes and promises no date.`,
    'Opening hours,When are you open?,Monday | Friday,,',
  ]
  saveBlob(new Blob([`${rows.join('\r\n')}\r\n`], { type: 'text/csv' }), 'cases.csv')
}

interface Choice {
  file: File
  headings?: CaseHeadings
}

async function readCases(projectId: string, { file, headings }: Choice) {
  if (file.size > LIMITS.casesFileBytes)
    throw new BatonError('too-large', `${file.name} is larger than the limit of ${LIMITS.casesFileBytes / 2 ** 20} MB.`)
  return trpcClient.tests.readCases.mutate({ projectId, headings, ...(await encodeFile(file)) })
}

interface ImportCasesDialogProps {
  /** The last file that was dropped on the page, which includes this dialog. */
  dropped?: File
  /** Gets the name of the first test. */
  onImported?(name: string | undefined): void
  onClose(): void
}

export function ImportCasesDialog({ dropped, onImported, onClose }: ImportCasesDialogProps) {
  const projectId = useProjectId()
  const project = useDocument((document) => document)
  const [runsWrites, setRunsWrites] = useState(false)
  // Kept while the file is read again, so that the picker stays where it is.
  const [offered, setOffered] = useState<{ file: File; columns: string[] }>()
  const reading = useMutation({
    mutationFn: (choice: Choice) => readCases(projectId, choice),
    onSuccess({ columns, file: read }, { file, headings }) {
      if (!headings && (!read || read.ignored.length > 0)) setOffered({ file, columns })
    },
    gcTime: 0,
  })
  const { mutate: choose, variables: { file, headings = {} } = {} } = reading
  const read = reading.data?.file
  useEffect(() => dropped && choose({ file: dropped }), [dropped, choose])
  const plan = useMemo(() => read && testsFromCases(project, read.cases, { runsWrites }), [project, read, runsWrites])
  const changed = plan?.tests.filter(({ change }) => change !== 'unchanged') ?? []

  function save(): void {
    const what = countOf(changed.length, 'case')
    if (!saveTests(`Import ${what}`, testsByName(changed))) return
    offerUndo(`Imported ${what}.`)
    onImported?.(changed[0]?.name)
    onClose()
  }

  return (
    <Dialog
      size="lg"
      title="Import Cases"
      description="Each row of a spreadsheet becomes a test. A row with the name of a test updates that test."
      onOpenChange={onClose}
    >
      <DialogBody>
        <div
          className={`flex items-center gap-3 rounded-lg border border-edge border-dashed px-4 ${file ? 'py-2' : 'py-8'}`}
        >
          <FileSpreadsheet aria-hidden className="size-5 shrink-0 text-muted" />
          <p className="min-w-0 flex-1 truncate">{file?.name ?? 'Drop a CSV, Excel or JSON Lines file here.'}</p>
          <FilePicker
            accept=".csv,.tsv,.txt,.xlsx,.xlsm,.jsonl,.ndjson,.json"
            multiple={false}
            onFiles={([first]) => first && choose({ file: first.file })}
          >
            {(open) => (
              <Button loading={reading.isPending} onClick={open}>
                {file ? 'Choose Another' : 'Choose a File'}
              </Button>
            )}
          </FilePicker>
        </div>
        {reading.error && <Callout tone="danger">{errorMessage(reading.error)}</Callout>}
        {file && offered?.file === file ? (
          <ColumnPicker
            columns={offered.columns}
            headings={headings}
            onChange={(headings) => choose({ file, headings })}
          />
        ) : (
          !plan?.tests.length && <ColumnGuide />
        )}
        {read && plan && (
          <>
            <CasesPreview tests={plan.tests} faults={[...read.faults, ...plan.faults]} ignored={read.ignored} />
            <Checkbox
              label="Run tools with side effects for real"
              hint="Otherwise a tool that may change something, such as a refund, gets a made-up result and asks for no approval."
              checked={runsWrites}
              onChange={({ target }) => setRunsWrites(target.checked)}
            />
          </>
        )}
      </DialogBody>
      <DialogFooter>
        <Button variant="ghost" className="-ms-2 me-auto" onClick={saveSample}>
          <Download aria-hidden /> Download a Sample
        </Button>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" disabled={changed.length === 0} onClick={save}>
          Import{changed.length > 0 && ` ${countOf(changed.length, 'Case')}`}
        </Button>
      </DialogFooter>
    </Dialog>
  )
}
