import { type ExportFormat, pinnedFiles } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { Download } from 'lucide-react'
import { useMemo, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { CopyButton } from '../../base/ui/copy-button.tsx'
import { Dialog, DialogBody } from '../../base/ui/dialog.tsx'
import { SegmentedControl } from '../../base/ui/segmented-control.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { closeProjectDialog, exportDraft } from './project-dialogs.ts'

const FORMATS = [
  { value: 'yaml', label: 'YAML' },
  { value: 'json', label: 'JSON' },
] as const

export function SourceDialog() {
  const project = useDocument((document) => document)
  const [format, setFormat] = useState<ExportFormat>('yaml')
  const { data: writer, error } = useQuery({
    queryKey: ['project-text'],
    queryFn: () => import('../../editor/document/project-text.ts'),
  })
  const text = useMemo(() => writer?.exportProject(project, format) ?? '', [writer, project, format])
  return (
    <Dialog
      size="lg"
      title={`Source of ${project.name}`}
      description="The whole draft, as it would be exported."
      onOpenChange={closeProjectDialog}
    >
      <DialogBody className="gap-3">
        <div className="flex items-center gap-1">
          <SegmentedControl label="Format" value={format} onChange={setFormat} options={FORMATS} className="me-auto" />
          <CopyButton text={text} label="Copy source" />
          <Button size="sm" onClick={() => exportDraft(format)}>
            <Download />
            {pinnedFiles(project).length > 0 ? 'Export with files' : 'Export'}
          </Button>
        </div>
        {error && <Callout tone="danger">{errorMessage(error)}</Callout>}
        <textarea
          readOnly
          aria-label="Source"
          value={text}
          className="h-[58vh] resize-none rounded-md border bg-sunken px-3 py-2.5 font-mono text-sm [font-variant-ligatures:none]"
        />
      </DialogBody>
    </Dialog>
  )
}
