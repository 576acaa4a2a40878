import "./styles/index.css";
import { render } from "preact";
import { App } from "./App";
import { acceptDroppedFiles } from "./replay/FileReplay";
import { loadLanguage } from "./words/language";

acceptDroppedFiles();
await loadLanguage();
const app = document.getElementById("app");
if (app) render(<App />, app);
