import { useState } from "preact/hooks";
import { RoleTag } from "../../shared/board/pieces";
import { navigate } from "../../shared/browser/router";
import type { ClubPreset, MemberRecord, MemberView, Pairing } from "../../shared/protocol";
import { ConfirmButton } from "../../shared/ui/ConfirmButton";
import { Button, Select, Switch } from "../../shared/ui/controls";
import { DataTable } from "../../shared/ui/DataTable";
import { Dialog } from "../../shared/ui/Dialog";
import { Pending } from "../../shared/ui/Pending";
import { useRequest } from "../../shared/ui/useRequest";
import { isolate, listOf, t } from "../../shared/words/language";
import { NameForm, useOfResults } from "./pieces";
import { type AtClub, askClubs } from "./useClub";

const PRESETS: ClubPreset[] = ["official", "rebalanced"];

function Record({ club, member }: { club: AtClub; member: number }) {
  const fetched = useOfResults<MemberRecord>(club, `/record?member=${member}`);
  const record = fetched.value;
  if (!record) return <Pending of={fetched} />;
  if (!record.roles.length) return <p>{t("club.no_games")}</p>;
  const named = (pairings: Pairing[]) =>
    listOf(pairings.map((one) => `${isolate(club.nameOf(one.member))} (${one.count})`));
  return (
    <>
      <DataTable
        caption={t("club.record")}
        head={[t("column.role"), t("column.wins")]}
        rows={record.roles.map(({ role, wins, games }) => [
          <RoleTag key={role} of={role} />,
          t("profile.wins", { wins, games }),
        ])}
      />
      {(["wins_with", "fools", "fooled_by"] as const).map(
        (kind) =>
          record[kind].length > 0 && (
            <p key={kind}>{t(`club.pairs.${kind}`, { names: named(record[kind]) })}</p>
          ),
      )}
    </>
  );
}

function Managing({ club, member, who }: { club: AtClub; member: number; who: MemberView }) {
  const name = isolate(who.name);
  const remove = (bar: boolean) => club.send({ type: "remove", member, bar });
  if (who.membership === "barred") return <Button onClick={() => remove(false)}>{t("club.lift_bar")}</Button>;
  const belongs = who.membership === "member";
  return (
    <>
      {belongs && who.has_device && (
        <Switch
          label={t("club.organiser")}
          on={who.organiser}
          onChange={(organiser) => club.send({ type: "promote", member, organiser })}
        />
      )}
      {member !== club.you && (
        <div class="row">
          <ConfirmButton
            look="small"
            hidden={!belongs || who.name_is_free}
            label={t("club.free_name")}
            consequence={t("club.free_name_means", { name })}
            onConfirm={() => club.send({ type: "free_name", member })}
          />
          <ConfirmButton
            look="small"
            hidden={!belongs}
            label={t("club.remove")}
            consequence={t("club.remove_means", { name })}
            onConfirm={() => remove(false)}
          />
          <ConfirmButton
            look="small"
            label={t("club.bar")}
            consequence={t("club.bar_means", { name })}
            onConfirm={() => remove(true)}
          />
        </div>
      )}
    </>
  );
}

function MemberDialog({ club, member, onClose }: { club: AtClub; member: number; onClose(): void }) {
  const who = club.members[member];
  if (!who) return null;
  const own = member === club.you;
  const others = club.members.filter((one) => one !== who && one.membership === "member" && one.has_device);
  const heir = !others.some(({ organiser }) => organiser) && others[0];
  return (
    <Dialog title={<bdi>{club.nameOf(member)}</bdi>} onClose={onClose}>
      <Record club={club} member={member} />
      {who.name && (own || club.organiser) && (
        <NameForm
          label={t("club.member_name")}
          action={t("club.save")}
          initial={who.name}
          onSubmit={(name) => club.send({ type: "rename", member, name })}
        />
      )}
      {club.organiser && <Managing club={club} member={member} who={who} />}
      {own && (
        <ConfirmButton
          label={t("club.leave")}
          consequence={`${t("club.leave_means")} ${heir ? t("club.heir", { name: isolate(heir.name) }) : ""}`}
          onConfirm={async () => (await club.send({ type: "leave" })) && navigate("/profile")}
        />
      )}
    </Dialog>
  );
}

function Settings({ club }: { club: AtClub }) {
  const { run } = useRequest();
  return (
    <section class="card stack">
      <h2>{t("club.settings")}</h2>
      <NameForm
        label={t("club.name")}
        action={t("club.save")}
        initial={club.name}
        onSubmit={(name) => club.send({ type: "configure", name })}
      />
      <Select
        label={t("preset.label")}
        value={club.preset}
        choices={PRESETS.map((one) => [one, t(`preset.${one}`)])}
        onChange={(preset) => club.send({ type: "configure", preset })}
      />
      <Switch
        label={t("club.listed")}
        hint={t("club.listed_means")}
        on={club.listed}
        onChange={(listed) => club.send({ type: "configure", listed })}
      />
      <div class="row">
        <ConfirmButton
          look="small"
          label={t("club.replace_link")}
          consequence={t("club.replace_link_means")}
          onConfirm={async () => (await club.send({ type: "replace_link" })) && navigate(`/clubs/${club.id}`)}
        />
        <ConfirmButton
          look="small"
          label={t("club.delete")}
          consequence={t("club.delete_means")}
          onConfirm={() =>
            run(() => askClubs(club.path, { method: "DELETE" }).then(() => navigate("/profile")))
          }
        />
      </div>
    </section>
  );
}

export function Members({ club }: { club: AtClub }) {
  const [shown, setShown] = useState<number | null>(null);
  const members = [...club.members.entries()]
    .filter(([, { membership }]) => membership === "member" || (club.organiser && membership !== "erased"))
    .sort(([, a], [, b]) => a.name.localeCompare(b.name));
  const about = ({ membership, organiser, has_device }: MemberView) => {
    if (membership === "removed" || membership === "barred") return t(`club.is_${membership}`);
    return organiser ? t("club.organiser") : !has_device && t("club.no_phone");
  };
  return (
    <>
      <ul class="club-members">
        {members.map(([member, who]) => (
          <li key={member}>
            <button type="button" class="card" onClick={() => setShown(member)}>
              <bdi class={member === club.you ? "own" : undefined}>{club.nameOf(member)}</bdi>{" "}
              <small>{about(who)}</small>
            </button>
          </li>
        ))}
      </ul>
      {club.organiser && <Settings club={club} />}
      {shown !== null && <MemberDialog club={club} member={shown} onClose={() => setShown(null)} />}
    </>
  );
}
