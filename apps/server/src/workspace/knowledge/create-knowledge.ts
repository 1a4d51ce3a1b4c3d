import { FileStore } from '../../platform/files/file-store.ts'
import { Ingester } from './ingester.ts'
import { KnowledgeService } from './knowledge-service.ts'

/** The parts of knowledge bases, wired up as the server and `baton run` both need them. */
export function createKnowledge(given: Omit<ConstructorParameters<typeof KnowledgeService>[0], 'files'>) {
  const resources = { ...given, files: new FileStore(given.db) }
  return { files: resources.files, knowledge: new KnowledgeService(resources), ingester: new Ingester(resources) }
}
