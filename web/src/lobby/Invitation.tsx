import { api } from "../net/api";
import { useFetched } from "../net/useFetched";
import type { Site } from "../protocol";
import { useTable } from "../table/context";
import { Copyable } from "../ui/controls";
import { t } from "../words/language";

const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

/** Where other devices reach this server. "localhost" would lead each of them to itself. */
export function useOrigin(): string {
  const site = useFetched(async () => (LOOPBACK.test(location.hostname) ? api<Site>("/site") : null), []);
  return site.value?.origin ?? location.origin;
}

export function InviteLink() {
  const { code } = useTable().table;
  return <Copyable label={t("invite.link")} text={`${useOrigin()}/t/${code}`} />;
}

export function Invitation() {
  const { table, tv } = useTable();
  const origin = useOrigin();
  return (
    <section class="invitation" aria-label={t("invite.title")}>
      <div class="invitation-text">
        <p>{t("invite.how", { site: origin.replace(/^https?:\/\//, "") })}</p>
        <p class="table-code" role="img" aria-label={`${t("front.code")}: ${[...table.code].join(" ")}`}>
          {[...table.code].map((letter, index) => (
            <span key={index}>{letter}</span>
          ))}
        </p>
      </div>
      <img
        class="qr"
        alt={t("invite.qr")}
        src={`/api/tables/${table.code}/qr.svg?origin=${encodeURIComponent(origin)}`}
      />
      {!tv && <InviteLink />}
    </section>
  );
}
