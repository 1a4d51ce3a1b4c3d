import { type ExportFormat, type Project, pinnedFiles } from '@baton/spec'
import { errorMessage } from '../../base/api/error-message.ts'
import { saveBlob } from '../../base/browser/save-blob.ts'
import { fetchFile } from '../../kinds/knowledge/stored-files.ts'

/** Saves the project as `<name>.yaml` or `<name>.json`, inside `<name>.zip` if it has files. */
export async function downloadProject(project: Project, format: ExportFormat): Promise<void> {
  const { exportProject, zipProject } = await import('../../editor/document/project-text.ts')
  const document = { path: `${project.name}.${format}`, text: exportProject(project, format) }
  const saveDocument = () => saveBlob(new Blob([document.text], { type: `application/${format}` }), document.path)
  if (pinnedFiles(project).length === 0) return saveDocument()
  try {
    saveBlob(await zipProject(project, document, fetchFile), `${project.name}.zip`)
  } catch (error) {
    // Exporting is how edits are rescued while the server is down.
    saveDocument()
    throw new Error(`Only the document was exported, without its files. ${errorMessage(error)}`)
  }
}
