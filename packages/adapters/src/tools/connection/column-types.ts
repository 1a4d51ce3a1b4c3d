import pg from 'pg'
import { exactNumber, parseExactJson } from './parse-exact-json.ts'

type Parser = (text: string) => unknown

const { builtins, getTypeParser } = pg.types
/** Arrays of bool, int2, int4, text, char, varchar, int8, uuid, json and jsonb. */
const ARRAYS = [1000, 1005, 1007, 1009, 1014, 1015, 1016, 2951, 199, 3807]

const finite: Parser = (text) => (Number.isFinite(Number(text)) ? Number(text) : text)

const PARSERS = new Map<number, Parser>([
  ...[builtins.BOOL, ...ARRAYS].map((oid): [number, Parser] => [oid, getTypeParser(oid)]),
  [builtins.INT2, Number],
  [builtins.INT4, Number],
  [builtins.INT8, exactNumber],
  [builtins.FLOAT4, finite],
  [builtins.FLOAT8, finite],
  [builtins.JSON, parseExactJson],
  [builtins.JSONB, parseExactJson],
])

/** Only what JSON holds exactly is converted. pg's own parsers would move a date by Baton's time zone. */
export const columnTypes: pg.CustomTypesConfig = { getTypeParser: (oid: number) => PARSERS.get(oid) ?? String }
