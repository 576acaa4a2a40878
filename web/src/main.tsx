import "./styles/index.css";
import { render } from "preact";
import { App } from "./App";
import { loadLanguage } from "./words/language";

await loadLanguage();
const app = document.getElementById("app");
if (app) render(<App />, app);
