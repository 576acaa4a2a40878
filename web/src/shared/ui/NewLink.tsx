import { Link, path } from "../browser/router";
import { addressChanges } from "../http/tunnel";
import { t } from "../words/language";

/** Where the server may have restarted under another address. */
export function NewLink() {
  return addressChanges && path.value !== "/moved" ? <Link to="/moved">{t("offline.new_link")}</Link> : null;
}
