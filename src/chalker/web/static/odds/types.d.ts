type GameOdds = Api["GameOdds"];

/** The server's word that there are none, or the browser's that it could not ask. */
type NoOdds = Pick<Api["NoOdds"], "status" | "detail"> & Partial<Api["NoOdds"]>;

type OddsRoute = Extract<Route, `${string}/odds${string}`>;
type Settled<R extends OddsRoute> = Exclude<Answer<R>, Api["Solving"]>;
