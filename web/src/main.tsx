import { render } from "preact";
import { App } from "./app.tsx";
import { engineModule } from "./engine/module.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./print/screen.css";
import "./check/screen.css";
import "./solve/screen.css";
import "./play/screen.css";

// A file that is dropped where no screen takes it must not open in place of the page.
for (const name of ["dragover", "drop"] as const) {
  addEventListener(name, (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  });
}

void engineModule();

const page = document.getElementById("page");
if (page) {
  page.replaceChildren();
  render(<App />, page);
}
