import { useState } from "preact/hooks";
import { navigate } from "../browser/router";
import { tableIn } from "../codes";
import { t } from "../words/language";
import { Button, Field, Form } from "./controls";
import { toast } from "./toasts";

export function CodeForm({ section, action }: { section: "t" | "tv"; action: string }) {
  const [typed, setTyped] = useState("");
  function go() {
    const table = tableIn(typed);
    if (table) navigate(`/${section}/${table.code}${table.hash}`);
    else toast(t("front.bad_code"));
  }
  return (
    <Form class="inline-form code-form" onSubmit={go}>
      <Field code label={t("front.code")} value={typed} onInput={setTyped} />
      <Button>{action}</Button>
    </Form>
  );
}
