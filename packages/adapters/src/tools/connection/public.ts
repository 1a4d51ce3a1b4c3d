export { fetchDescription } from './fetch-description.ts'
