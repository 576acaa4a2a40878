import { Button } from "./controls";

/** For when no other screen can be drawn, so it depends on as little as it can. */
export function FatalError({ why, reload }: { why: string; reload?: string }) {
  return (
    <main class="sheet stack">
      <p class="lead" role="alert">
        {why}
      </p>
      {reload && (
        <Button look="primary" onClick={() => location.reload()}>
          {reload}
        </Button>
      )}
    </main>
  );
}
