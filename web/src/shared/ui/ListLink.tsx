import { Link } from "../browser/router";
import { api } from "../http/api";
import { useFetched } from "../http/useFetched";

/** A link to a page that shows one of the server's lists, drawn only if there is something on it. */
export function ListLink({ to, label }: { to: "/tables" | "/leaderboard"; label: string }) {
  const list = useFetched(() => api<unknown[]>(to), [to]).value;
  if (!list?.length) return null;
  return (
    <Link to={to} class="button small">
      {label}
    </Link>
  );
}
