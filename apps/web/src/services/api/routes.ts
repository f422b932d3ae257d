// The types of the scoreboard's routes, from its OpenAPI document.
import type { paths } from '../../../../../api/openapi.js';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** Each of the API's operations, by a name such as `GET /rooms/{id}`. */
export type Operations = {
  [
    Each in {
      [Path in keyof paths]: {
        [Verb in Method]: { name: `${Uppercase<Verb>} ${Path}`; is: paths[Path][Verb] };
      }[Method];
    }[keyof paths] as Each['is'] extends undefined ? never : Each['name']
  ]: Each['is'];
};

type JsonOf<Part> = Part extends { readonly content: { readonly 'application/json': infer Json } }
  ? Json
  : undefined;

/** What a route answers when it succeeds. */
export type ApiAnswer<Route extends keyof Operations> = Operations[Route] extends {
  readonly responses: infer All;
}
  ? JsonOf<All[Exclude<keyof All, 'default'>]>
  : never;

/** The values in a route's path and query, its body, and the caller's key. */
export type ApiRequest<Route extends keyof Operations> = Pick<
  NonNullable<Operations[Route]>['parameters'],
  'path' | 'query'
> & {
  readonly key?: string | undefined;
} & (Operations[Route] extends { readonly requestBody: infer Body }
    ? { readonly body: JsonOf<Body> }
    : unknown);

/** A room's game, groups and dates. */
export type Room = ApiAnswer<'GET /classes/{class}/games'>['rooms'][number];
