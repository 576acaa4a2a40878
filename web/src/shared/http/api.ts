import { askHost, type Reach } from "./hosts";
import { askApi, type Request } from "./requests";

export { isRefusal, Refusal } from "./requests";

/** Asks whichever host can answer. */
export const api = <T>(path: string, { reach, ...request }: Request & { reach?: Reach } = {}) =>
  askApi<T>(path, request, (url, sent) => askHost(url, sent, reach));
