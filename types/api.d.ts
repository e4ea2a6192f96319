// The server's routes and views, under names that every script can use.

import type { components, paths } from "./schema.js";

type Method = "get" | "post" | "put" | "patch" | "delete";
type Operations = {
  [Path in keyof paths]: {
    [M in Method]: paths[Path][M] extends { responses: unknown }
      ? { route: `${Uppercase<M>} ${Path}`; operation: paths[Path][M] }
      : never;
  }[Method];
}[keyof paths];
type Routes = { [One in Operations as One["route"]]: One["operation"] };
type JsonIn<T> = T extends { content: { "application/json": infer View } } ? View : never;
type OrNull<T> = [T] extends [never] ? null : T;
type Detailed<C> = Extract<Api[keyof Api], { code: C; detail: string }>;

declare global {
  /** A view or a request's body, by its name in Python. */
  type Api = components["schemas"];
  type Route = keyof Routes;
  type Answer<R extends Route> = R extends Route
    ? OrNull<JsonIn<Routes[R]["responses"][keyof Routes[R]["responses"] & (200 | 201 | 202)]>>
    : never;
  type BodyOf<R extends Route> = JsonIn<NonNullable<Routes[R]["requestBody"]>>;
  /** The body of a refusal with this code. */
  type RefusalWith<C> = [Detailed<C>] extends [never] ? Api["Refusal"] : Detailed<C>;
  type Asked<R extends Route> = Pick<Routes[R]["parameters"], "path" | "query"> & {
    body?: BodyOf<R> | Blob;
    keys?: string[];
    seconds?: number;
  };
}
