import { writeJson } from '@baton/spec'
import { ExportResultCode } from '@opentelemetry/core'
import { OTLPTraceExporter as GrpcExporter } from '@opentelemetry/exporter-trace-otlp-grpc'
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http'
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto'
import type { ReadableSpan, SpanExporter } from '@opentelemetry/sdk-trace-base'
import { blameProxy, proxyAgentFor, routeGrpc } from './collector-proxy.ts'
import type { TelemetrySettings } from './telemetry-settings.ts'
import { type EndedRun, TraceRecorder } from './trace-recorder.ts'

/** Collectors commonly refuse a request of more than 4 MB, and a character takes up to three bytes. */
const REQUEST_CHARS = 1_000_000

function createExporter({ protocol, route }: TelemetrySettings): SpanExporter {
  if (protocol === 'grpc') {
    if (route) routeGrpc(route.collector, route.proxy)
    return new GrpcExporter()
  }
  const config = { httpAgentOptions: route?.proxy && proxyAgentFor(route.proxy) }
  return protocol === 'http/json' ? new JsonExporter(config) : new ProtobufExporter(config)
}

function* inRequests(spans: ReadableSpan[]): Generator<ReadableSpan[]> {
  let request: ReadableSpan[] = []
  let chars = 0
  for (const span of spans) {
    const size = writeJson(span.attributes).length
    if (request.length > 0 && chars + size > REQUEST_CHARS) {
      yield request
      request = []
      chars = 0
    }
    request.push(span)
    chars += size
  }
  if (request.length > 0) yield request
}

/** Returns the function that sends one run's trace, and rejects unless the collector has taken it. */
export function openCollector(settings: TelemetrySettings): (run: EndedRun) => Promise<void> {
  const exporter = createExporter(settings)
  const { collector, proxy } = settings.route ?? {}
  const recorder = new TraceRecorder()
  return async (run) => {
    for (const spans of inRequests(recorder.record(run))) {
      await new Promise<void>((resolve, reject) =>
        exporter.export(spans, ({ code, error }) => (code === ExportResultCode.SUCCESS ? resolve() : reject(error))),
      ).catch((error) => {
        throw collector && proxy ? blameProxy(error, collector, proxy) : error
      })
    }
  }
}
