// Import this with `import()` only: it is the split point that keeps the YAML library out of the first download.
export { decodeProjectFile, exportProject, parseProject, unzipProject, withFiles, zipProject } from '@baton/spec'
