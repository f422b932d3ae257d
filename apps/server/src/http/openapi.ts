import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import type { Route } from './route.js';

const ErrorBody = v.object({ error: v.object({ reason: v.string(), message: v.string() }) });

function schemaOf(schema: v.GenericSchema): ReturnType<typeof toJsonSchema> {
  return toJsonSchema(schema, { target: 'draft-2020-12' });
}

function json(schema: v.GenericSchema): object {
  return { 'application/json': { schema: schemaOf(schema) } };
}

export function statusOf({ method, path, output }: Route): 200 | 201 | 204 {
  if (method === 'post' && output) return 201;
  return output || path.endsWith('.csv') ? 200 : 204;
}

function describe(route: Route): object {
  const { method, path, summary, key, input, output } = route;
  const query = method === 'get' && input ? schemaOf(input) : {};
  const content = output ? json(output) : path.endsWith('.csv') && { 'text/csv': {} };
  return {
    summary,
    security: [...(key ? [{ key: [] }] : []), ...(key === 'required' ? [] : [{}])],
    parameters: [
      ...Array.from(path.matchAll(/:(\w+)/g), ([, name]) => ({
        name,
        in: 'path',
        required: true,
        schema: { type: 'string' },
      })),
      ...Object.entries(query.properties ?? {}).map(([name, schema]) => ({
        name,
        in: 'query',
        required: query.required?.includes(name),
        schema,
      })),
    ],
    ...(method !== 'get' && input && { requestBody: { required: true, content: json(input) } }),
    responses: {
      [statusOf(route)]: { description: 'Done.', ...(content && { content }) },
      default: { description: 'Refused. 429 and 503 come with Retry-After.', content: json(ErrorBody) },
    },
  };
}

export function openApiOf(routes: readonly Route[]): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method]: describe(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Orbit Arcade scoreboard', version: '1' },
    servers: [{ url: '/api/v1' }],
    components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
    paths,
  };
}
