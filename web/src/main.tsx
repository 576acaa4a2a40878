import "./styles/theme.css";
import { locales } from "virtual:locales";
import { render } from "preact";

const messages = await locales.en?.load();
const app = document.getElementById("app");
if (app) render(<h1>{messages?.["app.title"]?.()}</h1>, app);
