import { mapLeaves } from '@baton/spec'
import pg from 'pg'
import { readWithIdsAsText } from '../../read-with-ids-as-text.ts'

type Parser = (text: string) => unknown

const { builtins, getTypeParser } = pg.types
/** Arrays of bool, int2, int4, text, char, varchar, int8 and uuid. */
const ARRAYS = [1000, 1005, 1007, 1009, 1014, 1015, 1016, 2951]
const TEXT_ARRAY: number = 1009
const JSON_ARRAYS = [199, 3807]

const finite: Parser = (text) => (Number.isFinite(Number(text)) ? Number(text) : text)

const jsonArray: Parser = (text) =>
  mapLeaves(getTypeParser(TEXT_ARRAY)(text), (item) => (typeof item === 'string' ? readWithIdsAsText(item) : item))

const PARSERS = new Map<number, Parser>([
  ...[builtins.BOOL, ...ARRAYS].map((oid): [number, Parser] => [oid, getTypeParser(oid)]),
  ...JSON_ARRAYS.map((oid): [number, Parser] => [oid, jsonArray]),
  [builtins.INT2, Number],
  [builtins.INT4, Number],
  [builtins.INT8, readWithIdsAsText],
  [builtins.FLOAT4, finite],
  [builtins.FLOAT8, finite],
  [builtins.JSON, readWithIdsAsText],
  [builtins.JSONB, readWithIdsAsText],
])

/** Only what JSON holds exactly is converted. pg's own parsers would move a date by Baton's time zone. */
export const columnTypes: pg.CustomTypesConfig = { getTypeParser: (oid: number) => PARSERS.get(oid) ?? String }
